package io.webextract.page;

import java.util.Objects;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Addresses as browsers read them, kept to http and https and stripped of credentials. */
public final class WebAddress {
    /** Servers refuse longer ones. */
    static final int LONGEST = 8192;

    private static final int LONGEST_HOST = 63;

    private WebAddress() {}

    /** True only for an address that parsing, which is slow, would leave as it is. */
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

    /** As {@link #resolve}, but as text. */
    static @Nullable String absolute(@Nullable HttpUrl base, @Nullable String reference) {
        String joined = reference;
        if (base != null && reference != null && reference.startsWith("/") && !reference.startsWith("//")) {
            String own = base.toString();
            joined = own.substring(0, own.indexOf('/', "https://".length())).concat(reference);
        }
        return joined != null && isNormal(joined) ? joined : Objects.toString(resolve(base, reference), null);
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
