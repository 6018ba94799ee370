package io.webextract.fields;

/** A fixed set of short labels, matched by their letters and digits alone, in any case, with nothing allocated. */
public final class Phrases {
    /** The hash of a text with no letter and no digit. */
    public static final int NO_LETTERS = 0;

    private static final int MULTIPLIER = 0x01000193;

    /** The group of a text that is no label. */
    public static final int NO_GROUP = -1;

    /** An open table of the labels' hashes, mostly empty, so that a miss costs one look. */
    private final int[] slots;

    private final byte[] groups;

    private Phrases(int size) {
        slots = new int[Integer.highestOneBit(size + 1) * 4];
        groups = new byte[slots.length];
    }

    /** The labels, parted by bars. */
    public static Phrases of(String labels) {
        return grouped('|', labels);
    }

    /** Several lists in one table, for {@link #groupOf}. A label that is listed twice belongs to its first list. */
    public static Phrases grouped(char separator, String... lists) {
        int size = 0;
        for (String list : lists) {
            size += 1
                    + list.length()
                    - list.replace(String.valueOf(separator), "").length();
        }
        var phrases = new Phrases(size);
        for (int group = 0; group < lists.length; group++) {
            String list = lists[group];
            for (int from = 0, to; from < list.length(); from = to + 1) {
                to = Letters.indexOrEnd(list, separator, from);
                phrases.add(hash(list, from, to), group);
            }
        }
        return phrases;
    }

    public static int hash(String text) {
        return hash(text, 0, text.length());
    }

    public static int hash(String text, int from, int to) {
        int hash = NO_LETTERS;
        for (int index = from; index < to; index++) {
            char folded = Letters.fold(text.charAt(index));
            hash = folded == 0 ? hash : hash * MULTIPLIER + folded;
        }
        return hash;
    }

    /** The index of the list that holds the label, or {@link #NO_GROUP}. */
    public int groupOf(int hash) {
        int slot = slotOf(hash);
        return slots[slot] == NO_LETTERS ? NO_GROUP : groups[slot];
    }

    public boolean contains(int hash) {
        return slots[slotOf(hash)] != NO_LETTERS;
    }

    public boolean contains(String text) {
        return contains(hash(text));
    }

    private void add(int hash, int group) {
        int slot = slotOf(hash);
        if (slots[slot] == NO_LETTERS) {
            slots[slot] = hash;
            groups[slot] = (byte) group;
        }
    }

    private int slotOf(int hash) {
        int slot = (hash ^ (hash >>> 15)) & (slots.length - 1);
        while (slots[slot] != NO_LETTERS && slots[slot] != hash) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
