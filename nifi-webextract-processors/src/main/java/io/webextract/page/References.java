package io.webextract.page;

import org.jspecify.annotations.Nullable;

/** Spares the parser the attribute values whose ampersands are plain, as those of nearly every address are. */
final class References {
    private References() {}

    /** The value as the parser would give it, or null if only the parser can tell. */
    static @Nullable String resolvePlain(String raw) {
        int first = raw.indexOf('&');
        for (int at = first; at >= 0; at = raw.indexOf('&', at + 1)) {
            if (!raw.startsWith("&amp;", at) && !isLiteral(raw, at + 1)) {
                return null;
            }
        }
        return raw.indexOf('\0') >= 0 ? null : first < 0 ? raw : raw.replace("&amp;", "&");
    }

    /** In an attribute, no reference is read from a name before an equals sign, or from a mark other than a hash. */
    private static boolean isLiteral(String raw, int from) {
        int end = from;
        while (end < raw.length() && raw.charAt(end) < 0x80 && Character.isLetterOrDigit(raw.charAt(end))) {
            end++;
        }
        return end == from ? !raw.startsWith("#", from) : raw.startsWith("=", end);
    }
}
