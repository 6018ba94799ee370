package io.webextract.fields;

import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the next page of an article, a thread or a list. A link's words propose it, and its address must bear them
 * out, because "next" and {@code rel="next"} lead to the next story as often as to the next page.
 */
public final class NextPage {
    private static final Set<String> CURSORS = Set.of("after", "before", "cursor", "next", "max_id", "updated-max");
    private static final int MOST_CANDIDATES = 400;
    private static final int LINES_ABOVE_END = 12;
    private static final int LINES_BELOW_END = 30;

    private final Page page;
    private final PagerLinks links;
    private final boolean isArticle;
    private @Nullable Address own;
    private @Nullable Paging ownPaging;
    private final BitSet numbered = new BitSet(0);
    private boolean located;
    private int candidates;
    private int skipFrom = Page.NONE;
    private int skipTo;

    private NextPage(Page page, boolean isArticle) {
        this.page = page;
        this.isArticle = isArticle;
        links = new PagerLinks(page);
    }

    /** The next page of a thread, a board or a section. */
    public static @Nullable String of(Page page) {
        return new NextPage(page, false).find(0, page.size());
    }

    /** The same, passing over the elements from one up to another, such as a thread's posts. */
    public static @Nullable String outside(Page page, int from, int to) {
        var next = new NextPage(page, false);
        next.skipFrom = from;
        next.skipTo = Math.max(to, from);
        return next.find(0, page.size());
    }

    /** The next page of the article whose body ends at this line: never the next story, nor more of the comments. */
    public static @Nullable String ofArticle(Page page, int lastLine) {
        Lines lines = page.lines();
        int above = lastLine - LINES_ABOVE_END;
        int below = lastLine + LINES_BELOW_END;
        return new NextPage(page, true)
                .find(
                        above < 0 ? 0 : lines.owner(above),
                        below < lines.count() ? page.runs().owner(lines.firstRun(below)) : page.size());
    }

    /** Whether the address ends in an id or a slug, so that a number added to it counts pages and not stories. */
    static boolean namesOneThing(Address series) {
        String leaf = series.leaf();
        int digits = Letters.countDigits(leaf);
        return digits > 4 || (digits < leaf.length() && (digits > 0 || leaf.indexOf('-') > 0));
    }

    private @Nullable String find(int from, int to) {
        String declared = page.head().link("next");
        if (declared != null && follows(declared, PagerLabel.NEXT, Page.NONE)) {
            return StoredUrl.ofPage(page, declared);
        }
        for (int e = from; e < to && candidates < MOST_CANDIDATES; e = e + 1 == skipFrom ? skipTo : e + 1) {
            if (page.link(e) == e && mayBePager(e) && isNext(e)) {
                return StoredUrl.ofPage(page, page.href(e));
            }
        }
        return numbered.isEmpty() ? null : StoredUrl.ofPage(page, byNumber());
    }

    /** The numbered link that leads one page on. */
    private @Nullable String byNumber() {
        String best = null;
        int least = Integer.MAX_VALUE;
        for (int link = numbered.nextSetBit(0);
                link >= 0 && candidates < 2 * MOST_CANDIDATES;
                link = numbered.nextSetBit(link + 1)) {
            int number = links.numberOf(link);
            if (number < least && links.mayCountPages(link) && leadsOneOn(link, number)) {
                best = page.href(link);
                least = number;
            }
        }
        return best;
    }

    private boolean mayBePager(int link) {
        return links.mayBePager(link) && !(isArticle && (page.inheritedHints(link) & Hint.COMMENT.bit()) != 0);
    }

    /** True for a link that says it is next. A numbered link is only noted, in case none says so. */
    private boolean isNext(int link) {
        if (links.numberOf(link) > 1) {
            numbered.set(link);
            return false;
        }
        PagerLabel label = links.labelOf(link);
        return label != PagerLabel.OTHER && follows(page.href(link), label, link);
    }

