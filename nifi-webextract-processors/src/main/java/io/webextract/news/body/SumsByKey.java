package io.webextract.news.body;

/** Sums by a hashed key, for a known number of additions, with no boxing. */
final class SumsByKey {
    /** Past this many occupied slots a key shares one, so keys chosen to collide cannot make the work quadratic. */
    private static final int LONGEST_PROBE = 16;

    private final int[] keys;
    private final float[] sums;

    SumsByKey(int additions) {
        keys = new int[4 * Integer.highestOneBit(additions + 1)];
        sums = new float[keys.length];
    }

    void add(int key, float amount) {
        int slot = slot(key);
        keys[slot] = key;
        sums[slot] += amount;
    }

    float get(int key) {
        int slot = slot(key);
        return keys[slot] == key ? sums[slot] : 0;
    }

    private int slot(int key) {
        int slot = ((key * 0x9e3779b1) >>> 8) & (keys.length - 1);
        for (int probe = 0; probe < LONGEST_PROBE && keys[slot] != 0 && keys[slot] != key; probe++) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
