package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.Arrays;

/** The elements that could hold the body, and the evidence for each. Of nested ones with the same lines, the innermost. */
public final class Containers {
    /** A candidate holds at least one part in this many of the page's prose, or of its clean prose. */
    private static final int SMALLEST_SHARE = 16;

    private static final int OPENING_LINES = 3;
    private static final int SHORTEST_STORY = 250;

    private static final long STORY_MARKS =
            Mark.mask(Mark.ARTICLE, Mark.CONTENT, Mark.BODY, Mark.ARTICLE_TAG, Mark.HEADER);
    private static final long OTHER_MARKS =
            STORY_MARKS | Mark.mask(Mark.MAIN, Mark.COMMENT, Mark.PRODUCT, Mark.POST, Mark.LIST, Mark.CONTROL);

    private final Reading reading;
    private final Prose text;
    private final Page page;
    private final int[] openings;
    private int[] elements = new int[32];
    private int count;

    public Containers(Reading reading) {
        this.reading = reading;
        text = reading.text();
        page = text.page;
        openings = proseAfterHeadline();
        int e = page.body();
        while (e < page.size()) {
            if (e == page.body() || isPromising(e)) {
                propose(e);
                // Nothing inside a paragraph is a container.
                e = page.lineCount(e) == 1 && page.tag(e) == HtmlTag.P ? page.end(e) : e + 1;
            } else {
                e = page.end(e);
            }
        }
    }

    public int count() {
        return count;
    }

    public int element(int candidate) {
        return elements[candidate];
    }

    /** A short story is a small share of its page, but it follows its headline. */
    private int[] proseAfterHeadline() {
        var found = new int[OPENING_LINES];
        Arrays.fill(found, text.lines.count());
        int next = 0;
        for (int line = text.headline + 1; line < text.lines.count() && next < found.length; line++) {
            if (text.paragraphs.ofLine(line) > 0 && text.clean.ofLine(line) > 0) {
                found[next++] = line;
            }
        }
        return found;
    }

    private boolean isPromising(int e) {
        if (text.size.inside(e) == text.linked.inside(e)) {
            return false;
        }
        return (long) SMALLEST_SHARE * text.prose.inside(e) > text.prose.all()
                || (long) SMALLEST_SHARE * text.clean.inside(e) > text.clean.all()
                || (4L * (text.size.inside(e) - text.linked.inside(e)) > text.size.all() - text.linked.all())
                || openingsIn(e) > 0;
    }

    private int openingsIn(int e) {
        int inside = 0;
        for (int line : openings) {
            inside += holdsLine(e, line) ? 1 : 0;
        }
        return inside;
    }

    private boolean holdsLine(int e, int line) {
        return page.firstLine(e) <= line && line < page.endLine(e);
    }

    private void propose(int e) {
        boolean isParagraph = page.lineCount(e) == 1 && (page.tag(e) == HtmlTag.P || page.block(e) != e);
        if (count > 0
                && page.contains(elements[count - 1], e)
                && page.lineCount(elements[count - 1]) == page.lineCount(e)) {
            elements[count - 1] = isParagraph ? elements[count - 1] : e;
        } else if (!isParagraph || count == 0) {
            elements = count == elements.length ? Arrays.copyOf(elements, 2 * count) : elements;
            elements[count++] = e;
        }
    }

    /** Whether it lies past prose that takes up the headline's words, and has none such itself. */
    boolean isPastTheStory(int candidate) {
        int e = elements[candidate];
        return reading.isStory()
                && text.headline != Page.NONE
                && text.topical.inside(e) == 0
                && text.topical.between(text.headline + 1, page.firstLine(e)) > 0
                && text.clean.between(text.headline + 1, page.firstLine(e)) >= SHORTEST_STORY;
    }

    /** Fills a row for the container model. */
    public void describe(int candidate, FeatureRow row) {
        int e = elements[candidate];
        long own = text.surroundings.marks(e);
        int outer = e;
        while (outer > 0 && page.lineCount(page.parent(outer)) == page.lineCount(e)) {
            outer = page.parent(outer);
            own |= text.surroundings.marks(outer);
        }
        long inherited = 0;
        int landmark = text.headlineBlock();
        for (int above = page.parent(outer); above > 0; above = page.parent(above)) {
            inherited |= text.surroundings.marks(above) & (page.contains(above, landmark) ? ~Mark.NOISE : -1L);
        }
        Mark.describe(reading.isStory() ? STORY_MARKS : OTHER_MARKS, own, inherited, row);
        row.add("noise", Long.bitCount((own | inherited) & Mark.NOISE));

        reading.describeKind(row);
        describeAmounts(e, row);
        describeChildren(e, row);
        describeParent(e, outer, row);
        describeLandmarks(e, row);
    }

