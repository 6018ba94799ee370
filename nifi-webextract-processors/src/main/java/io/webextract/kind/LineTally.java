package io.webextract.kind;

import io.webextract.page.Hiding;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/**
 * Running totals over a page's lines, so that any stretch of the page is measured in constant time. Text is weighed:
 * a Chinese or Japanese character counts as three letters.
 */
final class LineTally {
    static final int TEXT = 0;
    static final int LINKED = 1;
    /** The weight of lines that are sentences. */
    static final int PROSE = 2;

    static final int LINES = 3;
    /** Lines that are a link of several words. */
    static final int HEADLINES = 4;
    /** Short lines with the digits of a date. */
    static final int STAMPS = 5;
    /** Lines that are little more than a number. */
    static final int COUNTS = 6;

    /** Lines that trail off, as summaries do. */
    static final int CUT_SHORT = 7;

    private static final int TOTALS = 8;
    private static final int LONGEST_TAIL = 20;
    private static final int SHORTEST_PROSE = 60;

    private final Page page;
    private final int[] sums;
    /** Whether hidden lines count, because little else is there. */
    private final boolean all;

    private LineTally(Page page, boolean all) {
        this.page = page;
        this.all = all;
        Lines lines = page.lines();
        sums = new int[(lines.count() + 1) * TOTALS];
        for (int line = 0; line < lines.count(); line++) {
            int at = (line + 1) * TOTALS;
            System.arraycopy(sums, at - TOTALS, sums, at, TOTALS);
            if (counts(line)) {
                add(lines, line, at);
            }
        }
    }

    static LineTally of(Page page) {
        var shown = new LineTally(page, false);
        return shown.total(PROSE) > 0 || shown.total(TEXT) > 1000 ? shown : new LineTally(page, true);
    }

    /** Text that a script is about to reveal counts, and so does what is served to readers without scripts. */
    boolean counts(int line) {
        int hider = page.lines().hider(line);
        return hider == Page.NONE
                || all
                || page.hiding(hider) == Hiding.INVISIBLE
                || page.hiding(hider) == Hiding.NOSCRIPT;
    }

    int between(int total, int firstLine, int endLine) {
        return sums[endLine * TOTALS + total] - sums[firstLine * TOTALS + total];
    }

    int at(int total, int line) {
        return between(total, line, line + 1);
    }

    int within(int total, int element) {
        return between(total, page.firstLine(element), page.endLine(element));
    }

    int total(int total) {
        return sums[sums.length - TOTALS + total];
    }

    private void add(Lines lines, int line, int at) {
        int length = lines.length(line);
        int weight = lines.weight(line);
        int linked = (int) ((long) weight * lines.linkLength(line) / Math.max(1, length));
        int digits = lines.digits(line);
        sums[at + TEXT] += weight;
        sums[at + LINKED] += linked;
        sums[at + LINES]++;
        sums[at + CUT_SHORT] += weight >= SHORTEST_PROSE && trailsOff(lines, line) ? 1 : 0;
        if (weight - linked >= SHORTEST_PROSE
                && (Sentences.hasEnd(lines, line) || lines.commas(line) > 0)
                && 4 * digits < length) {
            sums[at + PROSE] += weight - linked;
        } else if (isHeadline(lines, line, linked)) {
            sums[at + HEADLINES]++;
        } else if (digits > 0 && length <= 6 && length - digits <= 2) {
            sums[at + COUNTS]++;
        } else if (length <= 90 && (digits >= 4 || (digits > 0 && saysAgo(lines, line)))) {
            sums[at + STAMPS]++;
        }
    }

    /** A list may print a date on the headline's line, but a link that is itself a date is no headline. */
    private static boolean isHeadline(Lines lines, int line, int linked) {
        int linkLength = lines.linkLength(line);
        int rest = lines.length(line) - linkLength;
        return linked >= 18
                && (rest <= Math.min(lines.digits(line) + 6, 20) || 2 * rest < linkLength)
                && lines.words(line) >= 4
                && 5 * (lines.digits(line) - rest) < linkLength;
    }

    /** A link to the rest may follow the dots. */
    private boolean trailsOff(Lines lines, int line) {
        for (int run = Math.max(lines.firstRun(line), lines.endRun(line) - 2); run < lines.endRun(line); run++) {
            String text = page.runs().raw(run);
            int from = text.length() - LONGEST_TAIL;
            if (text.indexOf('…', from) >= 0 || (lines.stops(line) > 0 && text.indexOf("...", from) >= 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean saysAgo(Lines lines, int line) {
        for (int run = lines.firstRun(line); run < lines.endRun(line); run++) {
            String text = page.runs().raw(run);
            if (text.contains(" ago") || text.indexOf('前') >= 0) {
                return true;
            }
        }
        return false;
    }
}
