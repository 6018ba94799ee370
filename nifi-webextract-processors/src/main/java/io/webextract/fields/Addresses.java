package io.webextract.fields;

import io.webextract.page.Page;
import org.jspecify.annotations.Nullable;

/** Turns a page's links into addresses that are fit to store and to fetch later. */
public final class Addresses {
    private static final int LONGEST_NORMAL = 2048;
    private static final int LONGEST_HOST = 63;

    private Addresses() {}

    /** As {@link Page#resolve}. Most absolute addresses need no resolving, which is slow. */
    public static @Nullable String absolute(Page page, @Nullable String reference) {
        return reference != null && isNormal(reference) ? reference : page.resolve(reference);
    }

    /** True only for an http or https address that parsing would leave as it is. */
    static boolean isNormal(String url) {
        int host =
                url.startsWith("https://") ? "https://".length() : url.startsWith("http://") ? "http://".length() : 0;
        int path = url.indexOf('/', host);
        if (host == 0 || path <= host || path - host > LONGEST_HOST || url.length() > LONGEST_NORMAL) {
            return false;
        }
        char previous = '.';
        for (int i = host; i < url.length(); i++) {
            char c = url.charAt(i);
            boolean plain = (c >= 'a' && c <= 'z')
                    || (c >= '0' && c <= '9')
                    || c == '/'
                    || (c == '-' && (i > path || previous != '-'))
                    || (c == '.' && previous != '.' && previous != '/')
                    || (i > path && ((c >= 'A' && c <= 'Z') || "_?=&,:".indexOf(c) >= 0));
            if (!plain) {
                return false;
            }
            previous = c;
        }
        return true;
    }

    /** The link's absolute address, without credentials or a session id; null unless it is http or https. */
    public static @Nullable String resolve(Page page, @Nullable String reference) {
        String url = absolute(page, reference);
        return url == null ? null : Tracking.withoutSession(url);
    }

    /** As {@link #resolve}, and without a fragment that only scrolls the page. */
    public static @Nullable String resolvePage(Page page, @Nullable String reference) {
        String url = resolve(page, reference);
        int fragment = url == null ? -1 : url.indexOf('#');
        if (url == null || fragment < 0 || url.startsWith("#/", fragment) || url.startsWith("#!", fragment)) {
            return url;
        }
        return url.substring(0, fragment);
    }
}
