package io.webextract.page;

import org.jspecify.annotations.Nullable;

/**
 * Where a page is.
 *
 * @param url the address that the caller gave, or else the one that a saved file claims
 * @param base what its links resolve against
 */
record Location(@Nullable WebAddress url, @Nullable WebAddress base) {
    private static final int LONGEST_BASE = 2048;

    static Location of(PageInput input, Provenance provenance, Head head) {
        WebAddress given = WebAddress.of(input.url());
        WebAddress url = given != null ? given : WebAddress.of(provenance.savedFrom());
        WebAddress own = url != null ? url : WebAddress.of(head.link("canonical"));
        own = own != null ? own : WebAddress.of(head.meta("og:url"));
        WebAddress declared = follow(own, head.base());
        WebAddress base = declared != null ? declared : own;
        // Every link repeats the base, so a huge one would multiply the page.
        return new Location(url, base == null || base.toString().length() <= LONGEST_BASE ? base : url);
    }

    @Nullable
    WebAddress resolve(@Nullable String reference) {
        return follow(base, reference);
    }

    private static @Nullable WebAddress follow(@Nullable WebAddress from, @Nullable String reference) {
        return from == null ? WebAddress.of(reference) : from.follow(reference);
    }
}
