package io.webextract.page;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The page's text lines, numbered in document order. A line ends at a {@code br} or at the edge of a block, so it is
 * usually a paragraph. Every line has text. Lines in hidden blocks are here too: ask {@link #isHidden(int)}.
 */
public final class Lines {
    static final int BLOCK = 0;
    static final int OWNER = 1;
    static final int FIRST_RUN = 2;
    static final int END_RUN = 3;
    static final int LENGTH = 4;
    static final int LINK_LENGTH = 5;
    static final int WORDS = 6;
    static final int STOPS = 7;
    static final int COMMAS = 8;
    static final int DIGITS = 9;
    static final int WIDE = 10;
    static final int BREAKS = 11;
    static final int HIDER = 12;
    static final int LAST_CHAR = 13;
    private static final int FIELDS = 14;

    private final Runs runs;
    private int[] values;
    private int count;
    /** Filled on demand. */
    private @Nullable String[] texts = {};

    Lines(Runs runs, int expectedCount) {
        this.runs = runs;
        values = new int[FIELDS * expectedCount];
    }

    public int count() {
        return count;
    }

    /** The line as a reader sees it. Built at the first call, so prefer the counts. */
    public String text(int line) {
        String text = texts[line];
        if (text == null) {
            TextJoiner joiner = new TextJoiner(length(line) + words(line) + 16);
            for (int run = firstRun(line); run < endRun(line); run++) {
                if (runs.line(run) == line) {
                    joiner.append(runs, run);
                }
            }
            text = joiner.toString();
            texts[line] = text;
        }
        return text;
    }

    /** The nearest block element around the line. */
    public int block(int line) {
        return get(line, BLOCK);
    }

    /** The deepest element that holds all of the line: its block, or an inline element within that. */
    public int owner(int line) {
        return get(line, OWNER);
    }

    public int firstRun(int line) {
        return get(line, FIRST_RUN);
    }

    /** One past the last run. A run in this range whose {@link Runs#line(int)} differs is hidden. */
    public int endRun(int line) {
        return get(line, END_RUN);
    }

    /** Characters other than white space. */
    public int length(int line) {
        return get(line, LENGTH);
    }

    /** The length with a Chinese or Japanese character counted as three, so that one bound serves all scripts. */
    public int weight(int line) {
        return length(line) + 2 * wide(line);
    }

    public int linkLength(int line) {
        return get(line, LINK_LENGTH);
    }

    /** Spaced words, plus one for each Chinese or Japanese character. */
    public int words(int line) {
        return get(line, WORDS);
    }

    /** Marks that can end a sentence. */
    public int stops(int line) {
        return get(line, STOPS);
    }

    public int commas(int line) {
        return get(line, COMMAS);
    }

    public int digits(int line) {
        return get(line, DIGITS);
    }

    /** Chinese and Japanese characters. */
    public int wide(int line) {
        return get(line, WIDE);
    }

    public char lastChar(int line) {
        return (char) get(line, LAST_CHAR);
    }

    /** How many {@code br} part the line from the one before; 0 when the edge of a block does. */
    public int breaksBefore(int line) {
        return get(line, BREAKS);
    }

    /** The nearest element that hides the line, or {@link Page#NONE}. */
    public int hider(int line) {
        return get(line, HIDER);
    }

    public boolean isHidden(int line) {
        return hider(line) != Page.NONE;
    }

    int start() {
        if ((count + 1) * FIELDS > values.length) {
            values = Arrays.copyOf(values, 2 * (count + 1) * FIELDS);
        }
        return count++;
    }

    void set(int line, int field, int value) {
        values[line * FIELDS + field] = value;
    }

    void add(int line, int field, int amount) {
        values[line * FIELDS + field] += amount;
    }

    void finish() {
        texts = new String[count];
    }

    private int get(int line, int field) {
        return values[line * FIELDS + field];
    }
}
