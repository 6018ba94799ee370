package io.webextract.news.body;

import io.webextract.page.Hint;
import io.webextract.page.Page;
import java.util.BitSet;

/** Knows the pieces of a split story: boxes that are set like the one that holds most of it, wherever they lie. */
final class Pieces {
    private static final int FARTHEST_LINES = 24;
    private static final int MOST_WRAPPERS = 2;
    private static final int FEWEST_PARAGRAPHS = 3;

    private final Prose text;
    private final Page page;
    private final int container;

    /** A paragraph that is set as most of the container's are. */
    private final int paragraph;

    Pieces(Prose text, int container) {
        this.text = text;
        this.container = container;
        page = text.page;
        paragraph = commonestParagraph();
    }

    /** By majority vote, weighed by length; the root if there is none. */
    private int commonestParagraph() {
        int leader = 0;
        int lead = 0;
        for (int line = page.firstLine(container); line < page.endLine(container); line++) {
            int block = text.lines.block(line);
            int weight = isPlainProse(line) ? text.clean.ofLine(line) : 0;
            if (weight > 0) {
                lead += leader > 0 && block > 0 && lookAlike(page.parent(block), page.parent(leader))
                        ? weight
                        : -weight;
                leader = lead < 0 ? block : leader;
                lead = Math.abs(lead);
            }
        }
        return 4 * lead > text.clean.inside(container) ? leader : 0;
    }

    /** Whether an element is like the one around the commonest paragraph. Without a class, any two boxes would be. */
    boolean isPiece(int element) {
        return paragraph > 0 && page.classNumber(element) != 0 && lookAlike(element, page.parent(paragraph));
    }

    /** The lines of the pieces that follow the container. */
    BitSet after() {
        var found = new BitSet();
        int end = page.endLine(container);
        for (int line = end; line < Math.min(end + FARTHEST_LINES, text.lines.count()); line++) {
            int piece = line >= end && text.paragraphs.ofLine(line) > 0 ? around(line) : Page.NONE;
            if (piece != Page.NONE) {
                end = page.endLine(piece);
                found.set(page.firstLine(piece), end);
            }
        }
        return found;
    }

    private int around(int line) {
        int e = text.lines.block(line);
        if (isSetLikeParagraph(line)) {
            return e;
        }
        if (e > 0 && isBodyUnderLead(page.parent(e))) {
            return page.parent(e);
        }
        e = page.ancestorAt(e, page.depth(container));
        boolean isTwin = page.depth(e) == page.depth(container) && page.classNumber(e) != 0 && lookAlike(e, container);
        return isTwin && isPlainProse(line) && text.mainHeadings.inside(e) == 0 ? e : Page.NONE;
    }

    /** A container of one paragraph, or of two that are named so, is only the lead, if several plain paragraphs come next. */
    private boolean isBodyUnderLead(int box) {
        int afterLead = page.endLine(container);
        int plain = text.clean.inside(box) - text.signed.inside(box) - text.stock.inside(box);
        boolean isNamedLead = (page.inheritedHints(container) & Hint.LEAD.bit()) != 0;
        return text.paragraphs.inside(container) > 0
                && text.paragraphs.inside(container) <= (isNamedLead ? 2 : 1)
                && page.firstLine(box) >= afterLead
                && text.paragraphs.inside(box) >= FEWEST_PARAGRAPHS
                && 2 * plain > text.prose.inside(container)
                && text.clean.between(afterLead, page.firstLine(box)) < plain / FEWEST_PARAGRAPHS
                && text.mainHeadings.between(afterLead, page.endLine(box))
                                + text.stockHeadings.between(afterLead, page.endLine(box))
                        == 0;
    }

    /** A paragraph with the story's own class is the story's even in a wrapper named "paywall". */
    private boolean isSetLikeParagraph(int line) {
        int block = text.lines.block(line);
        if (block == 0 || !lookAlike(block, paragraph) || !isPiece(page.parent(block))) {
            return false;
        }
        return page.classNumber(block) == 0
                ? Math.abs(page.depth(block) - page.depth(paragraph)) <= MOST_WRAPPERS && isPlainProse(line)
                : text.teasers.ofLine(line) + text.signed.ofLine(line) == 0 && !text.foreign.get(line);
    }

    private boolean isPlainProse(int line) {
        return text.clean.ofLine(line) > 0
                && text.paragraphs.ofLine(line) > 0
                && text.signed.ofLine(line) + text.stock.ofLine(line) == 0;
    }

    private boolean lookAlike(int one, int other) {
        return page.tag(one) == page.tag(other) && page.classNumber(one) == page.classNumber(other);
    }
}
