package io.webextract.kind;

import static io.webextract.kind.LineTally.HEADLINES;
import static io.webextract.kind.LineTally.LINES;
import static io.webextract.kind.LineTally.LINKED;
import static io.webextract.kind.LineTally.PROSE;
import static io.webextract.kind.LineTally.STAMPS;
import static io.webextract.kind.LineTally.TEXT;

import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.BitSet;

/**
 * Measures a page without its menus, footer and dialogs. A list shows its links early, between its heading and the
 * middle of its prose, where an article keeps them for the end.
 */
final class MainArea {
    private static final long FRAME = Hint.mask(Hint.NAVIGATION, Hint.FOOTER, Hint.CONSENT, Hint.DIALOG, Hint.SIDEBAR);

    private final Page page;
    private final LineTally tally;
    private final int heading;
    private final BitSet shown = new BitSet();
    private int links;

    MainArea(Page page, LineTally tally, int heading) {
        this.page = page;
        this.tally = tally;
        this.heading = heading;
        shown.set(0, page.lines().count());
        int e = page.body() + 1;
        while (e < page.size()) {
            if (isFrame(e)) {
                shown.clear(page.firstLine(e), page.endLine(e));
                e = page.end(e);
            } else {
                links += page.link(e) == e ? 1 : 0;
                e++;
            }
        }
    }

    private boolean isFrame(int e) {
        HtmlTag tag = page.tag(e);
        return (tag == HtmlTag.NAV || tag == HtmlTag.FOOTER || tag == HtmlTag.ASIDE || (page.hints(e) & FRAME) != 0)
                && !page.contains(e, heading)
                && 2 * tally.within(TEXT, e) < tally.total(TEXT);
    }

    void addTo(FeatureRow row) {
        int count = page.lines().count();
        int text = sum(TEXT, 0, count);
        int prose = sum(PROSE, 0, count);
        row.add("mainProse", prose);
        row.addShare("mainLineSize", text, sum(LINES, 0, count));
        row.addShare("mainProsePerLink", prose, links + 1);
        int middle = addParagraphs(row, prose, text);
        int start = heading == Page.NONE ? 0 : page.firstLine(heading);
        int earlyText = sum(TEXT, start, middle);
        row.add("earlyLines", sum(LINES, start, middle));
        row.add("earlyHeadlines", sum(HEADLINES, start, middle));
        row.add("earlyStamps", sum(STAMPS, start, middle));
        row.addShare("earlyLinkShare", sum(LINKED, start, middle), earlyText);
        row.addShare("earlyProseShare", sum(PROSE, start, middle), earlyText);
    }

    /** Returns the line by which half of the prose has passed. */
    private int addParagraphs(FeatureRow row, int prose, int text) {
        Lines lines = page.lines();
        int middle = lines.count();
        int seen = 0;
        int paragraphs = 0;
        int underLinks = 0;
        int together = 0;
        for (int line = shown.nextSetBit(0); line >= 0; line = shown.nextSetBit(line + 1)) {
            int weight = tally.at(PROSE, line);
            if (weight > 0) {
                int above = Math.max(0, line - 2);
                middle = 2 * seen <= prose ? line + 1 : middle;
                seen += weight;
                paragraphs++;
                underLinks += 2 * tally.between(LINKED, above, line) > tally.between(TEXT, above, line) ? 1 : 0;
                boolean followsSibling = line > 0
                        && tally.at(PROSE, line - 1) > 0
                        && page.parent(lines.block(line - 1)) == page.parent(lines.block(line));
                together += followsSibling ? weight : 0;
            }
        }
        row.addShare("paragraphsUnderLinks", underLinks, paragraphs);
        row.add("proseTogether", together);
        row.addShare("proseTogetherShare", together, text);
        return middle;
    }

    private int sum(int total, int first, int end) {
        int sum = 0;
        for (int line = shown.nextSetBit(first); line >= 0 && line < end; ) {
            int stop = Math.min(end, shown.nextClearBit(line));
            sum += tally.between(total, line, stop);
            line = shown.nextSetBit(stop);
        }
        return sum;
    }
}
