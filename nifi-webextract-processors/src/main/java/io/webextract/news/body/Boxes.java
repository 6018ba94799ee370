package io.webextract.news.body;

import io.webextract.page.Chars;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Knows teasers, comments and other stories by the shape of their boxes, so in any language and with no class names. */
final class Boxes {
    private static final int SHORTEST_TITLE = 24;
    private static final int LONGEST_SUMMARY = 600;
    private static final int LINES_FROM_TITLE = 3;
    private static final int MOST_LINES_OF_AN_ITEM = 8;
    private static final int MOST_LINES_OF_A_CARD = 4;
    private static final int MOST_ELEMENTS_OF_A_CARD = 40;
    private static final int LONGEST_SIGNATURE = 60;
    private static final int DIGITS_OF_A_DATE = 4;

    private final Page page;
    private final Lines lines;

    /** A block of the story's own. No box that holds it is anything else's. */
    private final int landmark;

    Boxes(Page page, int landmark) {
        this.page = page;
        this.landmark = landmark;
        lines = page.lines();
    }

    /** The summary of another page: under its linked title, on a card, or all inside an anchor that a script handles. */
    boolean isTeaser(int line) {
        if (lines.length(line) > LONGEST_SUMMARY) {
            return false;
        }
        if (page.tag(lines.owner(line)) == HtmlTag.A || endsInLinkToMore(line)) {
            return true;
        }
        for (int title = line - 1; title >= Math.max(0, line - LINES_FROM_TITLE); title--) {
            int box = isLinkedTitle(title) ? page.commonAncestor(lines.block(title), lines.block(line)) : Page.NONE;
            if (box != Page.NONE && !isInListBelow(box, lines.block(title))) {
                boolean isInARow = title == line - 1 && (isLinkedHeading(line + 1) || isLinkedHeading(title - 2));
                // A summary is most of what its box says, where a story under a link has more paragraphs.
                boolean isSummary = isItem(box)
                        && 2 * (lines.length(line) - lines.linkLength(line))
                                > page.textLength(box) - page.linkLength(box);
                return (isSummary || isInARow) && Target.ofLine(page, title) == Target.WITHIN_SITE;
            }
        }
        return isCard(line);
    }

    /** The last of a list of links is not the title of the paragraph after the list. */
    private boolean isInListBelow(int box, int element) {
        return page.tag(page.ancestorAt(element, page.depth(box) + 1)) == HtmlTag.UL && element != box;
    }

    /** Such as "[more]" or "[全文]". */
    private boolean endsInLinkToMore(int line) {
        return lines.linkLength(line) > 0
                && lines.linkLength(line) < SHORTEST_TITLE / 2
                && "]】»>…→".indexOf(lines.lastChar(line)) >= 0
                && Target.ofLine(page, line) == Target.WITHIN_SITE;
    }

    private boolean isLinkedTitle(int line) {
        return 10 * lines.linkLength(line) > 9 * lines.length(line)
                && lines.block(line) != landmark
                && (Prose.size(lines, line) >= SHORTEST_TITLE || isHeading(line));
    }

    private boolean isLinkedHeading(int line) {
        return line >= 0 && line < lines.count() && isHeading(line) && isLinkedTitle(line);
    }

    /** A card's link is a picture, lies over it with no text, or follows the summary as "more" does. */
    private boolean isCard(int line) {
        int box = boxAround(lines.block(line));
        if (page.lineCount(box) > MOST_LINES_OF_A_CARD || !isItem(box) || !isHeading(page.firstLine(box))) {
            return false;
        }
        if (Target.ofLine(page, line) == Target.WITHIN_SITE) {
            return likeBoxAt(box, page.firstLine(box) - 1) != Page.NONE
                    || likeBoxAt(box, page.endLine(box)) != Page.NONE;
        }
        int outer = box;
        while (outer > 0 && page.lineCount(page.parent(outer)) == page.lineCount(box)) {
            outer = page.parent(outer);
        }
        for (int e = outer; e < Math.min(page.end(outer), outer + MOST_ELEMENTS_OF_A_CARD); e++) {
            if (page.link(e) == e && page.textLength(e) == 0 && !page.href(e).startsWith("#")) {
                return true;
            }
        }
        return false;
    }

