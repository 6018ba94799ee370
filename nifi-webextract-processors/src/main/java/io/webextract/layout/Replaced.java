package io.webextract.layout;

import io.webextract.css.Length;
import io.webextract.css.PresentationalHints;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The natural size of an image, a frame or a form control. Nothing is loaded, so an image has only what the page
 * states.
 *
 * @param width NaN for a drawing that fills the width on offer
 * @param ratio width over height, or 0
 * @param holdsText whether it sits on the baseline as a line of text does
 */
record Replaced(float width, float height, float ratio, boolean holdsText) {
    private static final Replaced FRAME = new Replaced(300, 150, 0, false);
    private static final Replaced NOTHING = new Replaced(0, 0, 0, false);
    private static final Replaced TICK_BOX = new Replaced(13, 13, 0, false);
    private static final float ARROW_WIDTH = 20;

    /** Null for an element whose children are laid out. */
    static @Nullable Replaced of(Page page, int e, Look look) {
        return switch (page.tag(e)) {
            case IMG -> new Replaced(0, 0, ratio(page.attr(e, "width"), page.attr(e, "height")), false);
            case SVG -> look.frame().x().isStated() && look.frame().y().isStated() ? NOTHING : drawing(page.element(e));
            case IFRAME, VIDEO -> FRAME;
            case EMBED, OBJECT, CANVAS -> NOTHING;
            case AUDIO -> new Replaced(300, 54, 0, false);
            case INPUT -> input(page, e, look.text());
            case SELECT -> field(widestOption(page, e, look.text()) + ARROW_WIDTH, 1, look.text());
            case TEXTAREA ->
                field(
                        count(page.attr(e, "cols"), 20) * look.text().size * 0.6f + 15,
                        count(page.attr(e, "rows"), 2),
                        look.text());
            default -> null;
        };
    }

    private static float ratio(String width, String height) {
        float ratio = PresentationalHints.number(width) / PresentationalHints.number(height);
        return ratio > 0 && ratio < Length.LIMIT && !width.endsWith("%") && !height.endsWith("%") ? ratio : 0;
    }

    private static Replaced drawing(Element svg) {
        float ratio = ratio(svg.attr("width"), svg.attr("height"));
        if (ratio > 0) {
            return new Replaced(PresentationalHints.number(svg.attr("width")), 0, ratio, false);
        }
        List<String> view = Arrays.stream(svg.attributes()
                        .getIgnoreCase("viewbox")
                        .replace(',', ' ')
                        .split(" "))
                .filter(part -> !part.isEmpty())
                .toList();
        ratio = view.size() == 4 ? ratio(view.get(2), view.get(3)) : 0;
        return ratio == 0 ? FRAME : new Replaced(Float.NaN, 0, ratio, false);
    }

    private static Replaced input(Page page, int e, TextStyle text) {
        return switch (page.attr(e, "type").toLowerCase(Locale.ROOT)) {
            case "checkbox", "radio" -> TICK_BOX;
            case "image" -> NOTHING;
            case "submit", "button", "reset" -> field(widthOf(page.attr(e, "value"), text), 1, text);
            default -> field((count(page.attr(e, "size"), 20) * 0.6f + 0.675f) * text.size, 1, text);
        };
    }

    private static Replaced field(float width, float lines, TextStyle text) {
        return new Replaced(width, lines * text.reach.height(), 0, lines == 1);
    }

    private static float count(String attribute, float otherwise) {
        float count = PresentationalHints.number(attribute);
        return count >= 1 ? count : otherwise;
    }

    private static float widestOption(Page page, int select, TextStyle text) {
        float widest = 0;
        for (int e = select + 1; e < page.end(select); e++) {
            widest = page.tag(e) == HtmlTag.OTHER
                    ? Math.max(widest, widthOf(page.element(e).ownText(), text))
                    : widest;
        }
        return widest;
    }

    private static float widthOf(String label, TextStyle text) {
        float ems = 0;
        for (int i = 0; i < label.length(); i++) {
            ems += text.font.width(label.charAt(i));
        }
        return ems * text.size;
    }
}
