package io.webextract.page;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Attributes;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What a page says about itself, wherever in the markup it says so. Absent or blank values are null. */
public final class Head {
    private static final List<String> META_KEYS = List.of("name", "property", "itemprop", "http-equiv");

    private final Map<String, List<String>> metas = new HashMap<>(64);
    private final Tree tree;
    private final Map<String, Integer> firstLinks = new HashMap<>();
    private final List<Integer> styles = new ArrayList<>();
    private final List<String> jsonLd = new ArrayList<>();
    private @Nullable String title;
    private @Nullable String base;
    private int scriptCount;
    private long embeddedBytes;

    Head(Tree tree) {
        this.tree = tree;
        for (int e = 0; e < tree.size; e++) {
            switch (tree.tags[e]) {
                case META -> addMeta(tree.elements[e].attributes());
                case LINK -> addLink(e);
                case STYLE -> addStyle(e);
                case SCRIPT -> addScript(e);
                case TITLE -> title = title == null ? present(tree.elements[e].ownText()) : title;
                case BASE -> base = base == null ? present(tree.attribute(e, "href")) : base;
                default -> {}
            }
        }
    }

    /** The title tag's text. */
    public @Nullable String title() {
        return title;
    }

    /** The first content of a meta tag whose name, property, itemprop or http-equiv is this lower-case key. */
    public @Nullable String meta(String key) {
        List<String> contents = metas.get(key);
        return contents == null ? null : present(contents.getFirst());
    }

    /** Every meta tag's content, uncleaned, by its lower-case key. The keys are in no order. */
    public Map<String, List<String>> metas() {
        return Collections.unmodifiableMap(metas);
    }

    /** The href, unresolved, of the first link tag with this lower-case rel. */
    public @Nullable String link(String rel) {
        Integer link = firstLinks.get(rel);
        return link == null ? null : present(tree.attribute(link, "href"));
    }

    /** The style elements and the links to style sheets, in document order. */
    public List<Element> styles() {
        return styles.stream().map(tree::complete).toList();
    }

    /** The style elements, or none where together they are longer than this. */
    List<Element> embeddedStyles(int mostBytes) {
        List<Element> embedded = new ArrayList<>();
        for (int i = 0; i < styles.size() && embeddedBytes <= mostBytes; i++) {
            if (tree.tags[styles.get(i)] == HtmlTag.STYLE) {
                embedded.add(tree.complete(styles.get(i)));
            }
        }
        return embedded;
    }

    /** The text of each JSON-LD script. */
    public List<String> jsonLd() {
        return Collections.unmodifiableList(jsonLd);
    }

    /** How many other scripts there are. Their text is not kept. */
    public int scriptCount() {
        return scriptCount;
    }

    @Nullable
    String base() {
        return base;
    }

    private void addMeta(Attributes attributes) {
        String content = attributes.get("content");
        if (content.isBlank()) {
            return;
        }
        for (String kind : META_KEYS) {
            String key = attributes.get(kind);
            if (!key.isEmpty()) {
                metas.computeIfAbsent(key.strip().toLowerCase(Locale.ROOT), unused -> new ArrayList<>(1))
                        .add(content);
            }
        }
    }

    private void addStyle(int style) {
        styles.add(style);
        embeddedBytes += tree.dataSize(style);
    }

    private void addLink(int link) {
        String rel = tree.attribute(link, "rel").strip().toLowerCase(Locale.ROOT);
        if (rel.contains("stylesheet")) {
            styles.add(link);
        } else {
            firstLinks.putIfAbsent(rel, link);
        }
    }

    private void addScript(int script) {
        if (tree.attribute(script, "type").toLowerCase(Locale.ROOT).contains("ld+json")) {
            jsonLd.add(tree.data(script));
        } else {
            scriptCount++;
        }
    }

    private static @Nullable String present(String raw) {
        String clean = TextJoiner.clean(raw);
        return clean.isEmpty() ? null : clean;
    }
}
