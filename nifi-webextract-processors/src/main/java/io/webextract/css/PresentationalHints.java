package io.webextract.css;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns HTML's attributes for looks, such as {@code width} and {@code align}, into declarations. */
public final class PresentationalHints {

    private static final Set<String> EMBEDDED = Set.of("img", "iframe", "video", "embed", "object", "svg", "canvas");

    private static final List<String> OF_ANY_TAG = List.of("dir");
    private static final Map<String, List<String>> BY_TAG = new HashMap<>();

    private static final List<String> FONT_SIZES =
            List.of("x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large");

    private final ElementTree tree;
    private final Elements elements;

    static {
        allow(String.join(" ", EMBEDDED), "width height align border hspace vspace");
        allow("table", "width height align bgcolor border cellspacing");
        allow("td th", "width height align valign bgcolor nowrap");
        allow("tr thead tbody tfoot col colgroup", "width height align valign bgcolor");
        allow("div p h1 h2 h3 h4 h5 h6 caption", "align");
        allow("hr marquee", "width height");
        allow("body", "bgcolor topmargin leftmargin marginheight marginwidth");
        allow("font", "size face");
        allow("br", "clear");
        allow("pre", "wrap");
    }

    PresentationalHints(ElementTree tree) {
        this.tree = tree;
        elements = tree.elements;
    }

    private static void allow(String tags, String attributes) {
        Syntax.words(tags).forEach(tag -> BY_TAG.put(tag, Syntax.words(attributes + " dir")));
    }

    /** The declarations as text, which is empty for most elements. */
    String of(int e) {
        String tag = tagOf(e);
        String hints = tag.equals("td") || tag.equals("th") ? fromTable(e) : "";
        List<String> names = BY_TAG.getOrDefault(tag, OF_ANY_TAG);
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (tree.hasAttribute(e, name)) {
                String value = Syntax.lower(elements.attr(e, name).trim());
                int end = value.indexOf(';');
                hints = hints.concat(hint(tag, name, end < 0 ? value : value.substring(0, end)) + ";");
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
            case "width", "height" -> (embedded || number(value) > 0) ? attribute + ":" + dimension(tag, value) : "";
            case "align" -> align(tag, embedded, value);
            case "valign" -> "vertical-align:" + value;
            case "bgcolor" -> "background-color:" + (Colors.read(value) == null ? "#" : "") + value;
            case "border" -> "border:solid " + (value.isEmpty() ? "1px" : pixels(value));
            case "cellspacing" -> "border-spacing:" + pixels(value);
            case "nowrap" -> "white-space:nowrap";
            case "wrap" -> "white-space:pre-wrap";
            case "hspace", "leftmargin", "marginwidth" -> "margin-inline:" + pixels(value);
            case "vspace", "topmargin", "marginheight" -> "margin-block:" + pixels(value);
            case "size" -> fontSize(value);
            case "face" -> "font-family:" + value;
            case "clear" -> "clear:" + value.replace("all", "both");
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
