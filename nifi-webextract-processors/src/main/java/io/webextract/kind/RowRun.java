package io.webextract.kind;

import static io.webextract.kind.LineTally.COUNTS;
import static io.webextract.kind.LineTally.HEADLINES;
import static io.webextract.kind.LineTally.LINES;
import static io.webextract.kind.LineTally.LINKED;
import static io.webextract.kind.LineTally.PROSE;
import static io.webextract.kind.LineTally.STAMPS;
import static io.webextract.kind.LineTally.TEXT;

import io.webextract.fields.LinkShape;
import io.webextract.model.FeatureRow;
import io.webextract.page.Page;

/**
 * Sibling blocks of several lines each: posts, teasers, a board's rows, or merely a page's sections. This is a rough
 * and quick measure; the jobs find their own rows with more care.
 *
 * @param spreadText the rows' text, less the longest row's, which keeps a page's columns from passing for a run
 * @param cappedText the rows' text, with each row counted up to the size of a teaser
 */
record RowRun(int parent, int spreadText, int cappedText) {
    static final RowRun NONE = new RowRun(Page.NONE, 0, 0);

    private static final int TEASER = 120;
    private static final int LINKS_SAMPLED = 16;

    static RowRun under(Page page, LineTally tally, int parent) {
        int text = 0;
        int capped = 0;
        int longest = 0;
        for (int child = page.firstChild(parent); child != Page.NONE; child = page.nextSibling(child)) {
            if (isRow(page, tally, child)) {
                int weight = tally.within(TEXT, child);
                text += weight;
                capped += Math.min(weight, TEASER);
                longest = Math.max(longest, weight);
            }
        }
        return text == longest ? NONE : new RowRun(parent, text - longest, capped);
    }

    private static boolean isRow(Page page, LineTally tally, int element) {
        return page.end(element) - element > 2 && tally.within(LINES, element) >= 2;
    }

    /** Whether a link in the middle of the run leads to a thread or a member. */
    boolean linksToForum(Page page) {
        int links = 0;
        for (int e = parent == Page.NONE ? 0 : (parent + page.end(parent)) / 2;
                e > 0 && e < page.end(parent) && links < LINKS_SAMPLED / 2;
                e++) {
            if (page.link(e) == e) {
                LinkShape shape = LinkShape.of(page.href(e));
                if (shape.has(LinkShape.Word.USER) || shape.has(LinkShape.Word.THREAD)) {
                    return true;
                }
                links++;
            }
        }
        return false;
    }

    void addTo(FeatureRow row, Page page, LineTally tally) {
        var sum = new Sum();
        int first = parent == Page.NONE ? Page.NONE : page.firstChild(parent);
        for (int child = first; child != Page.NONE; child = page.nextSibling(child)) {
            if (isRow(page, tally, child)) {
                sum.add(page, tally, child);
            }
        }
        int start = parent == Page.NONE ? 0 : page.firstLine(parent);
        row.add("rows", sum.rows);
        row.addShare("textShare", sum.text, tally.total(TEXT));
        row.addShare("proseShare", sum.prose, tally.total(PROSE));
        row.addShare("prosePerRow", sum.prose, sum.rows);
        row.addShare("linkShare", sum.linked, sum.text);
        row.addShare("alike", sum.alike, sum.rows);
        row.addShare("headlined", sum.headlined, sum.rows);
        row.addShare("stamped", sum.stamped, sum.rows);
        row.addShare("counted", sum.counted, sum.rows);
        row.addShare("userLinks", sum.userLinks, sum.links);
        row.addShare("threadLinks", sum.threadLinks, sum.links);
        row.add("proseBefore", tally.between(PROSE, 0, start));
    }

    private static final class Sum {
        private int rows;
        private int text;
        private int prose;
        private int linked;
        private int alike;
        private int headlined;
        private int stamped;
        private int counted;
        private int links;
        private int userLinks;
        private int threadLinks;
        private int previous = Page.NONE;

        void add(Page page, LineTally tally, int element) {
            rows++;
            text += tally.within(TEXT, element);
            prose += tally.within(PROSE, element);
            linked += tally.within(LINKED, element);
            headlined += Math.min(1, tally.within(HEADLINES, element));
            stamped += Math.min(1, tally.within(STAMPS, element));
            counted += Math.min(1, tally.within(COUNTS, element));
            if (previous != Page.NONE) {
                alike += startAlike(page, previous, element) ? 1 : 0;
                sampleLinks(page, element);
            }
            previous = element;
        }

        private static boolean startAlike(Page page, int one, int other) {
            int length = Math.min(6, Math.min(page.end(one) - one, page.end(other) - other));
            for (int offset = 0; offset < length; offset++) {
                if (page.tag(one + offset) != page.tag(other + offset)) {
                    return false;
                }
            }
            return true;
        }

        private void sampleLinks(Page page, int element) {
            int enough = Math.min(LINKS_SAMPLED, links + LINKS_SAMPLED / 2);
            for (int e = element; e < page.end(element) && links < enough; e++) {
                if (page.link(e) == e && page.textLength(e) > 0) {
                    LinkShape shape = LinkShape.of(page.href(e));
                    links++;
                    userLinks += shape.has(LinkShape.Word.USER) ? 1 : 0;
                    threadLinks += shape.has(LinkShape.Word.THREAD) ? 1 : 0;
                }
            }
        }
    }
}
