package io.webextract.css;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The grammars of the font properties. */
final class Fonts {
    /** A size that follows from the default one is a multiple of it, since monospace text has a smaller default. */
    static final Value MEDIUM = new Value.Amount(1);

    static final Grammar SIZE = Grammar.single(Fonts::size);
    static final Grammar WEIGHT = Grammar.single(Fonts::weight);
    static final Grammar LINE_HEIGHT = Grammar.single(word -> word.startsWith("-") ? null : Calculation.read(word))
            .or(Grammar.keywords("normal"));

    private static final Set<String> SYSTEM_FONTS =
            Set.of("caption", "icon", "menu", "message-box", "small-caption", "status-bar");
    private static final float SIZE_STEP = 1.2f;

    private Fonts() {}

    private static @Nullable Value size(String word) {
        return switch (word) {
            case "xx-small" -> Length.pixels(9);
            case "x-small" -> Length.pixels(10);
            case "small" -> Length.pixels(13);
            case "medium" -> MEDIUM;
            case "large" -> Length.pixels(18);
            case "x-large" -> Length.pixels(24);
            case "xx-large" -> Length.pixels(32);
            case "xxx-large" -> Length.pixels(48);
            case "smaller" -> new Length.Linear(0, 0, 1 / SIZE_STEP, 0);
            case "larger" -> new Length.Linear(0, 0, SIZE_STEP, 0);
            default -> Grammars.EXTENT.read(word);
        };
    }

    private static @Nullable Value weight(String word) {
        return switch (word) {
            case "normal" -> new Value.Amount(400);
            case "bold" -> new Value.Amount(700);
            case "bolder" -> Keyword.BOLDER;
            case "lighter" -> Keyword.LIGHTER;
            default -> Calculation.number(word) >= 1 ? Calculation.read(word) : null;
        };
    }

    /** The first family that every system has, as one of the three whose widths are known. No web font loads. */
    static Value family(List<String> words) {
        for (String word : words) {
            switch (Syntax.unquote(word)) {
                case "sans-serif", "arial", "helvetica", "system-ui", "liberation sans" -> {
                    return Keyword.SANS_SERIF;
                }
                case "serif", "times", "times new roman" -> {
                    return Keyword.SERIF;
                }
                case "monospace", "courier", "courier new" -> {
                    return words.equals(List.of("monospace")) ? Keyword.MONOSPACE : Keyword.COURIER;
                }
                default -> {}
            }
        }
        return Keyword.SERIF;
    }

    /** The {@code font} shorthand as weight, size, line height and family. */
    static @Nullable List<@Nullable Value> shorthand(List<String> words) {
        Value weight = new Value.Amount(400);
        if (words.size() == 1 && SYSTEM_FONTS.contains(words.get(0))) {
            return List.of(weight, Length.pixels(Viewport.FONT_SIZE), Keyword.NORMAL, Keyword.SANS_SERIF);
        }
        for (int i = 0; i + 1 < words.size(); i++) {
            Value size = size(words.get(i));
            if (size != null) {
                boolean slash = words.get(i + 1).equals("/");
                int family = i + (slash ? 3 : 1);
                return family >= words.size()
                        ? null
                        : Arrays.asList(
                                weight,
                                size,
                                slash ? LINE_HEIGHT.read(words.get(i + 2)) : Keyword.NORMAL,
                                family(words.subList(family, words.size())));
            }
            Value given = weight(words.get(i));
            weight = given == null || words.get(i).equals("normal") ? weight : given;
        }
        return null;
    }
}
