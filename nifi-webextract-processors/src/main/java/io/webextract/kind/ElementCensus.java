package io.webextract.kind;

import static io.webextract.kind.LineTally.LINES;
import static io.webextract.kind.LineTally.TEXT;

import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/** One walk over the elements: counts of tags and hints, the main heading, and the two weightiest runs of rows. */
final class ElementCensus {
    private static final int TAGS = HtmlTag.values().length;
    private static final HtmlTag[] TELLING_TAGS = {
        HtmlTag.ARTICLE,
        HtmlTag.TIME,
        HtmlTag.CODE,
        HtmlTag.BLOCKQUOTE,
        HtmlTag.TEXTAREA,
        HtmlTag.BUTTON,
        HtmlTag.INPUT,
        HtmlTag.SELECT,
        HtmlTag.H2,
        HtmlTag.H3,
        HtmlTag.LABEL
    };
    private static final Hint[] TELLING_HINTS = {
        Hint.ARTICLE,
        Hint.COMMENT,
        Hint.RELATED,
        Hint.TEASER,
        Hint.SHARE,
        Hint.AUTHOR,
        Hint.USER,
        Hint.AVATAR,
        Hint.TIME,
        Hint.PUBLISHED,
        Hint.PAGER,
        Hint.POST,
        Hint.REPLY,
        Hint.THREAD,
        Hint.QUOTE,
        Hint.SIGNATURE,
        Hint.PRODUCT,
        Hint.FILTER,
        Hint.REVIEW,
        Hint.QUESTIONS
    };
    private static final long TELLING = Hint.mask(TELLING_HINTS);

    private final Page page;
    private final LineTally tally;
    private final int[] tags = new int[TAGS];
    private final int[] hints = new int[Long.SIZE];
    private int heading = Page.NONE;

    private int headings;
    private int headingText;
    private int linkedHeadings;
    private int linkedImages;
    private RowRun byText = RowRun.NONE;
    private RowRun byRows = RowRun.NONE;

    ElementCensus(Page page, LineTally tally) {
        this.page = page;
        this.tally = tally;

        int leastText = tally.total(TEXT) / 25;
        for (int e = page.body(); e < page.size(); e++) {
            HtmlTag tag = page.tag(e);
            tags[tag.ordinal()]++;
            for (long bits = page.hints(e) & TELLING; bits != 0; bits &= bits - 1) {
                hints[Long.numberOfTrailingZeros(bits)]++;
            }
            if (tag == HtmlTag.IMG) {
                linkedImages += page.link(e) == Page.NONE ? 0 : 1;
            } else if (tag.headingLevel() > 0) {
                addHeading(e);
            } else if (page.end(e) - e > 4 && tally.within(LINES, e) >= 4 && tally.within(TEXT, e) > leastText) {
                addRun(RowRun.under(page, tally, e));
            }
        }
    }

    /** The longest {@code h1}, or {@link Page#NONE}. */
    int heading() {
        return heading;
    }

    void addTo(FeatureRow row) {
        for (HtmlTag tag : TELLING_TAGS) {
            row.add(tag.name(), tags[tag.ordinal()]);
        }
        row.addShare("headingText", headingText, tally.total(TEXT));
        row.add("linkedHeadings", linkedHeadings);
        row.addShare("linkedHeadingShare", linkedHeadings, headings);
        row.addShare("prosePerHeading", tally.total(LineTally.PROSE), 1 + headings);
        row.addShare("prosePerLinkedImage", tally.total(LineTally.PROSE), 1 + linkedImages);
        for (Hint hint : TELLING_HINTS) {
            row.add(hint.name(), hints[hint.ordinal()]);
        }

        byText.addTo(row, page, tally);
        byRows.addTo(row, page, tally);
    }

    boolean hintsAtForum() {
        return hints[Hint.THREAD.ordinal()] > 1
                || hints[Hint.REPLY.ordinal()] > 1
                || byRows.linksToForum(page)
                || byText.linksToForum(page);
    }

    private void addHeading(int e) {
        int length = page.textLength(e);
        if (length == 0) {
            return;
        }
        headings++;
        headingText += length;
        linkedHeadings += page.link(e) != Page.NONE || 2 * page.linkLength(e) > length ? 1 : 0;
        if (page.tag(e) == HtmlTag.H1 && (heading == Page.NONE || length > page.textLength(heading))) {
            heading = e;
        }
    }

    private void addRun(RowRun run) {
        byText = run.spreadText() > byText.spreadText() ? run : byText;
        byRows = run.cappedText() > byRows.cappedText() ? run : byRows;
    }
}
