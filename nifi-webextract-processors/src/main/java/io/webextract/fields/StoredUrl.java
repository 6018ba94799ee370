package io.webextract.fields;

import io.webextract.page.Page;
import org.jspecify.annotations.Nullable;

/** Turns a page's links into addresses that are fit to store and to fetch later. */
public final class StoredUrl {
    private StoredUrl() {}

    /** The link's absolute address, without credentials or a session id; null unless it is http or https. */
    public static @Nullable String of(Page page, @Nullable String reference) {
        String url = page.resolve(reference);
        return url == null ? null : Tracking.withoutSession(url);
    }

    /** As {@link #of}, and without a fragment that only scrolls the page. */
    public static @Nullable String ofPage(Page page, @Nullable String reference) {
        String url = of(page, reference);
        int fragment = url == null ? -1 : url.indexOf('#');
        if (url == null || fragment < 0 || url.startsWith("#/", fragment) || url.startsWith("#!", fragment)) {
            return url;
        }
        return url.substring(0, fragment);
    }
}
