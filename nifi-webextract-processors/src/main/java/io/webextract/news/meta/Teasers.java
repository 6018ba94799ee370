package io.webextract.news.meta;

import io.webextract.fields.Stems;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Knows the small items that lead to other stories, by the link that is as long as a headline. */
final class Teasers {
    private static final int SHORTEST_LINK = 25;
    private static final int SHORTEST_OPENING_LINK = 18;
    private static final int LONGEST_TEASER = 300;
    private static final int LINES_IN_TEASER = 3;

    private static final Stems NEIGHBOURS = new Stems("上一篇|下一篇|上一条|下一条|上一則|下一則|前の記事|次の記事|이전글|다음글");

    private Teasers() {}

    /**
     * In a list or {@code aside} the link may stand anywhere in the item, and aside any linked heading will do.
     * Elsewhere below the story's start the item must open with it.
     */
    static boolean hold(Outline story, Place place, boolean aside) {
        Page page = story.page();
        int anchor = page.lines().owner(story.anchor());
        if (place.line() > story.first()
                && page.lines().linkLength(place.line()) > 0
                && NEIGHBOURS.startAt(page.lines().text(place.line()), 0)) {
            return true;
        }
        for (int e = place.element(); e > 0 && !page.contains(e, anchor) && isSmall(page, e); e = page.parent(e)) {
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

    /** Whether the place's small item leads to this very story, as one in a list of the latest does. */
    static boolean isOwn(Outline story, Place place) {
        Page page = story.page();
        for (int e = place.element(); e > 0 && isSmall(page, e); e = page.parent(e)) {
            for (int run = page.firstRun(e); run < page.endRun(e); run++) {
                if (page.link(page.runs().owner(run)) != Page.NONE
                        && page.runs().owner(run) != place.element()) {
                    return page.runs().raw(run).strip().equals(story.title());
                }
            }
        }
        return false;
    }

    /** Runs are counted too, since hidden ones add no length. */
    private static boolean isSmall(Page page, int e) {
        return page.textLength(e) <= LONGEST_TEASER && page.endRun(e) - page.firstRun(e) <= LONGEST_TEASER;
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
                    && page.headingLevel(at) > 0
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
