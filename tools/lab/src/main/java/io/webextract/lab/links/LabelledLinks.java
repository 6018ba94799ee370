package io.webextract.lab.links;

import io.webextract.fields.Address;
import io.webextract.lab.corpus.Corpus;
import io.webextract.lab.corpus.Gold;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.resource.Bundled;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.Jsoup;

/**
 * A page with its story links, as {@code story-links.tsv} labels them.
 *
 * @param unjudged links that count neither for nor against a result
 */
record LabelledLinks(String name, Page page, Set<Address> stories, Set<Address> unjudged) {
    static List<LabelledLinks> all(Corpus corpus) {
        return Bundled.text(LabelledLinks.class, "story-links.tsv")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> of(corpus, line.split("\t", -1)))
                .toList();
    }

    private static LabelledLinks of(Corpus corpus, String[] columns) {
        Gold gold = corpus.set(columns[0]).stream()
                .filter(candidate -> candidate.id().equals(columns[1]))
                .findFirst()
                .orElseThrow();
        String saved = new String(gold.bytes(), StandardCharsets.UTF_8);
        Page page = PageReader.standard().read(PageInput.of(mended(saved)).withUrl(gold.url()));
        List<String> hrefs = Jsoup.parse(saved).body().select("a[href]").stream()
                .map(link -> link.attr("href").strip().replaceAll("#.*", ""))
                .distinct()
                .map(LabelledLinks::mended)
                .toList();
        Set<Address> stories = addresses(page, hrefs, columns[2]);
        Set<Address> unjudged = addresses(page, hrefs, columns.length > 3 ? columns[3] : "");
        unjudged.removeAll(stories);
        return new LabelledLinks(columns[0] + '/' + columns[1], page, stories, unjudged);
    }

    /** The archive that some pages come from broke their links on purpose. */
    private static String mended(String text) {
        return text.replace("httpdisabled:", "http:");
    }

    private static Set<Address> addresses(Page page, List<String> hrefs, String ranges) {
        var addresses = new HashSet<Address>();
        for (String range : ranges.isEmpty() ? new String[0] : ranges.split(",", -1)) {
            int first = Integer.parseInt(range.substring(0, (range + '-').indexOf('-')));
            int last = Integer.parseInt(range.substring(range.indexOf('-') + 1));
            for (String href : hrefs.subList(first, last + 1)) {
                Address address = Address.of(page, href);
                if (address != null) {
                    addresses.add(address);
                }
            }
        }
        return addresses;
    }
}
