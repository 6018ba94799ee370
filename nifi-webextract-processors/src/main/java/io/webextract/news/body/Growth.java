package io.webextract.news.body;

import io.webextract.kind.Sentences;
import io.webextract.page.Chars;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.BitSet;

/**
 * The paper's method: the longest sentence is in the body, and the body is grown from it in both directions. Which lines
 * it may grow over is for the models to say, or for the paper's own rules.
 */
final class Growth {
    private static final int WEIGHT_UNDER_HEADLINE = 8;

    private final Story story;
    private final Page page;
    private final Lines lines;
    private final int shortestLine;
    private final int widestGap;

    Growth(Story story, int shortestLine, int widestGap) {
        this.story = story;
        this.shortestLine = shortestLine;
        this.widestGap = widestGap;
        page = story.page();
        lines = page.lines();
    }

    /** The body by the paper's rules alone. The page must have a line. */
    BitSet byRule() {
        var grown = new BitSet();
        int seed = lineOfLongestSentence();
        int first = reachByRule(seed, -1);
        int last = reachByRule(seed, 1);
        for (int line = 0; line < lines.count(); line++) {
            boolean isText = isShown(line, seed) && !isMostlyLinks(line) && !story.isHeadline(line);
            grown.set(line, line == seed || (line >= first && line <= last && isText));
        }
        return grown;
    }

    /** What grows over the accepted lines, from where they are weightiest, above all under the headline. There must be one. */
    BitSet over(BitSet accepted) {
        int bestStart = 0;
        int bestEnd = 0;
        int bestSize = -1;
        int opening = story.headline() == null ? Page.NONE : accepted.nextSetBit(story.headlineEnd() + 1);
        int start = accepted.nextSetBit(0);
        int size = 0;
        for (int line = start; line >= 0; ) {
            size += Prose.size(lines, line) * (start <= opening && line >= opening ? WEIGHT_UNDER_HEADLINE : 1);
            if (size > bestSize) {
                bestStart = start;
                bestEnd = line + 1;
                bestSize = size;
            }
            int next = accepted.nextSetBit(line + 1);
            if (next >= 0 && isTooWide(line + 1, next)) {
                start = next;
                size = 0;
            }
            line = next;
        }
        var grown = (BitSet) accepted.clone();
        grown.clear(0, bestStart);
        grown.clear(bestEnd, lines.count());
        trimEnds(grown);
        return grown;
    }

    private void trimEnds(BitSet grown) {
        int first = grown.nextSetBit(0);
        int last = grown.length() - 1;
        while (last > first && isTooShort(last)) {
            grown.clear(last);
            last = grown.previousSetBit(last);
        }
        while (first < last && isTooShort(first)) {
            grown.clear(first);
            first = grown.nextSetBit(first);
        }
    }

    /** A box that lies wholly in a gap, such as an advertisement or a list of links, counts as one line. */
    private boolean isTooWide(int first, int end) {
        int gap = 0;
        for (int line = first; line < end && gap <= widestGap; ) {
            gap += lines.isHidden(line) ? 0 : 1;
            int e = lines.block(line++);
            for (; e > 0 && page.firstLine(e) >= first && page.endLine(e) <= end; e = page.parent(e)) {
                line = page.endLine(e);
            }
        }
        return gap > widestGap;
    }

    /** A list, a table or a listing may end in a line however short. */
    private boolean isTooShort(int line) {
        HtmlTag tag = page.tag(lines.block(line));
        boolean isItem = tag == HtmlTag.LI || tag == HtmlTag.DD || tag == HtmlTag.PRE || tag.isCell();
        return Prose.size(lines, line) < shortestLine && !isItem;
    }

    private int reachByRule(int seed, int step) {
        int reached = seed;
        int gap = 0;
        for (int line = seed + step; line >= 0 && line < lines.count() && gap <= widestGap; line += step) {
            if (!isShown(line, seed)) {
                continue;
            }
            boolean isSibling = page.parent(lines.block(line)) == page.parent(lines.block(reached))
                    && page.tag(lines.block(line)) == page.tag(lines.block(reached));
            if (isText(line) && (isSibling || gap == 0 || Prose.unlinkedSize(lines, line) >= 3 * shortestLine)) {
                reached = line;
                gap = 0;
            } else if (!isSibling || isMostlyLinks(line)) {
                gap++;
            }
        }
        return reached;
    }

    private int lineOfLongestSentence() {
        int best = Page.NONE;
        int longest = -1;
        for (int line = 0; line < lines.count(); line++) {
            // Hidden text and text with no full stop count for little, so they win only where there is nothing else.
            int discount = (lines.isHidden(line) ? 4 : 1) * (Sentences.hasEnd(lines, line) ? 1 : 4);
            int most = Prose.unlinkedSize(lines, line);
            int size = most / discount > longest ? longestSentence(line) / discount : 0;
            if (size > longest) {
                longest = size;
                best = line;
            }
        }
        return best;
    }

    private int longestSentence(int line) {
        int longest = 0;
        int length = 0;
        for (int run = lines.firstRun(line); run < lines.endRun(line); run++) {
            String text = page.runs().line(run) == line ? page.runs().raw(run) : "";
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                length = Chars.isStop(c) ? 0 : Chars.isSpace(c) ? length : length + 1;
                longest = Math.max(longest, length);
            }
        }
        return (int) ((long) Prose.unlinkedSize(lines, line) * longest / Math.max(1, lines.length(line)));
    }

    private boolean isText(int line) {
        return !isMostlyLinks(line)
                && Prose.unlinkedSize(lines, line) >= shortestLine
                && Sentences.hasEnd(lines, line)
                && page.headingLevel(line) == 0;
    }

    private boolean isShown(int line, int seed) {
        return !lines.isHidden(line) || page.contains(lines.hider(line), lines.block(seed));
    }

    private boolean isMostlyLinks(int line) {
        return 2 * lines.linkLength(line) > lines.length(line);
    }
}
