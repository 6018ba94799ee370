package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.model.Models;
import io.webextract.page.Page;
import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;
import java.util.BitSet;
import java.util.List;

/** Runs the stages that find a body. Each is public so that training can stop at it. */
public final class BodyFinder {
    public static final Threshold STRICTNESS = new Threshold(
            "Body Strictness",
            "body-strictness",
            "How likely a line must be to belong to the body. Raise it for a cleaner text that may lose a subheading or"
                    + " a short paragraph; lower it for a fuller one that may hold a caption or a teaser.",
            0.5,
            0.05,
            0.95);
    public static final Threshold SHORTEST_LINE = new Threshold(
            "Shortest Body Line",
            "shortest-body-line",
            "The fewest letters in the body's first and last lines, unless they are items of a list or a table; a Chinese"
                    + " character counts as 2.5. Raise it to trim labels and credits from the ends; lower it if a short"
                    + " opening or closing line is lost.",
            5,
            1,
            1000);
    public static final Threshold WIDEST_GAP = new Threshold(
            "Widest Body Gap",
            "widest-body-gap",
            "How many things that are not the body, such as an advertisement, a caption or a list of links, may stand"
                    + " between two of its lines. Raise it if stories end early; lower it if they run on into what follows.",
            12,
            0,
            1000);
    public static final List<Threshold> THRESHOLDS = List.of(STRICTNESS, SHORTEST_LINE, WIDEST_GAP);

    public static final String CONFIDENCE_MODEL = "body-confidence";

    private static final double DOUBTFUL = 0.95;
    private static final double SMALL_PRINT = 0.04;
    /** The main text of a page that is no story has gaps this many times as wide. */
    private static final int LOOSER_PAGES = 8;

    private final Settings settings;
    private final Models models;

    public BodyFinder(Settings settings) {
        this.settings = settings;
        models = settings.models();
    }

    /** The likeliest body, whatever the page's kind; empty only for a page with no text. */
    public Body find(Story story) {
        Page page = story.page();
        if (page.lines().count() == 0) {
            return new Body(page, new BitSet(), 0);
        }
        return settings.paperOnly() ? new Body(page, growth(story, 1).byRule(), 1) : find(glance(story));
    }

    /** The page must have a line. */
    public Glance glance(Story story) {
        return Glance.at(region(Reading.asStory(new Prose(story))), models);
    }

    public Body find(Glance glance) {
        Verdicts verdicts = verdicts(glance);
        BitSet lines = lines(verdicts);
        var row = new FeatureRow();
        verdicts.describe(lines, glance.kind(), row);
        Prose text = glance.region().text;
        float confidence = models.get(CONFIDENCE_MODEL).predict(row.finish());
        // The corpus has hardly a page without a story for the model to learn this from.
        boolean isSmallPrint = confidence < DOUBTFUL && text.isSmallPrint(lines);
        return new Body(text.page, lines, isSmallPrint ? SMALL_PRINT * confidence : confidence);
    }

    public Region region(Reading reading) {
        return new Region(reading, models.get(reading.genre().containerModel()));
    }

    public Verdicts verdicts(Glance glance) {
        Genre genre = Genre.of(glance.kind(), glance.region().text);
        Region first = glance.region();
        Region region = genre == Genre.STORY ? first : region(new Reading(first.text, genre, glance.kind()));
        return new Verdicts(new LineEvidence(region), models.get(genre.lineModel()));
    }

    public BitSet lines(Verdicts verdicts) {
        BitSet accepted = verdicts.lines(settings.get(STRICTNESS));
        Reading reading = verdicts.evidence().region.reading;
        Growth growth = growth(reading.text().story, reading.isStory() ? 1 : LOOSER_PAGES);
        // A page may have no text but its headline.
        return accepted.isEmpty() ? growth.byRule() : growth.over(accepted);
    }

    private Growth growth(Story story, int looseness) {
        return new Growth(story, (int) settings.get(SHORTEST_LINE), looseness * (int) settings.get(WIDEST_GAP));
    }
}
