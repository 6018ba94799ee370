package io.webextract.lab.body;

import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.model.FeatureRow;
import io.webextract.news.body.Containers;
import io.webextract.news.body.Genre;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.Arrays;
import java.util.BitSet;

/** Ranks containers by the F1 that their lines would score. */
public final class ContainerTask extends BodyTask {
    /** A container gains a grade for each of these distances from the best F1 that it is within. */
    private static final double[] STORY_GRADES = {0.005, 0.02, 0.06, 0.2};

    private static final double[] OTHER_GRADES = {0.015, 0.05, 0.12, 0.25};

    public ContainerTask(Genre genre) {
        super(genre);
    }

    @Override
    public String name() {
        return genre.containerModel();
    }

    @Override
    public Recipe recipe() {
        return (genre == Genre.STORY
                        ? Recipe.ranking(80, 4).rate(0.14)
                        : Recipe.ranking(240, 5).rate(0.09).with("extra_trees=true"))
                .with("label_gain=0,3,5,6,7 feature_fraction=0.4 lambda_l2=5")
                .rising(
                        "of page's clean prose",
                        "holds longest line",
                        "topical part",
                        "of page's topical prose",
                        "opening lines",
                        "clean density",
                        "clean part of prose",
                        "ARTICLE",
                        "BODY",
                        "ARTICLE_TAG")
                .falling("noise", "signed part", "link density", "like siblings", "teaser part");
    }

    @Override
    double weightOfMadePages() {
        return 0.2;
    }

    @Override
    void addRows(Lesson lesson, Rows rows) {
        var containers = new Containers(lesson.reading());
        var scores = new double[containers.count()];
        Arrays.setAll(scores, i -> lesson.labels().f1(plainLines(lesson, containers.element(i))));
        double best = Arrays.stream(scores).max().orElse(0);
        for (int i = 0; i < scores.length; i++) {
            double shortfall = best - scores[i];
            FeatureRow row = rows.newRow();
            containers.describe(i, row);
            long grade = Arrays.stream(genre == Genre.STORY ? STORY_GRADES : OTHER_GRADES)
                    .filter(limit -> shortfall <= limit)
                    .count();
            rows.add(row, (double) grade, lesson.weight() * (lesson.labels().isComplete() ? 1 : 0.5));
        }
    }

    /** Links and hidden lines are easy to drop later, so they count against no container. */
    private static BitSet plainLines(Lesson lesson, int container) {
        Page page = lesson.page();
        Lines lines = page.lines();
        var plain = new BitSet();
        for (int line = page.firstLine(container); line < page.endLine(container); line++) {
            boolean isEasy = 2 * lines.linkLength(line) > lines.length(line) || lines.hider(line) > container;
            plain.set(
                    line,
                    lesson.labels().share(line) >= 0.5
                            || !isEasy
                            || !lesson.labels().isComplete());
        }
        return plain;
    }
}
