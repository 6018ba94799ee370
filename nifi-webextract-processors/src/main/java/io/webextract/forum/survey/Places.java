package io.webextract.forum.survey;

import io.webextract.page.Page;

/** Where each shown element stands among the shown siblings of its tag, counted from 1. */
public final class Places {
    private final int[] fromStart;
    private final int[] firstOfTag;
    private final int[] counts;
    private final int[] previous;

    Places(Page page, int[] elements) {
        fromStart = new int[page.size()];
        firstOfTag = new int[page.size()];
        counts = new int[page.size()];
        int[] lastChild = new int[page.size()];
        previous = new int[page.size()];
        for (int e : elements) {
            int like = lastChild[page.parent(e)];
            previous[e] = like;
            lastChild[page.parent(e)] = e;
            while (like != 0 && page.tag(like) != page.tag(e)) {
                like = previous[like];
            }
            firstOfTag[e] = like == 0 ? e : firstOfTag[like];
            fromStart[e] = ++counts[firstOfTag[e]];
        }
    }

    public int fromStart(int e) {
        return fromStart[e];
    }

    public int count(int e) {
        return counts[firstOfTag[e]];
    }

    /** The first of those siblings. */
    public int first(int e) {
        return firstOfTag[e];
    }

    /** The shown sibling before it, of any tag, or 0. */
    public int previous(int e) {
        return previous[e];
    }
}
