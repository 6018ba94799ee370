package io.webextract.fields;

import io.webextract.fields.StatedTitle.Overlap;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.page.TextJoiner;
import java.util.ArrayList;
import java.util.List;

/** Proposes headlines: first-level headings, lines that start like a stated title, and the parts of either. */
public final class HeadlineCandidates {
    private static final int MOST = 40;
    private static final int LONGEST_HEADLINE = 300;
    private static final int MOST_PARTS = 6;
    private static final int WORDS_IN_CREDIT = 4;

    private static final int MARGIN = 20;
    private static final int LONGEST_MENU_ENTRY = 20;

    private final Page page;
    private final Lines lines;

    private final StatedTitle titleTag;
    private final StatedTitle social;
    private final StatedTitle structured;
    private final TitleFilter filter = new TitleFilter();
    private final List<HeadlineCandidate> found = new ArrayList<>();

    private HeadlineCandidates(Page page, StructuredData data) {
        this.page = page;
        lines = page.lines();

        titleTag = data.titles().get(0);
        social = data.titles().get(1);
        structured = data.titles().get(2);
    }

    /** Only the h1 elements and their parts, which on most pages is enough. */
    static List<HeadlineCandidate> firstLevel(Page page, StructuredData data) {
        var candidates = new HeadlineCandidates(page, data);
        for (int e = 0; e < page.size() && candidates.found.size() < MOST; e++) {
            if (page.tag(e) == HtmlTag.H1
                    && page.textLength(e) > 0
                    && candidates.isShort(e)
                    && !candidates.isCrumb(e)) {
                candidates.addHeading(e, true);
            }
        }
        return candidates.found;
    }

    /**
     * The candidates in document order. Between the two lines, where the caller expects the headline, lesser headings
     * count too, though no stated title is like them.
     */
    public static List<HeadlineCandidate> of(Page page, StructuredData data, int expectedFrom, int expectedTo) {
        var candidates = new HeadlineCandidates(page, data);
        data.titles().forEach(candidates.filter::add);
        int line = 0;
        while (line < page.lines().count()) {
            boolean expected = line >= expectedFrom && line <= expectedTo;
            boolean enough = candidates.found.size() >= MOST
                    || (expectedTo >= 0 && line > expectedTo + MARGIN && !candidates.found.isEmpty());
            if (!expected && enough) {
                line = line < expectedFrom ? expectedFrom : page.lines().count();
            } else {
                boolean nearly = expectedTo >= 0 && line >= expectedFrom - MARGIN && line <= expectedTo + MARGIN;
                line = candidates.consider(line, expected, nearly);
            }
        }
        return candidates.found;
    }

    /** Returns the next line to consider. */
    private int consider(int line, boolean expected, boolean nearlyExpected) {
        int heading = headingAround(lines.block(line));
        if (heading != Page.NONE && page.firstLine(heading) == line && isShort(heading)) {
            int level = page.tag(heading).headingLevel();
            boolean placed = level == 1 || expected || (nearlyExpected && standsLikeHeadline(line, false));
            if (!isCrumb(heading) && (placed || anyLineOpensLikeTitle(heading))) {
                addHeading(heading, placed);
            }
            return Math.max(line + 1, page.endLine(heading));
        }
        if (lines.length(line) <= LONGEST_HEADLINE && (expected || mayRepeatTitle(line, nearlyExpected))) {
            int owner = lines.owner(line);

            boolean named = expected && (page.has(owner, Hint.TITLE) || page.has(lines.block(line), Hint.TITLE));
            named |= nearlyExpected && standsLikeHeadline(line, expected);
            if (named || opensLikeTitle(lines.firstRun(line))) {
                add(new Headline(lines.text(line), line, line), owner, heading, 1, named);
                addBrokenLine(line, owner);
            }
            addInlineParts(line, heading, lines.length(line), false);
        }
        return line + 1;
    }

    /** A line of links is a menu or a teaser, unless its class calls it a title. */
    private boolean mayRepeatTitle(int line, boolean nearlyExpected) {
        boolean titled = page.has(lines.owner(line), Hint.TITLE) || page.has(lines.block(line), Hint.TITLE);
        boolean fits = filter.fits(lines.length(line));
        return (nearlyExpected || fits) && (titled || lines.linkLength(line) < lines.length(line));
    }

    /** Old pages mark a headline with nothing but bold type, or its place above the date. */
    private boolean standsLikeHeadline(int line, boolean expected) {
        int size = lines.weight(line);
        boolean sentence = lines.stops(line) > 2 || lines.lastChar(line) == '。';
        if (size < 15
                || size > 150
                || lines.linkLength(line) > 0
                || sentence
                || (isDateLine(lines, line) && lines.digits(line) >= 8)) {
            return false;
        }
        boolean marked = lines.owner(line) != lines.block(line) || lines.wide(line) > 0;
        if (page.headingLevel(line) == 0
                && (isCredit(line)
                        || (isCredit(line - 1)
                                && lines.words(line) <= WORDS_IN_CREDIT
                                && lines.owner(line) == lines.owner(line - 1)))) {
            return false;
        }
        boolean placed = (expected && marked) || isDateLine(lines, line + 1) || (marked && isDateLine(lines, line + 2));
        return placed
                && !(lines.wide(line) > 0
                        && (lines.text(line).startsWith("来源")
                                || lines.text(line).startsWith("作者")));
    }

    /** A short "By Ann Hale", which a job title often follows in the same type. */
    private boolean isCredit(int line) {
        return line >= 0
                && lines.words(line) <= WORDS_IN_CREDIT
                && Names.opensWithCredit(page.runs().raw(lines.firstRun(line)));
    }

