package io.webextract.css;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A page's elements as selectors see them: numbered in document order, with their names hashed. */
final class ElementTree {
    private static final int FILTER_BITS = 16;

    private final int size;
    final Elements elements;
    final boolean quirks;

    /** For each element, where its names start and end; the end is 0 until they are read. */
    private int[] ranges = {};

    private long[] names = new long[64];
    private int nameCount;
    private long[] attributes = {};

    /** The same for each class attribute: where its names were first put. */
    private int[] classRanges = {};

    /** A Bloom filter of all the names; empty unless all have been read. */
    private long[] present = {};

    /** For each way of counting siblings, each element's place among them; 0 until asked for. */
    private final int[] @Nullable [] places = new int[4][];

    /** Nothing is read until it is needed. In quirks mode, classes and ids are read in lower case. */
    ElementTree(Elements elements, boolean quirks) {
        this.quirks = quirks;
        this.elements = elements;
        size = elements.size();
    }

    /** Reads every element's names, as matching needs. */
    void readAll() {
        names = Arrays.copyOf(names, Math.max(names.length, 4 * size));
        present = new long[(1 << FILTER_BITS) / Long.SIZE];
        for (int e = 0; e < size; e++) {
            namesStart(e);
        }
    }

    private void addNames(int e) {
        add(NameHashes.tag(elements.tagName(e)));
        addClasses(e);
        if (!elements.id(e).isEmpty()) {
            add(NameHashes.marked('#', elements.id(e), 0, elements.id(e).length(), quirks));
        }
        if (e == 0) {
            add(NameHashes.ROOT);
        }
    }

    private void addClasses(int e) {
        int slot = 2 * elements.classNumber(e);
        if (classRanges[slot] == 0) {
            classRanges[slot] = nameCount;
            addClasses(elements.className(e));
            classRanges[slot + 1] = nameCount;
            return;
        }
        for (int i = classRanges[slot]; i < classRanges[slot + 1]; i++) {
            add(names[i]);
        }
    }

    private void addClasses(String list) {
        for (int start = 0; start < list.length(); ) {
            int end = NameHashes.classEnd(list, start);
            if (end > start) {
                add(NameHashes.marked('.', list, start, end, quirks));
            }
            start = end + 1;
        }
    }

    private void add(long name) {
        if (nameCount == names.length) {
            names = Arrays.copyOf(names, 2 * nameCount);
        }
        names[nameCount++] = name;
        int bit = NameHashes.slot(name, FILTER_BITS);
        if (present.length > 0) {
            present[bit >> 6] |= 1L << bit;
        }
    }

    /** False if no element has the name. */
    boolean mayHave(long name) {
        int bit = NameHashes.slot(name, FILTER_BITS);
        return present.length == 0 || (present[bit >> 6] & (1L << bit)) != 0;
    }

    /** False if the selector needs a name that no element has. */
    boolean mayMatch(Selector selector) {
        for (Selector part = selector; part != null; part = part.left) {
            for (long name : part.names) {
                if (!mayHave(name)) {
                    return false;
                }
            }
        }
        return true;
    }

    boolean hasName(int e, long name) {

        for (int i = namesStart(e), end = namesEnd(e); i < end; i++) {
            if (names[i] == name) {
                return true;
            }
        }
        return false;
    }

    long attributeFilter(int e) {
        if (attributes.length == 0) {
            attributes = new long[size];
        }
        if (attributes[e] == 0) {
            attributes[e] = elements.attributeFilter(e);
        }
        return attributes[e];
    }

    boolean hasAttribute(int e, String name) {
        return (attributeFilter(e) & elements.attributeBit(name)) != 0 && elements.hasAttr(e, name);
    }

    /** The element's names are those from here to {@link #namesEnd}; the first is its tag. */
    int namesStart(int e) {
        if (ranges.length == 0) {
            ranges = new int[2 * size];
            classRanges = new int[2 * elements.classCount()];
        }
        if (ranges[2 * e + 1] == 0) {
            ranges[2 * e] = nameCount;
            addNames(e);
            ranges[2 * e + 1] = nameCount;
        }
        return ranges[2 * e];
    }

    int namesEnd(int e) {
        return ranges[2 * e + 1];
    }

    long name(int index) {
        return names[index];
    }

    int size() {
        return size;
    }

    Element element(int e) {
        return elements.element(e);
    }

    int parent(int e) {
        return elements.parent(e);
    }

    int end(int e) {
        return elements.end(e);
    }

    int previous(int e) {
        int parent = parent(e);
        int sibling = e - 1;
        while (sibling != parent && parent(sibling) != parent) {
            sibling = parent(sibling);
        }
        return sibling == parent ? -1 : sibling;
    }

    int next(int e) {
        return e > 0 && end(e) < end(parent(e)) ? end(e) : -1;
    }

    /** The element's place from 1 among its siblings, or among those with its tag. */
    int place(int e, boolean ofType, boolean fromEnd) {
        int way = (ofType ? 2 : 0) + (fromEnd ? 1 : 0);
        int[] known = places[way];
        if (known == null) {
            known = new int[size];
            places[way] = known;
        }
        if (known[e] == 0) {
            number(parent(e) + 1, known, ofType, fromEnd);
        }
        return known[e];
    }

    private void number(int first, int[] known, boolean ofType, boolean fromEnd) {
        Map<Long, Integer> counts = new HashMap<>();
        for (int e = first; e >= 0; e = next(e)) {
            known[e] = counts.merge(ofType ? name(namesStart(e)) : 0, 1, Integer::sum);
        }
        for (int e = first; fromEnd && e >= 0; e = next(e)) {
            known[e] = counts.getOrDefault(ofType ? name(namesStart(e)) : 0, 0) + 1 - known[e];
        }
    }
}
