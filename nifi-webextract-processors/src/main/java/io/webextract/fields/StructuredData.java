package io.webextract.fields;

import io.webextract.fields.JsonLdNode.Edge;
import io.webextract.fields.JsonLdNode.Text;
import io.webextract.page.Head;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * What a page states about its main subject in JSON-LD and meta tags. These are claims, to be checked against what the
 * page shows. A value that is absent or blank is null.
 */
public final class StructuredData {
    private static final Comparator<JsonLdNode> BY_RANK = Comparator.comparingInt(StructuredData::rankOf);

    private final Page page;
    private final Head head;
    private final List<JsonLdNode> nodes;

    /** The nodes that describe the page: articles first, then other works, then the web page itself. */
    private final List<JsonLdNode> subjects = new ArrayList<>();

    private @Nullable Site site;
    private @Nullable List<Author> authors;
    private final @Nullable String headline;
    private final @Nullable String socialTitle;
    private @Nullable List<StatedTitle> titles;

    /** Someone that JSON-LD calls the author. */
    public record Author(String name, boolean organisation) {}

    private StructuredData(Page page, List<JsonLdNode> nodes) {
        this.page = page;
        head = page.head();
        this.nodes = nodes;
        for (JsonLdNode node : nodes) {
            if (node.edge == Edge.MEMBER && rankOf(node) >= 0) {
                subjects.add(node);
            }
        }
        subjects.sort(BY_RANK);
        headline = text(Text.HEADLINE);
        socialTitle = meta("og:title", "twitter:title", "articletitle", "dc.title", "citation_title", "headline");
    }

    /** Reads the page's JSON-LD. No block, however broken, is an error. */
    public static StructuredData of(Page page) {
        List<String> blocks = page.head().jsonLd();
        // Some frameworks put the script's text into a meta tag.
        blocks = blocks.isEmpty() ? page.head().metas().getOrDefault("script:ld+json", blocks) : blocks;
        return new StructuredData(page, blocks.isEmpty() ? List.of() : JsonLdReader.read(blocks));
    }

    /** Without the JSON-LD, for a caller that can often spare its reading. */
    static StructuredData ofTags(Page page) {
        return new StructuredData(page, List.of());
    }

    /** The page's site, worked out on first use. */
    public Site site() {
        if (site == null) {
            site = new Site(page, this);
        }
        return site;
    }

    /** The title tag, the social title and the JSON-LD headline, as letters. */
    List<StatedTitle> titles() {
        if (titles == null) {
            titles =
                    List.of(new StatedTitle(head.title()), new StatedTitle(socialTitle()), new StatedTitle(headline()));
        }
        return titles;
    }

    private static int rankOf(JsonLdNode node) {
        if (node.isA("Article") || node.isA("Posting")) {
            return 0;
        }
        if (node.isA("WebSite") || node.isA("Object") || node.isA("Comment") || node.isA("Organization")) {
            return -1;
        }
        boolean work = node.get(Text.HEADLINE) != null || node.get(Text.PUBLISHED) != null || node.isA("Recipe");
        return node.isA("Page") ? 2 : work ? 1 : -1;
    }

    /** Whether JSON-LD calls the page an article or a posting. */
    public boolean isArticle() {
        return !subjects.isEmpty() && rankOf(subjects.getFirst()) == 0;
    }

    public boolean isLiveBlog() {
        return !subjects.isEmpty() && subjects.getFirst().isA("LiveBlog");
    }

    /** The JSON-LD headline. Its {@code name} is left alone, since that is so often the site's. */
    public @Nullable String headline() {
        return headline;
    }

    /** The title for social networks. */
    public @Nullable String socialTitle() {
        return socialTitle;
    }

    /** Whether the text is the JSON-LD headline, the social title, or the opening half of the title tag or more. */
    public boolean statesTitle(String text) {
        String title = head.title();
        return (title != null && title.startsWith(text) && 2 * text.length() >= title.length())
                || text.equals(headline())
                || text.equals(socialTitle());
    }

