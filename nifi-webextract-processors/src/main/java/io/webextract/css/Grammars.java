package io.webextract.css;

import static io.webextract.css.Grammar.keywords;
import static io.webextract.css.Grammar.single;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grammars that {@link Property} is built from, but for those of fonts, colours, grids and effects. */
final class Grammars {
    static final Grammar LENGTH = single(Calculation::length);
    static final Grammar NUMBER = single(word -> Calculation.read(word) instanceof Value.Amount a ? a : null);
    static final Grammar EXTENT = single(word -> word.startsWith("-") ? null : Calculation.length(word));
    static final Grammar OFFSET = LENGTH.or(keywords("auto"));
    private static final Grammar MEASURE = EXTENT.or(keywords("min-content max-content fit-content stretch "
            + "-webkit-min-content=min-content -webkit-max-content=max-content -webkit-fit-content=fit-content "
            + "-webkit-fill-available=stretch"));
    static final Grammar SIZE = MEASURE.or(keywords("auto"));
    static final Grammar MAX_SIZE = MEASURE.or(keywords("none=auto"));
    static final Grammar GAP = EXTENT.or(keywords("normal"));
    static final Grammar BORDER_WIDTH = single(Grammars::borderWidth);
    static final Grammar BORDER_STYLE = keywords("none hidden=none solid dotted=solid dashed=solid double=solid "
            + "groove=solid ridge=solid inset=solid outset=solid");
    static final Grammar OVERFLOW = keywords("visible hidden clip scroll auto=scroll overlay=scroll");
    static final Grammar DISPLAY = Grammars::display;
    static final Grammar ALIGNMENT = Grammars::alignment;

    private static final Grammar ALIGNMENT_WORD = keywords("auto normal stretch center start end flex-start flex-end "
            + "self-start=start self-end=end left right baseline space-between space-around space-evenly");
    private static final Grammar DISPLAY_WORD = Grammar.named(
                    "none contents inline block flow-root inline-block list-item flex inline-flex grid inline-grid "
                            + "table inline-table table-row-group table-header-group table-footer-group table-row "
                            + "table-cell table-caption table-column table-column-group flow=block ruby=inline "
                            + "-webkit-flex=flex -webkit-inline-flex=inline-flex",
                    Display::valueOf)
            .or(keywords("-webkit-box=webkit-box -webkit-inline-box=webkit-inline-box"));

    private Grammars() {}

    private static @Nullable Value borderWidth(String word) {
        return switch (word) {
            case "thin" -> Length.pixels(1);
            case "medium" -> Length.pixels(3);
            case "thick" -> Length.pixels(5);
            default -> EXTENT.read(word);
        };
    }

    private static @Nullable Value display(List<String> words) {
        if (words.size() == 1) {
            return DISPLAY_WORD.read(words);
        }
        List<String> inside = new ArrayList<>(words);
        boolean inline = inside.remove("inline");
        boolean item = inside.remove("list-item");
        if (!(inline || inside.remove("block") || item) || inside.size() > 1) {
            return null;
        }
        String kind = inside.isEmpty() ? "flow" : inside.get(0);
        if (inline) {
            return kind.equals("flow")
                    ? Display.INLINE
                    : DISPLAY_WORD.read("inline-" + kind.replace("flow-root", "block"));
        }
        return item ? Display.LIST_ITEM : DISPLAY_WORD.read(kind);
    }

    /** The last word decides: those before it are {@code safe}, {@code first} and their kin. */
    private static @Nullable Value alignment(List<String> words) {
        return words.size() > 2 ? null : ALIGNMENT_WORD.read(words.getLast());
    }

    static @Nullable Value ratio(List<String> words) {
        List<String> numbers = words.stream()
                .filter(word -> !word.equals("auto") && !word.equals("/"))
                .toList();
        if (numbers.isEmpty()) {
            return Keyword.AUTO;
        }
        float ratio =
                Calculation.number(numbers.get(0)) / (numbers.size() > 1 ? Calculation.number(numbers.get(1)) : 1);
        return ratio > 0 && ratio < Length.LIMIT ? new Value.Amount(ratio) : null;
    }

    /** Counters and images make a box but add no text. */
    static Value content(List<String> words) {
        if (words.get(0).equals("none") || words.get(0).equals("normal")) {
            return Keyword.NONE;
        }
        var text = new StringBuilder();
        String attribute = "";
        for (int i = 0; i < words.size() && !words.get(i).equals("/"); i++) {
            text.append(Syntax.isString(words.get(i)) ? Syntax.unquote(words.get(i)) : "");
            attribute = words.get(i).startsWith("attr(")
                    ? Syntax.lower(Syntax.arguments(words.get(i)).trim())
                    : attribute;
        }
        return new Value.Content(text.toString(), attribute);
    }
}
