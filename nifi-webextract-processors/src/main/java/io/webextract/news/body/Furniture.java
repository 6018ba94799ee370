package io.webextract.news.body;

import io.webextract.page.Page;

/** Counts the pictures and controls in any range of elements within a part of the page. */
final class Furniture {
    private static final long PICTURE = 1;
    private static final long CONTROL = 1L << Integer.SIZE;

    private final int start;

    /** Two running totals in one number. */
    private final long[] before;

    Furniture(Page page, int start, int end) {
        this.start = start;
        before = new long[end - start + 1];
        for (int i = 0; i < end - start; i++) {
            before[i + 1] = before[i]
                    + switch (page.tag(start + i)) {
                        case IMG, VIDEO, IFRAME, PICTURE -> PICTURE;
                        case INPUT, BUTTON, TEXTAREA, SELECT, SVG -> CONTROL;
                        default -> 0;
                    };
        }
    }

    int pictures(int first, int end) {
        return (int) between(first, end);
    }

    int controls(int first, int end) {
        return (int) (between(first, end) >>> Integer.SIZE);
    }

    private long between(int first, int end) {
        return end <= first ? 0 : upTo(end) - upTo(first);
    }

    private long upTo(int element) {
        return before[Math.clamp(element - start, 0, before.length - 1)];
    }
}
