package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Length;
import io.webextract.css.Property;
import io.webextract.css.Style;
import io.webextract.layout.TableGrid.Cell;
import java.util.function.IntToDoubleFunction;

/** What the columns of a table ask for, and how a width is shared among them, as CSS Table Level 3 has it. */
final class TableColumns {
    private final int count;
    private final float spacing;
    private final boolean fixedLayout;
    private final float[] min;
    private final float[] max;

    /** The share of the table's width that a percentage asks for. */
    private final float[] share;

    private final boolean[] stated;

    TableColumns(Engine engine, TableGrid grid, int count) {
        this.count = count;
        spacing = grid.spacingX;
        Style style = grid.table.look.style;
        fixedLayout = style.is(Property.TABLE_LAYOUT, Keyword.FIXED) && !style.is(Property.WIDTH, Keyword.AUTO);
        min = new float[count];
        max = new float[count];
        share = new float[count];
        stated = new boolean[count];
        int column = 0;
        for (Box box : grid.columnBoxes) {
            for (int i = 0; i < box.columnSpan && column < count; i++) {
                addSingle(column++, box, 0, 0);
            }
        }
        for (Cell cell : grid.cellsBySpan(Cell::columnSpan)) {
            if (!fixedLayout || (cell.row() == 0 && isAutomatic(cell.column()))) {
                add(cell, engine);
            }
        }
        float left = 1;
        for (int i = 0; i < count; i++) {
            share[i] = Math.min(share[i], left);
            left -= share[i];
        }
    }

    private boolean isAutomatic(int column) {
        return !stated[column] && share[column] == 0;
    }

    private static float shareOf(Box box) {
        return box.look.style.isRelative(Property.WIDTH) ? Math.max(0, box.look.style.length(Property.WIDTH, 1)) : 0;
    }

    private void add(Cell cell, Engine engine) {
        Box box = cell.box();
        Span x = box.look.frame().x();
        float least = fixedLayout ? 0 : x.clamp(engine.minContent(box) + x.insets());
        float ideal = fixedLayout ? 0 : x.clamp(box.maxContent + x.insets());
        if (cell.columnSpan() == 1) {
            addSingle(cell.column(), box, least, ideal);
            return;
        }
        int from = cell.column();
        int to = from + cell.columnSpan();
        float gaps = spacing * (cell.columnSpan() - 1);
        spread(share, from, to, shareOf(box));
        spread(min, from, to, (fixedLayout ? x.sizeOr(0) : least) - gaps);
        spread(max, from, to, Math.max(least, x.sizeOr(ideal)) - gaps);
        for (int i = from; i < to; i++) {
            max[i] = Math.max(max[i], min[i]);
            stated[i] |= fixedLayout && x.isStated();
        }
    }

    private void addSingle(int column, Box box, float least, float ideal) {
        Span x = box.look.frame().x();
        share[column] = Math.max(share[column], shareOf(box));
        min[column] = Math.max(min[column], fixedLayout && x.isStated() ? x.size() : least);
        if (x.isStated()) {
            max[column] = Math.max(stated[column] ? max[column] : 0, x.sizeOr(0));
            stated[column] = true;
        } else if (!stated[column]) {
            max[column] = Math.max(max[column], ideal);
        }
        max[column] = Math.max(max[column], min[column]);
    }

    private void spread(float[] widths, int from, int to, float needed) {
        grow(widths, from, to, needed - sum(widths, from, to));
    }

    /** Adds room to the automatic columns if there are any, else to the stated ones, else to all. */
    private void grow(float[] widths, int from, int to, float extra) {
        if (extra > 0
                && !grow(widths, from, to, extra, i -> isAutomatic(i) ? max[i] : 0)
                && !grow(widths, from, to, extra, i -> isAutomatic(i) ? 1 : 0)
                && !grow(widths, from, to, extra, i -> share[i] == 0 ? max[i] : 0)
                && !grow(widths, from, to, extra, i -> share[i])) {
            grow(widths, from, to, extra, i -> 1);
        }
    }

    private static boolean grow(float[] widths, int from, int to, float extra, IntToDoubleFunction weight) {
        double total = 0;
        for (int i = from; i < to; i++) {
            total += weight.applyAsDouble(i);
        }
        for (int i = from; total > 0 && i < to; i++) {
            widths[i] += (float) (extra * weight.applyAsDouble(i) / total);
        }
        return total > 0;
    }

    private static float sum(float[] widths, int from, int to) {
        float sum = 0;
        for (int i = from; i < to; i++) {
            sum += widths[i];
        }
        return sum;
    }

    private float gaps() {
        return count == 0 ? 0 : spacing * (count + 1);
    }

    float narrowest() {
        return sum(min, 0, count) + gaps();
    }

    /** Wide enough for every column to have its ideal width. */
    float natural() {
        return sum(max, 0, count) + gaps();
    }

    /** Wide enough for every column to have its ideal width and its percentage. */
    float ideal() {
        float ideal = sum(max, 0, count);
        float others = 0;
        for (int i = 0; i < count; i++) {
            ideal = share[i] > 0 ? Math.max(ideal, max[i] / share[i]) : ideal;
            others += share[i] > 0 ? 0 : max[i];
        }
        return Length.bounded(Math.max(ideal, others / Math.max(0.001f, 1 - sum(share, 0, count)))) + gaps();
    }

    /** The columns' widths: from the narrowest, percentages are met first, then stated widths, then the rest. */
    float[] widths(float tableWidth) {
        float room = tableWidth - gaps();
        float[] widths = min.clone();
        growTowards(widths, room, i -> share[i] * room);
        growTowards(widths, room, i -> share[i] == 0 && stated[i] ? max[i] : 0);
        growTowards(widths, room, i -> share[i] == 0 ? max[i] : 0);
        spread(widths, 0, count, room);
        return widths;
    }

    private void growTowards(float[] widths, float room, IntToDoubleFunction wanted) {
        IntToDoubleFunction missing = i -> Math.max(0, wanted.applyAsDouble(i) - widths[i]);
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += missing.applyAsDouble(i);
        }
        grow(widths, 0, count, (float) Math.min(total, Math.max(0, room - sum(widths, 0, count))), missing);
    }
}
