package io.webextract.forum.survey;

import io.webextract.fields.Stems;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the lists of teasers beside a thread. With a summary, a writer and a date, a teaser looks much like a post, but
 * it opens with a title that leads to another page.
 */
final class Teasers {
    private static final int LONGEST = 1200;
    private static final int LEVELS = 5;
    private static final int SHORTEST_TITLE = 20;
    private static final int LONGEST_KICKER = 16;
    private static final long ASIDE_HINTS = Hint.mask(Hint.SIDEBAR, Hint.RELATED);
    private static final Stems LINKS_TO_POST = new Stems("#|javascript:|comment|reply|showpost|pid=|cid=|msg");

    private final Page page;
    private final Tally tally;
    private final int headlineRun;

    Teasers(Page page, Tally tally, int headlineRun) {
        this.page = page;
        this.tally = tally;
        this.headlineRun = headlineRun;
    }

    /** The elements of every list whose times all belong to teasers. The stamps are in the order of their elements. */
    BitSet among(List<Stamp> stamps) {
        BitSet elements = new BitSet();
        boolean followsPost = false;
        for (int i = 0, end; i < stamps.size(); i = end) {
            int first = teaserAround(stamps.get(i).element());
            int last = first;
            end = i + 1;
            while (first != Page.NONE
                    && end < stamps.size()
                    && page.contains(page.parent(first), stamps.get(end).element())) {
                int next = teaserAround(stamps.get(end).element());
                if (next == Page.NONE
                        || page.depth(next) != page.depth(first)
                        || tally.hash(titleRun(next)) == tally.hash(titleRun(last))) {
                    break;
                }
                last = next;
                end++;
            }
            // Posts can have linked subjects too, but then they are the first timed things under the headline.
            if (last != first && (followsPost || isAside(first))) {
                elements.set(first, page.end(lastOfClass(last)));
            } else {
                followsPost |= stamps.get(i).run() >= headlineRun;
            }
        }
        return elements;
    }

    /** A teaser with a short title or a long summary is still one of its list. */
    private int lastOfClass(int teaser) {
        int last = teaser;
        while (page.classNumber(teaser) != 0
                && page.nextSibling(last) != Page.NONE
                && page.classNumber(page.nextSibling(last)) == page.classNumber(teaser)
                && opensWithTitle(page.nextSibling(last), Page.NONE, SHORTEST_TITLE / 2)) {
            last = page.nextSibling(last);
        }
        return last;
    }

    private boolean isAside(int teaser) {
        return page.endRun(teaser) <= headlineRun || (page.inheritedHints(teaser) & ASIDE_HINTS) != 0;
    }

    /** The outermost wrapper of the least element around a time that opens with a title, or none. */
    private int teaserAround(int time) {
        for (int e = time, level = 0; e > page.body() && level < LEVELS; e = page.parent(e), level++) {
            Span span = Span.of(page, e);
            if (tally.text(span) > LONGEST || (headlineRun > 0 && span.holdsRun(headlineRun))) {
                break;
            }
            if (opensWithTitle(e, time, SHORTEST_TITLE)) {
                int outer = e;
                while (page.parent(outer) > page.body() && page.textLength(page.parent(outer)) == page.textLength(e)) {
                    outer = page.parent(outer);
                }
                return outer;
            }
        }
        return Page.NONE;
    }

    /** The element's first run, or the second after a kicker or a number. It must have text. */
    private int titleRun(int e) {
        int run = page.firstRun(e);
        boolean isKicker =
                tally.weight(run) <= LONGEST_KICKER && page.link(page.runs().owner(run)) == Page.NONE;
        return isKicker && run + 1 < page.endRun(e) ? run + 1 : run;
    }

    private boolean opensWithTitle(int e, int time, int shortest) {
        int run = page.textLength(e) == 0 ? Page.NONE : titleRun(e);
        if (run == Page.NONE || tally.weight(run) < shortest) {
            return false;
        }
        int link = page.link(page.runs().owner(run));
        return link != Page.NONE
                && page.runs().owner(run) != time
                && !page.has(link, Hint.USER)
                && !UserLinks.isUserAddress(page.href(link))
                && !LINKS_TO_POST.occurIn(page.href(link));
    }
}
