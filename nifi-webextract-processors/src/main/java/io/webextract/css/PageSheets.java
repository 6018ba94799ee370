package io.webextract.css;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import okhttp3.HttpUrl;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The sheets of one page in cascade order: its style elements, what it links, and what those import. */
public final class PageSheets {
    /** Further links and imports count as missing. */
    private static final int MAX_LINKED = 200;

    private static final int MAX_IMPORT_DEPTH = 8;

    /** A page with more CSS is refused. */
    private static final int MAX_CHARACTERS = 32 << 20;

    private record Placed(StyleSheet sheet, String layer) {}

    private final Function<String, @Nullable String> resolver;
    private final StyleSheets supplier;
    private final List<Placed> sheets = new ArrayList<>();
    private final Layers layers = new Layers();
    private final Deque<String> importing = new ArrayDeque<>();
    final Map<String, Variables.Registration> registrations = new HashMap<>();
    final Map<String, Rule> lastFrames = new HashMap<>();
    private int linked;
    private int rules;
    private long characters;
    private boolean complete = true;

    /**
     * Gathers the sheets.
     *
     * @param elements the page's {@code style} elements and links to sheets, in document order
     * @param resolver gives the absolute address for one that the page writes, or null
     */
    public PageSheets(List<Element> elements, Function<String, @Nullable String> resolver, StyleSheets supplier) {
        this.resolver = resolver;
        this.supplier = supplier;
        String chosen = "";
        for (Element element : elements) {
            // Sheets with a title are alternatives, of which the first one's set is used.
            String title = element.attr("title");
            boolean applies = applies(element);
            chosen = chosen.isEmpty() && applies ? title : chosen;
            if (!applies || !(title.isEmpty() || title.equals(chosen))) {
                continue;
            }
            if (element.nameIs("style")) {
                add(StyleSheet.parse(textOf(element)), null, "");
            } else {
                load(element.attr("href").trim(), null, "");
            }
        }
    }

    /** False if a linked or imported sheet that could move text was not to be had. */
    public boolean isComplete() {
        return complete;
    }

    void addTo(RuleIndex index) {
        for (Placed placed : sheets) {
            index.add(placed.sheet(), layer -> Match.AUTHOR + layers.rank(Layers.within(placed.layer(), layer)));
        }
    }

    /** A sheet marked for print until its {@code onload} handler runs is a screen sheet that loads late. */
    static boolean applies(Element element) {
        if (element.attributesSize() == 0) {
            return true;
        }
        String type = element.attr("type").trim();
        return (type.isEmpty() || type.regionMatches(true, 0, "text/css", 0, "text/css".length()))
                && !(element.nameIs("link") && element.hasAttr("disabled"))
                && !Syntax.lower(element.attr("rel")).contains("alternate")
                && (Conditions.media(element.attr("media"))
                        || element.attr("onload").contains("media"));
    }

    /** Unlike {@link Element#data}, this does not copy the text. */
    static String textOf(Element style) {
        return style.childNodeSize() == 1 && style.childNode(0) instanceof DataNode data
                ? data.getWholeData()
                : style.data();
    }

    private void load(String reference, @Nullable String base, String layer) {
        String address = resolve(reference, base);
        if (reference.isEmpty() || importing.contains(address)) {
            return;
        }
        StyleSheet sheet =
                ++linked > MAX_LINKED || importing.size() >= MAX_IMPORT_DEPTH ? null : supplier.sheet(address);
        if (sheet == null) {
            String lower = Syntax.lower(address);
            complete &= lower.contains("font") || lower.contains("icon");
            return;
        }
        importing.push(address);
        add(sheet, address, layer);
        importing.pop();
    }

    /** The base is the address of the importing sheet. That of a sheet saved beside its page is a relative path. */
    private String resolve(String reference, @Nullable String base) {
        HttpUrl baseUrl = base == null ? null : HttpUrl.parse(base);
        if (baseUrl != null) {
            HttpUrl resolved = baseUrl.resolve(reference);
            return resolved == null
                    ? reference
                    : Objects.requireNonNullElse(resolver.apply(resolved.toString()), reference);
        }
        String address = resolver.apply(reference);
        if (address != null) {
            return address;
        }
        return base == null || reference.contains(":") || reference.startsWith("/")
                ? reference
                : base.substring(0, base.lastIndexOf('/') + 1) + reference;
    }

    private void add(StyleSheet sheet, @Nullable String address, String layer) {
        rules += sheet.rules.size();
        characters += sheet.length;
        if (rules > SheetParser.MAX_RULES) {
            throw Budget.exceeded(SheetParser.MAX_RULES, "style rules");
        }
        if (characters > MAX_CHARACTERS) {
            throw Budget.exceeded(MAX_CHARACTERS, "characters of CSS");
        }
        int declared = 0;
        for (StyleSheet.Import imported : sheet.imports) {
            declare(sheet.layers.subList(declared, imported.layersBefore()), layer);
            declared = imported.layersBefore();
            load(imported.address(), address, Layers.within(layer, imported.layer()));
        }
        declare(sheet.layers.subList(declared, sheet.layers.size()), layer);
        registrations.putAll(sheet.registrations);
        lastFrames.putAll(sheet.lastFrames);
        sheets.add(new Placed(sheet, layer));
    }

    private void declare(List<String> names, String outer) {
        names.forEach(name -> layers.declare(Layers.within(outer, name)));
    }
}
