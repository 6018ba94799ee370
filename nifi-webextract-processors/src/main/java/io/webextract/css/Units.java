package io.webextract.css;

import org.jspecify.annotations.Nullable;

/** Reads a number with or without a unit. */
final class Units {
    private static final int MAX_DIGITS = 40;
    private static final float INCH = 96;

    private Units() {}

    /** A {@link Length} or a {@link Value.Amount}, or null. */
    static @Nullable Value read(String word) {
        int i = word.startsWith("-") || word.startsWith("+") ? 1 : 0;
        double digits = 0;
        double scale = word.startsWith("-") ? -1 : 1;
        boolean fraction = false;
        boolean endsInDigit = false;
        for (; i < Math.min(word.length(), MAX_DIGITS); i++) {
            char c = word.charAt(i);
            if (!Syntax.isDigit(c) && (c != '.' || fraction)) {
                break;
            }
            endsInDigit = c != '.';
            digits = endsInDigit ? digits * 10 + (c - '0') : digits;
            scale *= fraction ? 10 : 1;
            fraction |= !endsInDigit;
        }
        int unit = afterExponent(word, i);
        double power = unit == i ? 1 : Math.pow(10, Integer.parseInt(word, i + 1, unit, 10));
        return endsInDigit ? withUnit(Length.bounded((float) (digits / scale * power)), word.substring(unit)) : null;
    }

    private static int afterExponent(String word, int at) {
        int first = word.startsWith("e-", at) || word.startsWith("e+", at) ? at + 2 : at + 1;
        int end = first;
        while (word.startsWith("e", at)
                && end < Math.min(word.length(), first + 2)
                && Syntax.isDigit(word.charAt(end))) {
            end++;
        }
        return end > first ? end : at;
    }

    private static @Nullable Value withUnit(float number, String unit) {
        return switch (unit) {
            case "" -> new Value.Amount(number);
            case "px" -> Length.pixels(number);
            // 0% is still a percentage: of an unknown base it is unknown.
            case "%" -> new Length.Linear(0, number == 0 ? Float.MIN_NORMAL : number / 100, 0, 0);
            case "em", "ic" -> new Length.Linear(0, 0, number, 0);
            case "rem" -> new Length.Linear(0, 0, 0, number);
            case "ex" -> new Length.Linear(0, 0, number * 0.52f, 0);
            case "ch" -> new Length.Linear(0, 0, number * 0.556f, 0);
            case "cap" -> new Length.Linear(0, 0, number * 0.688f, 0);
            case "lh" -> new Length.Linear(0, 0, number * 1.4f, 0);
            case "rlh" -> new Length.Linear(0, 0, 0, number * 1.4f);
            case "pt" -> Length.pixels(number * INCH / 72);
            case "pc" -> Length.pixels(number * INCH / 6);
            case "in" -> Length.pixels(number * INCH);
            case "cm" -> Length.pixels(number * INCH / 2.54f);
            case "mm" -> Length.pixels(number * INCH / 25.4f);
            case "q" -> Length.pixels(number * INCH / 101.6f);
            default -> ofViewport(number, unit);
        };
    }

    /** The small, large and dynamic viewports are all the window, and a container is taken for it too. */
    private static @Nullable Value ofViewport(float number, String unit) {
        boolean prefixed =
                unit.startsWith("sv") || unit.startsWith("lv") || unit.startsWith("dv") || unit.startsWith("cq");
        return switch (prefixed ? "v" + unit.substring(2) : unit) {
            case "vw", "vi", "vmax" -> Length.pixels(number * Viewport.WIDTH / 100);
            case "vh", "vb", "vmin" -> Length.pixels(number * Viewport.HEIGHT / 100);
            default -> null;
        };
    }
}
