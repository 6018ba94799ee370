package io.webextract.css;

import io.webextract.resource.Bundled;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The computed styles of one page's elements. */
public final class Cascade {
    /** A page with more styles that differ is refused. */
    private static final int MAX_STYLES = 100_000;

    private static final StyleSheet BROWSER = StyleSheet.parse(Bundled.text(Cascade.class, "browser.css"));
    private static final StyleSheet QUIRKS = StyleSheet.parse(Bundled.text(Cascade.class, "quirks.css"));
    private static final StyleSheet ESTIMATE = StyleSheet.parse(Bundled.text(Cascade.class, "estimate.css"));
    private static final List<String> REVEALING = List.of(
            "visibility:visible",
            "opacity:1",
            "content-visibility:visible",
            "clip:auto",
            "clip-path:none",
            "max-height:none",
            "transform:none",
            "scale:none");

    private final ElementTree tree;
    private final PageSheets sheets;
    private final PresentationalHints presentational;
    private final IntPredicate revealed;
    private final Budget budget;
    private final DeclarationReader reader;
    private final @Nullable Style[] styles;
    private final @Nullable Style[] befores;
    private final @Nullable Style[] afters;
    private final Map<StyleKey, Style> shared = new HashMap<>(1024);
    private final Map<String, Match> inlineStyles = new HashMap<>();
    private final Map<String, Match> attributeStyles = new HashMap<>();
    private final Map<String, Match> overrides = new HashMap<>();
    private int styleCount;

    /**
     * Styles every element but those inside one with {@code display: none}.
     *
     * @param revealed picks the elements that are to show whatever their styles say
     */
    public Cascade(Elements elements, PageSheets sheets, Mode mode, IntPredicate revealed, Budget budget) {
        this.revealed = revealed;
        tree = new ElementTree(elements, mode == Mode.QUIRKS);
        this.sheets = sheets;
        presentational = new PresentationalHints(tree);
        this.budget = budget;
        reader = new DeclarationReader(mode == Mode.QUIRKS);
        styles = new Style[tree.size()];
        befores = new Style[tree.size()];
        afters = new Style[tree.size()];
        tree.readAll();
        var index = new RuleIndex(tree, budget, reader);
        index.add(BROWSER, layer -> Match.BROWSER);
        if (mode == Mode.QUIRKS) {
            index.add(QUIRKS, layer -> Match.BROWSER);
        }
        if (!sheets.isComplete()) {
            index.add(ESTIMATE, layer -> Match.AUTHOR);
        }
        sheets.addTo(index);
        styleAll(index, StyleBuilder.viewport(new Variables(sheets.registrations, budget)));
    }

    /** Null inside an element with {@code display: none}. */
    public @Nullable Style style(int element) {
        return styles[element];
    }

    /** The style of the element's {@code ::before}, if that has content. */
    public @Nullable Style before(int element) {
        return befores[element];
    }

    /** The style of the element's {@code ::after}, if that has content. */
    public @Nullable Style after(int element) {
        return afters[element];
    }

    /** The style of a box that no element stands for. */
    public Style anonymous(Style parent, Display display) {
        var matches = new StyleKey();
        matches.add(
                parsed(inlineStyles, "display:" + Syntax.lower(display.name()).replace('_', '-'), Match.INLINE));
        return styleOf(matches, parent);
    }

    private void styleAll(RuleIndex index, Style viewport) {
        var own = new StyleKey();
        var before = new StyleKey();
        var after = new StyleKey();
        for (int e = 0; e < tree.size(); ) {
            own.clear();
            before.clear();
            after.clear();
            index.collect(e, own, before, after);
            addAttributes(e, own);
            Style parent = e == 0 ? viewport : Objects.requireNonNull(styles[tree.parent(e)]);
            Style style = styleOf(own, parent);
            style = style.is(Property.ANIMATION_FILL_MODE, Keyword.FORWARDS) ? animate(style, own, parent) : style;
            style = revealed.test(e) ? reveal(own, parent) : style;
            styles[e] = style;
            befores[e] = generated(before, style);
            afters[e] = generated(after, style);
            e = style.display() == Display.NONE ? tree.end(e) : e + 1;
        }
    }

    /** An animation that fills forwards leaves its last frame. One from a missing sheet is taken to fade in. */
    private Style animate(Style style, StyleKey matches, Style parent) {
        if (style.get(Property.ANIMATION_NAME) instanceof Value.Words(List<String> words)) {
            budget.spend(words.size());
            for (String word : words) {
                Rule frame = sheets.lastFrames.get(word);
                if (frame != null) {
                    String block = frame.block();
                    budget.spend(block.length());
                    matches.add(parsed(overrides, block, Match.OVERRIDE));
                }
            }
            if (!sheets.isComplete() && words.stream().noneMatch(sheets.lastFrames::containsKey)) {
                override(matches, "opacity:1");
            }
        }
        return styleOf(matches, parent);
    }

    /** An element that is not displayed gets its tag's display, or else is a block. */
    private Style reveal(StyleKey matches, Style parent) {
        REVEALING.forEach(declaration -> override(matches, declaration));
        for (String display : List.of("display:revert", "display:block")) {
            if (styleOf(matches, parent).display() == Display.NONE) {
                override(matches, display);
            }
        }
        return styleOf(matches, parent);
    }

    private void override(StyleKey matches, String declaration) {
        matches.add(parsed(overrides, declaration + "!important", Match.OVERRIDE));
    }

    private void addAttributes(int e, StyleKey matches) {
        String hints = presentational.of(e);
        if (!hints.isEmpty()) {
            matches.add(parsed(attributeStyles, hints, Match.ATTRIBUTES));
        }
        if (tree.hasAttribute(e, "style")) {
            Match inline = parsed(inlineStyles, tree.elements.attr(e, "style"), Match.INLINE);
            if (!inline.declarations().isEmpty()) {
                matches.add(inline);
            }
        }
    }

    private Match parsed(Map<String, Match> known, String text, int level) {
        Match match = known.get(text);
        if (match == null) {
            match = new Match(new Declarations(text, 0, text.length(), reader), Match.priority(level, 0, known.size()));
            budget.spend(match.declarations().cost);
            known.put(text, match);
        }
        return match;
    }

    private @Nullable Style generated(StyleKey matches, Style parent) {
        Style style = matches.setsContent() ? styleOf(matches, parent) : null;
        return style != null && style.get(Property.CONTENT) instanceof Value.Content ? style : null;
    }

    private Style styleOf(StyleKey matches, Style parent) {
        matches.setParent(parent, false);
        Style style = sharedStyle(matches, parent);
        if (style.needsParent) {
            matches.setParent(parent, true);
            style = sharedStyle(matches, parent);
        }
        return style;
    }

    private Style sharedStyle(StyleKey matches, Style parent) {
        Style style = shared.get(matches);
        if (style == null) {
            if (++styleCount > MAX_STYLES) {
                throw Budget.exceeded(MAX_STYLES, "different styles");
            }
            budget.spend(20L * matches.size());
            style = new StyleBuilder(parent, matches.sorted(), budget).build(styleCount);
            shared.put(matches.copy(), style);
        }
        return style;
    }
}
