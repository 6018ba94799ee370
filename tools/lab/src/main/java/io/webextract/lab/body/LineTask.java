package io.webextract.lab.body;

import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.news.body.Genre;
import io.webextract.news.body.LineEvidence;

/** Learns each line's chance of being in the body, from the line and its place alone. */
public final class LineTask extends BodyTask {
    private static final String[] FOR = {
        "chance inside",
        "in headline's article",
        "style's prose",
        "setting's prose",
        "style's prose a line",
        "opens like description",
        "topic words",
        "branch's size an element",
        "branch's prose density"
    };
    private static final String[] AGAINST = {
        "noise",
        "hidden",
        "signed",
        "main headings from headline",
        "COMMENT",
        "NOTICE",
        "CONTROL",
        "CAPTION",
        "META",
        "CONCEALED",
        "stock words",
        "stock headings from headline",
        "style's links a line",
        "teaser",
        "branch's teaser part",
        "site's voice",
        "stock label",
        "branch's stock part",
        "stock density",
        "heading's stock density",
        "link density",
        "branch's link density",
        "box's link density",
        "branch's controls"
    };

    public LineTask(Genre genre) {
        super(genre);
    }

    @Override
    public String name() {
        return genre.lineModel();
    }

    @Override
    public Recipe recipe() {
        Recipe size = genre == Genre.STORY
                ? Recipe.probability(64, 6).rate(0.16).with("feature_fraction=0.4")
                : Recipe.probability(80, 6).rate(0.11).with("feature_fraction=0.25");
        return size.minLeafRows(40)
                .with("lambda_l2=20 monotone_constraints_method=intermediate")
                .rising(FOR)
                .falling(AGAINST);
    }

    @Override
    void addRows(Lesson lesson, Rows rows) {
        LineEvidence evidence = new LineEvidence(lesson.finder().region(lesson.reading()));
        var sample = new LineSample(lesson, rows);
        for (int i = 0; i < evidence.count(); i++) {
            int index = i;
            sample.offer(evidence.line(i), row -> evidence.describe(index, row));
        }
    }
}
