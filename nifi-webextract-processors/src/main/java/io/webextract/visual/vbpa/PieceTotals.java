package io.webextract.visual.vbpa;

import io.webextract.page.Page;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Piece;
import java.util.Arrays;

/** A count for each piece, summed over any stretch of the document in constant time. */
final class PieceTotals {
    private final int[] before;
    private int filled;

    PieceTotals(Page page) {
        before = new int[page.runs().count() + 1];
    }

    /** Pieces come in document order. */
    void add(Piece piece, int count) {
        int sum = before[filled];
        Arrays.fill(before, filled, piece.firstRun() + 1, sum);
        filled = piece.firstRun() + 1;
        before[filled] = sum + count;
    }

    int between(int firstRun, int endRun) {
        return firstRun < endRun ? before[Math.min(endRun, filled)] - before[Math.min(firstRun, filled)] : 0;
    }

    int in(Content content) {
        return between(content.firstRun(), content.endRun());
    }
}
