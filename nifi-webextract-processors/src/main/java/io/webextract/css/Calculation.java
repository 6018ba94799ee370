package io.webextract.css;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads numbers and lengths, with {@code calc()}, {@code min()}, {@code max()}, {@code clamp()} and their kin. */
final class Calculation {
    /** Bounds the depth of the recursion here and of the lengths that come out. */
    private static final int MAX_OPERANDS = 100;

    private static final Set<String> STRATEGIES = Set.of("nearest", "up", "down", "to-zero");

    private int operands;

    private Calculation() {}

    /** A {@link Length} or a {@link Value.Amount}, or null. */
    static @Nullable Value read(String word) {
        return word.endsWith(")") ? new Calculation().operand(word) : Units.read(word);
    }

    static @Nullable Length length(String word) {
        Value value = read(word);
        if (value instanceof Value.Amount amount) {
            return amount.number() == 0 ? Length.ZERO : null;
        }
        return (Length) value;
    }

    /** The number, or NaN. */
    static float number(String word) {
        return read(word) instanceof Value.Amount amount ? amount.number() : Float.NaN;
    }

    private static @Nullable Value constant(String word) {
        return switch (word) {
            case "pi" -> new Value.Amount((float) Math.PI);
            case "infinity" -> new Value.Amount(Length.LIMIT);
            case "-infinity" -> new Value.Amount(-Length.LIMIT);
            default -> Units.read(word);
        };
    }

    private @Nullable Value operand(String word) {
        int open = word.indexOf('(');
        if (++operands > MAX_OPERANDS) {
            return null;
        }
        if (open < 0) {
            return constant(word);
        }
        List<String> parts = Syntax.split(Syntax.arguments(word), ',');
        return switch (word.substring(0, open)) {
            case "", "calc", "-webkit-calc" -> parts.size() == 1 ? sum(parts.get(0)) : null;
            case "min" -> extreme(false, parts);
            case "max" -> extreme(true, parts);
            case "clamp" ->
                parts.size() == 3 ? bound(true, parts.get(0), bound(false, parts.get(2), sum(parts.get(1)))) : null;
            case "abs" -> extreme(true, sum(parts.get(0)), times(sum(parts.get(0)), new Value.Amount(-1)));
            // Rounding moves a length by less than its step, which sheets keep small.
            case "round" -> sum(parts.get(STRATEGIES.contains(parts.get(0)) && parts.size() > 1 ? 1 : 0));
            case "env" -> parts.get(0).startsWith("safe-area") || parts.size() < 2 ? Length.ZERO : sum(parts.get(1));
            default -> null;
        };
    }

    private @Nullable Value bound(boolean larger, String limit, @Nullable Value value) {
        return limit.equals("none") ? value : extreme(larger, sum(limit), value);
    }

    private @Nullable Value sum(String text) {
        List<String> words = Syntax.words(text);
        Value total = null;
        Value term = words.size() % 2 == 1 ? operand(words.get(0)) : null;
        for (int i = 1; term != null && i < words.size(); i += 2) {
            Value next = operand(words.get(i + 1));
            String operator = words.get(i);
            if (operator.equals("*")) {
                term = next instanceof Value.Amount ? times(term, next) : times(next, term);
            } else if (operator.equals("/")) {
                term = next instanceof Value.Amount(float divisor) && divisor != 0
                        ? times(term, new Value.Amount(Length.bounded(1 / divisor)))
                        : null;
            } else {
                total = total == null ? term : plus(total, term);
                boolean valid = total != null && (operator.equals("+") || operator.equals("-"));
                term = valid ? times(next, new Value.Amount(operator.equals("+") ? 1 : -1)) : null;
            }
        }
        return total == null ? term : plus(total, term);
    }

    private static @Nullable Value times(@Nullable Value value, @Nullable Value factor) {
        if (!(factor instanceof Value.Amount(float by))) {
            return null;
        }
        if (value instanceof Value.Amount(float number)) {
            return new Value.Amount(Length.bounded(number * by));
        }
        return value instanceof Length length ? length.times(by) : null;
    }

    private static @Nullable Value plus(Value a, @Nullable Value b) {
        if (a instanceof Value.Amount(float x) && b instanceof Value.Amount(float y)) {
            return new Value.Amount(x + y);
        }
        return a instanceof Length x && b instanceof Length y ? Length.sum(x, y) : null;
    }

    private @Nullable Value extreme(boolean larger, List<String> parts) {
        Value result = sum(parts.get(0));
        for (int i = 1; result != null && i < parts.size(); i++) {
            result = extreme(larger, result, sum(parts.get(i)));
        }
        return result;
    }

    private static @Nullable Value extreme(boolean larger, @Nullable Value a, @Nullable Value b) {
        if (a instanceof Value.Amount(float x) && b instanceof Value.Amount(float y)) {
            return new Value.Amount(larger ? Math.max(x, y) : Math.min(x, y));
        }
        return a instanceof Length x && b instanceof Length y ? new Length.Extreme(larger, x, y) : null;
    }
}
