package io.webextract.css;

/** A set of names that can err towards yes. It looks at a name's length and three of its characters, in any case. */
final class NameFilter {
    private static final int SIZE = 1 << 12;

    private static final int CASE = 0x20;

    private final long[] bits = new long[SIZE / Long.SIZE];

    /** Adds each name of a list apart by spaces. */
    void addAll(String names) {
        for (int start = 0; start < names.length(); ) {
            int end = NameHashes.classEnd(names, start);
            int bit = sketch(names, start, end);
            bits[bit >> 6] |= 1L << bit;
            start = end + 1;
        }
    }

    boolean mayHave(String text, int start, int end) {
        int bit = sketch(text, start, end);
        return (bits[bit >> 6] & (1L << bit)) != 0;
    }

    private static int sketch(String text, int start, int end) {
        if (start == end) {
            return 0;
        }
        int ends = 31 * (text.charAt(start) | CASE) + (text.charAt(end - 1) | CASE);
        return (ends * 37 + (text.charAt((start + end) >>> 1) | CASE) + 601 * (end - start)) & (SIZE - 1);
    }
}
