package io.webextract.lab.kind;

import io.webextract.fields.Address;
import io.webextract.lab.body.MadeStories;
import io.webextract.lab.corpus.Gold;
import io.webextract.page.Page;
import io.webextract.resource.Bundled;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A page to learn kinds from.
 *
 * @param kind the corpus's name for its kind
 */
public record Specimen(String kind, Page page, double weight) {
    private static final double WEIGHT_OF_MADE_PAGES = 0.35;
    private static final double WEIGHT_OF_NEWS = 2.5;
    private static final Set<String> NEWS_SETS = Set.of("zh-news", "publishers", "magic-article");
    private static final Map<String, String> CORRECTIONS = Bundled.text(Specimen.class, "kinds.tsv")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split("\t", -1))
            .collect(Collectors.toMap(columns -> columns[0] + '/' + columns[1], columns -> columns[2]));

    /** A saved page, then its poorer copies and the pages composed from it. */
    public static List<Specimen> allFrom(Gold gold, Page page) {
        String kind = kindOf(gold);
        var all = new ArrayList<Specimen>();
        // Losing a news story costs more than any other mistake, and they are few among the corpus's articles.
        double weight = NEWS_SETS.contains(gold.set()) ? WEIGHT_OF_NEWS : 1;
        all.add(new Specimen(kind, page, weight));
        PageVariants.of(page).forEach(copy -> all.add(new Specimen(kind, copy, weight * WEIGHT_OF_MADE_PAGES)));
        // Chinese indexes and threads are the scarcest, so Chinese articles are used twice and others by halves.
        int rounds = "zh".equals(gold.lang()) ? 2 : 1 - Math.floorMod(gold.id().hashCode(), 2);
        for (int round = 0; kind.equals("article") && round < rounds; round++) {
            for (var made : ComposedPages.from(page, gold.id().hashCode() * 7919L + round)) {
                all.add(new Specimen(made.getKey(), made.getValue(), WEIGHT_OF_MADE_PAGES));
            }
        }
        MadeStories.from(gold, page)
                .forEach(made -> all.add(new Specimen("article", made.page(), WEIGHT_OF_MADE_PAGES)));
        return all;
    }

    /** Empty for a page that teaches nothing. A home page with no label is a portal. */
    static String kindOf(Gold gold) {
        String kind = CORRECTIONS.getOrDefault(gold.set() + '/' + gold.id(), gold.kind());
        Address address = Address.parse(gold.url());
        return kind.equals("none") ? "" : kind.isEmpty() && address != null && address.isHome() ? "portal" : kind;
    }
}
