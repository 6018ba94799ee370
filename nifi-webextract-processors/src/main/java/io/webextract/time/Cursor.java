package io.webextract.time;

/** A position in a text. Each reading method moves it on success and leaves it alone on failure. */
final class Cursor {
    static final int NONE = -1;

    /** Real gaps are short, and a bound keeps the scan linear on a text of nothing but punctuation. */
    private static final int LONGEST_GAP = 8;

    final String text;
    int at;

    /** The length of the number read last. */
    int digits;

    /** Many readers try one position in turn, so the roles of the words there are kept. */
    private int rolesFrom = NONE;

    private int roles;

    Cursor(String text) {
        this.text = text;
    }

    /** The value of a decimal digit of any script, or {@link #NONE}. */
    static int digit(char c) {
        if (c < 0x660) {
            return c >= '0' && c <= '9' ? c - '0' : NONE;
        }
        return c >= 0x2000 && c < 0xFF10 ? NONE : Character.digit(c, 10);
    }

    char peek(int ahead) {
        int index = at + ahead;
        return index >= 0 && index < text.length() ? text.charAt(index) : '\0';
    }

    boolean digitAt(int ahead) {
        return digit(peek(ahead)) != NONE;
    }

    /** Reads a whole run of digits, if it has at most {@code longest}. */
    int number(int longest) {
        int start = at;
        int value = leadingDigits(longest);
        if (digitAt(0)) {
            at = start;
            return NONE;
        }
        return value;
    }

    /** Reads up to {@code longest} digits, even if more follow. */
    int leadingDigits(int longest) {
        int value = 0;
        for (digits = 0; digits < longest && digitAt(0); digits++) {
            value = value * 10 + digit(text.charAt(at++));
        }
        return digits == 0 ? NONE : value;
    }

    /** Reads one of the characters. */
    boolean take(String choices) {
        boolean found = at < text.length() && choices.indexOf(text.charAt(at)) >= 0;
        if (found) {
            at++;
        }
        return found;
    }

    /** Reads one of the characters, after any spaces. */
    boolean takeSpaced(String choices) {
        int start = at;
        skipSpaces();
        return take(choices) || backTo(start);
    }

    void skipSpaces() {
        int limit = Math.min(text.length(), at + LONGEST_GAP);
        while (at < limit && Lexicon.isSpace(text.charAt(at))) {
            at++;
        }
    }

    /** Skips spaces and the given punctuation. */
    void skip(String punctuation) {
        int limit = Math.min(text.length(), at + LONGEST_GAP);
        while (at < limit && isGap(text.charAt(at), punctuation)) {
            at++;
        }
    }

    private static boolean isGap(char c, String punctuation) {
        return Lexicon.isSpace(c) || ((c < '0' || c > '9') && punctuation.indexOf(c) >= 0);
    }

    /** Reads a word in the role, after any spaces, and returns its value or {@link #NONE}. */
    int word(Role role) {
        if ((roles() & role.bit()) == 0) {
            return NONE;
        }
        skipSpaces();
        long match = Lexicon.WORDS.match(text, at, role);
        at = Lexicon.end(match);
        return Lexicon.WORDS.value(match, role);
    }

    /** The roles of the words that start here, after any spaces. */
    int roles() {
        if (rolesFrom != at) {
            rolesFrom = at;
            skipSpaces();
            roles = Lexicon.WORDS.rolesAt(text, at);
            at = rolesFrom;
        }
        return roles;
    }

    boolean takeWord(Role role) {
        return word(role) != NONE;
    }

    /** Skips punctuation and up to three filler words. */
    void skipFillers(Role role, String punctuation) {
        skip(punctuation);
        for (int i = 0; i < 3 && takeWord(role); i++) {
            skip(punctuation);
        }
    }

    /** Whether only a few spaces and punctuation marks are left. */
    boolean atEnd() {
        return isBlank(at, text.length());
    }

    /** Whether the text holds nothing but what was read since {@code start}. */
    boolean isWhole(int start) {
        return isBlank(0, start) && atEnd();
    }

    /** Gives up an attempt; always false, so that it can end a condition. */
    boolean backTo(int start) {
        at = start;
        return false;
    }

    private boolean isBlank(int from, int to) {
        if (to - from > LONGEST_GAP) {
            return false;
        }
        for (int i = from; i < to; i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
