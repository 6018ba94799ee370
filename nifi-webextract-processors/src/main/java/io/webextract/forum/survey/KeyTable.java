package io.webextract.forum.survey;

/** Numbers distinct keys from 0, in the order they come. A map of boxed keys would cost more than the rest of a pass. */
public final class KeyTable {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** Keys that a page has made to collide share a number past this many probes, so the work stays linear. */
    private static final int MAX_PROBES = 64;

    private final long[] keys;
    private final int[] slots;
    private int size;

    public KeyTable(int mostKeys) {
        keys = new long[mostKeys + 1];
        slots = new int[Integer.highestOneBit(mostKeys + 1) * 4];
    }

    /** A key made of two. */
    public static long mix(long key, long more) {
        return (Long.rotateLeft(key, 23) + more + 1) * GOLDEN;
    }

    public int numberOf(long key) {
        int slot = slotOf(key);
        if (slots[slot] == 0) {
            keys[size] = key;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        int slot = (int) ((key * GOLDEN) >>> 33) & mask;
        for (int probes = 0; slots[slot] != 0 && keys[slots[slot] - 1] != key && probes < MAX_PROBES; probes++) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    public int size() {
        return size;
    }
}
