package io.webextract.lab.body;

import io.webextract.lab.train.Rows;
import io.webextract.model.FeatureRow;
import io.webextract.news.body.Genre;
import java.util.Random;
import java.util.function.Consumer;

/** Weighs a page's lines by what they do to its score, and thins out the light ones to keep training quick. */
final class LineSample {
    private static final double SNIPPET_WEIGHT = 8;
    private static final double DOUBTFUL_LABEL = 0.3;

    private final Lesson lesson;
    private final Rows rows;
    private final Random random;

    LineSample(Lesson lesson, Rows rows) {
        this.lesson = lesson;
        this.rows = rows;
        random = new Random(lesson.gold().id().hashCode());
    }

    /** Adds a line's row. One that weighs less than 1 is kept by lot, and then weighs that much. */
    void offer(int line, Consumer<FeatureRow> describe) {
        LineLabels labels = lesson.labels();
        if (!labels.isKnown(line)) {
            return;
        }
        double weight = labels.isComplete() ? weightInText(line) : SNIPPET_WEIGHT;
        if (random.nextDouble() < weight) {
            FeatureRow row = rows.newRow();
            describe.accept(row);
            rows.add(row, labels.share(line) >= 0.5 ? 1 : 0, Math.max(weight, 1));
        }
    }

    private double weightInText(int line) {
        LineLabels labels = lesson.labels();
        boolean isStory = lesson.reading().genre() == Genre.STORY;
        // In a story a stray short line is a fault that readers notice, though it hardly moves a count of words.
        int words = isStory ? Math.min(labels.words(line), 80) + 16 : Math.min(labels.words(line), 200) + 3;
        double weight = 12 * lesson.weight() * words / Math.pow(labels.wanted() + 200, 0.9);
        return isStory && lesson.differsFromNews(line) ? DOUBTFUL_LABEL * weight : weight;
    }
}
