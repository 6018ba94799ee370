package io.webextract.lab.body;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.model.FeatureRow;
import io.webextract.news.body.BodyFinder;
import io.webextract.news.body.Glance;
import io.webextract.news.body.Story;
import io.webextract.news.body.Verdicts;
import io.webextract.page.Page;
import io.webextract.setting.Settings;
import java.util.BitSet;

/** Learns the chance that a body is right, which is taken to mean a word F1 of 0.8 or more. */
public final class ConfidenceTask implements TrainingTask {
    private static final double RIGHT = 0.8;

    @Override
    public String name() {
        return BodyFinder.CONFIDENCE_MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(80, 2)
                .rate(0.06)
                .minLeafRows(30)
                .with("lambda_l2=5")
                .rising("expected F1", "chance inside", "page is an article")
                .falling("doubt");
    }

    @Override
    public boolean uses(Gold gold) {
        return BodyTask.hasBodyLabels(gold) && gold.text() != null;
    }

    @Override
    public void addRows(Example example, Rows rows) {
        Page page = example.page();
        if (page.lines().count() == 0) {
            return;
        }

        var finder = new BodyFinder(Settings.defaults().withModels(example.models()));
        Glance glance = finder.glance(Story.of(page));
        Verdicts verdicts = finder.verdicts(glance);
        BitSet lines = finder.lines(verdicts);
        FeatureRow row = rows.newRow();
        verdicts.describe(lines, glance.kind(), row);
        rows.add(row, BodyTask.labels(example.gold(), page).f1(lines) >= RIGHT ? 1 : 0, 1);
    }
}
