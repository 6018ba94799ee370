package io.webextract.news.body;

import io.webextract.kind.Sentences;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.BitSet;

/** Where a page's running text lies, and the landmarks that the models measure from. */
public final class Prose {
    private static final int SHORTEST_PROSE = 24;

    private static final float MOSTLY_WIDE = 0.3f;
    private static final int LONG_ENOUGH_WITHOUT_A_STOP = 120;
    private static final int SITE_VOICE = 3;
    private static final int SURELY_SITE_VOICE = 6;

    private static final int LONGEST_SMALL_PRINT = 2000;
    private static final int LINES_TO_THE_OPENING = 4;
    private static final int DISCOUNT_OF_FOOTERS = 8;
    private static final int LONGEST_STOCK_HEADING = 60;

    final Story story;
    final Page page;
    final Lines lines;
    final Wordings wordings;
    /** The headline's last line, or {@link Page#NONE}. */
    final int headline;

    /** The longest line that is no link. */
    final int longest;

    /** Whether the page is in Chinese or Japanese. */
    final boolean isWide;

    final Totals size;
    final Totals linked;
    /** The size of lines that read like running text. The next five are parts of it. */
    final Totals prose;
    /** In no teaser, caption or part marked as noise, and not hidden. */
    final Totals clean;
    /** In boxes like those of comments. */
    final Totals signed;
    /** Worded like a notice or an appeal. */
    final Totals stock;
    /** Sharing words with the headline or the description. */
    final Totals topical;
    /** Summaries of other stories. */
    final Totals teasers;

    final Totals paragraphs;

    final Totals mainHeadings;
    /** Counts headings such as "Related stories" after the headline. */
    final Totals stockHeadings;

    /** The lines of comments under their heading, and of another story. */
    final BitSet foreign = new BitSet();

    final Surroundings surroundings;
    private final Boxes boxes;

    /** The page must have a line. */
    public Prose(Story story) {
        this.story = story;
        page = story.page();
        lines = page.lines();
        headline = shownCopyOf(story.headlineEnd());
        longest = longestLine();
        isWide = lines.wide(longest) > MOSTLY_WIDE * lines.length(longest);
        wordings = new Wordings(story);
        size = new Totals(page);
        linked = new Totals(page);
        prose = new Totals(page);
        clean = new Totals(page);
        signed = new Totals(page);
        stock = new Totals(page);
        topical = new Totals(page);
        teasers = new Totals(page);
        paragraphs = new Totals(page);
        mainHeadings = new Totals(page);
        stockHeadings = new Totals(page);
        int landmark = lines.block(headline == Page.NONE ? longest : headline);
        surroundings = new Surroundings(page, landmark, wordings);
        boxes = new Boxes(page, landmark);
        for (int line = 0; line < lines.count(); line++) {
            countHeading(line);
            countText(line);
        }
    }

    public Story story() {
        return story;
    }

    /** A length in which a Chinese or Japanese character counts for the letters that it would take to say as much. */
    static int size(Lines lines, int line) {
        return lines.length(line) + 3 * lines.wide(line) / 2;
    }

    static int unlinkedSize(Lines lines, int line) {
        int links = lines.linkLength(line);
        int size = size(lines, line);
        return links == 0 ? size : size - (int) ((long) size * links / lines.length(line));
    }

    /** Whether most of these lines are a footer, a notice or a few labels among links, which is all that a page with no story has to offer. */
    boolean isSmallPrint(BitSet chosen) {
        int whole = 0;
        int small = 0;
        boolean hasSentence = false;
        for (int line = chosen.nextSetBit(0); line >= 0; line = chosen.nextSetBit(line + 1)) {
            boolean isSmallPrint =
                    stock.ofLine(line) > 0 || (clean.ofLine(line) == 0 && surroundings.isInSmallPrint(line));
            hasSentence |= prose.ofLine(line) > 0 || Sentences.hasEnd(lines, line);
            whole += size.ofLine(line);
            small += isSmallPrint ? size.ofLine(line) : 0;
        }
        return (3 * small > 2 * whole && small < LONGEST_SMALL_PRINT)
                || (!hasSentence && whole < LONG_ENOUGH_WITHOUT_A_STOP && linked.all() > 2 * whole);
    }

