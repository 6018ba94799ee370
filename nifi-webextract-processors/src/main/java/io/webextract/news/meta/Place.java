package io.webextract.news.meta;

import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/**
 * Where on the page a candidate stands. Both parts are {@link Page#NONE} for one that only metadata states.
 *
 * @param line its line, or the next one for an element with no text
 */
public record Place(int element, int line) {
    static final Place NOWHERE = new Place(Page.NONE, Page.NONE);

    private static final int FAR = 1000;
    private static final int NEAR_LEVELS = 3;
    private static final int SHORTEST_EMBED = 40;
    private static final int LONGEST_OVERLAY = 40;
    private static final long ASIDES = Hint.mask(Hint.RELATED, Hint.TEASER, Hint.SIDEBAR);
    private static final long QUOTATIONS = Hint.mask(Hint.QUOTE, Hint.EMBED);
    private static final long OTHER_STORIES = Hint.mask(Hint.RELATED, Hint.TEASER, Hint.NEXT, Hint.PREVIOUS, Hint.LIST);
    private static final long FURNITURE =
            Hint.mask(Hint.SIDEBAR, Hint.WIDGET, Hint.FOOTER, Hint.NAVIGATION, Hint.DIALOG);
    private static final long RESPONSES = Hint.mask(Hint.COMMENT, Hint.REPLY, Hint.QUOTE, Hint.EMBED);
    private static final long PICTURES = Hint.mask(Hint.CAPTION, Hint.MEDIA);

    static Place of(Page page, int element) {
        return new Place(
                element,
                Math.max(0, Math.min(page.firstLine(element), page.lines().count() - 1)));
    }

    boolean isOnPage() {
        return element != Page.NONE;
    }

    /** The hints of the element and of the few ancestors that hold little else. */
    long nearHints(Page page) {
        long hints = 0;
        for (int e = element, up = 0; e > 0 && up < NEAR_LEVELS; e = page.parent(e), up++) {
            hints |= up == 0 || page.textLength(e) < 200 ? page.hints(e) : 0;
        }
        return hints;
    }

    /** The hints between the element and the story, with sectioning tags counted as their hints. */
    long foreignHints(Outline story) {
        Page page = story.page();
        int anchor = page.lines().owner(story.anchor());
        int body = page.lines().owner(story.first());
        long hints = 0;
        for (int e = element; e > 0 && !page.contains(e, anchor) && !page.contains(e, body); e = page.parent(e)) {
            // Site builders call any scrap of their user's markup an embed.
            long ignored = page.textLength(e) < SHORTEST_EMBED ? Hint.EMBED.bit() : 0;
            hints |= (page.hints(e) & ~ignored) | hintOf(page.tag(e));
        }
        return hints;
    }

    /** Whether the markup sets the place among comments or other stories. */
    boolean isForeign(Outline story) {
        return (foreignHints(story) & (ASIDES | Hint.COMMENT.bit())) != 0;
    }

    /** Whether the place lies in a quotation, a reader's comment or a teaser, whose name and date are its own. */
    boolean isAnothers(Outline story) {
        if (line == story.anchor() + 1 && (line <= story.first() || story.first() < story.anchor())) {
            return false;
        }
        long hints = foreignHints(story);
        boolean comment = (hints & Hint.COMMENT.bit()) != 0 && line > story.first();
        return comment
                || (hints & QUOTATIONS) != 0
                || Teasers.hold(story, this, (hints & ASIDES) != 0)
                || CommentSection.holds(story, this);
    }

    /** Some themes set the headline and its short byline over a picture. */
    boolean isInCaption(Outline story) {
        boolean byline = line == story.anchor() + 1 && story.page().lines().length(line) <= LONGEST_OVERLAY;
        return (!byline && (foreignHints(story) & Hint.CAPTION.bit()) != 0) || Captions.holds(story.page(), line);
    }

    void describe(Outline story, FeatureRow row) {
        Page page = story.page();
        Lines lines = page.lines();
        boolean shown = isOnPage();
        long foreign = foreignHints(story);
        row.add("linesFromHeadline", shown ? line - story.anchor() : FAR);
        row.add("linesFromHeadlineEitherWay", shown ? Math.abs(line - story.anchor()) : FAR);
        row.add("linesFromBodyStart", shown ? line - story.first() : FAR);
        row.add("linesFromBodyEnd", shown ? line - story.last() : FAR);
        row.add("levelsAboveHeadline", shown ? levelsAbove(page, lines.owner(story.anchor())) : FAR);
        row.add("levelsAboveBody", shown ? levelsAbove(page, lines.owner(story.last())) : FAR);
        row.add("lineLength", shown ? lines.length(line) + lines.wide(line) : -1);
        row.add("lineLinkShare", shown ? (float) lines.linkLength(line) / Math.max(1, lines.length(line)) : -1);
        row.add("inOtherStories", (foreign & OTHER_STORIES) != 0);
        row.add("inFurniture", (foreign & FURNITURE) != 0);
        row.add("inResponses", (foreign & RESPONSES) != 0);
        row.add("inPicture", (foreign & PICTURES) != 0);
    }

    /** How far up from {@code from} the first element lies that also holds this place. */
    int levelsAbove(Page page, int from) {
        return page.depth(from) - page.depth(page.commonAncestor(from, element));
    }

    private static long hintOf(HtmlTag tag) {
        return switch (tag) {
            case ASIDE -> Hint.SIDEBAR.bit();
            case HEADER -> Hint.HEADER.bit();
            case NAV -> Hint.NAVIGATION.bit();
            case FOOTER -> Hint.FOOTER.bit();
            case FIGURE, FIGCAPTION -> Hint.CAPTION.bit();
            case BLOCKQUOTE -> Hint.QUOTE.bit();
            case ARTICLE -> Hint.TEASER.bit();
            default -> 0;
        };
    }
}
