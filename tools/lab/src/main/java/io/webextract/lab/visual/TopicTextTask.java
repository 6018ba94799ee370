package io.webextract.lab.visual;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.lab.visual.ShownWords.Tally;
import io.webextract.model.FeatureRow;
import io.webextract.setting.Settings;
import io.webextract.visual.vbpa.TopicBlockFinder;
import io.webextract.visual.vbpa.TopicPieces;
import io.webextract.visual.vips.Region;
import java.util.Map;
import java.util.Objects;

/** Learns which pieces of a topic block belong to the body. */
public final class TopicTextTask implements TrainingTask {
    @Override
    public String name() {
        return TopicPieces.MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(80, 5).rate(0.15).minLeafRows(60);
    }

    @Override
    public boolean uses(Gold gold) {
        return TopicBlockTask.isArticle(gold);
    }

    @Override
    public void addRows(Example example, Rows rows) {
        var shown = new ShownWords(example.page());
        Region body = new TopicBlockFinder(Settings.defaults().withModels(example.models())).body(shown.view);
        if (body == null) {
            return;
        }
        String label = Objects.requireNonNull(example.gold().text());
        Map<Region, Tally> tallies = shown.tallies(label);
        var pieces = new TopicPieces(shown.view, TopicBlockFinder.withHeadline(shown.view, body), body);
        // Every page counts alike, however long.
        double weight =
                100 * TopicBlockTask.weightOf(example.gold()) / (body.content().words() + 200);
        for (int i = 0; i < pieces.size(); i++) {
            Tally tally = tallies.get(pieces.get(i));
            if (tally != null) {
                FeatureRow row = rows.newRow();
                pieces.describe(i, row);
                rows.add(row, (double) tally.hits() / tally.words(), weight * (tally.words() + 3));
            }
        }
    }
}
