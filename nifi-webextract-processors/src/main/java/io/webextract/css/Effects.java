package io.webextract.css;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grammars of opacity, clipping, transforms and their kin, as far as they move text or hide it. */
final class Effects {
    private Effects() {}

    static @Nullable Value opacity(String word) {
        Value value = Calculation.read(word);
        return value instanceof Length percentage
                ? word.contains("%") ? new Value.Amount(percentage.resolve(1)) : null
                : value;
    }

    static @Nullable Value clip(String word) {
        if (!word.startsWith("rect(")) {
            return word.equals("auto") ? Keyword.AUTO : null;
        }
        List<Value> edges = new ArrayList<>();
        for (String edge : Syntax.words(Syntax.arguments(word).replace(',', ' '))) {
            Value value = Grammars.OFFSET.read(edge);
            if (value == null) {
                return null;
            }
            edges.add(value);
        }
        return edges.size() == Side.values().length ? new Value.ClipRect(edges) : null;
    }

    /** Only a path that leaves nothing matters. */
    static Value clipPath(List<String> words) {
        String shape = words.get(0);
        return shape.equals("inset(50%)") || shape.equals("inset(100%)") || shape.equals("circle(0)")
                ? Keyword.HIDDEN
                : Keyword.NONE;
    }

    static @Nullable Value transform(List<String> calls) {
        Length x = Length.ZERO;
        Length y = Length.ZERO;
        boolean vanishes = false;
        for (String call : calls.subList(0, Math.min(calls.size(), 16))) {
            if (!call.endsWith(")")) {
                return call.equals("none") ? Keyword.NONE : null;
            }
            List<String> arguments = Syntax.split(Syntax.arguments(call), ',');
            switch (call.substring(0, Math.max(0, call.indexOf('(')))) {
                case "translate", "translate3d", "translatex" -> {
                    x = Length.sum(x, lengthAt(arguments, 0));
                    y = Length.sum(y, lengthAt(arguments, 1));
                }
                case "translatey" -> y = Length.sum(y, lengthAt(arguments, 0));
                case "matrix" -> {
                    x = Length.sum(x, lengthAt(List.of(arguments.get(Math.max(0, arguments.size() - 2)) + "px"), 0));
                    y = Length.sum(y, lengthAt(List.of(arguments.getLast() + "px"), 0));
                }
                case "scale", "scalex", "scaley", "scale3d" -> vanishes |= scale(arguments) == Keyword.HIDDEN;
                default -> {}
            }
        }
        return new Value.Shift(x, y, vanishes);
    }

    static Value translate(List<String> words) {
        return words.get(0).equals("none")
                ? Keyword.NONE
                : new Value.Shift(lengthAt(words, 0), lengthAt(words, 1), false);
    }

    private static Length lengthAt(List<String> words, int index) {
        Length length = index < words.size() ? Calculation.length(words.get(index)) : null;
        return length == null ? Length.ZERO : length;
    }

    static Value scale(List<String> words) {
        return words.stream().limit(2).anyMatch(factor -> Calculation.number(factor.replace("%", "")) == 0)
                ? Keyword.HIDDEN
                : any(words);
    }

    /** Only whether there is a shadow or a filter matters. */
    static Value any(List<String> words) {
        return words.get(0).equals("none") ? Keyword.NONE : Keyword.VISIBLE;
    }

    static Value willChange(List<String> words) {
        return words.contains("transform") || words.contains("filter") ? Keyword.VISIBLE : Keyword.NONE;
    }

    static Value contain(List<String> words) {
        boolean paint = words.contains("paint") || words.contains("content") || words.contains("strict");
        return paint ? Keyword.PAINT : words.contains("layout") ? Keyword.LAYOUT : Keyword.NONE;
    }

    /** Whether an animation leaves the element as its last frame has it. */
    static Value fillMode(List<String> words) {
        boolean fills = words.contains("forwards") || words.contains("both");
        return fills && !words.contains("infinite") && !words.contains("reverse") ? Keyword.FORWARDS : Keyword.NONE;
    }
}
