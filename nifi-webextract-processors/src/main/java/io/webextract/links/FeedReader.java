package io.webextract.links;

import io.webextract.fields.StoredUrl;
import io.webextract.fields.Uid;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import io.webextract.time.TimeScanner;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import okhttp3.HttpUrl;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Reads the entries of RSS 1 and 2, Atom, sitemaps and sitemap indexes. */
final class FeedReader {
    private static final Set<String> ENTRIES = Set.of("item", "entry", "url", "sitemap");
    private static final Set<String> SITEMAPS = Set.of("urlset", "sitemapindex");
    private static final Set<String> TO_THE_STORY = Set.of("", "alternate");
    private static final List<String> PUBLISHED = List.of("pubdate", "published", "publication_date", "date", "issued");
    /** These order a sitemap, but do not say when a story came out. */
    private static final List<String> CHANGED = List.of("lastmod", "updated");

    private static final int LONGEST_TIME = 100;
    private static final int MOST_BASES = 4;
    private static final int LONGEST_BASE = 2048;

    private record Entry(Link link, Instant changed) {}

    private final Page page;
    private final TimeContext times;

    private FeedReader(Page page) {
        this.page = page;
        times = TimeContext.of(null, page.fetchedAt(), page.zone());
    }

    static List<Link> read(Page page) {
        var reader = new FeedReader(page);
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (int e = 1; e < page.size(); e++) {
            if (ENTRIES.contains(localName(page.element(e)))) {
                Entry entry = reader.entry(page.element(e));
                if (entry != null) {
                    entries.putIfAbsent(entry.link().uid(), entry);
                }
                e = page.end(e) - 1;
            }
        }
        var ordered = new ArrayList<>(entries.values());
        if (SITEMAPS.contains(localName(page.element(0)))) {
            ordered.sort(Comparator.comparing(Entry::changed).reversed());
        }
        return ordered.stream().map(Entry::link).toList();
    }

    private @Nullable Entry entry(Element entry) {
        String url = StoredUrl.ofPage(page, address(entry));
        if (url == null) {
            return null;
        }
        Element news = child(entry, "news");
        Element details = news == null ? entry : news;
        PageTime published = time(details, PUBLISHED);
        PageTime changed = published == null ? time(entry, CHANGED) : published;
        var link = new Link(
                Uid.ofAddress(url),
                url,
                title(child(details, "title")),
                published == null ? null : published.iso(),
                localName(entry).equals("sitemap"));
        return new Entry(link, changed == null ? Instant.MIN : roughInstant(changed));
    }

    private @Nullable String address(Element entry) {
        Element location = child(entry, "loc");
        if (location != null) {
            return location.text();
        }
        Element link = storyLink(entry);
        if (link != null) {
            return againstBase(link);
        }
        Element guid = child(entry, "guid");
        boolean isLink =
                guid != null && !guid.attr("isPermaLink").equals("false") && HttpUrl.parse(guid.text()) != null;
        return guid != null && isLink ? guid.text() : null;
    }

    /** Atom may offer the story in several types, of which the web page is wanted. */
    private static @Nullable Element storyLink(Element entry) {
        Element other = null;
        for (Element link = entry.firstElementChild(); link != null; link = link.nextElementSibling()) {
            if (localName(link).equals("link")
                    && TO_THE_STORY.contains(link.attr("rel"))
                    && !written(link).isBlank()) {
                if (!link.hasAttr("type") || link.attr("type").contains("html")) {
                    return link;
                }
                other = other == null ? link : other;
            }
        }
        return other;
    }

    private static String written(Element link) {
        return link.hasAttr("href") ? link.attr("href") : link.ownText();
    }

    /** Any element can set the address that links below it are relative to, and that can be relative in its turn. */
    private String againstBase(Element link) {
        Deque<String> bases = new ArrayDeque<>();
        for (Element holder = link; holder != null && bases.size() < MOST_BASES; holder = holder.parent()) {
            String base = holder.attr("xml:base");
            if (!base.isBlank() && base.length() <= LONGEST_BASE) {
                bases.push(base);
            }
        }
        HttpUrl base = null;
        for (String inner : bases) {
            base = base == null ? page.resolveUrl(inner) : base.resolve(inner);
        }
        HttpUrl resolved = base == null ? null : base.resolve(written(link));
        return resolved == null ? written(link) : resolved.toString();
    }

    private static @Nullable String title(@Nullable Element title) {
        if (title == null) {
            return null;
        }
        String text = title.text();
        // RSS does not say whether a title is HTML; a closing tag or an entity shows that it is.
        boolean hasEntity =
                text.contains(";") && !Parser.unescapeEntities(text, true).equals(text);
        boolean isHtml = title.hasAttr("type") ? title.attr("type").equals("html") : text.contains("</") || hasEntity;
        String clean = TextJoiner.clean(isHtml ? Jsoup.parseBodyFragment(text).text() : text);
        return clean.isEmpty() ? null : clean;
    }

    private @Nullable PageTime time(Element entry, List<String> names) {
        for (String name : names) {
            Element stated = child(entry, name);
            String text = stated == null ? "" : stated.text();
            PrintedTime time = text.isEmpty() || text.length() > LONGEST_TIME ? null : TimeScanner.inAttribute(text);
            if (time != null) {
                return times.resolve(time);
            }
        }
        return null;
    }

    private static Instant roughInstant(PageTime time) {
        Instant exact = time.instant();
        return exact == null ? time.local().toInstant(ZoneOffset.UTC) : exact;
    }

    /** The child of this name, preferring one with no prefix: {@code title} to {@code media:title}. */
    private static @Nullable Element child(Element parent, String name) {
        Element prefixed = null;
        for (Element child = parent.firstElementChild(); child != null; child = child.nextElementSibling()) {
            if (child.normalName().equals(name)) {
                return child;
            }
            prefixed = prefixed == null && localName(child).equals(name) ? child : prefixed;
        }
        return prefixed;
    }

    private static String localName(Element element) {
        String name = element.normalName();
        return name.substring(name.indexOf(':') + 1);
    }
}
