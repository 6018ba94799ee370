package io.webextract.news.body;

import io.webextract.page.Chars;
import io.webextract.page.Page;

/**
 * The first words of a text as hashes, without case. Only the start of a word counts, so that most inflected forms are
 * alike. A Chinese or Japanese character is a word, and so are a few telling signs.
 */
final class WordHashes {
    /** Reading stops after this many Chinese or Japanese characters, or a third as many words. */
    static final int OPENING_READ = 21;

    static final int SHORT_READ = 60;
    static final int LONG_READ = 120;

    static final int OPENING_WORDS = 7;

    private static final int COST_OF_A_SPACED_WORD = 3;
    private static final int CHARS_A_COST = 4;
    private static final int TOPIC_STEM = 7;
    /** With fewer letters "Republican" would pass for "republished", and "impressive" for "Impressum". */
    private static final int STEM = 9;

    private static final int TELLING_LETTERS = 5;
    private static final String SIGNS = "©@|→►▶#";

    /** Latin, Greek and Cyrillic. */
    private static final char[] LOWER_LETTERS = new char[0x500];

    static {
        for (char c = 0; c < LOWER_LETTERS.length; c++) {
            LOWER_LETTERS[c] = lookUpLetter(c);
        }
    }

    /** The text is copied here, since an array is read much faster than a string. A space ends it. */
    private final char[] chars = new char[CHARS_A_COST * LONG_READ + 1];

    private final int[] words = new int[LONG_READ + 1];
    private final int[] telling = new int[LONG_READ + 1];
    private int length;
    private int count;
    private int tellingCount;
    private int capitals;
    private int colons;

    /** Replaces the words with those of a text. */
    WordHashes read(String text) {
        length = 0;
        copy(text, CHARS_A_COST * SHORT_READ);
        return split(SHORT_READ);
    }

    /** Replaces the words with those of a line. */
    WordHashes read(Page page, int line, int budget) {
        length = 0;
        int room = CHARS_A_COST * budget;
        int end = page.lines().endRun(line);
        for (int run = page.lines().firstRun(line); run < end && length < room; run++) {
            if (page.runs().line(run) == line) {
                copy(page.runs().raw(run), room);
            }
        }
        return split(budget);
    }

    int count() {
        return count;
    }

    int get(int index) {
        return words[index];
    }

    int tellingCount() {
        return tellingCount;
    }

    /** A long word, or a pair of Chinese or Japanese characters. */
    int telling(int index) {
        return telling[index];
    }

    /** One hash of the first few words. */
    int opening() {
        int opening = 0;
        for (int i = Math.min(OPENING_WORDS, count) - 1; i >= 0; i--) {
            opening = 1_000_003 * opening + words[i];
        }
        return opening;
    }

    int capitals() {
        return capitals;
    }

    int colons() {
        return colons;
    }

    char firstChar() {
        return length == 0 ? 0 : chars[0];
    }

    private void copy(String text, int room) {
        int start = 0;
        while (start < text.length() && Chars.isSpace(text.charAt(start))) {
            start++;
        }
        int taken = Math.min(text.length() - start, room - length);
        text.getChars(start, start + taken, chars, length);
        length += taken;
        chars[length++] = ' ';
    }

    /** One loop over local variables: this is the hottest code of the job. */
    private WordHashes split(int budget) {
        int found = 0;
        int told = 0;
        int hash = 0;
        capitals = 0;
        colons = 0;
        for (int at = 0, left = budget; at < length && left > 0; at++) {
            char c = chars[at];
            char lower = lowerLetter(c);
            if (lower != 0) {
                capitals += lower == c ? 0 : 1;
                int start = at;
                hash = lower;
                int topic = hash;
                while ((lower = lowerLetter(chars[at + 1])) != 0) {
                    hash = ++at - start < STEM ? 65_599 * hash + lower : hash;
                    topic = at - start < TOPIC_STEM ? hash : topic;
                }
                words[found++] = hash;
                telling[told] = topic;
                told += at - start + 1 >= TELLING_LETTERS ? 1 : 0;
                left -= COST_OF_A_SPACED_WORD;
            } else if (isIdeograph(c) || Chars.isWide(c)) {
                telling[told++] = Cues.extend(hash, c);
                hash = c;
                words[found++] = c;
                left--;
            } else if (c == ':' || c == '：') {
                colons++;
            } else if (c > ' ' && c != ',' && c != '，' && isSign(at)) {
                colons += c == '|' && found <= 2 ? 1 : 0;
                words[found++] = c;
                left--;
            }
        }
        count = found;
        tellingCount = told;
        return this;
    }

    /** An arrow of "»" points to more, unless the text is in a language that quotes with it. */
    private boolean isSign(int at) {
        if (chars[at] != '»') {
            return SIGNS.indexOf(chars[at]) >= 0;
        }
        for (int before = 0; before < at; before++) {
            if (chars[before] == '«') {
                return false;
            }
        }
        return chars[at + 1] == ' ' && (at == 0 || Chars.isSpace(chars[at - 1]));
    }

    /** Spares most Chinese characters the tables, which are too large to stay in the cache. */
    private static boolean isIdeograph(char c) {
        return c >= '一' && c <= '龥';
    }

    /** A letter of a spaced word in lower case, or 0 for any other character. */
    private static char lowerLetter(char c) {
        if (c < LOWER_LETTERS.length) {
            return LOWER_LETTERS[c];
        }
        return isIdeograph(c) || Chars.isUnspaced(c) ? 0 : lookUpLetter(c);
    }

    private static char lookUpLetter(char c) {
        boolean isLetter = Character.isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK;
        return isLetter ? Character.toLowerCase(c) : 0;
    }
}
