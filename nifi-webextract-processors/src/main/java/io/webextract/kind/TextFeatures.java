package io.webextract.kind;

import static io.webextract.kind.LineTally.COUNTS;
import static io.webextract.kind.LineTally.CUT_SHORT;
import static io.webextract.kind.LineTally.HEADLINES;
import static io.webextract.kind.LineTally.LINES;
import static io.webextract.kind.LineTally.LINKED;
import static io.webextract.kind.LineTally.PROSE;
import static io.webextract.kind.LineTally.STAMPS;
import static io.webextract.kind.LineTally.TEXT;

import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.Page;

/** How much of a page is sentences, whether they stand together, and what follows its main heading. */
final class TextFeatures {
    private static final Hint[] PLACES = {
        Hint.ARTICLE, Hint.COMMENT, Hint.POST, Hint.REPLY, Hint.THREAD, Hint.TEASER, Hint.PRODUCT, Hint.LIST, Hint.ITEM
    };
    private static final int LINES_UNDER_HEADING = 20;

    private TextFeatures() {}

    static void addTo(FeatureRow row, Page page, LineTally tally, int heading) {
        int text = tally.total(TEXT);
        int prose = tally.total(PROSE);
        row.add("prose", prose);
        row.addShare("proseShare", prose, text);
        row.addShare("linkShare", tally.total(LINKED), text);
        row.add("headlines", tally.total(HEADLINES));
        row.addShare("prosePerHeadline", prose, 1 + tally.total(HEADLINES));
        row.add("stamps", tally.total(STAMPS));
        row.addShare("stampShare", tally.total(STAMPS), tally.total(LINES));
        row.addShare("countShare", tally.total(COUNTS), tally.total(LINES));

        row.add("cutShort", tally.total(CUT_SHORT));
        row.addShare("cutShortShare", tally.total(CUT_SHORT), tally.total(LINES));
        addUnderHeading(row, page, tally, heading);
        addPlaces(row, page, tally);
        addRecurrences(row, page, tally);
    }

    private static void addUnderHeading(FeatureRow row, Page page, LineTally tally, int heading) {
        int count = page.lines().count();
        int start = heading == Page.NONE ? count : page.endLine(heading);
        int end = Math.min(count, start + LINES_UNDER_HEADING);
        int farEnd = Math.min(count, start + 4 * LINES_UNDER_HEADING);
        row.add("weight", heading == Page.NONE ? 0 : tally.within(TEXT, heading));
        row.add("prose", tally.between(PROSE, start, end));
        row.addShare("linkShare", tally.between(LINKED, start, end), tally.between(TEXT, start, end));
        row.add("stamps", tally.between(STAMPS, start, Math.min(count, start + 6)));
        row.add("farProse", tally.between(PROSE, start, farEnd));
        row.add("farHeadlines", tally.between(HEADLINES, start, farEnd));
    }

    private static void addRecurrences(FeatureRow row, Page page, LineTally tally) {
        var stamps = new Recurrences(tally, 32);
        var headlines = new Recurrences(tally, 32);
        for (int line = 0; line < page.lines().count(); line++) {
            if (tally.at(STAMPS, line) > 0) {
                stamps.add(Recurrences.placeOf(page, page.lines().block(line)), line);
            } else if (tally.at(HEADLINES, line) > 0) {
                headlines.add(Recurrences.placeOf(page, page.lines().block(line)), line);
            }
        }
        stamps.addTo(row, "repeatedStamp");
        headlines.addTo(row, "repeatedHeadline");
    }

    private static void addPlaces(FeatureRow row, Page page, LineTally tally) {
        int[] prose = new int[PLACES.length];
        for (int line = 0; line < page.lines().count(); line++) {
            int weight = tally.at(PROSE, line);
            long hints = weight == 0 ? 0 : page.inheritedHints(page.lines().block(line));
            for (int place = 0; hints != 0 && place < PLACES.length; place++) {
                prose[place] += (hints & PLACES[place].bit()) != 0 ? weight : 0;
            }
        }
        for (int place = 0; place < PLACES.length; place++) {
            row.addShare(PLACES[place].name(), prose[place], tally.total(PROSE));
        }
    }
}
