package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.HeadlineCandidate;
import io.webextract.fields.HeadlineCandidates;
import io.webextract.fields.Letters;
import io.webextract.model.FeatureRow;
import io.webextract.model.Models;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses an article's headline among the lines that are like its stated titles or head its body. */
public final class Headlines implements Candidates<Headline> {
    public static final String MODEL = "headline";

    private static final double LEAST_PROBABILITY = 0.04;
    private static final double LEAST_TO_OVERRULE = 0.2;
    static final int LINES_ABOVE_BODY = 20;
    static final int LINES_INTO_BODY = 2;
    static final int LINES_TO_DATE = 7;

    private final Outline story;
    private final Page page;
    private final List<HeadlineCandidate> all;
    private final List<Headline> values = new ArrayList<>();
    private final double[] scores;
    private double bestScore = -1;
    private float bestLikeness;
    private int firstLevelHeadings;

    public Headlines(Outline story) {
        this.story = story.with(null);
        page = story.page();
        all = HeadlineCandidates.of(
                page, story.data(), story.first() - LINES_ABOVE_BODY, story.first() + LINES_INTO_BODY);
        // Below the body only a main heading can be the headline, and deep inside it no plain copy of an earlier line.
        Set<String> seen = new HashSet<>();
        all.removeIf(candidate -> {
            int limit = seen.add(candidate.letters())
                    ? story.last()
                    : Math.min(story.last(), story.first() + LINES_TO_DATE);
            int line = candidate.headline().firstLine();
            return candidate.heading() == Page.NONE ? line > limit : line > story.last() && level(candidate) > 2;
        });
        for (int i = all.size() - 1; i >= 0; i--) {
            if (isLinkedCopy(all.get(i))) {
                all.remove(i);
            }
        }
        scores = new double[all.size()];
        for (int i = 0; i < scores.length; i++) {
            HeadlineCandidate candidate = all.get(i);
            values.add(candidate.headline());
            scores[i] = Headline.score(page, story.site(), candidate);
            bestScore = Math.max(bestScore, scores[i]);
            bestLikeness = Math.max(bestLikeness, candidate.likeness());
            firstLevelHeadings += level(candidate) == 1 && candidate.share() == 1 ? 1 : 0;
        }
    }

    /** A ticker or a list of the latest links to this very story, whose heading stands above the body. */
    private boolean isLinkedCopy(HeadlineCandidate link) {
        for (HeadlineCandidate other : all) {
            if (link.heading() == Page.NONE
                    && page.link(link.element()) != Page.NONE
                    && other.heading() != Page.NONE
                    && other.headline().firstLine() <= story.first()
                    && other.letters().equals(link.letters())) {
                return true;
            }
        }
        return false;
    }

    /** The headline, or the stated title where no line is likely to be one. */
    public static @Nullable Headline find(Outline story, Models models) {
        Headline found = likeliest(story, models);
        return found == null ? null : SectionHeading.orHeadlineBelow(story, found);
    }

    private static @Nullable Headline likeliest(Outline story, Models models) {
        if (PlainHeadline.stands(story)) {
            return story.headline();
        }
        int line = story.headline() == null ? Page.NONE : story.headline().firstLine();
        boolean headsBody =
                line != Page.NONE && line <= story.last() && Math.abs(line - story.first()) <= LINES_ABOVE_BODY;
        if (headsBody && story.site().isTitledByName() && !story.site().isNamed(Letters.of(story.title()))) {
            return story.headline();
        }
        var headlines = new Headlines(story);
        float[] probabilities = headlines.probabilities(models.get(MODEL));
        Headline best = headlines.best(probabilities, headsBody ? LEAST_TO_OVERRULE : LEAST_PROBABILITY);
        return best != null ? best : headsBody ? story.headline() : Headline.stated(story.page(), story.data());
    }

    @Override
    public List<Headline> values() {
        return values;
    }

    @Override
    public void describe(int index, FeatureRow row) {
        describeLikeness(all.get(index), scores[index], row);
        describeMarkup(all.get(index), row);
        describePosition(all.get(index), row);
    }

