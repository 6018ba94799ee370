package io.webextract.news.body;

import io.webextract.page.Page;

/** Running totals of one amount a line, so that the sum over any stretch or element takes one subtraction. */
final class Totals {
    private final Page page;
    private final int[] before;
    private int count;

    Totals(Page page) {
        this.page = page;
        before = new int[page.lines().count() + 1];
    }

    /** Takes the next line's amount. */
    void add(int amount) {
        before[count + 1] = before[count] + amount;
        count++;
    }

    int ofLine(int line) {
        return before[line + 1] - before[line];
    }

    /** The sum from {@code first} up to {@code end}; negative when they are the other way round. */
    int between(int first, int end) {
        return before[end] - before[first];
    }

    /** The sum over a line and as many on each side as the page has, up to the reach. */
    int around(int line, int reach) {
        return between(Math.max(0, line - reach), Math.min(count, line + reach + 1));
    }

    int inside(int element) {
        return between(page.firstLine(element), page.endLine(element));
    }

    int all() {
        return before[count];
    }
}