    /** JSON-LD's time of publication, unparsed. */
    public @Nullable String published() {
        return text(Text.PUBLISHED);
    }

    /** JSON-LD's time of creation, unparsed. */
    public @Nullable String created() {
        return text(Text.CREATED);
    }

    /** JSON-LD's time of the last change, unparsed. */
    public @Nullable String modified() {
        return text(Text.MODIFIED);
    }

    /** JSON-LD's authors, as written, with references followed. */
    public List<Author> authors() {
        if (authors != null) {
            return authors;
        }
        authors = new ArrayList<>();
        for (JsonLdNode node : linked(Edge.AUTHOR)) {
            String name = nameOf(node);
            if (name != null) {
                authors.add(new Author(name, node.isA("Organization")));
            }
        }
        return authors;
    }

    public @Nullable String publisher() {
        List<JsonLdNode> publishers = linked(Edge.PUBLISHER);
        return publishers.isEmpty() ? null : nameOf(publishers.getFirst());
    }

    public @Nullable String siteName() {
        String name = meta("og:site_name", "sitename");
        for (int i = 0; name == null && i < nodes.size(); i++) {
            name = nodes.get(i).isA("WebSite") ? nameOf(nodes.get(i)) : null;
        }
        name = name != null ? name : publisher();
        return name != null ? name : meta("application-name");
    }

    public @Nullable String description() {
        String description = meta("og:description", "description", "twitter:description", "dc.description");
        return description != null ? description : text(Text.DESCRIPTION);
    }

    /** The lead image's address, unresolved. */
    public @Nullable String image() {
        String image = meta("og:image", "og:image:url", "og:image:secure_url", "twitter:image", "twitter:image:src");
        if (image != null) {
            return image;
        }
        List<JsonLdNode> images = linked(Edge.IMAGE);
        return images.isEmpty() ? head.link("image_src") : images.getFirst().get(Text.URL);
    }

    /** The content of the first of these meta tags that the page has. */
    public @Nullable String meta(String... keys) {
        for (String key : keys) {
            List<String> contents = head.metas().get(key);
            String value = contents == null ? null : clean(contents.getFirst());
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private @Nullable String text(Text property) {
        for (JsonLdNode subject : subjects) {
            String value = clean(subject.get(property));
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    /** The nodes at this edge of the first subject that has any. */
    private List<JsonLdNode> linked(Edge edge) {
        List<JsonLdNode> linked = new ArrayList<>();
        for (int i = 0; linked.isEmpty() && i < subjects.size(); i++) {
            for (JsonLdNode child : subjects.get(i).children) {
                if (child.edge == edge) {
                    linked.add(definitionOf(child));
                }
            }
        }
        return linked;
    }

    private JsonLdNode definitionOf(JsonLdNode reference) {
        String id = reference.get(Text.ID);
        if (id != null && reference.get(Text.NAME) == null) {
            for (JsonLdNode node : nodes) {
                if (id.equals(node.get(Text.ID)) && (node.get(Text.NAME) != null || node.get(Text.URL) != null)) {
                    return node;
                }
            }
        }
        return reference;
    }

    private static @Nullable String nameOf(JsonLdNode node) {
        String name = clean(node.get(Text.NAME));
        if (name != null) {
            return name;
        }
        String given = node.get(Text.GIVEN_NAME);
        String family = node.get(Text.FAMILY_NAME);
        return clean((given == null ? "" : given) + " " + (family == null ? "" : family));
    }

    /** Sites often escape a metadata value twice. */
    private static @Nullable String clean(@Nullable String raw) {
        if (raw == null) {
            return null;
        }
        boolean escaped = raw.indexOf('&') >= 0 && raw.indexOf(';') > 0;
        String clean = TextJoiner.clean(escaped ? Parser.unescapeEntities(raw, true) : raw);
        return clean.isEmpty() ? null : clean;
    }
}
