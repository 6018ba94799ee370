package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;
import io.webextract.page.Page;
import java.util.BitSet;

/** The container that the model prefers, and for each line the chance that the right container holds it. */
public final class Region {
    private static final float CHANCE_OF_A_PIECE = 0.55f;
    /** The model ranks and gives no odds. This scale makes its scores fit as log odds. */
    private static final float SHARPNESS = 1.4f;

    private static final float SHARPNESS_ELSEWHERE = 1.9f;

    /** The corpus has too few short stories above longer texts for the model to learn this surely. */
    private static final float PAST_THE_STORY = 2;

    final Reading reading;
    final Prose text;
    final int container;
    final Pieces pieces;
    private final Containers candidates;
    private final int best;
    private final float score;
    private final float[] inside;

    Region(Reading reading, Forest model) {
        this.reading = reading;
        text = reading.text();
        candidates = new Containers(reading);
        var scores = new float[candidates.count()];
        var row = new FeatureRow();
        int top = 0;
        for (int i = 0; i < scores.length; i++) {
            candidates.describe(i, row);
            scores[i] = model.score(row.finish()) - (candidates.isPastTheStory(i) ? PAST_THE_STORY : 0);
            top = scores[i] > scores[top] ? i : top;
        }
        best = top;
        score = scores[top];
        inside = spread(scores);
        pieces = new Pieces(text, candidates.element(top));
        container = reading.isStory() ? widened(candidates.element(top), pieces.after()) : candidates.element(top);
    }

    /** Takes in the story's further pieces, which may be too small for the model to mind. */
    private int widened(int chosen, BitSet further) {
        for (int line = further.nextSetBit(0); line >= 0; line = further.nextSetBit(line + 1)) {
            inside[line] = Math.max(inside[line], CHANCE_OF_A_PIECE);
        }
        return further.isEmpty() ? chosen : text.page.commonAncestor(chosen, text.lines.block(further.length() - 1));
    }

    /** Adds the evidence for the container that the model preferred. */
    void describe(FeatureRow row) {
        candidates.describe(best, row);
        row.add("score", score);
    }

    /** Hidden while the container shows. */
    boolean isHidden(int line) {
        return text.lines.isHidden(line)
                && !text.page.contains(text.lines.hider(line), container)
                && !text.surroundings.isWithheld(line);
    }

    float chanceInside(int line) {
        return inside[line];
    }

    private float[] spread(float[] scores) {
        Page page = text.page;
        var chances = new float[text.lines.count() + 1];
        float total = 0;
        for (int i = 0; i < scores.length; i++) {
            float odds =
                    (float) StrictMath.exp((reading.isStory() ? SHARPNESS : SHARPNESS_ELSEWHERE) * (scores[i] - score));
            chances[page.firstLine(candidates.element(i))] += odds;
            chances[page.endLine(candidates.element(i))] -= odds;
            total += odds;
        }
        float running = 0;
        for (int line = 0; line < chances.length; line++) {
            running += chances[line];
            chances[line] = running / total;
        }
        return chances;
    }
}