    private void describeAmounts(int e, FeatureRow row) {
        int prose = text.prose.inside(e);
        int size = text.size.inside(e);
        row.add("prose", prose);
        row.add("lines", page.lineCount(e));
        row.add("paragraphs", text.paragraphs.inside(e));
        row.addShare("of page's prose", prose, text.prose.all());
        row.addShare("of page's clean prose", text.clean.inside(e), text.clean.all());
        row.addShare("of page's text", size, text.size.all());
        row.addShare("of page's links", text.linked.inside(e), text.linked.all());
        row.addShare("clean density", text.clean.inside(e), size);
        row.addShare("clean part of prose", text.clean.inside(e), prose);
        row.addShare("link density", text.linked.inside(e), size);
        row.addShare("paragraph density", text.paragraphs.inside(e), page.lineCount(e));
        row.addShare("prose an element", prose, page.end(e) - e);
        row.addShare("paragraph size", prose, text.paragraphs.inside(e));
        row.addShare("signed part", text.signed.inside(e), prose);
        row.addShare("teaser part", text.teasers.inside(e), prose);
        row.addShare("topical part", text.topical.inside(e), prose);
        row.addShare("of page's topical prose", text.topical.inside(e), text.topical.all());
    }

    private void describeChildren(int e, FeatureRow row) {
        int largest = e;
        int largestProse = -1;
        int nested = 0;
        int withProse = 0;
        for (int child = page.firstChild(e); child != Page.NONE; child = page.nextSibling(child)) {
            int prose = text.prose.inside(child);
            withProse += prose > 0 ? 1 : 0;
            if (page.lineCount(child) > 1 && page.tag(child) != HtmlTag.P) {
                nested += prose;
                if (prose > largestProse) {
                    largest = child;
                    largestProse = prose;
                }
            }
        }
        int prose = text.prose.inside(e);
        row.addShare("direct prose", prose - nested, prose);
        row.addShare("direct of page's prose", prose - nested, text.prose.all());
        row.add("children with prose", withProse);
        row.addShare("largest child's prose", largestProse, prose);
        row.addShare("largest child's likes", largest == e ? 0 : proseOfLikeSiblings(largest), prose);
    }

    private void describeParent(int e, int outer, FeatureRow row) {
        int parent = Math.max(0, page.parent(outer));
        int addedSize = text.size.inside(parent) - text.size.inside(e);
        int addedClean = text.clean.inside(parent) - text.clean.inside(e);
        row.addShare("of parent's prose", text.prose.inside(e), text.prose.inside(parent));
        row.addShare("of parent's clean prose", text.clean.inside(e), text.clean.inside(parent));
        row.addShare("parent adds clean density", addedClean, addedSize);
        row.addShare("parent adds link density", text.linked.inside(parent) - text.linked.inside(e), addedSize);
        row.addShare("like siblings", outer == 0 ? 0 : proseOfLikeSiblings(outer), text.prose.inside(e));
    }

    private int proseOfLikeSiblings(int e) {
        int prose = 0;
        for (int other = page.firstChild(page.parent(e)); other != Page.NONE; other = page.nextSibling(other)) {
            if (other != e && page.tag(other) == page.tag(e) && page.classNumber(other) == page.classNumber(e)) {
                prose += text.prose.inside(other);
            }
        }
        return prose;
    }

    private void describeLandmarks(int e, FeatureRow row) {
        int first = page.firstLine(e);
        int afterHeadline = text.headline + 1;
        boolean hasHeadline = text.headline != Page.NONE;
        row.addShare("longest line's part", text.prose.ofLine(text.longest), text.prose.all());
        row.add("holds longest line", holdsLine(e, text.longest));
        row.add("headline", !hasHeadline ? -1 : page.endLine(e) <= text.headline ? 0 : first > text.headline ? 2 : 1);
        row.add("lines from headline", hasHeadline ? first - afterHeadline : -1000);
        row.add("clean prose from headline", text.clean.between(afterHeadline, first));
        row.addShare("prose from headline", text.prose.between(afterHeadline, first), text.prose.inside(e));
        row.add("opening lines", openingsIn(e));
        int common = hasHeadline ? page.commonAncestor(e, text.headlineBlock()) : 0;
        row.addShare("of prose around headline", text.prose.inside(e), text.prose.inside(common));
        row.addShare("of text around headline", text.size.inside(e), text.size.inside(common));
        row.addShare("clean prose after", text.clean.between(page.endLine(e), text.lines.count()), text.clean.all());
        row.addShare("start", first, text.lines.count());
        row.addShare("end", page.endLine(e), text.lines.count());
    }
}
