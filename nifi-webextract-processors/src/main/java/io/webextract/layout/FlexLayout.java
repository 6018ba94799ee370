package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.css.Style;
import java.util.ArrayList;
import java.util.List;

/** Lays out a flex container, in the steps of CSS Flexible Box Layout. */
final class FlexLayout {
    private final Engine engine;
    private final Box container;
    private final Style style;
    private final float width;
    private final float height;
    private final boolean row;
    private final boolean wraps;
    private final float mainGap;
    private final float crossGap;

    /** The sizes are those of the content box; the height is NaN if it follows from the items. */
    FlexLayout(Engine engine, Box container, float width, float height) {
        this.engine = engine;
        this.container = container;
        this.width = width;
        this.height = height;
        style = container.look.style;
        row = isRow(style);
        wraps = !style.is(Property.FLEX_WRAP, Keyword.NOWRAP);
        float columnGap = style.lengthOrZero(Property.COLUMN_GAP, width);
        float rowGap = style.lengthOrZero(Property.ROW_GAP, height);
        mainGap = row ? columnGap : rowGap;
        crossGap = row ? rowGap : columnGap;
    }

    static boolean isRow(Style style) {
        return style.is(Property.FLEX_DIRECTION, Keyword.ROW) || style.is(Property.FLEX_DIRECTION, Keyword.ROW_REVERSE);
    }

    /** Places the items and returns the height that they ask for. */
    float layOut() {
        List<FlexItem> items = new ArrayList<>(container.children.size());
        for (Box box : container.items()) {
            items.add(itemOf(box));
        }
        if (items.isEmpty()) {
            return 0;
        }
        List<List<FlexItem>> lines = lines(items, row ? width : usedHeight(Float.POSITIVE_INFINITY));
        float longest = 0;
        for (List<FlexItem> line : lines) {
            longest = Math.max(longest, length(line));
        }
        float mainRoom = row ? width : usedHeight(longest);
        float[] thicknesses = new float[lines.size()];
        float total = crossGap * (lines.size() - 1);
        for (int i = 0; i < lines.size(); i++) {
            FlexItem.flex(lines.get(i), mainRoom - mainGap * (lines.get(i).size() - 1), engine.budget);
            thicknesses[i] = thickness(lines.get(i));
            total += thicknesses[i];
        }
        placeLines(lines, thicknesses, total, mainRoom);
        container.takeBaselines(items.get(0).box);
        return row ? total : longest;
    }

    private float usedHeight(float content) {
        return Float.isNaN(height) ? container.frame.y().clampInner(content) : height;
    }

    private FlexItem itemOf(Box box) {
        box.enter(width, height);
        var item = new FlexItem(box, container, row);
        if (!row) {
            float room = width - item.cross.margins();
            item.crossSize =
                    fillsColumn(item) && (!wraps || usedHeight(Float.POSITIVE_INFINITY) == Float.POSITIVE_INFINITY)
                            ? engine.bound(box, room, room)
                            : engine.width(box, room, false);
        }
        item.max = row ? engine.bound(box, Float.POSITIVE_INFINITY, width) : item.max;
        item.base = Math.max(item.main.insets(), baseSize(item));
        item.min = Math.max(item.main.min(), automaticMinimum(item));
        item.size = item.clamp(item.base);
        return item;
    }

    private static boolean fillsColumn(FlexItem item) {
        return item.cross.stretches(item.alignment) && item.box.look.style.is(Property.WIDTH, Keyword.AUTO);
    }

    private float baseSize(FlexItem item) {
        Style own = item.box.look.style;
        float basis = FlexItem.basis(own, item.main, row ? width : height);
        if (!Float.isNaN(basis)) {
            return basis;
        }
        if (own.is(Property.FLEX_BASIS, Keyword.AUTO) && item.main.isStated()) {
            return item.main.size();
        }
        if (!row) {
            return engine.contentHeight(item.box, item.crossSize);
        }
        if (own.is(Property.FLEX_BASIS, Keyword.MIN_CONTENT)) {
            return engine.fitContent(item.box, 0);
        }
        boolean plain = item.box.ratio() == 0 && (item.main.isStated() || own.is(Property.WIDTH, Keyword.AUTO));
        return plain
                ? engine.fitContent(item.box, Float.POSITIVE_INFINITY)
                : engine.width(item.box, width - item.main.margins(), false);
    }

    /** An item that shows its overflow does not shrink below its contents, or below a smaller stated size. */
    private float automaticMinimum(FlexItem item) {
        Box box = item.box;
        Keyword stated = box.look.style.keyword(row ? Property.MIN_WIDTH : Property.MIN_HEIGHT);
        if (row && (stated == Keyword.MAX_CONTENT || stated == Keyword.FIT_CONTENT || stated == Keyword.MIN_CONTENT)) {
            return engine.fitContent(box, stated == Keyword.MIN_CONTENT ? 0 : width);
        }
        if (row && box.kind == Box.Kind.TABLE) {
            return engine.fitContent(box, 0);
        }
        if (stated != Keyword.AUTO
                || box.look.scrolls
                || (box.kind == Box.Kind.REPLACED && box.look.style.isRelative(Property.WIDTH))) {
            return 0;
        }
        float content = row ? engine.fitContent(box, 0) : engine.contentHeight(box, item.crossSize);
        float fromHeight = row ? Engine.widthFromHeight(box, box.frame) : Float.NaN;
        return Math.min(fromHeight > content ? fromHeight : content, Math.min(item.max, item.main.sizeOr(item.max)));
    }

