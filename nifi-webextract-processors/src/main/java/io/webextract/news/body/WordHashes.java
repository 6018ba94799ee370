package io.webextract.news.body;

import io.webextract.page.Chars;
import io.webextract.page.Page;

/**
 * The first words of a text as hashes, without case. Only the start of a word counts, so that most inflected forms are
 * alike. A Chinese or Japanese character is a word, and so are a few telling signs.
 */
final class WordHashes {
    /** Reading stops after this many Chinese or Japanese characters, or a third as many words. */
    static final int SHORT_READ = 60;

    static final int LONG_READ = 120;

    private static final int COST_OF_A_SPACED_WORD = 3;
    private static final int OPENING_WORDS = 7;
    private static final int STEM = 7;
    private static final int TELLING_LETTERS = 5;
    private static final String SIGNS = "©@|»→►▶#";

    /** Latin, Greek and Cyrillic. */
    private static final char[] LOWER_LETTERS = new char[0x500];

    static {
        for (char c = 0; c < LOWER_LETTERS.length; c++) {
            LOWER_LETTERS[c] = lookUpLetter(c);
        }
    }

    private final int[] words = new int[LONG_READ + 1];
    private final int[] telling = new int[LONG_READ + 1];
    private int count;
    private int tellingCount;
    private int spent;
    private int budget = SHORT_READ;

    private int capitals;
    private int colons;
    private int numbers;
    private char firstChar;

    static WordHashes of(String text) {
        var words = new WordHashes();
        words.append(text);

        return words;
    }

    /** Replaces the words with those of a line. */
    void read(Page page, int line, int most) {
        budget = most;
        count = 0;
        tellingCount = 0;
        spent = 0;
        capitals = 0;
        colons = 0;
        numbers = 0;
        firstChar = 0;
        int end = page.lines().endRun(line);
        for (int run = page.lines().firstRun(line); run < end && spent < budget; run++) {
            if (page.runs().line(run) == line) {
                append(page.runs().raw(run));
            }
        }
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
        return hashOf(OPENING_WORDS);
    }

    /** One hash of all that was read. Short labels that differ only in a number, such as counts, are alike. */
    int whole() {
        return hashOf(count) + (count > OPENING_WORDS ? numbers : 0);
    }

    private int hashOf(int most) {
        int opening = 0;
        for (int i = Math.min(most, count) - 1; i >= 0; i--) {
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
        return firstChar;
    }

    private void append(String text) {
        int at = 0;
        while (at < text.length() && Chars.isSpace(text.charAt(at))) {
            at++;
        }
        firstChar = firstChar == 0 && at < text.length() ? text.charAt(at) : firstChar;
        while (at < text.length() && spent < budget) {
            char c = text.charAt(at);
            char lower = lowerLetter(c);
            if (lower == 0) {
                addOther(c);
                at++;
            } else {
                capitals += lower == c ? 0 : 1;
                at = addWord(text, at);
            }
        }
    }

    /** Returns where the word ends. */
    private int addWord(String text, int start) {
        int hash = 0;
        int at = start;
        for (char lower; at < text.length() && (lower = lowerLetter(text.charAt(at))) != 0; at++) {
            hash = at - start < STEM ? 65_599 * hash + lower : hash;
        }
        words[count++] = hash;
        spent += COST_OF_A_SPACED_WORD;
        telling[tellingCount] = hash;
        tellingCount += at - start >= TELLING_LETTERS ? 1 : 0;
        return at < text.length() && text.charAt(at) == ' ' ? at + 1 : at;
    }

    /** A letter of a spaced word in lower case, or 0 for any other character. */
    private static char lowerLetter(char c) {
        return c < LOWER_LETTERS.length ? LOWER_LETTERS[c] : Chars.isUnspaced(c) ? 0 : lookUpLetter(c);
    }

    private static char lookUpLetter(char c) {
        boolean isLetter = Character.isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK;
        return isLetter ? Character.toLowerCase(c) : 0;
    }

    private void addOther(char c) {
        if (Chars.isWide(c)) {
            addAlone(c);
            telling[tellingCount++] = Phrases.extend(count > 1 ? words[count - 2] : 0, c);
        } else if (c >= '0' && c <= '9') {
            numbers = 31 * numbers + c;
        } else if (c == ':' || c == '：') {
            colons++;
        } else if (c > ' ' && SIGNS.indexOf(c) >= 0) {
            addAlone(c);
        }
    }

    private void addAlone(char c) {
        words[count++] = c;
        spent++;
    }
}