    /** Whether the line exists and has the digits and the length of one that dates a story. */
    public static boolean isDateLine(Lines lines, int line) {
        return line < lines.count() && lines.digits(line) >= 5 && lines.length(line) < 100;
    }

    /** A headline that {@code br} breaks into lines, in an element that is no heading. */
    private void addBrokenLine(int line, int owner) {
        int last = page.endLine(owner) - 1;
        if (page.firstLine(owner) == line && last > line && lines.breaksBefore(line + 1) > 0 && isShort(owner)) {
            add(new Headline(page.text(owner), line, last), owner, Page.NONE, 1, false);
        }
    }

    /** Some sites put a title for search engines, as an h1, at the end of the breadcrumb. */
    private boolean isCrumb(int heading) {
        int parent = page.parent(heading);
        boolean inItem = page.tag(parent) == HtmlTag.LI && page.textLength(parent) == page.textLength(heading);
        int crumb = inItem ? parent : heading;
        int trail = page.parent(crumb);
        if (page.endRun(trail) != page.endRun(crumb) || page.endRun(trail) - page.firstRun(trail) > 4 * MOST_PARTS) {
            return false;
        }
        int links = 0;
        for (int e = page.firstChild(trail); e != crumb; e = page.nextSibling(e)) {
            links += page.linkLength(e) > 0 && page.linkLength(e) + 1 >= page.textLength(e) ? 1 : 0;
        }
        boolean named = (page.inheritedHints(trail) & Hint.BREADCRUMB.bit()) != 0;
        return links >= (inItem || named ? 1 : 2) && isFollowedByHeading(heading);
    }

    private boolean isFollowedByHeading(int heading) {
        for (int line = page.endLine(heading); line < Math.min(lines.count(), page.endLine(heading) + MARGIN); line++) {
            int next = headingAround(lines.block(line));
            if (next != Page.NONE && page.tag(next).headingLevel() <= 2) {
                return page.textLength(next) * 2 > page.textLength(heading);
            }
            if (lines.length(line) > LONGEST_HEADLINE / 2) {
                return false;
            }
        }
        return false;
    }

    private boolean isShort(int heading) {
        return page.textLength(heading) <= LONGEST_HEADLINE && page.lineCount(heading) <= MOST_PARTS;
    }

    private int headingAround(int block) {
        int e = block;
        for (int up = 0; up < 3 && e != Page.NONE; up++, e = page.parent(e)) {
            if (page.tag(e).headingLevel() > 0) {
                return e;
            }
        }
        return Page.NONE;
    }

    private boolean anyLineOpensLikeTitle(int heading) {
        for (int run = page.firstRun(heading); run < page.endRun(heading); run++) {
            if (opensLikeTitle(run)) {
                return true;
            }
        }
        return false;
    }

    private void addHeading(int heading, boolean always) {
        int first = page.firstLine(heading);
        int last = page.endLine(heading) - 1;
        int length = Math.max(1, page.textLength(heading));
        String text = first == last ? lines.text(first) : page.text(heading);
        // A block that follows the heading's own text is a subtitle.
        if (first < last && lines.owner(first) == heading && lines.block(last) != heading) {
            add(new Headline(lines.text(first), first, first), heading, heading, 1, always);
            return;
        }
        add(new Headline(text, first, last), first == last ? lines.owner(first) : heading, heading, 1, always);
        for (int line = first; line <= last; line++) {
            if (first < last) {
                float share = (float) lines.length(line) / length;
                add(new Headline(lines.text(line), line, line), lines.owner(line), heading, share, always);
            }
            addInlineParts(line, heading, length, always);
        }
    }

    /** A kicker, a tag or a date often shares the headline's line, in an element of its own. */
    private void addInlineParts(int line, int heading, int wholeLength, boolean always) {
        int runCount = lines.endRun(line) - lines.firstRun(line);
        if (runCount < 2 || runCount > 2 * MOST_PARTS) {
            return;
        }
        Runs runs = page.runs();
        for (int run = lines.firstRun(line); run < lines.endRun(line); run++) {
            int length = runs.length(run);
            boolean substantial = runs.line(run) == line && length < lines.length(line) && length > 3;
            boolean brief = length * (lines.wide(line) > 0 ? 3 : 1) < LONGEST_MENU_ENTRY;
            boolean inMenu = brief && heading == Page.NONE && page.link(runs.owner(run)) != Page.NONE;
            if (substantial && !inMenu && (always ? length * 3 >= wholeLength : opensLikeTitle(run))) {
                var part = new Headline(TextJoiner.clean(runs.raw(run)), line, line);
                add(part, runs.owner(run), heading, (float) length / wholeLength, always);
            }
        }
    }

    private boolean opensLikeTitle(int run) {
        return filter.opensLike(page.runs().raw(run));
    }

    private void add(Headline headline, int element, int heading, float share, boolean always) {
        String letters = Letters.of(headline.text());
        if (letters.isEmpty()) {
            return;
        }
        Overlap withTitle = titleTag.overlap(letters);
        Overlap withSocial = social.letters().equals(titleTag.letters()) ? withTitle : social.overlap(letters);
        Overlap withData = structured.letters().equals(social.letters()) ? withSocial : structured.overlap(letters);
        var candidate =
                new HeadlineCandidate(headline, letters, element, heading, share, withTitle, withSocial, withData);
        float ofTitle = Math.max(withTitle.ofTitle(), Math.max(withSocial.ofTitle(), withData.ofTitle()));
        if (always || (candidate.likeness() >= 0.2 && ofTitle >= (heading == Page.NONE ? 0.25 : 0.1))) {
            found.add(candidate);
        }
    }
}
