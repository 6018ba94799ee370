package io.webextract.kind;

import io.webextract.model.FeatureRow;
import io.webextract.page.Page;

/** The row of numbers from which the models judge a page's kind. */
public final class KindFeatures {
    private final Page page;
    private final LineTally tally;
    private final ElementCensus census;
    private final LabelFeatures labels;

    KindFeatures(Page page, LineTally tally) {
        this.page = page;
        this.tally = tally;
        census = new ElementCensus(page, tally);
        labels = new LabelFeatures(page);
    }

    /** Fills the row. */
    public static FeatureRow describe(Page page, FeatureRow row) {
        return new KindFeatures(page, LineTally.of(page)).addTo(row);
    }

    FeatureRow addTo(FeatureRow row) {
        TextFeatures.addTo(row, page, tally, census.heading());
        new MainArea(page, tally, census.heading()).addTo(row);
        census.addTo(row);
        labels.addTo(row);
        Claims.addTo(row, page);
        return row;
    }

    /** Whether the labels, class names or links of the page's rows are at all like a forum's. */
    boolean hintsAtForum() {
        return labels.hintAtForum() || census.hintsAtForum();
    }
}