    private void describeLikeness(HeadlineCandidate candidate, double score, FeatureRow row) {
        int copies = 0;
        int holders = 0;
        for (HeadlineCandidate other : all) {
            boolean same = other.letters().equals(candidate.letters());
            copies += same ? 1 : 0;
            holders += !same
                            && other.likeness() > candidate.likeness()
                            && other.letters().contains(candidate.letters())
                    ? 1
                    : 0;
        }
        row.add("score", (float) score);
        row.add("scoreBehindBest", (float) (bestScore - score));
        row.add("likeness", candidate.likeness());
        row.add("likenessBehindBest", bestLikeness - candidate.likeness());
        row.add("lineInTitleTag", candidate.titleTag().ofLine());
        row.add("titleTagInLine", candidate.titleTag().ofTitle());
        row.add("opensTitleTag", candidate.titleTag().opens());
        row.add("lineInSocialTitle", candidate.social().ofLine());
        row.add("socialTitleInLine", candidate.social().ofTitle());
        row.add("lineInJsonLd", candidate.structured().ofLine());
        row.add("jsonLdInLine", candidate.structured().ofTitle());
        row.add("copies", copies);
        row.add("siteName", story.site().isNamed(candidate.letters()));

        row.add("likerHolders", holders);

        row.add("holdsSiteName", story.site().isPartlyNamed(candidate.letters()));
    }

    private void describeMarkup(HeadlineCandidate candidate, FeatureRow row) {
        int e = candidate.element();
        int line = candidate.headline().firstLine();
        Lines lines = page.lines();
        long near = new Place(e, line).nearHints(page);
        row.add("headingLevel", level(candidate));
        row.add("firstLevelHeadings", firstLevelHeadings);
        row.add("shareOfHeading", candidate.share());
        row.add("kicker", !opensWithKicker(candidate) ? 0 : candidate.share() == 1 ? -1 : 1);

        row.add("length", candidate.letters().length() + 2 * lines.wide(line) * candidate.share());
        row.add("titleHint", (near & Hint.TITLE.bit()) != 0);
        row.add("storyHint", (near & Hint.mask(Hint.ARTICLE, Hint.POST)) != 0);
        row.add("inBreadcrumb", (page.inheritedHints(e) & Hint.BREADCRUMB.bit()) != 0);

        row.add("digits", lines.digits(line));

        row.add("endsWithStop", lines.lastChar(line) == '.' || lines.lastChar(line) == '。');
    }

    private void describePosition(HeadlineCandidate candidate, FeatureRow row) {
        int line = candidate.headline().lastLine();
        int headingsToBody = 0;
        for (HeadlineCandidate other : all) {
            int at = other.headline().firstLine();
            headingsToBody += at > line && at <= story.first() && level(other) == 1 ? 1 : 0;
        }
        int toDate = 1;
        while (toDate < LINES_TO_DATE && !HeadlineCandidates.isDateLine(page.lines(), line + toDate)) {
            toDate++;
        }
        int menuLines = 0;

        Lines lines = page.lines();
        for (int at = line + 1; at <= Math.min(story.first(), line + LINES_ABOVE_BODY); at++) {
            menuLines += lines.linkLength(at) == lines.length(at) ? 1 : 0;
        }
        row.add("headingsToBody", headingsToBody);

        row.add("linkLinesToBody", menuLines);
        row.add("linesToDate", toDate);
        new Place(candidate.element(), line).describe(story, row);
    }

    private int level(HeadlineCandidate candidate) {
        return candidate.heading() == Page.NONE
                ? 7
                : page.tag(candidate.heading()).headingLevel();
    }

    /** Whether a heading opens with a shorter part of its own, in an element with a class. */
    private boolean opensWithKicker(HeadlineCandidate candidate) {
        int heading = candidate.heading();
        if (heading == Page.NONE || page.endRun(heading) - page.firstRun(heading) < 2) {
            return false;
        }
        int first = page.runs().owner(page.firstRun(heading));
        int last = page.runs().owner(page.endRun(heading) - 1);
        return !page.contains(first, last)
                && page.textLength(first) * 2 < page.textLength(heading)
                && !page.className(first).isEmpty();
    }
}
