package io.webextract.css;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the values of the grid properties. */
final class GridGrammar {
    private static final Grammar BREADTH = Grammars.EXTENT
            .or(Grammar.keywords("auto min-content max-content"))
            .or(Grammar.single(GridGrammar::fraction));
    private static final Grammar NO_TRACKS = Grammar.keywords("none subgrid");

    private GridGrammar() {}

    static @Nullable Value tracks(List<String> words) {
        Value keyword = NO_TRACKS.read(words.get(0));
        List<Value> parts = new ArrayList<>();
        return keyword != null ? keyword : addParts(words, parts, true) ? new GridValue.TrackList(parts, false) : null;
    }

    private static boolean addParts(List<String> words, List<Value> parts, boolean mayRepeat) {
        for (String word : words) {
            if (word.startsWith("[") && word.endsWith("]")) {
                Syntax.words(word.substring(1, word.length() - 1))
                        .forEach(name -> parts.add(new GridValue.LineName(name)));
            } else if (word.startsWith("repeat(")) {
                if (!mayRepeat || !addRepeat(Syntax.words(Syntax.arguments(word)), parts)) {
                    return false;
                }
            } else {
                Value track = track(word);
                if (track == null) {
                    return false;
                }
                parts.add(track);
            }
        }
        return parts.size() <= 4 * GridValue.MAX_TRACKS;
    }

    private static boolean addRepeat(List<String> words, List<Value> parts) {
        List<Value> repeated = new ArrayList<>();
        if (words.size() < 3 || !addParts(words.subList(2, words.size()), repeated, false) || repeated.isEmpty()) {
            return false;
        }
        String count = words.get(0);
        if (count.startsWith("auto-")) {
            return parts.add(new GridValue.TrackList(repeated, count.equals("auto-fit")));
        }
        float times = Calculation.number(count);
        for (int i = 0; i < times && parts.size() < GridValue.MAX_TRACKS; i++) {
            parts.addAll(repeated);
        }
        return times >= 1;
    }

    private static @Nullable Value track(String word) {
        if (word.startsWith("fit-content(")) {
            Length cap = Calculation.length(Syntax.arguments(word).trim());
            return cap == null ? null : new GridValue.Track(Keyword.AUTO, new GridValue.FitContent(cap));
        }
        List<String> bounds = word.startsWith("minmax(") ? Syntax.split(Syntax.arguments(word), ',') : List.of(word);
        Value min = BREADTH.read(bounds.getFirst());
        Value max = BREADTH.read(bounds.getLast());
        if (min == null || max == null) {
            return null;
        }
        return new GridValue.Track(min instanceof GridValue.Fraction ? Keyword.AUTO : min, max);
    }

    private static @Nullable Value fraction(String word) {
        float share = word.endsWith("fr") ? Calculation.number(word.substring(0, word.length() - 2)) : -1;
        return share >= 0 ? new GridValue.Fraction(share) : null;
    }

    static Value areas(List<String> words) {
        List<List<String>> rows = words.stream()
                .filter(Syntax::isString)
                .limit(GridValue.MAX_TRACKS)
                .map(row -> Syntax.words(Syntax.unquote(row)))
                .toList();
        return rows.isEmpty() ? Keyword.NONE : new GridValue.Areas(rows);
    }

    static Value flow(List<String> words) {
        boolean dense = words.contains("dense");
        return words.contains("column")
                ? dense ? Keyword.COLUMN_DENSE : Keyword.COLUMN
                : dense ? Keyword.DENSE : Keyword.ROW;
    }

    static @Nullable Value line(List<String> words) {
        int number = 0;
        String name = "";
        for (String word : words) {
            float value = Calculation.number(word);
            if (!Float.isNaN(value)) {
                number = Math.clamp((int) value, -GridValue.MAX_TRACKS, GridValue.MAX_TRACKS);
            } else if (word.equals("auto")) {
                return Keyword.AUTO;
            } else if (!word.equals("span")) {
                name = word;
            }
        }
        return number == 0 && name.isEmpty() ? null : new GridValue.Line(number, name, words.contains("span"));
    }

    /** Lines between slashes, starts before ends. A missing one repeats a name and is otherwise automatic. */
    static List<@Nullable Value> lines(List<String> words, int count) {
        List<@Nullable Value> lines = new ArrayList<>();
        for (String part : Syntax.split(String.join(" ", words), '/')) {
            lines.add(line(Syntax.words(part)));
        }
        while (lines.size() < count) {
            Value model = lines.get(Math.max(0, lines.size() - count / 2));
            lines.add(model instanceof GridValue.Line line && line.number() == 0 ? model : Keyword.AUTO);
        }
        return lines;
    }

    /** The {@code grid-template} shorthand as rows, columns and areas. */
    static List<@Nullable Value> template(List<String> words) {
        int slash = words.contains("/") ? words.indexOf("/") : words.size();
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < slash; i++) {
            String word = words.get(i);
            if (!Syntax.isString(word)) {
                rows.add(word);
            } else if (i + 1 == slash || track(words.get(i + 1)) == null) {
                rows.add("auto");
            }
        }
        return Arrays.asList(
                axis(rows), axis(words.subList(Math.min(slash + 1, words.size()), words.size())), areas(words));
    }

    /** The {@code grid} shorthand as the three templates, automatic rows, automatic columns and flow. */
    static List<@Nullable Value> grid(List<String> words) {
        List<String> sizes = new ArrayList<>(words);
        boolean flows = sizes.remove("auto-flow");
        boolean byColumn = words.indexOf("auto-flow") > words.indexOf("/");
        sizes.remove("dense");
        List<@Nullable Value> values = new ArrayList<>(template(sizes));
        values.addAll(List.of(
                Keyword.NONE,
                Keyword.NONE,
                flow(List.of(byColumn ? "column" : "row", words.contains("dense") ? "dense" : ""))));
        if (flows) {
            Collections.swap(values, byColumn ? 1 : 0, byColumn ? 4 : 3);
        }
        return values;
    }

    private static @Nullable Value axis(List<String> words) {
        return words.isEmpty() ? Keyword.NONE : tracks(words);
    }
}