    /** The block that holds the headline, or {@link Page#NONE}. */
    int headlineBlock() {
        return headline == Page.NONE ? Page.NONE : lines.block(headline);
    }

    /** A headline that was found in a closed dialog or a hidden bar is no landmark, but its copy on the page is. */
    private int shownCopyOf(int found) {
        for (int line = 0; found != Page.NONE && lines.isHidden(found) && line < lines.count(); line++) {
            if (!lines.isHidden(line)
                    && lines.length(line) == lines.length(found)
                    && lines.text(line).equals(lines.text(found))) {
                return line;
            }
        }
        return found;
    }

    private int longestLine() {
        int best = 0;
        for (int line = 0, most = 0; line < lines.count(); line++) {
            int length = lines.isHidden(line) ? 0 : lines.length(line) - lines.linkLength(line);
            length /= (page.inheritedHints(lines.block(line)) & Hint.FOOTER.bit()) == 0 ? 1 : DISCOUNT_OF_FOOTERS;
            best = length > most ? line : best;
            most = Math.max(most, length);
        }
        return best;
    }

    private void countHeading(int line) {
        int level = page.headingLevel(line);
        boolean isLater = level > 0 && line > headline && lines.linkLength(line) < lines.length(line);
        boolean isStock = isLater
                && size(lines, line) <= LONGEST_STOCK_HEADING
                && wordings.of(line).isMostlyStock();
        mainHeadings.add(level == 1 ? 1 : 0);
        // The heading of an inset says nothing of what follows the inset.
        stockHeadings.add(isStock && !surroundings.isInNoise(line) ? 1 : 0);
        if (level > 0 && line > headline && headline != Page.NONE && clean.between(headline + 1, line) > 0) {
            int end = isStock && wordings.of(line).isAllOf(Cue.COMMENTS)
                    ? boxes.endOfBox(line)
                    : boxes.endOfOtherStory(line);
            foreign.set(line, Math.max(line, end));
        }
    }

    /** A link to the section or the author may stand over the first paragraph as a title does over a teaser. */
    private boolean opensTheStory(int line) {
        return headline != Page.NONE
                && line > headline
                && line <= headline + LINES_TO_THE_OPENING
                && prose.between(headline + 1, line) == 0
                && wordings.isTopical(line);
    }

    private void countText(int line) {
        int whole = size(lines, line);
        int unlinked = unlinkedSize(lines, line);
        size.add(whole);
        linked.add(whole - unlinked);
        boolean isProse = unlinked >= SHORTEST_PROSE && 2 * unlinked > whole;
        boolean isParagraph = isProse && (Sentences.hasEnd(lines, line) || unlinked >= LONG_ENOUGH_WITHOUT_A_STOP);
        boolean isTeaser = isProse && boxes.isTeaser(line) && !opensTheStory(line);
        boolean isClean = isProse
                && !isTeaser
                && !foreign.get(line)
                && !surroundings.isInNoise(line)
                && !surroundings.isCaption(line);
        // Reading words costs more than all the rest, so it is kept for paragraphs that could be the story's.
        boolean isRead = isParagraph
                && (isClean || !(isTeaser || lines.isHidden(line) || surroundings.isInCommentsOrFrame(line)));
        int voice = isRead ? wordings.siteVoice(line) : 0;
        int weight = voice >= SURELY_SITE_VOICE ? unlinked / 8 : isParagraph ? unlinked : isProse ? unlinked / 4 : 0;
        paragraphs.add(isParagraph ? 1 : 0);
        prose.add(weight);
        clean.add(isClean ? weight : 0);
        teasers.add(isTeaser ? weight : 0);
        signed.add(isProse && !isTeaser && boxes.isSigned(line) ? weight : 0);
        stock.add(voice >= SITE_VOICE ? weight : 0);
        topical.add(isRead && wordings.isTopical(line) ? weight : 0);
    }
}
