package io.webextract.news.meta;

import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The possible values of one field of one page, and the evidence that a forest weighs. Training reads the same. */
public interface Candidates<T> {
    List<T> values();

    /** Adds the evidence for one of the values. */
    void describe(int index, FeatureRow row);

    /** False for a value that a rule rules out. It still counts as evidence about the others. */
    default boolean isPossible(int index) {
        return true;
    }

    /** For each value, the chance that it is right; -1 for one that is ruled out. */
    default float[] probabilities(Forest forest) {
        float[] probabilities = new float[values().size()];
        var row = new FeatureRow();
        for (int i = 0; i < probabilities.length; i++) {
            probabilities[i] = -1;
            if (isPossible(i)) {
                describe(i, row);
                probabilities[i] = forest.predict(row.finish());
            }
        }
        return probabilities;
    }

    /** The likeliest value, the earliest on a tie; null unless its probability reaches the least. */
    default @Nullable T best(float[] probabilities, double least) {
        int best = 0;
        for (int i = 1; i < probabilities.length; i++) {
            best = probabilities[i] > probabilities[best] ? i : best;
        }
        return probabilities.length > 0 && probabilities[best] >= least ? values().get(best) : null;
    }
}
