package io.webextract.fields;

import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page's headline as the reader sees it, without site or section.
 *
 * @param firstLine its first line, or {@link Page#NONE} when only the page's head states it
 * @param lastLine its last line, or {@link Page#NONE} likewise
 */
public record Headline(String text, int firstLine, int lastLine) {
    private static final double LEAST_SCORE = 0.3;
    private static final int SHORTEST_PARAGRAPH = 60;
    private static final int SHORTEST_FULL_H1 = 22;

    /** An h1 that scores this much is most of a stated title, so no other line need be read. */
    private static final double PLAIN_SCORE = 0.9;

    private static final long ELSEWHERE =
            Hint.mask(Hint.BREADCRUMB, Hint.NAVIGATION, Hint.FOOTER, Hint.RELATED, Hint.DIALOG);

    /** Drops the mark that links to a heading. */
    public Headline {
        text = text.length() > 1 && text.endsWith("¶")
                ? text.substring(0, text.length() - 1).strip()
                : text;
    }

    /** Whether the line is one of the headline's. */
    public boolean covers(int line) {
        return line != Page.NONE && line >= firstLine && line <= lastLine;
    }

    /** The headline of any kind of page, by its likeness to the stated titles. Needs no body and no model. */
    public static @Nullable Headline of(Page page) {
        Headline plain = page.head().jsonLd().isEmpty() ? null : statedHeading(page, StructuredData.ofTags(page));
        return plain != null ? plain : of(page, StructuredData.of(page));
    }

    /** The same, for a caller that has read the structured data already. */
    public static @Nullable Headline of(Page page, StructuredData data) {
        Site site = data.site();
        Headline best = statedHeading(page, data);
        if (best == null) {
            best = best(page, site, HeadlineCandidates.firstLevel(page, data), PLAIN_SCORE);
        }
        if (best == null) {
            best = bestOfAll(page, site, HeadlineCandidates.of(page, data, 0, Page.NONE));
        }

        int line = site.isTitledByName() && (best == null || site.isNamed(Letters.of(best.text())))
                ? lineAboveProse(page, 1)
                : Page.NONE;
        if (line != Page.NONE && !site.isNamed(Letters.of(page.lines().text(line)))) {
            return new Headline(page.lines().text(line), line, line);
        }
        return best != null ? best : stated(page, data);
    }

    /** Where the title tag was written for search engines, a whole phrase in an h1 beats a few of its words elsewhere. */
    private static @Nullable Headline bestOfAll(Page page, Site site, List<HeadlineCandidate> candidates) {
        Headline best = best(page, site, candidates, PLAIN_SCORE);
        if (best == null) {
            best = best(
                    page,
                    site,
                    candidates.stream().filter(one -> isFullH1(page, one)).toList(),
                    LEAST_SCORE);
        }
        return best == null ? best(page, site, candidates, LEAST_SCORE) : best;
    }

    private static boolean isFullH1(Page page, HeadlineCandidate candidate) {
        return candidate.heading() != Page.NONE
                && page.tag(candidate.heading()) == HtmlTag.H1
                && !page.isHidden(candidate.heading())
                && page.lines().weight(candidate.headline().firstLine()) >= SHORTEST_FULL_H1;
    }

    /** The last heading between this line and the first paragraph, or none. */
    static int lineAboveProse(Page page, int from) {
        Lines lines = page.lines();
        int heading = Page.NONE;
        for (int line = from; line < lines.count(); line++) {
            if (page.headingLevel(line) > 0) {
                heading = line;
            } else if (isProse(lines, line)) {
                return heading;
            }
        }
        return Page.NONE;
    }

    private static boolean isProse(Lines lines, int line) {
        int length = lines.weight(line) - lines.linkLength(line);
        return length >= (Chars.isStop(lines.lastChar(line)) ? SHORTEST_PARAGRAPH / 2 : SHORTEST_PARAGRAPH);
    }

    /** The page's only h1, if it is a simple one that the head states word for word. */
    private static @Nullable Headline statedHeading(Page page, StructuredData data) {
        int heading = Page.NONE;
        for (int e = 0; e < page.size(); e++) {
            if (page.tag(e) == HtmlTag.H1 && page.textLength(e) > 0) {
                if (heading != Page.NONE) {
                    return null;
                }
                heading = e;
            }
        }
        if (heading == Page.NONE || page.endRun(heading) != page.firstRun(heading) + 1 || page.isHidden(heading)) {
            return null;
        }
        int line = page.firstLine(heading);
        int owner = page.lines().owner(line);
        String text = page.lines().text(line);
        boolean plain = page.contains(heading, owner)
                && (page.inheritedHints(owner) & ELSEWHERE) == 0
                && page.tag(page.parent(heading)) != HtmlTag.LI
                && data.statesTitle(text)
                && !data.site().isHomeLink(owner)
                && !data.site().isNamed(Letters.of(text));
        return plain ? new Headline(text, line, line) : null;
    }

    private static @Nullable Headline best(Page page, Site site, List<HeadlineCandidate> candidates, double least) {
        HeadlineCandidate best = null;
        double bestScore = least;
        for (HeadlineCandidate candidate : candidates) {
            double score = score(page, site, candidate);
            // "3 responses to ..." quotes the heading above it.
            boolean quotes = best != null
                    && best.heading() != Page.NONE
                    && candidate.share() < 1
                    && candidate.letters().equals(best.letters());
            if (score > bestScore && !quotes) {
                best = candidate;
                bestScore = score;
            }
        }
        return best == null ? null : withoutSite(best.headline(), site, candidates);
    }

    /** Some headings repeat the title tag, site and all. The page then prints the headline alone elsewhere. */
    private static Headline withoutSite(Headline headline, Site site, List<HeadlineCandidate> candidates) {
        for (HeadlineCandidate candidate : candidates) {
            String shorter = candidate.headline().text();
            if (headline.text().startsWith(shorter)
                    && site.isSuffix(headline.text().substring(shorter.length()))) {
                return new Headline(shorter, headline.firstLine(), headline.lastLine());
            }
        }
        return headline;
    }

    /** The title that the head states, less the site's name, for a page that prints none. */
    public static @Nullable Headline stated(Page page, StructuredData data) {
        String title = data.headline() != null ? data.headline() : data.socialTitle();
        Site site = data.site();
        if (title == null || site.isNamed(Letters.of(title))) {
            title = page.head().title();
        }
        return title == null ? null : new Headline(site.removeFrom(title), Page.NONE, Page.NONE);
    }

    /** How much a candidate looks like the headline, from its own evidence alone. */
    public static double score(Page page, Site site, HeadlineCandidate candidate) {
        int e = candidate.element();
        int level = candidate.heading() == Page.NONE
                ? 0
                : page.tag(candidate.heading()).headingLevel();
        double score = candidate.likeness() + (candidate.titleTag().opens() ? 0.1 : 0);
        score += level == 1 ? 0.32 * candidate.share() : level > 0 ? 0.12 : 0;
        score += page.has(e, Hint.TITLE) ? 0.05 : 0;
        score -= page.link(e) == Page.NONE ? 0 : 0.05;
        score -= page.isHidden(e) ? 0.2 : 0;
        score -= (page.inheritedHints(e) & ELSEWHERE) == 0 ? 0 : 0.1;
        return site.isNamed(candidate.letters()) || site.isHomeLink(e) ? score - 0.8 : score;
    }
}
