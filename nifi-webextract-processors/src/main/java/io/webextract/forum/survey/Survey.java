package io.webextract.forum.survey;

import io.webextract.fields.Headline;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.repeat.Shapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What every step of finding posts asks about a page, gathered once. */
public final class Survey {
    private static final int DESCRIBED_LENGTH = 16;
    private static final int DESCRIPTION_TRIES = 24;
    private static final int NEAR = 250;

    private final Page page;
    private final Visibility visibility;
    private final Tally tally;
    private final Places places;
    private final Labels labels;
    private final Quotes quotes;
    private final UserLinks userLinks;

    private final int[] elements;

    private final int headlineRun;

    private final int describedRun;

    private final List<Stamp> everyStamp;
    private final List<Stamp> stamps;
    private final int[] stampsBefore;
    private final int[] clocksBefore;
    private final int[] unlabelledBefore;

    private final float[] promises;
    private @Nullable Shapes shapes;

    public Survey(Page page, @Nullable Headline headline) {
        this.page = page;
        headlineRun =
                headline == null || headline.firstLine() < 0 ? 0 : page.lines().firstRun(headline.firstLine());
        visibility = Visibility.of(page);
        tally = new Tally(page, visibility);

        describedRun = findDescribed();
        userLinks = new UserLinks(visibility);

        quotes = new Quotes(page);
        everyStamp = StampScanner.scan(visibility, tally, quotes);
        BitSet teasers = new Teasers(page, tally, headlineRun).among(everyStamp);
        elements = shownElements(teasers);
        labels = new Labels(page, elements);
        places = new Places(page, elements);
        stamps = new ArrayList<>(everyStamp);
        stamps.removeIf(stamp -> stamp.label() == StampLabel.MEMBER || teasers.get(stamp.element()));
        stampsBefore = new int[page.size() + 1];

        clocksBefore = new int[stamps.size() + 1];
        unlabelledBefore = new int[stamps.size() + 1];
        for (int i = 0; i < stamps.size(); i++) {
            stampsBefore[stamps.get(i).element() + 1]++;
            unlabelledBefore[i + 1] = unlabelledBefore[i] + (stamps.get(i).label() == StampLabel.NONE ? 1 : 0);
            clocksBefore[i + 1] = clocksBefore[i] + (stamps.get(i).hasClock() ? 1 : 0);
        }
        for (int e = 0; e < page.size(); e++) {
            stampsBefore[e + 1] += stampsBefore[e];
        }
        promises = new float[page.size()];
        for (int e : elements) {
            promises[e] = fresh(e) == 0 ? 0 : promiseOf(Paragraphs.textOf(this, e));
        }
    }

    /** Many texts promise more than one long one. They promise most with no links or labels in them, and near a time. */
    private float promiseOf(Span text) {
        int fresh = tally.fresh(text);
        float purity = (float) fresh / tally.text(text);
        return (float) Math.sqrt(fresh) * purity * purity * (isNearStamp(text) ? 1 : 0.4f);
    }

    /** A cheap first rating of a shown element as the body of a post. */
    public float promise(int e) {
        return promises[e];
    }

    private int findDescribed() {
        String stated = page.head().meta("og:description");
        String description = stated != null ? stated : page.head().meta("description");
        String title = page.head().title();
        int tries = 0;
        for (int run = headlineRun;
                description != null && run < page.runs().count() && tries < DESCRIPTION_TRIES;
                run++) {
            if (tally.fresh(run, run + 1) >= DESCRIBED_LENGTH) {
                tries++;
                String text = page.runs().raw(run).stripLeading();
                String start = text.substring(0, Math.min(text.length(), DESCRIBED_LENGTH))
                        .stripTrailing();
                if (description.contains(start) && (title == null || !title.contains(start))) {
                    return run;
                }
            }
        }
        return -1;
    }

    private int[] shownElements(BitSet teasers) {
        int[] found = new int[page.size()];
        int first = found.length;
        int image = page.size();
        for (int e = page.size() - 1; e > page.body(); e--) {
            if ((text(e) > 0 || image < page.end(e)) && visibility.shows(e) && !teasers.get(e) && !page.isRemoved(e)) {
                found[--first] = e;
            }
            image = page.tag(e) == HtmlTag.IMG ? e : image;
        }
        return Arrays.copyOfRange(found, first, found.length);
    }

