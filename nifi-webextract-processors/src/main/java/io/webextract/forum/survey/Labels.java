package io.webextract.forum.survey;

import io.webextract.page.Page;

/**
 * Each element's tag and class string as one number, the paper's first step. Digits are dropped, so that {@code bg1}
 * and {@code bg2} are one class. An element with no class is known by its id.
 */
public final class Labels {
    private final Page page;

    /** The hash of every class in the upper half, and of the first in the lower. */
    private final long[] names;

    Labels(Page page, int[] elements) {
        this.page = page;

        names = new long[page.size()];
        long[] byClass = new long[page.classCount()];

        for (int e : elements) {
            int number = page.classNumber(e);
            if (byClass[number] == 0) {
                byClass[number] = hash(page.className(e));
            }
            names[e] = byClass[number] != 0 ? byClass[number] : hash(page.id(e));
        }
    }

    private static long hash(String classes) {
        int hash = 0;
        int first = 0;
        for (int i = 0; i < classes.length(); i++) {
            char c = classes.charAt(i);
            if (c <= ' ') {
                first = first == 0 ? hash : first;
            } else if (c > '9' || c < '0') {
                hash = hash * 31 + c;
            }
        }
        return (long) hash << Integer.SIZE | Integer.toUnsignedLong(first == 0 ? hash : first);
    }

    /** The element, or if it has no name, the nearest wrapper of just its text that has one. */
    public int namedWrapper(int element) {
        int e = element;
        while (!isNamed(e) && e > 0 && page.textLength(page.parent(e)) == page.textLength(element)) {
            e = page.parent(e);
        }
        return e;
    }

    public boolean isNamed(int e) {
        return names[e] != 0;
    }

    /** The tag and every class. */
    public long whole(int e) {
        return KeyTable.mix(names[e], page.tag(e).ordinal());
    }

    /** The tag and the first class, which mostly names the part while later ones name its state. */
    public long first(int e) {
        int firstClass = (int) names[e];
        return KeyTable.mix(firstClass, page.tag(e).ordinal());
    }
}
