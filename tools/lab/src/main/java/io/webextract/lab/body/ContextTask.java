package io.webextract.lab.body;

import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.news.body.Context;
import io.webextract.news.body.Genre;

/** Learns to settle the lines that the line model is unsure of, from its verdicts on the others. */
public final class ContextTask extends BodyTask {
    private static final String[] VERDICTS = {
        "chance",
        "chance before",
        "chance after",
        "chance two before",
        "chance around",
        "style's chance",
        "style's share of kept",
        "parent's share of kept"
    };

    public ContextTask(Genre genre) {
        super(genre);
    }

    @Override
    public String name() {
        return genre.contextModel();
    }

    @Override
    public Recipe recipe() {
        if (genre == Genre.OTHER) {
            // Labels disagree on what these pages' main text is, and a larger forest only learns the disagreements.
            return Recipe.probability(48, 4)
                    .rate(0.1)
                    .minLeafRows(100)
                    .with("feature_fraction=0.5 lambda_l2=50")
                    .rising(VERDICTS);
        }
        return Recipe.probability(96, 6)
                .rate(0.09)
                .minLeafRows(20)
                .with("feature_fraction=0.25 lambda_l2=15 monotone_constraints_method=intermediate")
                .rising(LineTask.FOR)
                .falling(LineTask.AGAINST)
                .rising(VERDICTS);
    }

    @Override
    void addRows(Lesson lesson, Rows rows) {
        Context context = lesson.finder().context(lesson.finder().region(lesson.reading()));
        var sample = new LineSample(lesson, rows);
        for (int i = 0; i < context.evidence().count(); i++) {
            int index = i;
            if (context.isUnsure(i)) {
                sample.offer(context.evidence().line(i), 0.6, row -> context.describe(index, row));
            }
        }
    }
}
