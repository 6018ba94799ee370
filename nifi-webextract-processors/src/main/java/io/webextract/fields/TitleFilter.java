package io.webextract.fields;

import java.util.BitSet;

/** A cheap test of whether a text may be part of a stated title, by its length and its first letters. */
final class TitleFilter {
    private static final int OPENING_LETTERS = 8;
    private static final int TRIPLE_BITS = 1 << 13;

    private static final int SLACK = 20;

    private final BitSet statedTriples = new BitSet(TRIPLE_BITS);
    private int shortest = StatedTitle.LONGEST;
    private int longest;

    void add(StatedTitle title) {
        String letters = title.letters();
        shortest = letters.isEmpty() ? shortest : Math.min(shortest, letters.length());
        longest = Math.max(longest, letters.length());
        for (int i = 1; i < letters.length(); i++) {
            statedTriples.set(triple(i > 1 ? letters.charAt(i - 2) : 0, letters.charAt(i - 1), letters.charAt(i)));
            statedTriples.set(triple((char) 0, letters.charAt(i - 1), letters.charAt(i)));
        }
    }

    boolean fits(int length) {
        return length * 5 >= shortest && length <= 2 * longest + SLACK;
    }

    boolean opensLike(String raw) {

        char earlier = 0;
        char previous = 0;
        int letters = 0;
        for (int i = 0; i < raw.length() && letters < OPENING_LETTERS; i++) {
            char c = Letters.fold(raw.charAt(i));
            if (c != 0) {
                if (letters++ > 0 && !statedTriples.get(triple(earlier, previous, c))) {
                    return previous >= 0x2E80 && letters > OPENING_LETTERS / 2;
                }
                earlier = previous;
                previous = c;
            }
        }
        return letters > 1;
    }

    private static int triple(char first, char second, char third) {
        return (first * 1021 + second * 31 + third) & (TRIPLE_BITS - 1);
    }
}
