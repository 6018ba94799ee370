package io.webextract.fields;

/** Text reduced to its letters and digits in lower case, which is how headlines and names are compared. */
public final class Letters {
    private static final int FULL_WIDTH_SHIFT = 'Ａ' - 'A';

    private Letters() {}

    /** The letters and digits of the text. */
    public static String of(String text) {
        char[] kept = new char[text.length()];
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = fold(text.charAt(i));
            if (c != 0) {
                kept[length++] = c;
            }
        }
        return new String(kept, 0, length);
    }

    static int indexOrEnd(String text, char wanted, int from) {
        int index = text.indexOf(wanted, from);
        return index < 0 ? text.length() : index;
    }

    static int countDigits(String text) {
        int digits = 0;
        for (int at = 0; at < text.length(); at++) {
            digits += text.charAt(at) >= '0' && text.charAt(at) <= '9' ? 1 : 0;
        }
        return digits;
    }

    static boolean isNumber(String text) {
        return !text.isEmpty() && countDigits(text) == text.length();
    }

    static boolean hasDigit(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    static boolean isFollowedByCapital(String text, int at) {
        return at + 1 < text.length() && text.charAt(at) == ' ' && Character.isUpperCase(text.charAt(at + 1));
    }

    /** Whether no small letter stands between the offsets. */
    static boolean isUpperCase(String text, int from, int to) {
        int at = from;
        while (at < to && !Character.isLowerCase(text.charAt(at))) {
            at++;
        }
        return at == to;
    }

    /** Whether the word between the offsets opens with a small letter and has no capital. */
    static boolean isLowerCase(String text, int from, int to) {
        int at = from;
        while (at < to && !Character.isUpperCase(text.charAt(at))) {
            at++;
        }
        return at == to && Character.isLowerCase(text.charAt(from));
    }

    /** The character in lower case and normal width, or 0 unless it is a letter or a digit. */
    static char fold(char c) {
        if (c < 0x80) {
            char lower = (char) (c | 0x20);
            return lower >= 'a' && lower <= 'z' ? lower : c >= '0' && c <= '9' ? c : 0;
        }
        if (c >= 0x4E00 && c <= 0x9FFF) {
            return c;
        }
        if (c >= '！' && c <= '～') {
            return fold((char) (c - FULL_WIDTH_SHIFT));
        }
        return Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : 0;
    }
}
