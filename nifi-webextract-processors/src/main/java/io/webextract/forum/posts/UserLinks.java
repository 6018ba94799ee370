package io.webextract.forum.posts;

import java.util.List;

/** Tells the address of a member's page by the words that forums put in one. */
final class UserLinks {
    private static final List<String> WORDS = List.of(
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
            "person");

    private UserLinks() {}

    static boolean isUserAddress(String href) {
        int host = href.startsWith("http") ? href.indexOf('/', "https://".length()) : 0;
        boolean inWord = false;
        for (int at = Math.max(host, 0); at < Math.min(href.length(), host + 48); at++) {
            char c = href.charAt(at);
            boolean isLetter = isLetter(c);
            if ((isLetter && !inWord && startsWord(href, at))
                    || ((c == '@' || c == '~') && at > 0 && href.charAt(at - 1) == '/')) {
                return !href.contains("usergroup") && !href.contains("=group");
            }
            inWord = isLetter;
        }
        return false;
    }

    /** An "authorid" only narrows the thread to one member's posts. */
    private static boolean startsWord(String href, int at) {
        int initial = href.charAt(at) | 0x20;
        if (initial != 'u' && initial != 'm' && initial != 'p' && initial != 's' && initial != 'a') {
            return false;
        }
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
