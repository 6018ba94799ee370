package io.webextract.lab.visual;

import io.webextract.css.StyleSheets;
import io.webextract.lab.corpus.Words;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import io.webextract.visual.vbpa.Curtains;
import io.webextract.visual.vbpa.PageView;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A page's shown text as words, for finding labelled text in it. */
final class ShownWords {
    private static final int SHINGLE = 4;

    final PageView view;
    final List<String> words = new ArrayList<>();
    /** The piece that each word stands in. */
    final List<Region> pieces = new ArrayList<>();

    ShownWords(Page page) {
        view = new PageView(page, Curtains.opened(page, StyleSheets.NONE));
        for (Region text : view.tree().texts()) {
            var joined = new TextJoiner(text.text().chars());
            for (int run = text.text().firstRun(); run < text.text().endRun(); run++) {
                if (view.layout().textShown(run)) {
                    joined.append(page.runs(), run);
                }
            }
            for (String word : of(joined.toString())) {
                words.add(word);
                pieces.add(text);
            }
        }
    }

    static List<String> of(String text) {
        return Words.tokens(text.toLowerCase(Locale.ROOT));
    }

    /** For each piece, its number of words and how many of them lie in a run of four that the label has too. */
    Map<Region, Tally> tallies(String label) {
        List<String> wanted = of(label);
        Set<List<String>> shingles = new HashSet<>();
        for (int i = 0; i + SHINGLE <= wanted.size(); i++) {
            shingles.add(wanted.subList(i, i + SHINGLE));
        }
        Map<Region, Tally> tallies = new HashMap<>();
        int coveredUpTo = 0;
        for (int i = 0; i < words.size(); i++) {
            if (i + SHINGLE <= words.size() && shingles.contains(words.subList(i, i + SHINGLE))) {
                coveredUpTo = i + SHINGLE;
            }
            tallies.merge(pieces.get(i), new Tally(1, i < coveredUpTo ? 1 : 0), Tally::plus);
        }
        return tallies;
    }

    record Tally(int words, int hits) {
        static final Tally NONE = new Tally(0, 0);

        Tally plus(Tally other) {
            return new Tally(words + other.words, hits + other.hits);
        }
    }
}
