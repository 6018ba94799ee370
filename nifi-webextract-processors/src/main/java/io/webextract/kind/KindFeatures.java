package io.webextract.kind;

import io.webextract.model.FeatureRow;
import io.webextract.page.Page;

/** The row of numbers from which the models judge a page's kind. */
public final class KindFeatures {
    private KindFeatures() {}

    /** Fills the row. */
    public static FeatureRow describe(Page page, FeatureRow row) {
        return describe(page, LineTally.of(page), row);
    }

    static FeatureRow describe(Page page, LineTally tally, FeatureRow row) {
        var census = new ElementCensus(page, tally);
        TextFeatures.addTo(row, page, tally, census.heading());
        census.addTo(row);
        LabelFeatures.addTo(row, page, tally);
        Claims.addTo(row, page);
        return row;
    }
}
