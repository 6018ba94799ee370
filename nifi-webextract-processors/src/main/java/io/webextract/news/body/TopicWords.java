package io.webextract.news.body;

/** The telling words of a headline and a description. A story returns to them, and a notice or a teaser does not. */
final class TopicWords {
    private static final int SLOT_BITS = 12;

    private final long[] slots = new long[(1 << SLOT_BITS) / Long.SIZE];

    void add(WordHashes words) {
        for (int i = 0; i < words.tellingCount(); i++) {
            int slot = slot(words.telling(i));
            slots[slot / Long.SIZE] |= 1L << slot;
        }
    }

    /** How many of these words are the topic's, give or take a collision. */
    int countIn(WordHashes words) {
        int count = 0;
        for (int i = 0; i < words.tellingCount(); i++) {
            int slot = slot(words.telling(i));
            count += (int) (slots[slot / Long.SIZE] >>> slot) & 1;
        }
        return count;
    }

    private static int slot(int word) {
        return (word * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
    }
}