    private List<List<FlexItem>> lines(List<FlexItem> items, float room) {
        if (!wraps) {
            return List.of(items);
        }
        List<List<FlexItem>> lines = new ArrayList<>();
        int first = 0;
        float used = 0;
        for (int i = 0; i < items.size(); i++) {
            if (i > first && used + items.get(i).outerSize() > room + Floats.TOLERANCE) {
                lines.add(items.subList(first, i));
                first = i;
                used = 0;
            }
            used += items.get(i).outerSize() + mainGap;
        }
        lines.add(items.subList(first, items.size()));
        return lines;
    }

    private float length(List<FlexItem> line) {
        float length = -mainGap;
        for (FlexItem item : line) {
            length += item.outerSize() + mainGap;
        }
        return length;
    }

    private float thickness(List<FlexItem> line) {
        float baseline = 0;
        for (FlexItem item : line) {
            item.crossSize = row ? engine.height(item.box, item.size) : item.crossSize;
            if (row && item.alignment == Keyword.BASELINE) {
                engine.layOut(item.box, item.size);
                baseline = Math.max(baseline, item.baseline());
            }
        }
        float thickest = 0;
        for (FlexItem item : line) {
            item.drop = row && item.alignment == Keyword.BASELINE ? baseline - item.baseline() : 0;
            thickest = Math.max(thickest, item.drop + item.crossSize + item.cross.margins());
        }
        return thickest;
    }

    private void placeLines(List<List<FlexItem>> lines, float[] thicknesses, float total, float mainRoom) {
        float crossRoom = row ? usedHeight(total) : width;
        float free = crossRoom - total;
        Keyword content = style.keyword(Property.ALIGN_CONTENT);
        boolean stretched = !wraps || (free > 0 && (content == Keyword.NORMAL || content == Keyword.STRETCH));
        Alignment alignment = Alignment.of(content, stretched ? 0 : free, lines.size());
        float at = alignment.start();
        for (int i = 0; i < lines.size(); i++) {
            float thickness = thicknesses[i] + (stretched ? free / lines.size() : 0);
            placeAlong(lines.get(i), mainRoom);
            for (FlexItem item : lines.get(i)) {
                placeAcross(item, at, thickness, crossRoom);
            }
            at += thickness + crossGap + alignment.between();
        }
    }

    private void placeAlong(List<FlexItem> line, float room) {
        float free = room - length(line);
        int autos = 0;
        for (FlexItem item : line) {
            autos += (item.main.autoStart() ? 1 : 0) + (item.main.autoEnd() ? 1 : 0);
        }
        float auto = autos > 0 && free > 0 ? free / autos : 0;
        boolean reversed = style.is(Property.FLEX_DIRECTION, Keyword.ROW_REVERSE)
                || style.is(Property.FLEX_DIRECTION, Keyword.COLUMN_REVERSE);
        boolean backwards = reversed != (row && container.look.rightToLeft);
        Alignment alignment = Alignment.of(justification(reversed, backwards), auto > 0 ? 0 : free, line.size());
        float at = alignment.start();
        for (FlexItem item : line) {
            float before = item.main.autoStart() ? auto : 0;
            float taken = item.outerSize() + before + (item.main.autoEnd() ? auto : 0);
            move(item.box, row, (backwards ? room - at - taken : at) + before + item.main.marginStart());
            at += taken + mainGap + alignment.between();
        }
    }

    /** Where the items gather, counted from the first item's side. */
    private Keyword justification(boolean reversed, boolean backwards) {
        Keyword given = style.keyword(Property.JUSTIFY_CONTENT);
        return switch (given) {
            case START, END -> (given == Keyword.END) == reversed ? Keyword.FLEX_START : Keyword.FLEX_END;
            case LEFT, RIGHT -> (row && given == Keyword.RIGHT) == backwards ? Keyword.FLEX_START : Keyword.FLEX_END;
            default -> given;
        };
    }

    private void placeAcross(FlexItem item, float lineStart, float thickness, float room) {
        Box box = item.box;
        if (!row) {
            layOutInColumn(
                    item,
                    wraps && fillsColumn(item)
                            ? engine.bound(box, thickness - item.cross.margins(), width)
                            : item.crossSize);
        } else if (item.cross.stretches(item.alignment) && box.look.style.is(Property.HEIGHT, Keyword.AUTO)) {
            engine.layOut(box, item.size, item.cross.clamp(thickness - item.cross.margins()));
        } else {
            engine.layOut(box, item.size);
        }
        boolean backwards = style.is(Property.FLEX_WRAP, Keyword.WRAP_REVERSE) != (!row && container.look.rightToLeft);
        float share = Alignment.share(item.alignment);
        float offset = item.cross.offset(
                thickness - (row ? box.outerHeight() : box.outerWidth()), backwards ? 1 - share : share);
        move(box, !row, (backwards ? room - lineStart - thickness : lineStart) + offset + item.drop);
    }

    /** Percentages inside an item count from its height only if that, or the container's, is definite. */
    private void layOutInColumn(FlexItem item, float itemWidth) {
        Box box = item.box;
        boolean definite = !Float.isNaN(height)
                || item.main.isStated()
                || !Float.isNaN(FlexItem.basis(box.look.style, item.main, height));
        boolean plain = box.kind == Box.Kind.FLOW && box.lendsHeight && !box.button;
        if (!definite && (plain || item.size == engine.contentHeight(box, item.crossSize))) {
            engine.layOut(box, itemWidth, Float.NaN);
            box.height = item.size;
        } else {
            engine.layOut(box, itemWidth, item.size);
        }
    }

    private void move(Box box, boolean across, float offset) {
        if (across) {
            box.x = container.frame.x().insetStart() + offset;
        } else {
            box.y = container.frame.y().insetStart() + offset;
        }
    }
}
