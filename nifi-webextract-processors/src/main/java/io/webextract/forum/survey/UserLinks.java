package io.webextract.forum.survey;

import io.webextract.page.Page;
import java.util.Arrays;

/** A page's links to members, told by the words that forums put in the address. Few links are ever asked about. */
public final class UserLinks {
    private static final String[] WORDS =
            "user member profil space uid u un people author mitglied membre usuario utente account person".split(" ");

    /** A bit for each letter that starts one of the words. */
    private static final int INITIALS =
            Arrays.stream(WORDS).mapToInt(word -> 1 << (word.charAt(0) & 0x1f)).reduce(0, (a, b) -> a | b);

    private static final int REACH = 48;
    private static final int MEMBER = -1;

    private final Page page;
    private final Visibility visibility;
    /** For each element: {@link #MEMBER}, 0 if it is unread, or else how many elements from it on are no such link. */
    private final int[] verdicts;

    UserLinks(Visibility visibility) {
        this.visibility = visibility;
        page = visibility.page();
        verdicts = new int[page.size()];
    }

    public boolean is(int e) {
        if (e == Page.NONE || page.link(e) != e) {
            return false;
        }
        if (verdicts[e] == 0) {
            verdicts[e] = visibility.shows(e) && isUserAddress(page.href(e)) ? MEMBER : 1;
        }
        return verdicts[e] == MEMBER;
    }

    public boolean anyIn(Span span) {
        return anyIn(span.from(), span.to());
    }

    /** Whether the frame has one outside its text. */
    public boolean anyBeside(Frame frame) {
        return anyIn(frame.whole().from(), frame.text().from())
                || anyIn(frame.text().to(), frame.whole().to());
    }

    private boolean anyIn(int from, int to) {
        int end = from;
        while (end < to && !is(end)) {
            end += Math.max(1, verdicts[end]);
        }
        // Nested frames ask about the same elements again, and then leap over them.
        for (int e = from, step; e < end; e += step) {
            step = Math.max(1, verdicts[e]);
            verdicts[e] = end - e;
        }
        return end < to;
    }

    static boolean isUserAddress(String href) {
        int host = href.startsWith("http") ? href.indexOf('/', "https://".length()) : 0;
        boolean inWord = false;
        for (int at = Math.max(host, 0); at < Math.min(href.length(), host + REACH); at++) {
            char c = href.charAt(at);
            boolean isLetter = isLetter(c);
            if ((isLetter && !inWord && (INITIALS >> (c & 0x1f) & 1) != 0 && startsWord(href, at))
                    || ((c == '@' || c == '~') && href.startsWith("/", at - 1))) {
                return !href.contains("usergroup") && !href.contains("=group");
            }
            inWord = isLetter;
        }
        return false;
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
