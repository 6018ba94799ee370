package io.webextract.lab.forum;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.page.Page;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** A model that learns from labelled threads, as they are, redesigned and cut short, and from invented ones. */
abstract class ForumTask implements TrainingTask {

    /** Figures on redesigns are measured with other seeds. */
    private static final long SEED = 1000;

    private static final double VARIANT_WEIGHT = 0.5;
    private static final double INVENTED_WEIGHT = 0.25;

    /** How many pages are invented for each real one. */
    private static final int INVENTED = 12;

    private static final List<Redesign> THEMES = List.of(
            Redesign.WRAPPERS_ADDED, Redesign.ATTRIBUTES_REMOVED, Redesign.NAMES_HASHED, Redesign.ATTRIBUTES_REMOVED);

    @Override
    public final boolean uses(Gold gold) {
        return !gold.posts().isEmpty();
    }

    @Override
    public final void addRows(Example example, Rows rows) {
        Gold gold = example.gold();
        long seed = seedOf(gold);
        var thread = new LabelledThread(example.page(), gold.posts());
        add(thread, rows, 1);
        LabelledThread opening = thread.cutTo(12);
        for (Redesign redesign : List.of(Redesign.ATTRIBUTES_REMOVED, Redesign.ALL, Redesign.TAGS_SWAPPED)) {
            add(opening.redesigned(redesign, seed), rows, VARIANT_WEIGHT);
        }
        add(opening.cutTo(1), rows, VARIANT_WEIGHT);
        add(opening.cutTo(2), rows, VARIANT_WEIGHT);
        add(opening.cutTo(1 + Math.floorMod(seed, 4)).redesigned(Redesign.ALL, seed + 1), rows, VARIANT_WEIGHT);
        var dice = new SplittableRandom(seed);
        for (int i = 0; i < INVENTED; i++) {
            var invented = new InventedThread(dice.nextLong());
            Page page = THEMES.get(i % THEMES.size()).apply(invented.page(), dice.nextLong());
            add(new LabelledThread(page, invented.posts()), rows, INVENTED_WEIGHT);
        }
    }

    static long seedOf(Gold gold) {
        return SEED + gold.id().hashCode();
    }

    private void add(LabelledThread thread, Rows rows, double weight) {
        addRows(thread, rows, weight);
        rows.endGroup();
    }

    abstract void addRows(LabelledThread thread, Rows rows, double weight);

    static List<String> names(Enum<?>[] features) {
        return Arrays.stream(features)
                .map(feature -> feature.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
