package io.webextract.news.body;

import io.webextract.page.Page;

/** For each candidate, the nearest ones on both sides that are paragraphs of the body, most likely. */
final class Anchors {
    private static final float LIKELY = 0.8f;

    private final LineEvidence evidence;
    private final int[] before;
    private final int[] after;

    Anchors(LineEvidence evidence, float[] chances) {
        this.evidence = evidence;
        before = new int[chances.length];
        after = new int[chances.length];
        int last = Page.NONE;
        int next = Page.NONE;
        for (int i = 0, j = chances.length - 1; j >= 0; i++, j--) {
            before[i] = last;
            after[j] = next;
            last = isAnchor(i, chances[i]) ? i : last;
            next = isAnchor(j, chances[j]) ? j : next;
        }
    }

    /** Whether both of a candidate's anchors are children of this element. */
    boolean isBetweenParagraphsOf(int parent, int index) {
        return isChild(before[index], parent) && isChild(after[index], parent);
    }

    /** Whether the anchor before a candidate is a child of this element. */
    boolean followsParagraphOf(int parent, int index) {
        return isChild(before[index], parent);
    }

    private boolean isAnchor(int index, float chance) {
        return chance >= LIKELY && evidence.text.paragraphs.ofLine(evidence.line(index)) > 0;
    }

    private boolean isChild(int index, int parent) {
        if (index == Page.NONE) {
            return false;
        }
        // Bare text has no element of its own.
        int branch = evidence.candidates.get(index).branch();
        return branch == parent || evidence.page.parent(branch) == parent;
    }
}
