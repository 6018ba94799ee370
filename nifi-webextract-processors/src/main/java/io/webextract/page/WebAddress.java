package io.webextract.page;

import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** An address as browsers read it, kept to http and https and stripped of credentials. */
public final class WebAddress {
    /** Servers refuse longer ones. */
    static final int LONGEST = 8192;

    private static final int LONGEST_HOST = 63;

    private final String text;
    /** Parsing is slow, so a plain address waits until its parts are asked for. */
    private @Nullable HttpUrl parts;

    private WebAddress(String text, @Nullable HttpUrl parts) {
        this.text = text;
        this.parts = parts;
    }

    /** True only for an address that parsing would leave as it is. */
    public static boolean isNormal(String url) {
        int host =
                url.startsWith("https://") ? "https://".length() : url.startsWith("http://") ? "http://".length() : 0;
        int path = url.indexOf('/', host);
        if (host == 0 || path <= host || path - host > LONGEST_HOST || url.length() > LONGEST) {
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
                    || (i > path && ((c >= 'A' && c <= 'Z') || "_?=&,:#".indexOf(c) >= 0));
            if (!plain) {
                return false;
            }
            previous = c;
        }
        return true;
    }

    /** Null unless the text is an absolute address. */
    static @Nullable WebAddress of(@Nullable String text) {
        return text != null && isNormal(text) ? new WebAddress(text, null) : parsed(resolve(null, text));
    }

    /** Where a link on the page at this address leads, or null. */
    @Nullable
    WebAddress follow(@Nullable String reference) {
        if (reference == null || reference.isEmpty()) {
            return null;
        }
        String joined = join(reference);
        return isNormal(joined) ? new WebAddress(joined, null) : parsed(resolve(parts(), reference));
    }

    String host() {
        return parts == null ? text.substring(text.indexOf("//") + 2, pathStart()) : parts.host();
    }

    HttpUrl parts() {
        if (parts == null) {
            parts = HttpUrl.get(text);
        }
        return parts;
    }

    @Override
    public String toString() {
        return text;
    }

    /** What the plainest relative links mean. Any other is returned as it is. */
    private String join(String reference) {
        if (reference.startsWith("/")) {
            return reference.startsWith("//")
                    ? reference
                    : text.substring(0, pathStart()).concat(reference);
        }
        if (reference.indexOf(':') >= 0) {
            return reference;
        }
        int fragment = text.indexOf('#') < 0 ? text.length() : text.indexOf('#');
        int query = text.indexOf('?', 0, fragment) < 0 ? fragment : text.indexOf('?');
        int kept = switch (reference.charAt(0)) {
            case '#' -> fragment;
            case '?' -> query;
            default -> text.lastIndexOf('/', query - 1) + 1;
        };
        return text.substring(0, kept).concat(reference.startsWith("./") ? reference.substring(2) : reference);
    }

    private int pathStart() {
        return text.indexOf('/', "https://".length());
    }

    private static @Nullable WebAddress parsed(@Nullable HttpUrl url) {
        return url == null ? null : new WebAddress(url.toString(), url);
    }

    static @Nullable HttpUrl resolve(@Nullable HttpUrl base, @Nullable String reference) {
        if (reference == null || reference.isBlank() || reference.length() > LONGEST) {
            return null;
        }
        HttpUrl url = base == null ? HttpUrl.parse(reference) : base.resolve(reference);
        if (url == null || (url.username().isEmpty() && url.password().isEmpty())) {
            return url;
        }
        return url.newBuilder().username("").password("").build();
    }
}
