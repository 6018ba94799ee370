package io.webextract.css;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every name that a declaration can have and that bears on layout, with the {@link Shorthand} that reads it. */
final class Shorthands {
    private static final Map<String, Shorthand> BY_NAME = new HashMap<>(1024);
    private static final NameFilter NAMES = new NameFilter();

    static {
        Property.ALL.forEach(property -> longhand(property.cssName(), property));
        sides("margin", "", Property.MARGIN_TOP);
        sides("padding", "", Property.PADDING_TOP);
        sides("inset", "", Property.TOP);
        sides("border", "-width", Property.BORDER_TOP_WIDTH);
        sides("border", "-style", Property.BORDER_TOP_STYLE);
        borders();
        pair("overflow", Property.OVERFLOW_X, Property.OVERFLOW_Y);
        pair("gap", Property.ROW_GAP, Property.COLUMN_GAP);
        pair("border-spacing", Property.BORDER_SPACING_X, Property.BORDER_SPACING_Y);
        pair("place-items", Property.ALIGN_ITEMS, Property.JUSTIFY_ITEMS);
        pair("place-self", Property.ALIGN_SELF, Property.JUSTIFY_SELF);
        pair("place-content", Property.ALIGN_CONTENT, Property.JUSTIFY_CONTENT);
        anyOrder("flex-flow", Property.FLEX_DIRECTION, Property.FLEX_WRAP);
        anyOrder("columns", Property.COLUMN_COUNT, Property.COLUMN_WIDTH);
        ownGrammars();
        grids();
        BY_NAME.put(
                "all",
                new Shorthand(
                        Property.ALL.stream()
                                .filter(p -> p != Property.DIRECTION)
                                .toList(),
                        words -> null,
                        false));
        otherNames();
        BY_NAME.keySet().forEach(NAMES::addAll);
    }

    private Shorthands() {}

    /** The shorthand that this part of a text names, or null if it has no bearing on layout. */
    static @Nullable Shorthand named(String text, int from, int end) {
        return NAMES.mayHave(text, from, end) ? BY_NAME.get(Syntax.lower(text.substring(from, end))) : null;
    }

    private static void ownGrammars() {
        add(
                "animation",
                words -> List.of(new Value.Words(words), Effects.fillMode(words)),
                Property.ANIMATION_NAME,
                Property.ANIMATION_FILL_MODE);
        add("white-space", Shorthands::whiteSpace, Property.WHITE_SPACE_COLLAPSE, Property.TEXT_WRAP_MODE);
        add("text-wrap", words -> List.of(pick(Property.TEXT_WRAP_MODE, words)), Property.TEXT_WRAP_MODE);
        add("container", words -> List.of(pick(Property.CONTAINER_TYPE, words)), Property.CONTAINER_TYPE);
        add("background", words -> List.of(Colors.among(words)), Property.BACKGROUND_COLOR);
        add("flex", Shorthands::flex, Property.FLEX_GROW, Property.FLEX_SHRINK, Property.FLEX_BASIS);
        add(
                "font",
                Fonts::shorthand,
                Property.FONT_WEIGHT,
                Property.FONT_SIZE,
                Property.LINE_HEIGHT,
                Property.FONT_FAMILY);
    }

    private static void grids() {
        add(
                "grid-template",
                GridGrammar::template,
                Property.GRID_TEMPLATE_ROWS,
                Property.GRID_TEMPLATE_COLUMNS,
                Property.GRID_TEMPLATE_AREAS);
        add(
                "grid",
                GridGrammar::grid,
                Property.GRID_TEMPLATE_ROWS,
                Property.GRID_TEMPLATE_COLUMNS,
                Property.GRID_TEMPLATE_AREAS,
                Property.GRID_AUTO_ROWS,
                Property.GRID_AUTO_COLUMNS,
                Property.GRID_AUTO_FLOW);
        add("grid-row", words -> GridGrammar.lines(words, 2), Property.GRID_ROW_START, Property.GRID_ROW_END);
        add("grid-column", words -> GridGrammar.lines(words, 2), Property.GRID_COLUMN_START, Property.GRID_COLUMN_END);
        add(
                "grid-area",
                words -> GridGrammar.lines(words, 4),
                Property.GRID_ROW_START,
                Property.GRID_COLUMN_START,
                Property.GRID_ROW_END,
                Property.GRID_COLUMN_END);
    }

    /** Old, logical and prefixed names, which must come after those that they stand for. */
    private static void otherNames() {
        aliases("word-wrap=overflow-wrap "
                + "grid-gap=gap grid-row-gap=row-gap grid-column-gap=column-gap inline-size=width block-size=height "
                + "min-inline-size=min-width max-inline-size=max-width min-block-size=min-height "
                + "max-block-size=max-height");
        for (String name : Syntax.words(
                "animation box-sizing box-orient box-pack box-align box-flex line-clamp transform flex flex-direction flex-wrap flex-flow "
                        + "flex-grow flex-shrink flex-basis order justify-content align-items align-self align-content columns "
                        + "column-count column-gap clip-path")) {
            aliases("-webkit-" + name + "=" + name);
        }
    }

