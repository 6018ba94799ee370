package io.webextract.layout;

import io.webextract.css.Display;
import io.webextract.css.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The line box being filled: it aligns its texts and boxes vertically and gives them their places. */
final class Line {
    private static final float X_HEIGHT = 0.52f;

    private final Look container;

    /** Whether the container's font props up a line that has no text. Under an old doctype it does not. */
    private final boolean hasStrut;

    private final List<Item> items = new ArrayList<>();

    /** Where each item starts and ends. */
    private float[] extents = new float[8];

    private float above = Float.NEGATIVE_INFINITY;
    private float below = Float.NEGATIVE_INFINITY;

    // The tallest of what hangs from the line's top, and of what stands on its bottom.
    private float fromTop;
    private float fromBottom;

    Line(Look container, boolean hasStrut) {
        this.container = container;
        this.hasStrut = hasStrut;
    }

    float strutHeight() {
        return container.text().reach.height();
    }

    void add(Item item, float start, float end) {
        if (items.isEmpty() || !item.equals(items.getLast())) {
            if (2 * items.size() == extents.length) {
                extents = Arrays.copyOf(extents, 2 * extents.length);
            }
            extents[2 * items.size()] = start;
            items.add(item);
        }
        extents[2 * items.size() - 1] = end;
    }

    void reach(TextStyle.Reach reach) {
        above = Math.max(above, reach.above());
        below = Math.max(below, reach.below());
    }

    /** Makes room for text of this look, which an inline element may align. */
    void fit(Look look, TextStyle.Reach reach) {
        if (look.display == Display.INLINE) {
            fit(look, reach.height(), reach.above());
        } else {
            reach(reach);
        }
    }

    private void fit(Look look, float height, float baseline) {
        switch (look.style.keyword(Property.VERTICAL_ALIGN)) {
            case TOP -> fromTop = Math.max(fromTop, height);
            case BOTTOM -> fromBottom = Math.max(fromBottom, height);
            default -> {
                float ascent = ascent(look, height, baseline);
                above = Math.max(above, ascent);
                below = Math.max(below, height - ascent);
            }
        }
    }

    /** Places the line at the flow's height, with its start at {@code left}, and empties it. */
    void finish(BlockLayout flow, float left) {
        measure();
        float top = flow.y;
        float baseline = top + above;
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Text text) {
                TextStyle style = text.look.text();
                float own = text.look.display == Display.INLINE
                        ? topOf(text.look, style.reach.height(), style.reach.above(), baseline) + style.reach.above()
                        : baseline;
                text.cover(left + extents[2 * i], own - style.ascent, left + extents[2 * i + 1], own + style.descent);
            } else if (items.get(i) instanceof Box box) {
                box.x = left + extents[2 * i] + box.frame.x().marginStart();
                box.y = box.frame.y().marginStart() + topOf(box.look, box.outerHeight(), raisedBaseline(box), baseline);
            }
        }
        flow.addLine(baseline, Math.max(top, baseline + below));
        items.clear();
        above = Float.NEGATIVE_INFINITY;
        below = Float.NEGATIVE_INFINITY;
        fromTop = 0;
        fromBottom = 0;
    }

    private float topOf(Look look, float height, float ownBaseline, float baseline) {
        return switch (look.style.keyword(Property.VERTICAL_ALIGN)) {
            case TOP -> baseline - above;
            case BOTTOM -> baseline + below - height;
            default -> baseline - ascent(look, height, ownBaseline);
        };
    }

    private void measure() {
        if (hasStrut || container.display == Display.LIST_ITEM) {
            reach(container.text().reach);
        }
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Text text) {
                fit(text.look, text.hasWide ? text.look.text().wideReach : text.look.text().reach);
            } else if (items.get(i) instanceof Box box) {
                fit(box.look, box.outerHeight(), raisedBaseline(box));
            }
        }
        if (above == Float.NEGATIVE_INFINITY) {
            reach(new TextStyle.Reach(0, 0));
        }
        below = Math.max(below, fromTop - above);
        above = Math.max(above, fromBottom - below);
    }

    /** How far the top of something this tall, with its own baseline this far down, lies above the line's baseline. */
    private float ascent(Look look, float height, float baseline) {
        TextStyle text = container.text();
        return switch (look.style.keyword(Property.VERTICAL_ALIGN)) {
            case MIDDLE -> (height + text.size * X_HEIGHT) / 2;
            case TEXT_TOP -> text.ascent;
            case TEXT_BOTTOM -> height - text.descent;
            default -> baseline;
        };
    }

    private static float raisedBaseline(Box box) {
        return ownBaseline(box)
                + TextStyle.raise(box.look.style, box.look.text().reach.height());
    }

    private static float ownBaseline(Box box) {
        float margin = box.frame.y().marginStart();
        if (box.replaced != null && box.replaced.holdsText()) {
            return margin
                    + (box.height - box.replaced.height()) / 2
                    + box.look.text().reach.above();
        }
        boolean flows = box.kind == Box.Kind.FLOW;
        float baseline = flows ? box.lastBaseline : box.firstBaseline;
        return Float.isNaN(baseline) || (flows && box.look.scrolls && !box.button)
                ? box.outerHeight()
                : margin + box.contentShift + baseline;
    }
}
