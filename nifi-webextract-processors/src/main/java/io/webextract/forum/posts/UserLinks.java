package io.webextract.forum.posts;

/** Tells the address of a member's page by the words that forums put in one. */
final class UserLinks {
    private static final String[] WORDS = {
        "user",
        "member",
        "profil",
        "space",
        "uid",
        "u",
        "un",
        "people",
        "author",
        "mitglied",
        "membre",
        "usuario",
        "utente",
        "account",
        "person"
    };

    private static final int REACH = 49;
    private static final int LETTER_BITS = 5;
    /** For each three characters, as {@link #shifted} numbers them, whether they are a break and a word's start. */
    private static final boolean[] OPENINGS = new boolean[1 << 3 * LETTER_BITS];

    private static final byte[] LETTERS = new byte[128];

    static {
        for (char c = 'a'; c <= 'z'; c++) {
            LETTERS[c] = (byte) (c - 'a' + 1);
            LETTERS[Character.toUpperCase(c)] = LETTERS[c];
        }
        for (String word : WORDS) {
            OPENINGS[shifted(shifted(0, word.charAt(0)), (word + '/').charAt(1))] = true;
        }
    }

    private UserLinks() {}

    /** Every link of a page is asked about, so the loop has only branches that are seldom taken. */
    static boolean isUserAddress(String href) {
        int host = href.startsWith("http") ? href.indexOf('/', "https://".length()) : 0;
        int end = Math.min(href.length(), host + REACH);
        int window = 0;
        for (int at = Math.max(host, 0); at < end; at++) {
            char c = href.charAt(at);
            window = shifted(window, c);
            if ((OPENINGS[window] && startsWord(href, at - 1))
                    || ((c == '@' || c == '~') && href.startsWith("/", at - 1))) {
                return !href.contains("usergroup") && !href.contains("=group");
            }
        }
        return false;
    }

    private static int shifted(int window, char c) {
        return (window << LETTER_BITS | LETTERS[Math.min(c, 127)]) & (OPENINGS.length - 1);
    }

    /** An "authorid" only narrows the thread to one member's posts. */
    private static boolean startsWord(String href, int at) {
        int initial = href.charAt(at) | 0x20;
        for (String word : WORDS) {
            int end = at + word.length();
            if (word.charAt(0) == initial
                    && href.regionMatches(true, at, word, 0, word.length())
                    && (word.length() > 2 || (end < href.length() && !isLetter(href.charAt(end))))
                    && !href.startsWith("authorid", at)
                    && namesSomeone(href, end)) {
                return true;
            }
        }
        return false;
    }

    /** Something follows the word, or the address would be the list of all members. */
    private static boolean namesSomeone(String href, int from) {
        for (int at = from; at < href.length() - 1; at++) {
            if (!isLetter(href.charAt(at)) && href.charAt(at) != '.') {
                return true;
            }
        }
        return false;
    }

    private static boolean isLetter(char c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }
}