    private static void add(
            String name, Function<List<String>, @Nullable List<@Nullable Value>> reader, Property... properties) {
        BY_NAME.put(name, new Shorthand(List.of(properties), reader, name.contains("-inline")));
    }

    private static void aliases(String list) {
        for (String entry : Syntax.words(list)) {
            List<String> names = Syntax.split(entry, '=');
            BY_NAME.put(names.get(0), Objects.requireNonNull(BY_NAME.get(names.get(1))));
        }
    }

    private static void longhand(String name, Property property) {
        add(name, words -> Collections.singletonList(property.grammar.read(words)), property);
    }

    private static void pair(String name, Property first, Property second) {
        add(
                name,
                words -> words.size() > 2
                        ? null
                        : Arrays.asList(first.grammar.read(words.getFirst()), second.grammar.read(words.getLast())),
                first,
                second);
    }

    private static void anyOrder(String name, Property first, Property second) {
        add(name, words -> Arrays.asList(pick(first, words), pick(second, words)), first, second);
    }

    private static Value pick(Property property, List<String> words) {
        for (String word : words) {
            Value value = property.grammar.read(word);
            if (value != null && value != Keyword.AUTO) {
                return value;
            }
        }
        return property.initial;
    }

    /** The one-to-four-value shorthand and the logical names, which are read as left to right. */
    private static void sides(String prefix, String suffix, Property top) {
        Property right = top.on(Side.RIGHT);
        Property bottom = top.on(Side.BOTTOM);
        Property left = top.on(Side.LEFT);
        add(prefix + suffix, words -> fourSides(top.grammar, words), top, right, bottom, left);
        pair(prefix + "-inline" + suffix, left, right);
        pair(prefix + "-block" + suffix, top, bottom);
        longhand(prefix + "-inline-start" + suffix, left);
        longhand(prefix + "-inline-end" + suffix, right);
        longhand(prefix + "-block-start" + suffix, top);
        longhand(prefix + "-block-end" + suffix, bottom);
    }

    private static List<@Nullable Value> fourSides(Grammar grammar, List<String> words) {
        List<@Nullable Value> values = new ArrayList<>(4);
        for (int i = 0; i < Math.max(4, words.size()); i++) {
            values.add(i < words.size() ? grammar.read(words.get(i)) : values.get(Math.max(0, i - 2)));
        }
        return values;
    }

    private static void borders() {
        border("border", Side.values());
        for (Side side : Side.values()) {
            border("border-" + Syntax.lower(side.name()), side);
        }
        border("border-inline", Side.LEFT, Side.RIGHT);
        border("border-block", Side.TOP, Side.BOTTOM);
        border("border-inline-start", Side.LEFT);
        border("border-inline-end", Side.RIGHT);
        aliases("border-block-start=border-top border-block-end=border-bottom");
    }

    private static void border(String name, Side... sides) {
        List<Property> properties = new ArrayList<>();
        for (Side side : sides) {
            properties.add(Property.BORDER_TOP_WIDTH.on(side));
            properties.add(Property.BORDER_TOP_STYLE.on(side));
        }
        BY_NAME.put(
                name,
                new Shorthand(
                        properties,
                        words -> {
                            Value width = pick(Property.BORDER_TOP_WIDTH, words);
                            Value style = pick(Property.BORDER_TOP_STYLE, words);
                            List<@Nullable Value> values = new ArrayList<>(properties.size());
                            while (values.size() < properties.size()) {
                                values.add(values.size() % 2 == 0 ? width : style);
                            }
                            return values;
                        },
                        name.contains("-inline")));
    }

    private static List<@Nullable Value> whiteSpace(List<String> words) {
        return switch (words.size() == 1 ? words.get(0) : "") {
            case "normal" -> List.of(Keyword.COLLAPSE, Keyword.WRAP);
            case "nowrap" -> List.of(Keyword.COLLAPSE, Keyword.NOWRAP);
            case "pre" -> List.of(Keyword.PRESERVE, Keyword.NOWRAP);
            case "pre-wrap" -> List.of(Keyword.PRESERVE, Keyword.WRAP);
            case "pre-line" -> List.of(Keyword.PRESERVE_BREAKS, Keyword.WRAP);
            default ->
                Arrays.asList(
                        Property.WHITE_SPACE_COLLAPSE.grammar.read(words.get(0)), pick(Property.TEXT_WRAP_MODE, words));
        };
    }

    private static List<@Nullable Value> flex(List<String> words) {
        if (words.get(0).equals("none")) {
            return flex(List.of("0", "0", "auto"));
        }
        List<@Nullable Value> values = new ArrayList<>(3);
        Value basis = Calculation.length("0%");
        for (String word : words) {
            Value factor = values.size() < 2 ? Grammars.NUMBER.read(word) : null;
            if (factor != null) {
                values.add(factor);
            } else {
                basis = Property.FLEX_BASIS.grammar.read(word);
            }
        }
        while (values.size() < 2) {
            values.add(new Value.Amount(1));
        }
        values.add(basis);
        return values;
    }
}
