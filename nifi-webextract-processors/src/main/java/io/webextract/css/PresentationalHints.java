package io.webextract.css;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Turns HTML's attributes for looks, such as {@code width} and {@code align}, into declarations. */
public final class PresentationalHints {
    private static final List<String> ATTRIBUTES = List.of(
            "width",
            "height",
            "align",
            "valign",
            "bgcolor",
            "border",
            "cellspacing",
            "nowrap",
            "hspace",
            "vspace",
            "size",
            "face",
            "clear",
            "dir",
            "topmargin",
            "leftmargin",
            "marginheight",
            "marginwidth",
            "wrap");

    private static final Set<String> EMBEDDED = Set.of("img", "iframe", "video", "embed", "object", "svg", "canvas");
    private static final Set<String> SIZED = Set.of("table", "td", "th", "tr", "col", "colgroup", "hr", "marquee");
    private static final List<String> FONT_SIZES =
            List.of("x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large");

    private final ElementTree tree;
    private final Elements elements;
    private final long[] bits;
    private final long anyBit;

    PresentationalHints(ElementTree tree) {
        this.tree = tree;
        elements = tree.elements;
        bits = ATTRIBUTES.stream().mapToLong(elements::attributeBit).toArray();
        anyBit = Arrays.stream(bits).reduce(0, (a, b) -> a | b);
    }

    /** The declarations as text, which is empty for most elements. */
    String of(int e) {
        String tag = elements.tagName(e);
        String hints = tag.equals("td") || tag.equals("th") ? fromTable(e) : "";
        long present = tree.attributeFilter(e) & anyBit;
        for (int i = 0; present != 0 && i < bits.length; i++) {
            String name = ATTRIBUTES.get(i);
            if ((present & bits[i]) != 0 && elements.hasAttr(e, name)) {
                String value = Syntax.lower(elements.attr(e, name).trim());
                int end = value.indexOf(';');
                hints = hints.concat(hint(tagOf(e), name, end < 0 ? value : value.substring(0, end)) + ";");
            }
        }
        return hints;
    }

    /** The number that an attribute's value starts with, or NaN. */
    public static float number(String value) {
        String trimmed = value.trim();
        int end = 0;
        while (end < trimmed.length() && (Syntax.isDigit(trimmed.charAt(end)) || trimmed.charAt(end) == '.')) {
            end++;
        }
        return Calculation.number(trimmed.substring(0, end));
    }

    private String tagOf(int e) {
        String tag = elements.tagName(e);
        return tag.equals("input") && elements.attr(e, "type").equalsIgnoreCase("image") ? "img" : tag;
    }

    private String fromTable(int cell) {
        int table = cell;
        for (int up = 0; up < 3 && tree.parent(table) >= 0; up++) {
            table = tree.parent(table);
        }
        String padding = tree.hasAttribute(table, "cellpadding")
                ? "padding:" + pixels(elements.attr(table, "cellpadding")) + ";"
                : "";
        return number(elements.attr(table, "border")) > 0 ? padding + "border:1px solid;" : padding;
    }

    private static String hint(String tag, String attribute, String value) {
        boolean embedded = EMBEDDED.contains(tag);
        return switch (attribute) {
            case "width", "height" ->
                embedded || (SIZED.contains(tag) && number(value) > 0) ? attribute + ":" + dimension(tag, value) : "";
            case "align" -> align(tag, embedded, value);
            case "valign" -> SIZED.contains(tag) || tag.equals("tbody") ? "vertical-align:" + value : "";
            case "bgcolor" -> "background-color:" + (Colors.read(value) == null ? "#" : "") + value;
            case "border" ->
                embedded || tag.equals("table") ? "border:solid " + (value.isEmpty() ? "1px" : pixels(value)) : "";
            case "cellspacing" -> "border-spacing:" + pixels(value);
            case "nowrap" -> tag.equals("td") || tag.equals("th") ? "white-space:nowrap" : "";
            case "hspace" -> embedded ? "margin-inline:" + pixels(value) : "";
            case "vspace" -> embedded ? "margin-block:" + pixels(value) : "";
            case "leftmargin", "marginwidth" -> tag.equals("body") ? "margin-inline:" + pixels(value) : "";
            case "topmargin", "marginheight" -> tag.equals("body") ? "margin-block:" + pixels(value) : "";
            case "wrap" -> tag.equals("pre") ? "white-space:pre-wrap" : "";
            case "size" -> tag.equals("font") ? fontSize(value) : "";
            case "face" -> tag.equals("font") ? "font-family:" + value : "";
            case "clear" -> tag.equals("br") ? "clear:" + value.replace("all", "both") : "";
            default -> "direction:" + value;
        };
    }

    private static String align(String tag, boolean embedded, String value) {
        boolean centred = value.equals("center") || value.endsWith("middle");
        if (embedded) {
            return centred ? "vertical-align:middle" : "float:" + value + ";vertical-align:" + value;
        }
        if (tag.equals("table")) {
            return centred ? "margin-inline:auto" : "float:" + value;
        }
        if (tag.equals("caption") && value.equals("bottom")) {
            return "caption-side:bottom";
        }
        return "text-align:-webkit-" + (centred ? "center" : value);
    }

    private static String fontSize(String value) {
        float size = value.startsWith("+")
                ? 3 + number(value.substring(1))
                : value.startsWith("-") ? 3 - number(value.substring(1)) : number(value);
        return Float.isNaN(size) ? "" : "font-size:" + FONT_SIZES.get(Math.clamp((int) size, 1, FONT_SIZES.size()) - 1);
    }

    private static String dimension(String tag, String value) {
        return value.endsWith("%") || (tag.equals("svg") && value.endsWith("em")) ? value : pixels(value);
    }

    private static String pixels(String value) {
        float number = number(value);
        return Float.isNaN(number) ? "" : (int) number + "px";
    }
}
