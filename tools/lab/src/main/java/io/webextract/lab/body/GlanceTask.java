package io.webextract.lab.body;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.kind.KindTask;
import io.webextract.lab.kind.Specimen;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.model.FeatureRow;
import io.webextract.news.body.BodyFinder;
import io.webextract.news.body.Glance;
import io.webextract.news.body.Prose;
import io.webextract.news.body.Reading;
import io.webextract.news.body.Story;
import io.webextract.setting.Settings;

/** Learns to know an article from its container and its claims. */
public final class GlanceTask implements TrainingTask {
    @Override
    public String name() {
        return Glance.MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(80, 4)
                .rate(0.2)
                .with("feature_fraction=0.3 lambda_l2=5")
                .rising("claims to be an article", "published")
                .falling("teaser part", "signed part", "forum");
    }

    @Override
    public boolean uses(Gold gold) {
        return KindTask.ARTICLE.uses(gold);
    }

    @Override
    public void addRows(Example example, Rows rows) {
        var finder = new BodyFinder(Settings.defaults().withModels(example.models()));
        for (Specimen specimen : Specimen.allFrom(example.gold(), example.page())) {
            if (specimen.page().lines().count() > 0) {
                FeatureRow row = rows.newRow();
                Glance.describe(finder.region(Reading.asStory(new Prose(Story.of(specimen.page())))), row);
                rows.add(row, specimen.kind().equals("article") ? 1 : 0, specimen.weight());
            }
        }
    }
}
