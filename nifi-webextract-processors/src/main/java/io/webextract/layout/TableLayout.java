package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.layout.TableGrid.Cell;
import java.util.BitSet;

/** Lays out a table: its captions, the heights of its rows, and each cell in its place. */
final class TableLayout {
    private final Engine engine;
    private final Box table;
    private final TableGrid grid;
    private final RowBorders borders;

    /** For each row, how far down the baseline that its cells share lies. */
    private final float[] baselines;

    TableLayout(Engine engine, Box table) {
        this.engine = engine;
        this.table = table;
        grid = TableGrid.of(engine, table);
        borders = new RowBorders(grid);
        baselines = new float[grid.rows.size()];
    }

    /** Places the parts in a content box of this size, and returns the height that they take. */
    float layOut(float width, float height) {
        float left = table.frame.x().insetStart();
        float top = table.frame.y().insetStart();
        float y = placeCaptions(Keyword.TOP, top, width);
        if (grid.rows.isEmpty()) {
            return placeCaptions(Keyword.BOTTOM, y, width) - top;
        }
        float[] xs = edges(grid.columns.widths(width), grid.spacingX, grid.spacingX);
        float[] ys = edges(rowHeights(xs, width, height), y + grid.spacingY + borders.aboveRows(), grid.spacingY);
        for (Cell cell : grid.cells) {
            placeCell(cell, xs, ys, width);
        }
        placeRows(ys, left + grid.spacingX, Math.max(0, width - 2 * grid.spacingX));
        if (!grid.cells.isEmpty()) {
            table.takeBaselines(grid.cells.get(0).box());
        }
        return placeCaptions(Keyword.BOTTOM, ys[ys.length - 1] + borders.belowRows(), width) - top;
    }

    /** Stacks the captions of one side from this height, and returns where they end. */
    private float placeCaptions(Keyword side, float top, float width) {
        float y = top;
        for (Box caption : grid.captions) {
            if (caption.look.style.is(Property.CAPTION_SIDE, side)) {
                Frame frame = caption.enter(width, Float.NaN);
                engine.layOut(caption, engine.width(caption, width - frame.x().margins(), true));
                caption.x = table.frame.x().insetStart() + frame.x().marginStart();
                caption.y = y + frame.y().marginStart();
                y += caption.outerHeight();
            }
        }
        return y;
    }

    /** Where each track starts, and where one more would. */
    private static float[] edges(float[] sizes, float start, float spacing) {
        float[] edges = new float[sizes.length + 1];
        edges[0] = start;
        for (int i = 0; i < sizes.length; i++) {
            edges[i + 1] = edges[i] + sizes[i] + spacing;
        }
        return edges;
    }

    private float widthOf(Cell cell, float[] xs) {
        return xs[cell.column() + cell.columnSpan()] - xs[cell.column()] - grid.spacingX;
    }

    private float[] rowHeights(float[] xs, float width, float height) {
        float[] heights = new float[grid.rows.size()];
        var stated = new BitSet();
        for (int row = 0; row < heights.length; row++) {
            heights[row] = grid.rows.get(row).look.style.lengthOrZero(Property.HEIGHT, height);
            stated.set(row, heights[row] > 0);
        }
        for (Cell cell : grid.cells) {
            cell.box().enter(width, Float.NaN);
            borders.widen(cell);
            if (sharesBaseline(cell)) {
                // Measuring the cell finds its baseline.
                engine.contentHeight(cell.box(), widthOf(cell, xs));
                baselines[cell.row()] = Math.max(baselines[cell.row()], baselineOf(cell));
            }
        }
        for (Cell cell : grid.cellsBySpan(Cell::rowSpan)) {
            Span y = cell.box().frame.y();
            float content = engine.contentHeight(cell.box(), widthOf(cell, xs)) + drop(cell);
            stretch(heights, cell.row(), cell.rowSpan(), Math.max(y.isStated() ? y.size() : 0, content), stated);
            if (y.isStated() && cell.rowSpan() == 1) {
                stated.set(cell.row());
            }
        }
        float least =
                Float.isNaN(height) ? table.frame.y().min() - table.frame.y().insets() : height;
        stretch(
                heights,
                0,
                heights.length,
                least - 2 * grid.spacingY - borders.aboveRows() - borders.belowRows(),
                stated);
        return heights;
    }

    private static boolean sharesBaseline(Cell cell) {
        return cell.box().look.style.is(Property.VERTICAL_ALIGN, Keyword.BASELINE);
    }

    private static float baselineOf(Cell cell) {
        return Float.isNaN(cell.box().firstBaseline) ? 0 : cell.box().firstBaseline;
    }

    /** How far the contents move down to share the row's baseline. */
    private float drop(Cell cell) {
        return sharesBaseline(cell) && baselineOf(cell) > 0 ? Math.max(0, baselines[cell.row()] - baselineOf(cell)) : 0;
    }

    /** Makes a run of rows as tall as needed. Those of no stated height grow, each in proportion to its height. */
    private void stretch(float[] heights, int first, int span, float needed, BitSet stated) {
        engine.budget.spend(span);
        boolean all = span == 1 || stated.get(first, first + span).cardinality() == span;
        float missing = needed - grid.spacingY * (span - 1);
        float total = 0;
        int growing = 0;
        for (int row = first; row < first + span; row++) {
            missing -= heights[row];
            if (all || !stated.get(row)) {
                total += heights[row];
                growing++;
            }
        }
        for (int row = first; missing > 0 && row < first + span; row++) {
            if (all || !stated.get(row)) {
                heights[row] += total > 0 ? missing * (heights[row] / total) : missing / growing;
            }
        }
    }

    private void placeCell(Cell cell, float[] xs, float[] ys, float width) {
        Box box = cell.box();
        float height = ys[cell.row() + cell.rowSpan()] - ys[cell.row()] - grid.spacingY;
        // Percentages inside a cell count from its height only if that, or the table's, is stated.
        boolean definite = box.frame.y().isStated() || table.frame.y().isStated();
        engine.layOut(box, widthOf(cell, xs), definite ? height : Float.NaN);
        box.height = height;
        box.x = table.frame.x().insetStart()
                + (table.look.rightToLeft ? width - xs[cell.column()] - box.width : xs[cell.column()]);
        box.y = ys[cell.row()];
        box.contentShift = drop(cell)
                + Math.max(0, box.height - box.contentHeight)
                        * Alignment.share(box.look.style.keyword(Property.VERTICAL_ALIGN));
    }

    private void placeRows(float[] ys, float left, float width) {
        for (int i = 0; i < grid.rows.size(); i++) {
            place(grid.rows.get(i), left, ys[i], width, ys[i + 1] - ys[i] - grid.spacingY);
        }
        for (Box group : grid.groups) {
            if (!group.children.isEmpty()) {
                Item first = group.children.getFirst();
                Item last = group.children.getLast();
                place(group, left, first.y, width, last.y + last.height - first.y);
            }
        }
    }

    private static void place(Box box, float x, float y, float width, float height) {
        box.x = x;
        box.y = y;
        box.width = width;
        box.height = height;
    }
}
