package io.webextract.page;

import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Where a page is.
 *
 * @param url the address that the caller gave, or else the one that a saved file claims
 * @param base what its links resolve against
 */
record Location(@Nullable HttpUrl url, @Nullable HttpUrl base) {
    private static final int LONGEST_BASE = 2048;

    static Location of(PageInput input, Markup markup, Head head) {
        HttpUrl given = WebAddress.resolve(null, input.url());
        HttpUrl url = given != null ? given : WebAddress.resolve(null, markup.savedFrom());
        HttpUrl own = url != null ? url : WebAddress.resolve(null, head.link("canonical"));
        own = own != null ? own : WebAddress.resolve(null, head.meta("og:url"));
        HttpUrl declared = WebAddress.resolve(own, head.base());
        HttpUrl base = declared != null ? declared : own;
        // Every link repeats the base, so a huge one would multiply the page.
        return new Location(url, base == null || base.toString().length() <= LONGEST_BASE ? base : url);
    }
}
