package io.webextract.lab.kind;

import io.webextract.kind.KindFeatures;
import io.webextract.kind.PageKinds;
import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.model.FeatureRow;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Learns to tell one kind of page from all the others.
 *
 * @param kinds the corpus's names for that kind
 */
public record KindTask(String name, Set<String> kinds) implements TrainingTask {
    public static final KindTask ARTICLE = new KindTask(PageKinds.ARTICLE_MODEL, Set.of("article"));
    public static final KindTask THREAD = new KindTask(PageKinds.THREAD_MODEL, Set.of("forum"));
    public static final KindTask LIST =
            new KindTask(PageKinds.LIST_MODEL, Set.of("listing", "collection", "portal", "board"));

    /** The three tasks learn from the same rows, and making the pages is most of the work. */
    private static final Map<Path, List<Sample>> SAMPLES = new ConcurrentHashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Sample(String kind, float[] row, double weight) {
        Sample(Specimen specimen) {
            this(
                    specimen.kind(),
                    KindFeatures.describe(specimen.page(), new FeatureRow()).finish(),
                    specimen.weight());
        }
    }

    @Override
    public List<String> features() {
        Page any = PageReader.standard().read("<html><body><p>Every page has every column.</p></body></html>");
        return KindFeatures.describe(any, FeatureRow.named()).names();
    }

    @Override
    public Recipe recipe() {
        // Lists are the fewest and the most varied, and random cuts fit them less closely.
        return equals(LIST)
                ? Recipe.probability(280, 4).rate(0.13).with("extra_trees=true feature_fraction=0.3 lambda_l2=5")
                : Recipe.probability(250, 4).with("feature_fraction=0.15 lambda_l2=5");
    }

    @Override
    public boolean uses(Gold gold) {
        return !Specimen.kindOf(gold).isEmpty();
    }

    @Override
    public void addRows(Example example, Rows rows) {
        for (Sample sample : SAMPLES.computeIfAbsent(example.gold().file(), file -> samples(example))) {
            rows.add(sample.row(), kinds.contains(sample.kind()) ? 1 : 0, sample.weight());
        }
    }

    private static List<Sample> samples(Example example) {
        return Specimen.allFrom(example.gold(), example.page()).stream()
                .map(Sample::new)
                .toList();
    }
}
