package io.webextract.news.body;

import io.webextract.page.Hiding;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Tells from the tags, names and styles around a line that it is not the story's running text. */
final class Surroundings {
    private static final int FEWEST_LINES_OF_A_HIDDEN_STORY = 5;
    private static final int SHORTEST_MISNAMED = 300;
    private static final int LONGEST_TEASER = 400;
    private static final int SHORTEST_NOTE = 40;
    private static final long COMMENTS_AND_FRAME = Hint.mask(Hint.COMMENT, Hint.CONSENT, Hint.FOOTER);
    private static final long STORY_NAMES = Hint.mask(Hint.ARTICLE, Hint.CONTENT, Hint.BODY, Hint.MAIN);
    private static final long NEVER_THE_STORY = Hint.mask(
            Hint.COMMENT,
            Hint.REPLY,
            Hint.CONSENT,
            Hint.LEGAL,
            Hint.FOOTER,
            Hint.DIALOG,
            Hint.BIOGRAPHY,
            Hint.AUTHOR,
            Hint.RELATED,
            Hint.TEASER,
            Hint.SUBSCRIBE);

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

    /** An element's marks, less those of noise where it is misnamed. */
    long marks(int e) {
        long marks = Mark.of(page, e);
        return (marks & Mark.NOISE) != 0 && isMisnamed(e) ? marks & ~Mark.NOISE : marks;
    }

    /** Whether what an element holds belies the names that mark it as noise. */
    private boolean isMisnamed(int e) {
        long noise = Mark.of(page, e) & Mark.NOISE;
        int text = page.textLength(e) - page.linkLength(e);
        boolean hasNoLink = page.linkLength(e) == 0 && page.link(e) == Page.NONE;
        if (noise == Mark.RELATED.bit()) {
            // The rest of the story, behind a "more" button.
            return hasNoLink && page.hider(e) == e;
        }
        if (noise == Mark.TEASER.bit()) {
            // Not every card is a teaser: one may be a note, or an entry of a list article.
            boolean isNote = hasNoLink
                    && text >= SHORTEST_NOTE
                    && page.endLine(e) - page.firstLine(e) == 1
                    && page.end(e) - e > 1;
            return isNote || (text >= LONGEST_TEASER && 8 * page.linkLength(e) < text);
        }
        return text >= SHORTEST_MISNAMED
                && e >= landmark
                && 5 * page.linkLength(e) <= text
                && isNamedLikeStory(e, text);
    }

    /** Names such as "content-with-sidebar" or "body paywall" are given to the story itself. */
    private boolean isNamedLikeStory(int e, int text) {
        HtmlTag tag = page.tag(e);
        if (tag == HtmlTag.FOOTER
                || tag == HtmlTag.NAV
                || tag == HtmlTag.ASIDE
                || tag == HtmlTag.DIALOG
                || (page.hints(e) & NEVER_THE_STORY) != 0) {
            return false;
        }
        return (page.hints(e) & STORY_NAMES) != 0 || 2 * text > page.textLength(0) - page.linkLength(0);
    }

    boolean isCaption(int line) {
        int block = lines.block(line);
        return page.tag(block) == HtmlTag.FIGCAPTION
                || page.tag(Math.max(0, page.parent(block))) == HtmlTag.FIGCAPTION
                || page.has(block, Hint.CAPTION);
    }

    boolean isInCommentsOrFrame(int line) {
        return (page.inheritedHints(lines.block(line)) & ~page.inheritedHints(landmark) & COMMENTS_AND_FRAME) != 0;
    }

    private boolean hasNoiseBelow(int element, int ancestor) {
        for (int e = element; e > ancestor && !page.contains(e, landmark); e = page.parent(e)) {
            if ((Mark.isNoise(page, e) && !isMisnamed(e)) || (page.hider(e) == e && !couldBeUnrevealedStory(e))) {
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