    private boolean follows(String href, PagerLabel label, int link) {
        Address next = candidate(href);
        Address here = own;
        Paging place = ownPaging;
        if (next == null || here == null || place == null) {
            return next != null && label == PagerLabel.NEXT_PAGE;
        }
        Paging paging = Paging.of(next);
        boolean saysPage = label == PagerLabel.NEXT_PAGE;
        boolean inPager = links.isInPager(link);
        Paging from = standing(here, place, paging);
        if (from != null) {
            boolean mayBeStory = paging.form() == Paging.Form.SUFFIX && from.form() == Paging.Form.SUFFIX;
            boolean trusted = isArticle
                    ? (saysPage || inPager) && namesOneThing(paging.series())
                    : saysPage || inPager || namesOneThing(paging.series());
            return (isOneOn(from, paging) || (saysPage && isRound(paging.place() - from.place())))
                    && (!mayBeStory || trusted);
        }
        if (isArticle) {
            return saysPage && extendsAddress(here, next);
        }
        String thread = ThreadKey.byId(here);
        String other = ThreadKey.byId(next);
        if (thread != null && other != null && !thread.equals(other)) {
            return false;
        }
        return saysPage
                || (inPager && isOneOn(place, paging) && paging.form() != Paging.Form.SUFFIX)
                || isCursor(here, next);
    }

    private boolean leadsOneOn(int link, int number) {
        locate();
        if (own == null || ownPaging == null) {
            return false;
        }
        int step = number - ownPaging.place();
        boolean possible = number == 2 || step == 1 || step == 2 || ownPaging.form() == Paging.Form.OFFSET;
        Address next = possible ? candidate(page.href(link)) : null;
        if (next == null) {
            return false;
        }
        Paging paging = Paging.of(next);
        Paging from = standing(own, ownPaging, paging);
        boolean isOffset = paging.form() == Paging.Form.OFFSET;
        boolean agrees = isOffset || number == paging.place() || number == paging.place() + 1;
        boolean counts = paging.form() != Paging.Form.SUFFIX
                || namesOneThing(paging.series())
                || (isArticle ? paging.series().equals(own) : links.isInPager(link));
        return from != null
                && agrees
                && counts
                && isOneOn(from, paging)
                && (from.form() != Paging.Form.NONE || number == 2);
    }

    /** The address behind a link, if it is another page of this site. */
    private @Nullable Address candidate(String href) {
        if (!Letters.hasDigit(href)) {
            return null;
        }
        candidates++;
        locate();
        Address next = isArticle && isCommentPage(href) ? null : Address.of(page, href);
        return next == null || own == null || (!next.equals(own) && next.site().equals(own.site())) ? next : null;
    }

    /** Most pages have no candidate, so the page's own address is read on first need. */
    private void locate() {
        if (!located) {
            located = true;
            own = Address.of(page);
            ownPaging = own == null ? null : Paging.of(own);
        }
    }

    private static boolean isCommentPage(String href) {
        return href.contains("comment-page") || href.contains("#comment") || href.contains("/comments/");
    }

    /** Where this page stands in the other's series, or null if it is not in it. */
    private @Nullable Paging standing(Address here, Paging place, Paging other) {
        if (other.form() == Paging.Form.NONE) {
            return null;
        }
        if (other.series().equals(here)) {
            return new Paging(here, 0, Paging.Form.NONE);
        }
        boolean same = other.series().equals(place.series())
                || (!isArticle && ThreadKey.of(other.series()).equals(ThreadKey.of(place.series())));
        return same ? place : null;
    }

    private static boolean isOneOn(Paging from, Paging to) {
        if (from.form() == Paging.Form.NONE) {
            // A series starts at 0 or at 1.
            return to.place() > 0 && (to.place() <= 2 || to.form() == Paging.Form.OFFSET);
        }
        int step = to.place() - from.place();
        return step == 1 || (step > 0 && to.form() == Paging.Form.OFFSET);
    }

    /** Some lists count items under the name of pages. */
    private static boolean isRound(int step) {
        return step > 0 && step % 5 == 0;
    }

    /** The same address with a little added, in a spelling that {@link Paging} does not know. */
    private static boolean extendsAddress(Address here, Address next) {
        String key = here.key();
        int dot = here.parameters().isEmpty() ? key.lastIndexOf('.') : -1;
        String stem = dot > key.lastIndexOf('/') ? key.substring(0, dot) : key;
        return next.key().startsWith(stem)
                && !Character.isDigit(
                        next.key().charAt(Math.min(stem.length(), next.key().length() - 1)));
    }

    /** The same list, continued from an item or a time. */
    private static boolean isCursor(Address here, Address next) {
        return here.path().equals(next.path()) && next.value(CURSORS) != null;
    }
}
