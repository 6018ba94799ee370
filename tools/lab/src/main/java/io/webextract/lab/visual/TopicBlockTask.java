package io.webextract.lab.visual;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.lab.visual.ShownWords.Tally;
import io.webextract.model.FeatureRow;
import io.webextract.setting.Settings;
import io.webextract.visual.vbpa.BodyCandidates;
import io.webextract.visual.vbpa.Bounds;
import io.webextract.visual.vips.Region;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Learns how well a region fits an article's body. */
public final class TopicBlockTask implements TrainingTask {
    private static final Set<String> SETS = Set.of("zh-news", "publishers", "magic-article");
    /** Stray text inside the block can still be dropped, but text outside it is lost. */
    private static final double RECALL_WEIGHT = 2;

    @Override
    public String name() {
        return BodyCandidates.MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(120, 5).rate(0.12);
    }

    @Override
    public boolean uses(Gold gold) {
        return isArticle(gold);
    }

    static boolean isArticle(Gold gold) {
        return gold.text() != null
                && (SETS.contains(gold.set())
                        || (gold.set().equals("wcxb") && gold.kind().equals("article")));
    }

    /** The small sets would be drowned by the large English one. */
    static double weightOf(Gold gold) {
        return SETS.contains(gold.set()) ? 2 : 1;
    }

    @Override
    public void addRows(Example example, Rows rows) {
        var shown = new ShownWords(example.page());
        String label = Objects.requireNonNull(example.gold().text());
        Map<Region, Tally> tallies = shown.tallies(label);
        for (Region region : shown.view.tree().regions().reversed()) {
            if (region.parent() != null) {
                tallies.merge(region.parent(), tallies.getOrDefault(region, Tally.NONE), Tally::plus);
            }
        }
        int wanted = ShownWords.of(label).size();
        var candidates = new BodyCandidates(shown.view);
        for (Region region : candidates.within(Bounds.of(Settings.defaults()))) {
            Tally tally = tallies.getOrDefault(region, Tally.NONE);
            double fit =
                    (1 + RECALL_WEIGHT) * Math.min(tally.hits(), wanted) / (RECALL_WEIGHT * wanted + tally.words() + 1);
            FeatureRow row = rows.newRow();
            candidates.describe(region, row);
            rows.add(row, Math.pow(fit, 4), weightOf(example.gold()));
        }
    }
}
