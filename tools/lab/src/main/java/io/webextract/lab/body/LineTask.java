package io.webextract.lab.body;

import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.news.body.Genre;
import io.webextract.news.body.LineEvidence;

/** Learns each line's chance of being in the body, from the line and its place alone. */
public final class LineTask extends BodyTask {
    private static final String[] FOR = {
        "chance inside",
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
        "COMMENT",
        "CONTROL",
        "CAPTION",
        "META",
        "stock words",
        "stock headings from headline",
        "branch's teaser part",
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
                ? Recipe.probability(64, 6).rate(0.16).minLeafRows(40).with("feature_fraction=0.4")
                : Recipe.probability(80, 6).rate(0.11).minLeafRows(150).with("feature_fraction=0.25");
        return size.with("lambda_l2=20 monotone_constraints_method=intermediate")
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
