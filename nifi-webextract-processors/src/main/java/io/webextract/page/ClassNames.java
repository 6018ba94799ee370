package io.webextract.page;

import java.util.Arrays;

/** A page's distinct class attributes, numbered from 0, the empty one. Each is classified once. */
final class ClassNames {
    /** Names made to collide cost this many steps each, and then get a number of their own. */
    private static final int MOST_PROBES = 16;

    String[] names = new String[64];
    long[] hints = new long[64];
    boolean[] forScreenReaders = new boolean[64];
    int count = 1;

    private final int[] slots;

    ClassNames(int elements) {
        slots = new int[2 * Integer.highestOneBit(elements)];
        names[0] = "";
    }

    int numberOf(String name) {
        if (name.isEmpty()) {
            return 0;
        }
        int hash = (name.hashCode() * 0x9e3779b1) >>> 8;
        for (int probe = 0; probe < MOST_PROBES; probe++) {
            int slot = (hash + probe * (probe + 1) / 2) & (slots.length - 1);
            if (slots[slot] == 0) {
                slots[slot] = add(name);
                return slots[slot];
            }
            if (names[slots[slot]].equals(name)) {
                return slots[slot];
            }
        }
        return add(name);
    }

    private int add(String name) {
        if (count == names.length) {
            names = Arrays.copyOf(names, 2 * count);
            hints = Arrays.copyOf(hints, 2 * count);
            forScreenReaders = Arrays.copyOf(forScreenReaders, 2 * count);
        }
        names[count] = name;
        hints[count] = HintWords.of(name);
        forScreenReaders[count] = HidingCheck.isForScreenReaders(name);
        return count++;
    }
}
