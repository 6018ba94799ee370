package io.webextract.news.body;

import io.webextract.kind.Claims;
import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;
import io.webextract.page.Page;

/** The container that the model prefers, and for each line the chance that the right container holds it. */
public final class Region {
    private static final int LINES_TO_A_TWIN = 16;
    private static final float CHANCE_OF_A_TWIN = 0.55f;
    private static final int BYLINE_LINES = 7;

    final Reading reading;
    final Prose text;
    final int container;
    private final Containers candidates;
    private final int best;
    private final float score;
    private final float[] inside;

    public Region(Reading reading, Forest model) {
        this.reading = reading;
        text = reading.text();
        candidates = new Containers(reading);
        var scores = new float[candidates.count()];
        var row = new FeatureRow();
        int top = 0;
        for (int i = 0; i < scores.length; i++) {
            candidates.describe(i, row);
            scores[i] = model.score(row.finish());
            top = scores[i] > scores[top] ? i : top;
        }
        best = top;
        score = scores[top];
        container = candidates.element(top);
        inside = spread(scores);
        addTwins();
    }

    /** A story can go on in boxes that are set like its container but lie far apart in the tree. */
    private void addTwins() {
        Page page = text.page;
        int line = page.endLine(container);
        for (int end = line + LINES_TO_A_TWIN; line < Math.min(end, text.lines.count()); line++) {
            int box = text.clean.ofLine(line) > 0 && text.signed.ofLine(line) == 0 ? twinAround(line) : Page.NONE;
            if (box != Page.NONE) {
                for (line = page.firstLine(box); line < page.endLine(box); line++) {
                    inside[line] = Math.max(inside[line], CHANCE_OF_A_TWIN);
                }
                end = line-- + LINES_TO_A_TWIN;
            }
        }
    }

    private int twinAround(int line) {
        Page page = text.page;
        int e = text.lines.block(line);
        while (page.depth(e) > page.depth(container)) {
            e = page.parent(e);
        }
        boolean isTwin = page.depth(e) == page.depth(container)
                && page.tag(e) == page.tag(container)
                && page.classNumber(e) == page.classNumber(container)
                && page.classNumber(e) != 0
                && text.mainHeadings.inside(e) == 0;
        return isTwin ? e : Page.NONE;
    }

    /** Fills a row for the model that knows a story at a glance. */
    public void describe(FeatureRow row) {
        candidates.describe(best, row);
        row.add("score", score);
        row.addShare("page's signed part", text.signed.all(), text.prose.all());
        row.addShare("page's teaser part", text.teasers.all(), text.prose.all());
        row.add("headline's size", text.headline == Page.NONE ? 0 : text.size.ofLine(text.headline));
        row.add("dated under headline", digitsUnderHeadline());
        row.add("claims to be an article", text.story.data().isArticle());
        Claims.addBriefly(row, text.page);
    }

    private int digitsUnderHeadline() {
        int most = 0;
        for (int line = text.headline + 1; line < Math.min(text.lines.count(), text.headline + BYLINE_LINES); line++) {
            most = Math.max(most, text.paragraphs.ofLine(line) > 0 ? 0 : text.lines.digits(line));
        }
        return most;
    }

    float chanceInside(int line) {
        return inside[line];
    }

    private float[] spread(float[] scores) {
        Page page = text.page;
        var chances = new float[text.lines.count() + 1];
        float total = 0;
        for (int i = 0; i < scores.length; i++) {
            float odds = (float) StrictMath.exp(scores[i] - score);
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
