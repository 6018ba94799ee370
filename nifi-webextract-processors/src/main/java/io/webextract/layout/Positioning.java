package io.webextract.layout;

import io.webextract.css.Display;
import io.webextract.css.Keyword;
import io.webextract.css.Position;
import io.webextract.css.Property;
import io.webextract.css.Side;
import io.webextract.css.Style;
import io.webextract.css.Value;
import io.webextract.css.Viewport;
import io.webextract.page.Page;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Turns the laid-out tree into page coordinates. It applies relative offsets and translations, and lays out the boxes
 * that are out of the flow once their containing blocks are in place.
 */
final class Positioning {
    private static final Rect WINDOW = new Rect(0, 0, Viewport.WIDTH, Viewport.HEIGHT);

    /** By element and by text run; null for what has no place. */
    final @Nullable Rect[] elements;

    final @Nullable Rect[] runs;

    private final Page page;
    private final Looks looks;
    private final Engine engine;
    private final BitSet boxed = new BitSet();
    private final Deque<StaticPlace> waiting = new ArrayDeque<>();

    Positioning(Page page, Looks looks, Engine engine, Box window) {
        this.page = page;
        this.looks = looks;
        this.engine = engine;
        elements = new Rect[page.size()];
        runs = new Rect[page.runs().count()];
        engine.layOut(window, Viewport.WIDTH, Viewport.HEIGHT);
        place(window, window, 0, 0);
        while (!waiting.isEmpty()) {
            placeOutOfFlow(waiting.removeFirst());
        }
    }

    private void place(Box box, Box parent, float originX, float originY) {
        float shiftX = originX + box.shiftX + shift(box, parent, true);
        float shiftY = originY + box.shiftY + shift(box, parent, false);
        Rect rect = Rect.sized(shiftX + box.x, shiftY + box.y, box.width, box.height);
        if (box.element >= 0) {
            elements[box.element] = rect;
            boxed.set(box.element);
        }
        if (!box.look.outOfFlow) {
            coverInlines(box.host, rect);
        }
        float innerX = box.independent ? rect.left() : shiftX;
        float innerY = box.independent ? rect.top() + box.contentShift : shiftY;
        for (int i = 0; i < box.children.size(); i++) {
            Item item = box.children.get(i);
            if (item instanceof Box child) {
                if (child.look.outOfFlow) {
                    waiting.add(StaticPlace.of(child, box, innerX, innerY));
                } else {
                    place(child, box, innerX, innerY);
                }
            } else if (item instanceof Text text && text.placed) {
                placeText(text, innerX, innerY);
            }
        }
    }

    private void placeText(Text text, float originX, float originY) {
        Rect rect = Rect.sized(originX + text.shiftX + text.x, originY + text.shiftY + text.y, text.width, text.height);
        if (text.run >= 0) {
            runs[text.run] = rect;
        }
        coverInlines(text.host, rect);
    }

    /** An element without a box of its own takes the bounds of its contents. */
    private void coverInlines(int host, Rect rect) {
        for (int e = host; e >= 0 && !boxed.get(e); e = page.parent(e)) {
            Rect known = elements[e];
            if (known != null && known.holds(rect)) {
                return;
            }
            engine.budget.spend(4);
            elements[e] = known == null ? rect : known.union(rect);
        }
    }

    private static float shift(Box box, Box parent, boolean across) {
        float base = across
                ? parent.width - parent.frame.x().insets()
                : parent.frame.y().sizeOr(Float.NaN) - parent.frame.y().insets();
        float shift = relativeShift(box.look, parent, across, base);
        return box.look.holdsFixed
                ? shift + translation(box, Property.TRANSFORM, across) + translation(box, Property.TRANSLATE, across)
                : shift;
    }

    /** Of two offsets, the one on the side where the container's text starts wins. */
    static float relativeShift(Look look, Box container, boolean across, float base) {
        if (look.style.position() != Position.RELATIVE) {
            return 0;
        }
        float start = look.style.length(across ? Property.LEFT : Property.TOP, base);
        float end = look.style.length(across ? Property.RIGHT : Property.BOTTOM, base);
        boolean fromEnd = !Float.isNaN(end) && (Float.isNaN(start) || (across && container.look.rightToLeft));
        return fromEnd ? -end : Float.isNaN(start) ? 0 : start;
    }

    private static float translation(Box box, Property property, boolean across) {
        if (box.look.style.get(property) instanceof Value.Shift shift) {
            return across ? shift.x().resolve(box.width) : shift.y().resolve(box.height);
        }
        return 0;
    }

    private void placeOutOfFlow(StaticPlace next) {
        Box box = next.box();
        Style style = box.look.style;
        Rect area = containingBlock(next);
        Frame frame = box.enter(area.width(), area.height());
        float left = style.length(Property.LEFT, area.width());
        float right = style.length(Property.RIGHT, area.width());
        float top = style.length(Property.TOP, area.height());
        float bottom = style.length(Property.BOTTOM, area.height());
        float offered = Float.isNaN(left) && Float.isNaN(right)
                ? next.roomIn(area)
                : area.width() - (Float.isNaN(left) ? 0 : left) - (Float.isNaN(right) ? 0 : right);
        float room = offered - frame.x().margins();
        boolean fillsHeight =
                box.kind != Box.Kind.REPLACED && box.kind != Box.Kind.TABLE && style.is(Property.HEIGHT, Keyword.AUTO);
        float height = fillsHeight ? area.height() - top - bottom - frame.y().margins() : Float.NaN;
        engine.layOut(
                box,
                engine.width(box, room, !Float.isNaN(left + right)),
                frame.y().sizeOr(height));
        box.x = area.left()
                + offset(
                        frame.x(),
                        left,
                        right,
                        area.width() - box.outerWidth(),
                        next.left() - area.left(),
                        looks.of(Math.max(0, box.host)).rightToLeft ? 1 : 0);
        box.y = area.top()
                + offset(frame.y(), top, bottom, area.height() - box.outerHeight(), next.top() - area.top(), 0);
        if (frame.y().autoStart() && frame.y().autoEnd() && !Float.isNaN(top + bottom)) {
            // Unlike those at the sides, these margins share a shortfall too.
            box.y = area.top() + top + (area.height() - top - bottom - box.height) / 2;
        }
        place(box, box, 0, 0);
    }

    private static float offset(Span span, float start, float end, float free, float inFlow, float share) {
        if (Float.isNaN(start)) {
            return span.marginStart() + (Float.isNaN(end) ? inFlow : free - end);
        }
        if (span.autoStart() && !span.autoEnd() && !Float.isNaN(end)) {
            // A lone automatic margin can be negative.
            return free - end;
        }
        return start + (Float.isNaN(end) ? span.marginStart() : span.offset(free - start - end, share));
    }

    /** The padding box of the nearest ancestor that holds the box, or the window. */
    private Rect containingBlock(StaticPlace next) {
        boolean fixed = next.box().look.style.position() == Position.FIXED;
        for (int e = next.box().host; e >= 0; e = page.parent(e)) {
            engine.budget.spend(1);
            Look look = looks.of(e);
            Style style = look.style;
            if (look.display != Display.CONTENTS
                    && (look.holdsFixed || (!fixed && style.position() != Position.STATIC))) {
                Rect outer = elements[e];
                return outer == null
                        ? Rect.sized(next.x(), next.y(), 0, 0)
                        : new Rect(
                                outer.left() + style.border(Side.LEFT),
                                outer.top() + style.border(Side.TOP),
                                outer.right() - style.border(Side.RIGHT),
                                outer.bottom() - style.border(Side.BOTTOM));
            }
        }
        return WINDOW;
    }
}
