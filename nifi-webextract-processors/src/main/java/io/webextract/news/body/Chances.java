package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;

/** Works out each candidate's chance of being in the body. */
final class Chances {
    private static final float PLAINLY_IN = 0.98f;
    private static final float CERTAIN = 0.9f;
    private static final int NEAR = 4;
    private static final float PULL_OF_NEIGHBOURS = 0.15f;

    private Chances() {}

    /** By the line model, and then by a story's {@link Priors} or, on another page, by the lines around. */
    static float[] of(LineEvidence evidence, Forest lineModel) {
        var chances = new float[evidence.count()];
        var row = new FeatureRow();
        for (int i = 0; i < chances.length; i++) {
            if (evidence.isPlainlyIn(i)) {
                chances[i] = PLAINLY_IN;
            } else if (evidence.likenesses.leader(i) != i) {
                chances[i] = chances[evidence.likenesses.leader(i)];
            } else {
                evidence.describe(i, row);
                chances[i] = lineModel.predict(row.finish());
            }
        }
        if (evidence.region.reading.isStory()) {
            var priors = new Priors(evidence, new Anchors(evidence, chances));
            for (int i = 0; i < chances.length; i++) {
                chances[i] = priors.adjust(i, chances[i]);
            }
        } else {

            smooth(evidence, chances);
        }
        return chances;
    }

    /** Draws each chance that is short of certainty towards the mean, by size, of its neighbours. */
    private static void smooth(LineEvidence evidence, float[] chances) {
        Prose text = evidence.text;
        var kept = new Totals(text.page);
        for (int line = 0, i = 0; line < text.lines.count(); line++) {
            kept.add(
                    i < chances.length && evidence.line(i) == line ? (int) (chances[i++] * text.size.ofLine(line)) : 0);
        }
        for (int i = 0; i < chances.length; i++) {
            int line = evidence.line(i);
            int size = text.size.around(line, NEAR) - text.size.ofLine(line);
            if (chances[i] < CERTAIN && size > 0) {
                float mean = (float) (kept.around(line, NEAR) - kept.ofLine(line)) / size;
                chances[i] += PULL_OF_NEIGHBOURS * (mean - chances[i]);
            }
        }
    }
}
