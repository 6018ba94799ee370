package io.webextract.css;

import java.util.Map;

/** The media features of a desktop browser with a mouse and without scripts, for a window or a container this wide. */
record MediaFeatures(float width) {
    private static final Map<String, String> DISCRETE = Map.ofEntries(
            Map.entry("orientation", "landscape"),
            Map.entry("hover", "hover"),
            Map.entry("any-hover", "hover"),
            Map.entry("pointer", "fine"),
            Map.entry("any-pointer", "fine"),
            Map.entry("update", "fast"),
            Map.entry("display-mode", "browser"),
            Map.entry("color-gamut", "srgb"),
            Map.entry("dynamic-range", "standard"),
            Map.entry("prefers-color-scheme", "light"),
            Map.entry("prefers-contrast", "no-preference"),
            Map.entry("prefers-reduced-motion", "no-preference"),
            Map.entry("prefers-reduced-transparency", "no-preference"),
            Map.entry("scripting", "none"),
            Map.entry("forced-colors", "none"));

    /** Tests what stands between the brackets, in lower case. */
    Truth test(String text) {
        int colon = text.indexOf(':');
        if (colon >= 0) {
            return has(
                    text.substring(0, colon).trim(), text.substring(colon + 1).trim());
        }
        if (afterOperand(text, 0) < text.length()) {
            return range(text);
        }
        String state = DISCRETE.get(text);
        return state == null ? compare(text, ">", "0") : Truth.of(!state.startsWith("no"));
    }

    private Truth has(String name, String value) {
        String state = DISCRETE.get(name);
        if (state != null) {
            return Truth.of(state.equals(value));
        }
        int bound = name.startsWith("-webkit-") ? "-webkit-".length() : 0;
        boolean min = name.startsWith("min-", bound);
        return min || name.startsWith("max-", bound)
                ? compare(name.substring(0, bound) + name.substring(bound + "min-".length()), min ? ">=" : "<=", value)
                : compare(name, "=", value);
    }

    /** A chain of comparisons such as {@code 600px <= width < 900px}. */
    private Truth range(String text) {
        Truth all = Truth.TRUE;
        for (int start = 0, sign = afterOperand(text, 0); sign < text.length(); ) {
            int next = text.startsWith("=", sign + 1) ? sign + 2 : sign + 1;
            int end = afterOperand(text, next);
            String left = text.substring(start, sign).trim();
            String right = text.substring(next, end).trim();
            String operator = text.substring(sign, next);
            String mirrored = operator.contains("<") ? operator.replace('<', '>') : operator.replace('>', '<');
            all = all.and(
                    Float.isNaN(quantity(left)) ? compare(right, mirrored, left) : compare(left, operator, right));
            start = next;
            sign = end;
        }
        return all;
    }

    private static int afterOperand(String text, int from) {
        int end = from;
        while (end < text.length() && (text.charAt(end) < '<' || text.charAt(end) > '>')) {
            end++;
        }
        return end;
    }

    private Truth compare(String feature, String operator, String value) {
        float excess = quantity(feature) - literal(feature, value);
        return Float.isNaN(excess)
                ? Truth.UNKNOWN
                : Truth.of(operator.indexOf(excess < 0 ? '<' : excess > 0 ? '>' : '=') >= 0);
    }

    private float quantity(String feature) {
        return switch (feature) {
            case "width", "device-width", "inline-size" -> width;
            case "height", "device-height", "block-size" -> Viewport.HEIGHT;
            case "aspect-ratio", "device-aspect-ratio" -> width / Viewport.HEIGHT;
            case "resolution", "-webkit-device-pixel-ratio", "-webkit-transform-3d" -> 1;
            case "color" -> 8;
            case "monochrome", "color-index", "grid" -> 0;
            default -> Float.NaN;
        };
    }

    /** NaN unless the value is of the feature's kind. */
    private static float literal(String feature, String value) {
        if (feature.endsWith("width") || feature.endsWith("height") || feature.endsWith("size")) {
            Length length = Calculation.length(value);
            return length == null
                    ? Float.NaN
                    : length.computed(Viewport.FONT_SIZE, Viewport.FONT_SIZE).resolve(Float.NaN);
        }
        if (feature.equals("resolution")) {
            float perPixel = value.endsWith("dpi") ? 96 : value.endsWith("dpcm") ? 96 / 2.54f : 1;
            int unit = value.contains("dp") ? value.indexOf("dp") : value.indexOf('x');
            return Calculation.number(unit < 0 ? value : value.substring(0, unit)) / perPixel;
        }
        return Grammars.ratio(Syntax.words(value)) instanceof Value.Amount(float ratio)
                ? ratio
                : Calculation.number(value);
    }
}
