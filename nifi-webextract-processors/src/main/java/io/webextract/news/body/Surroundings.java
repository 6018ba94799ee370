package io.webextract.news.body;

import io.webextract.page.Hiding;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Tells from the tags, names and styles around a line that it is not the story's running text. */
final class Surroundings {
    private static final int FEWEST_LINES_OF_A_HIDDEN_STORY = 5;

    private final Page page;
    private final Lines lines;
    private final int landmark;

    /** Neighbouring lines share their ancestors, so the last answer about those is kept. */
    private int lastParent = Page.NONE;

    private boolean isLastParentInNoise;

    /** What also holds the landmark, a block of the story's own, is the page's frame, whatever it is called. */
    Surroundings(Page page, int landmark) {
        this.page = page;
        this.landmark = landmark;
        lines = page.lines();
    }

    /** In a part that is hidden, or marked as a footer, a comment, an advertisement or the like. */
    boolean isInNoise(int line) {
        int parent = Math.max(0, page.parent(lines.block(line)));
        if (parent != lastParent) {
            lastParent = parent;
            isLastParentInNoise = hasNoiseBelow(parent, 0);
        }
        return isLastParentInNoise || hasNoiseBelow(lines.owner(line), parent);
    }

    /** In a footer or a consent dialog that the landmark is not in. */
    boolean isInSmallPrint(int line) {
        for (int e = lines.owner(line); !page.contains(e, landmark); e = page.parent(e)) {
            if ((Mark.of(page, e) & Mark.FOOTER.bit()) != 0 || page.has(e, Hint.CONSENT)) {
                return true;
            }
        }
        return false;
    }

    boolean isCaption(int line) {
        int block = lines.block(line);
        return page.tag(block) == HtmlTag.FIGCAPTION
                || page.tag(Math.max(0, page.parent(block))) == HtmlTag.FIGCAPTION
                || page.has(block, Hint.CAPTION);
    }

    boolean isInComments(int line) {
        return (page.inheritedHints(lines.block(line)) & ~page.inheritedHints(landmark) & Hint.COMMENT.bit()) != 0;
    }

    private boolean hasNoiseBelow(int element, int ancestor) {
        for (int e = element; e > ancestor && !page.contains(e, landmark); e = page.parent(e)) {
            if (Mark.isNoise(page, e) || (page.hider(e) == e && !couldBeUnrevealedStory(e))) {
                return true;
            }
        }
        return false;
    }

    /** Some sites hide the story until a script has run. */
    private boolean couldBeUnrevealedStory(int hider) {
        int fewestLines = page.hiding(hider) == Hiding.INVISIBLE ? 2 : FEWEST_LINES_OF_A_HIDDEN_STORY;
        return page.endLine(hider) - page.firstLine(hider) >= fewestLines
                && page.textLength(hider) > page.textLength(0) / 2
                && page.hiding(hider) != Hiding.NOSCRIPT;
    }
}
