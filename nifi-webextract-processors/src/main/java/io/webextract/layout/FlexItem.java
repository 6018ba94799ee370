package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.Keyword;
import io.webextract.css.Length;
import io.webextract.css.Property;
import io.webextract.css.Style;
import java.util.List;

/** One item of a flex container while its size along the main axis is being settled. */
final class FlexItem {
    final Box box;
    final Span main;
    final Span cross;
    final Keyword alignment;
    private final float grow;
    private final float shrink;

    float base;
    float min;
    float max;
    float size;
    float crossSize;

    /** How far the item moves down to share a baseline. */
    float drop;

    private boolean frozen;

    FlexItem(Box box, Box container, boolean row) {
        this.box = box;
        main = box.frame.along(row);
        cross = box.frame.along(!row);
        max = main.max();
        alignment = Alignment.ofItem(box, Property.ALIGN_SELF, container, Property.ALIGN_ITEMS);
        grow = Math.max(0, box.look.style.number(Property.FLEX_GROW));
        shrink = Math.max(0, box.look.style.number(Property.FLEX_SHRINK));
    }

    /** The flex basis of the border box; NaN unless it is a length. */
    static float basis(Style item, Span main, float room) {
        return item.length(Property.FLEX_BASIS, room)
                + (item.is(Property.BOX_SIZING, Keyword.BORDER_BOX) ? 0 : main.insets());
    }

    float clamp(float length) {
        return Math.max(min, Math.min(length, max));
    }

    /** From the top margin edge, once the box is laid out. */
    float baseline() {
        return cross.marginStart()
                + (Float.isNaN(box.firstBaseline) ? box.height : box.contentShift + box.firstBaseline);
    }

    float outerSize() {
        return size + main.margins();
    }

    /** Grows or shrinks the items of a line to fill the room, as section 9.7 of CSS Flexible Box Layout has it. */
    static void flex(List<FlexItem> line, float room, Budget budget) {
        float wanted = 0;
        for (FlexItem item : line) {
            wanted += item.outerSize();
        }
        boolean growing = wanted < room;
        for (FlexItem item : line) {
            item.frozen = growing ? item.grow == 0 || item.base > item.size : item.shrink == 0 || item.base < item.size;
        }
        float initial = freeRoom(line, room);
        do {
            budget.spend(line.size());
        } while (!share(line, freeRoom(line, room), initial, growing));
    }

    private static float freeRoom(List<FlexItem> line, float room) {
        float free = room;
        for (FlexItem item : line) {
            free -= item.frozen ? item.outerSize() : item.base + item.main.margins();
        }
        return free;
    }

    /** Shares the free room among the items that are not frozen; false if some hit a bound and were frozen there. */
    private static boolean share(List<FlexItem> line, float free, float initial, boolean growing) {
        float factors = 0;
        float weights = 0;
        for (FlexItem item : line) {
            factors += item.frozen ? 0 : growing ? item.grow : item.shrink;
            weights += item.frozen ? 0 : item.weight(growing);
        }
        float shared = factors < 1 && Math.abs(initial * factors) < Math.abs(free) ? initial * factors : free;
        float unit = weights > 0 ? Length.bounded(shared / weights) : 0;
        float violation = 0;
        for (FlexItem item : line) {
            if (!item.frozen) {
                item.size = item.clamp(item.target(unit, growing));
                violation += item.size - item.target(unit, growing);
            }
        }
        boolean settled = true;
        for (FlexItem item : line) {
            if (!item.frozen && (item.size - item.target(unit, growing)) * violation > 0) {
                item.frozen = true;
                settled = false;
            }
        }
        return settled;
    }

    private float weight(boolean growing) {
        return growing ? grow : shrink * (base - main.insets());
    }

    private float target(float unit, boolean growing) {
        return base + unit * weight(growing);
    }
}