    /** Those of the elements that pass the test. */
    public static int[] filter(int[] elements, IntPredicate test) {
        int[] found = new int[elements.length];
        int count = 0;
        for (int e : elements) {
            if (test.test(e)) {
                found[count++] = e;
            }
        }
        return count == found.length ? found : Arrays.copyOf(found, count);
    }

    public Page page() {
        return page;
    }

    public Visibility visibility() {
        return visibility;
    }

    public Tally tally() {
        return tally;
    }

    public Places places() {
        return places;
    }

    public Labels labels() {
        return labels;
    }

    public Quotes quotes() {
        return quotes;
    }

    public UserLinks userLinks() {
        return userLinks;
    }

    /** The shown elements that hold text or an image, in document order, without teasers. */
    public int[] elements() {
        return elements;
    }

    /** Where the headline starts, or 0 if the page shows none. */
    public int headlineRun() {
        return headlineRun;
    }

    /** The first run of the text that the page's description quotes, which is mostly the opening post's; or -1. */
    public int describedRun() {
        return describedRun;
    }

    public Shapes shapes() {
        if (shapes == null) {
            shapes = Shapes.of(page);
        }
        return shapes;
    }

    public boolean holdsHeadline(int e) {
        return span(e).holdsRun(headlineRun);
    }

    /** Joining dates too. */
    public List<Stamp> everyStamp() {
        return everyStamp;
    }

    /** The stamps that can be those of posts, in the order of their elements. */
    public List<Stamp> stamps() {
        return stamps;
    }

    public List<Stamp> stampsIn(Span span) {
        return stamps.subList(stampsBefore[span.from()], stampsBefore[span.to()]);
    }

    public int stampCount(Span span) {
        return stampsBefore[span.to()] - stampsBefore[span.from()];
    }

    public int stampCount(int e) {
        return stampsBefore[page.end(e)] - stampsBefore[e];
    }

    /** The nearest element at or above this one that holds a stamp, or the root. */
    public int timedAncestor(int element) {
        int e = element;
        while (e > 0 && stampCount(e) == 0) {
            e = page.parent(e);
        }
        return e;
    }

    /** The outermost element below the page's body that holds just this one's text. */
    public int wrapper(int element) {
        int e = element;
        while (page.parent(e) > page.body() && text(page.parent(e)) == text(element)) {
            e = page.parent(e);
        }
        return e;
    }

    /** The number of the first stamp at or after the element. */
    public int stampsBefore(int e) {
        return stampsBefore[e];
    }

    /** An element that lays out a page, and is not what a writer's text is made of. */
    public boolean isBox(int e) {
        return switch (page.tag(e)) {
            case P, BLOCKQUOTE, PRE, UL, OL, H1, H2, H3, H4, H5, H6, FIGURE -> false;
            default -> page.tag(e).isBlock() && quotes.around(e) == Page.NONE;
        };
    }

    public boolean followsStamp(Span span) {
        int before = stampsBefore[span.from()] - 1;
        return before >= 0 && tally.text(stamps.get(before).run(), span.firstRun()) < NEAR;
    }

    /** Whether a stamp stands just before or just after the span. */
    public boolean isNearStamp(Span span) {
        int after = stampsBefore[span.to()];
        return followsStamp(span)
                || (after < stamps.size()
                        && tally.text(span.endRun(), stamps.get(after).run()) < NEAR);
    }

    /** The stamps that are not those of an edit or of a latest reply. */
    public int ownStamps(Span span) {
        return unlabelledBefore[stampsBefore[span.to()]] - unlabelledBefore[stampsBefore[span.from()]];
    }

    /** The stamps that give a time of day. */
    public int clocks(Span span) {
        return clocksBefore[stampsBefore[span.to()]] - clocksBefore[stampsBefore[span.from()]];
    }

    /** The weight of the element's shown text. */
    public int text(int e) {
        return tally.text(page.firstRun(e), page.endRun(e));
    }

    public int fresh(int e) {
        return tally.fresh(page.firstRun(e), page.endRun(e));
    }

    /** The same for two spans whose first long runs read the same. */
    public long wording(Span span) {
        int best = span.firstRun();
        for (int run = best; run < Math.min(span.endRun(), span.firstRun() + 8); run++) {
            best = tally.weight(run) > tally.weight(best) ? run : best;
        }
        return best < span.endRun() ? tally.hash(best) : 0;
    }

    public Span span(int e) {
        return Span.of(page, e);
    }
}
