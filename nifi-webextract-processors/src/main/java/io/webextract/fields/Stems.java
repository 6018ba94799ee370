package io.webextract.fields;

import java.util.Arrays;

/** A fixed set of word parts to look for inside a text, in any case. One pass over the text finds any of them. */
public final class Stems {
    public static final int ABSENT = -1;

    private static final int BUCKETS = 256;
    private static final char BAR = '|';

    private static final int FILTER_BITS = 1024;

    /** A filter of the stems' initials in either case, which spares most characters any further look. */
    private final long[] initials = new long[FILTER_BITS / Long.SIZE];

    private final char[] stems;
    /** Where the first stem with an initial starts, and then at each such place where the next one does. */
    private final short[] firsts = new short[BUCKETS];

    private final short[] nexts;

    /** The stems in lower case, parted by bars.  */
    public Stems(String list) {
        stems = (list + BAR).toCharArray();
        nexts = new short[stems.length];
        Arrays.fill(firsts, (short) ABSENT);
        for (int at = list.length() - 1; at >= 0; at--) {
            if (at == 0 || stems[at - 1] == BAR) {
                nexts[at] = firsts[stems[at] % BUCKETS];
                firsts[stems[at] % BUCKETS] = (short) at;
                admit(stems[at]);
                admit(Character.toUpperCase(stems[at]));
            }
        }
    }

    private void admit(char initial) {
        initials[initial % FILTER_BITS / Long.SIZE] |= 1L << initial;
    }

    private boolean mayOpen(char c) {
        return (initials[c % FILTER_BITS / Long.SIZE] & 1L << c) != 0;
    }

    /** The length of the longest stem that starts at this offset, or 0. */
    public int lengthAt(String text, int at) {
        return at >= 0 && at < text.length() && mayOpen(text.charAt(at)) ? longestAt(text, at) : 0;
    }

    private int longestAt(String text, int at) {
        int longest = 0;
        char initial = lower(text.charAt(at));
        for (int stem = firsts[initial % BUCKETS]; stem != ABSENT; stem = nexts[stem]) {
            int length = stems[stem] == initial ? 1 : 0;
            while (length > 0
                    && stems[stem + length] != BAR
                    && at + length < text.length()
                    && stems[stem + length] == lower(text.charAt(at + length))) {
                length++;
            }
            longest = stems[stem + length] == BAR ? Math.max(longest, length) : longest;
        }
        return longest;
    }

    public boolean startAt(String text, int at) {
        return lengthAt(text, at) > 0;
    }

    /** Where the last stem starts, or {@link #ABSENT}. */
    public int lastIn(String text) {
        int at = text.length() - 1;
        while (at >= 0 && !startAt(text, at)) {
            at--;
        }
        return at;
    }

    public boolean occurIn(String text) {
        return firstIn(text, 0, text.length()) != ABSENT;
    }

    /** Where the first stem starts between two offsets, or {@link #ABSENT}. */
    public int firstIn(String text, int from, int to) {
        for (int at = from; at < to; at++) {
            if (mayOpen(text.charAt(at)) && longestAt(text, at) > 0) {
                return at;
            }
        }
        return ABSENT;
    }

    /** Whether the text ends with a stem. */
    public boolean endText(String text) {
        int at = lastIn(text);
        return at != ABSENT && at + lengthAt(text, at) == text.length();
    }

    private static char lower(char c) {
        if (c < 0x80) {
            return c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c;
        }
        return c >= 0x2000 ? c : Character.toLowerCase(c);
    }
}
