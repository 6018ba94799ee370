package io.webextract.news.meta;

import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Knows the small items that lead to other stories, by the link that is as long as a headline. */
final class Teasers {
    private static final int SHORTEST_LINK = 25;
    private static final int SHORTEST_OPENING_LINK = 18;
    private static final int LONGEST_TEASER = 300;
    private static final int LINES_IN_TEASER = 3;

    private Teasers() {}

    /**
     * In a list or {@code aside} the link may stand anywhere in the item, and aside any linked heading will do.
     * Elsewhere below the story's start the item must open with it.
     */
    static boolean hold(Outline story, Place place, boolean aside) {
        Page page = story.page();
        int anchor = page.lines().owner(story.anchor());
        for (int e = place.element();
                e > 0 && !page.contains(e, anchor) && page.textLength(e) <= LONGEST_TEASER;
                e = page.parent(e)) {
            boolean item = aside || page.tag(e) == HtmlTag.LI;
            if (item && holdsLink(page, place, page.firstRun(e), page.endRun(e), SHORTEST_LINK)) {
                return true;
            }
            if (page.firstLine(e) > story.first() + 1
                    && page.firstLine(e) > story.anchor() + 2
                    && opensWithLink(page, place, e)) {
                return true;
            }
        }
        return aside && isByLinkedHeading(story, place);
    }

    /** Whether the line exists and is all one link or more, as long as a headline. */
    static boolean isTitle(Outline story, int line) {
        Lines lines = story.page().lines();
        return line >= 0
                && line < lines.count()
                && !story.isHeadline(line)
                && lines.linkLength(line) + lines.wide(line) >= SHORTEST_LINK
                && lines.linkLength(line) == lines.length(line);
    }

    /** A short label such as "Next:" may come first. */
    private static boolean opensWithLink(Page page, Place place, int item) {
        int first = page.firstRun(item);
        if (first == page.endRun(item)) {
            return false;
        }
        String opening = page.runs().raw(first).strip();
        boolean labelled = opening.length() < SHORTEST_OPENING_LINK && (opening.endsWith(":") || opening.endsWith("："));
        int run = labelled && first + 1 < page.endRun(item) ? first + 1 : first;
        return holdsLink(page, place, run, run + 1, SHORTEST_OPENING_LINK)
                && !BylineShape.linksToProfile(page, page.runs().owner(run));
    }

    private static boolean holdsLink(Page page, Place place, int fromRun, int toRun, int shortest) {
        for (int run = fromRun; run < toRun; run++) {
            int link = page.link(page.runs().owner(run));
            int line = page.runs().line(run);
            boolean wide = line != Page.NONE && page.lines().wide(line) > 0;
            if (link != Page.NONE
                    && link != page.link(place.element())
                    && page.runs().length(run) >= (wide ? SHORTEST_LINK / 3 + 1 : shortest)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the place's own box has a linked heading just above or below it. An author's linked name is not one. */
    private static boolean isByLinkedHeading(Outline story, Place place) {
        Page page = story.page();
        Lines lines = page.lines();
        int line = place.line();
        for (int at = Math.max(0, line - LINES_IN_TEASER); at <= line + 1 && at < lines.count(); at++) {
            int owner = page.runs().owner(lines.firstRun(at));
            int box = page.commonAncestor(owner, place.element());
            if (at != line
                    && page.tag(lines.block(at)).headingLevel() > 0
                    && page.link(owner) != Page.NONE
                    && !page.contains(box, lines.owner(story.anchor()))
                    && !page.contains(box, lines.owner(story.first()))
                    && !BylineShape.linksToProfile(page, owner)) {
                return true;
            }
        }
        return false;
    }
}