    /** In one of several like boxes that each open or close with a name or a time, as comments do. */
    boolean isSigned(int line) {
        for (int box = boxAround(lines.block(line)); isItem(box); box = boxAround(box)) {
            if (isSignedLike(box, page.firstLine(box) - 1) || isSignedLike(box, page.endLine(box))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the box and its neighbour at this line are named alike and signed at the same end. */
    private boolean isSignedLike(int box, int line) {
        boolean opens = isSignature(page.firstLine(box));
        boolean closes = isSignature(page.endLine(box) - 1);
        int other = opens || closes ? likeBoxAt(box, line) : Page.NONE;
        return other != Page.NONE
                && page.hints(other) == page.hints(box)
                && ((opens && isSignature(page.firstLine(other))) || (closes && isSignature(page.endLine(other) - 1)));
    }

    private boolean isSignature(int line) {
        return lines.length(line) <= LONGEST_SIGNATURE
                && !isHeading(line)
                && !Chars.isStop(lines.lastChar(line))
                && lines.digits(line) + lines.linkLength(line) > 0;
    }

    /**
     * Where a heading opens another story, as on a page that scrolls on into the next one, the line at which that ends.
     * Such a heading is set as the headline is, and stands in a box of its own like the headline's.
     */
    int endOfOtherStory(int heading) {
        int block = lines.block(heading);
        if (page.tag(block) != page.tag(landmark)
                || (page.tag(block) != HtmlTag.H1 && page.classNumber(block) != page.classNumber(landmark))) {
            return Page.NONE;
        }
        int common = page.commonAncestor(block, landmark);
        int box = page.ancestorAt(block, page.depth(common) + 1);
        int own = page.ancestorAt(landmark, page.depth(common) + 1);
        boolean isArticle = isInArticleBelow(common, block) && isInArticleBelow(common, landmark);
        boolean isDated = page.tag(block) == HtmlTag.H1
                && heading + 1 < page.endLine(box)
                && lines.digits(heading + 1) >= DIGITS_OF_A_DATE
                && isSignature(heading + 1);
        boolean hasOwnText = page.textLength(own) > page.textLength(landmark) + LONGEST_SIGNATURE;
        return (isArticle || isDated) && hasOwnText ? page.endLine(box) : Page.NONE;
    }

    private boolean isInArticleBelow(int ancestor, int element) {
        int e = element;
        while (e > ancestor && page.tag(e) != HtmlTag.ARTICLE) {
            e = page.parent(e);
        }
        return e > ancestor;
    }

    /** Where a heading opens a box that is not the story's, the line at which that ends. */
    int endOfBox(int heading) {
        int box = boxAround(lines.block(heading));
        return page.firstLine(box) == heading && !page.contains(box, landmark) ? page.endLine(box) : Page.NONE;
    }

    /** The neighbour of the box at this line, if it is set as the box is. */
    private int likeBoxAt(int box, int line) {
        if (line < 0 || line >= lines.count()) {
            return Page.NONE;
        }
        int other = page.ancestorAt(lines.block(line), page.depth(box));
        return page.tag(other) == page.tag(box) && page.depth(other) == page.depth(box) && page.lineCount(other) > 1
                ? other
                : Page.NONE;
    }

    private boolean isItem(int box) {
        return page.lineCount(box) <= MOST_LINES_OF_AN_ITEM && !page.contains(box, landmark);
    }

    private boolean isHeading(int line) {
        return page.headingLevel(line) > 0;
    }

    /** The nearest element around this one that has more lines, or the root. */
    private int boxAround(int element) {
        int box = element;
        while (box > 0 && page.lineCount(box) == page.lineCount(element)) {
            box = page.parent(box);
        }
        return box;
    }
}
