package io.webextract.news.body;

import io.webextract.kind.Sentences;
import io.webextract.page.Hiding;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Tells from the tags, names and styles around a line that it is not the story's running text. */
final class Surroundings {
    private static final int FEWEST_LINES_OF_A_HIDDEN_STORY = 5;
    private static final int SHORTEST_STORY = 200;
    private static final int OPENING_LINES = 16;
    private static final int SHORTEST_MISNAMED = 300;
    private static final int LONGEST_TEASER = 400;
    private static final int SHORTEST_NOTE = 40;
    private static final long COMMENTS_AND_FRAME = Hint.mask(Hint.COMMENT, Hint.CONSENT, Hint.FOOTER);
    private static final long STORY_NAMES = Hint.mask(Hint.ARTICLE, Hint.CONTENT, Hint.BODY, Hint.MAIN);
    private static final long NEVER_THE_STORY = Hint.mask(Hint.CONSENT, Hint.LEGAL, Hint.FOOTER, Hint.BIOGRAPHY);
    private static final long SELDOM_THE_STORY =
            Hint.mask(Hint.DIALOG, Hint.AUTHOR, Hint.RELATED, Hint.TEASER, Hint.SUBSCRIBE);
    private static final long COMMON_WORDS = Mark.mask(Mark.RELATED, Mark.TEASER, Mark.PROMOTION, Mark.AUTHOR);

    private final Page page;
    private final Lines lines;
    private final int landmark;
    private final Wordings wordings;

    /** Neighbouring lines share their ancestors, so the last answer about those is kept. */
    private int lastParent = Page.NONE;

    private boolean isLastParentInNoise;

    /** What also holds the landmark, a block of the story's own, is the page's frame, whatever it is called. */
    Surroundings(Page page, int landmark, Wordings wordings) {
        this.wordings = wordings;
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
        if (page.linkLength(e) == 0 && page.link(e) == Page.NONE) {
            // The rest of the story behind a "more" button, or a note or a list's entry on a card.
            boolean isNote = text >= SHORTEST_NOTE
                    && (page.lineCount(e) > 1 ? isEntry(e) : page.lineCount(e) == 1 && page.end(e) - e > 1);
            if (noise == Mark.RELATED.bit() ? page.hider(e) == e : noise == Mark.TEASER.bit() && isNote) {
                return true;
            }
        }
        if (text < SHORTEST_STORY || isNeverTheStory(e)) {
            return false;
        }
        if ((noise & Mark.COMMENT.bit()) != 0) {
            return opensTheStory(e, text, false);
        }
        // Names such as "content-with-sidebar" or "body paywall" are given to the story itself.
        boolean mayBeOwn = e >= landmark && (page.hints(e) & SELDOM_THE_STORY) == 0;
        boolean isNamed = mayBeOwn && (page.hints(e) & STORY_NAMES) != 0;
        boolean isMostOfPage = mayBeOwn && 2 * text > page.textLength(0) - page.linkLength(0);
        return ((isNamed || isMostOfPage) && text >= SHORTEST_MISNAMED && 5 * page.linkLength(e) <= text)
                || (8 * page.linkLength(e) < text && isSection(e, noise, text))
                || opensTheStory(e, text, isNamed);
    }

    private boolean isEntry(int card) {
        int first = page.firstLine(card);
        return card > landmark && (page.headingLevel(first) > 0 || page.headingLevel(first + 1) > 0);
    }

    private boolean isNeverTheStory(int e) {
        return switch (page.tag(e)) {
            case FOOTER, NAV, ASIDE, DIALOG -> true;
            default -> (page.hints(e) & NEVER_THE_STORY) != 0;
        };
    }

    /** An entry of a list article may be on a card, and a section is often named after the words of its heading. */
    private boolean isSection(int e, long noise, int text) {
        return noise == Mark.TEASER.bit()
                ? text >= LONGEST_TEASER
                : text >= 2 * LONGEST_TEASER
                        && e > landmark
                        && (noise & ~COMMON_WORDS) == 0
                        && page.headingLevel(page.firstLine(e)) > 0;
    }

