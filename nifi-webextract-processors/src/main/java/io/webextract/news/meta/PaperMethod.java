package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.HeadlineCandidate;
import io.webextract.fields.HeadlineCandidates;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import io.webextract.time.TimeScanner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The news paper's method alone: a longest common substring for the headline, patterns and line numbers for the rest. */
final class PaperMethod {
    private static final int LINES_INTO_BODY = 3;
    private static final int LINES_AROUND = 12;
    private static final int LEAST_SHARED = 8;
    private static final int LONGEST_BYLINE = 120;

    private PaperMethod() {}

    /** The line above the body that shares most with the title tag; of equals, the nearest to the body. */
    static @Nullable Headline headline(Outline story) {
        Headline best = null;
        float most = 0;
        for (HeadlineCandidate line : HeadlineCandidates.of(story.page(), story.data(), 0, Page.NONE)) {
            float shared = line.titleTag().common() * line.titleTag().ofLine();
            if (shared > 0 && shared >= most && line.headline().firstLine() <= story.first() + LINES_INTO_BODY) {
                best = line.headline();
                most = shared;
            }
        }
        if (best == null || most < LEAST_SHARED) {
            Headline byPlace = nearestHeading(story);
            best = byPlace != null ? byPlace : best;
        }
        return best != null ? best : Headline.stated(story.page(), story.data());
    }

    /** A title tag that is only the site's name leaves the line numbers to decide. */
    private static @Nullable Headline nearestHeading(Outline story) {
        Page page = story.page();
        Lines lines = page.lines();
        for (int line = Math.min(story.first(), lines.count() - 1);
                line >= Math.max(0, story.first() - LINES_AROUND);
                line--) {
            boolean heading = page.headingLevel(line) > 0 || page.has(lines.owner(line), Hint.TITLE);
            if (heading && lines.length(line) >= LEAST_SHARED && lines.length(line) <= LONGEST_BYLINE) {
                return new Headline(lines.text(line), line, line);
            }
        }
        return null;
    }

    static @Nullable PageTime published(Outline story) {
        TimeContext context = Sightings.contextOf(story);
        for (int line : linesInOrder(story)) {
            for (PrintedTime printed : TimeScanner.findAll(story.page().lines().text(line))) {
                PageTime time = printed.form() == PrintedTime.Form.MONTH ? null : context.resolve(printed);
                if (time != null) {
                    return time;
                }
            }
        }
        return null;
    }

    static @Nullable String source(Outline story) {
        for (int line : linesInOrder(story)) {
            String source = SourceLabel.valueIn(story, line);
            if (source != null) {
                return source;
            }
        }
        return Sources.firstUnlabelled(story);
    }

    /** The short lines after the headline, then those after the body, then those above the headline. */
    private static int[] linesInOrder(Outline story) {
        Lines lines = story.page().lines();
        return IntStream.concat(
                        story.bylineLines().stream().filter(line -> line > story.anchor()),
                        IntStream.iterate(story.anchor(), line -> line - 1).limit(LINES_AROUND))
                .filter(line -> line >= 0 && !story.isHeadline(line) && lines.length(line) <= LONGEST_BYLINE)
                .toArray();
    }
}