    /** The first text under the headline is the story if it takes up the headline's words, whatever its box is called. */
    private boolean opensTheStory(int e, int text, boolean isNamed) {
        int first = page.firstLine(e);
        int underHeadline = page.endLine(landmark);
        if (first < underHeadline || first > underHeadline + OPENING_LINES || page.isHidden(e)) {
            return false;
        }
        int before = 0;
        for (int line = underHeadline; line < first; line++) {
            before += isParagraph(line) ? lines.length(line) : 0;
        }
        int end = Math.min(page.endLine(e), first + 2 * OPENING_LINES);
        boolean isNamedComment = (Mark.of(page, e) & Mark.COMMENT.bit()) != 0;
        int paragraphs = 0;
        boolean isOwn = isNamed;
        for (int line = first; line < end && 2 * before < text && (paragraphs < 2 || !isOwn); line++) {
            // Readers' comments each have a box of their own.
            boolean isNested = isNamedComment && page.depth(lines.block(line)) > page.depth(e) + 1;
            if (!isNested && isParagraph(line) && wordings.siteVoice(line) <= 0) {
                paragraphs++;
                isOwn |= wordings.isTopical(line);
            }
        }
        return paragraphs >= 2 && isOwn;
    }

    private boolean isParagraph(int line) {
        return Prose.unlinkedSize(lines, line) >= SHORTEST_NOTE
                && 2 * lines.linkLength(line) < lines.length(line)
                && Sentences.hasEnd(lines, line)
                && !lines.isHidden(line)
                && !isCaption(line);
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
            if ((Mark.isNoise(page, e) && !isMisnamed(e))
                    || (page.hider(e) == e && !couldBeUnrevealedStory(e) && !isWithheld(page.firstLine(e)))) {
                return true;
            }
        }
        return false;
    }

    /** Some sites hide all but the opening, each paragraph in a like box of its own. Scrambled text ends in no stop. */
    boolean isWithheld(int line) {
        return isHiddenSentence(line) && (isHiddenAlike(line, line - 1) || isHiddenAlike(line, line + 1));
    }

    private boolean isHiddenAlike(int line, int other) {
        return isHiddenSentence(other)
                && page.parent(lines.hider(other)) == page.parent(lines.hider(line))
                && page.classNumber(lines.hider(other)) == page.classNumber(lines.hider(line));
    }

    private boolean isHiddenSentence(int line) {
        int hider = line >= page.endLine(landmark) && line < lines.count() ? lines.hider(line) : Page.NONE;
        return hider != Page.NONE
                && page.lineCount(hider) == 1
                && page.tag(lines.block(line)) == HtmlTag.P
                && page.parent(lines.block(line)) == hider
                && lines.stops(line) > 0
                && !Character.isLetterOrDigit(lines.lastChar(line))
                && isMostlyHiddenAfterOpening(page.parent(hider));
    }

    /** A form's hidden messages at the end of a whole story are the lesser part of its box. */
    private boolean isMostlyHiddenAfterOpening(int box) {
        int first = page.firstLine(box);
        return lines.isHidden(first + page.lineCount(box) / 2)
                && (isParagraph(first) || (first + 1 < lines.count() && isParagraph(first + 1)));
    }

    /** Others hide the whole story until a script has run. */
    private boolean couldBeUnrevealedStory(int hider) {
        int fewestLines = page.hiding(hider) == Hiding.INVISIBLE ? 2 : FEWEST_LINES_OF_A_HIDDEN_STORY;
        return page.lineCount(hider) >= fewestLines
                && page.textLength(hider) > page.textLength(0) / 2
                && page.hiding(hider) != Hiding.NOSCRIPT;
    }
}
