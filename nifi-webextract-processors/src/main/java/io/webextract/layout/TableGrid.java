package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.Display;
import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.css.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/** The rows and cells of a table, each cell with its first row and column. */
final class TableGrid {
    /** Cells further right all land in the last column. */
    private static final int MAX_COLUMNS = 2000;

    record Cell(Box box, int row, int column, int rowSpan, int columnSpan) {}

    final Box table;
    final List<Box> captions = new ArrayList<>();
    final List<Box> columnBoxes = new ArrayList<>();
    final List<Box> groups = new ArrayList<>();
    final List<Box> rows = new ArrayList<>();
    final List<Cell> cells = new ArrayList<>();
    final float spacingX;
    final float spacingY;
    final TableColumns columns;

    /** For each column, the first row that no cell above reaches into. */
    private int[] freeFrom = new int[8];

    private final BitSet groupStarts = new BitSet();
    private int columnCount;
    private boolean hasSpans;

    private TableGrid(Engine engine, Box table) {
        this.table = table;
        Style style = table.look.style;
        boolean collapsed = style.is(Property.BORDER_COLLAPSE, Keyword.COLLAPSE);
        spacingX = collapsed ? 0 : style.lengthOrZero(Property.BORDER_SPACING_X, 0);
        spacingY = collapsed ? 0 : style.lengthOrZero(Property.BORDER_SPACING_Y, 0);
        List<Item> parts = new ArrayList<>(table.children);
        move(parts, Display.TABLE_HEADER_GROUP, true);
        move(parts, Display.TABLE_FOOTER_GROUP, false);
        parts.forEach(part -> addPart((Box) part));
        groupStarts.set(rows.size());
        int groupEnd = 0;
        for (int row = 0; row < rows.size(); row++) {
            groupEnd = row < groupEnd ? groupEnd : groupStarts.nextSetBit(row + 1);
            addCells(row, groupEnd, engine.budget);
        }
        if (hasSpans && columnBoxes.isEmpty() && !style.is(Property.TABLE_LAYOUT, Keyword.FIXED)) {
            mergeIdleColumns();
        }
        columns = new TableColumns(engine, this, columnCount);
    }

    static TableGrid of(Engine engine, Box table) {
        if (table.grid == null) {
            table.grid = new TableGrid(engine, table);
        }
        return table.grid;
    }

    /** Sets the table's narrowest and ideal widths. */
    void measure(Engine engine) {
        table.minContent = columns.narrowest();
        for (Box caption : captions) {
            table.minContent = Math.max(table.minContent, engine.contribution(caption, true));
        }
        table.maxContent = columns.ideal();
    }

    /** The cells, those that span least first. */
    List<Cell> cellsBySpan(ToIntFunction<Cell> span) {
        return hasSpans ? cells.stream().sorted(Comparator.comparingInt(span)).toList() : cells;
    }

    /** Only the first header goes to the top, and only the first footer to the bottom. */
    private static void move(List<Item> parts, Display kind, boolean toTop) {
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).look.display == kind) {
                Item part = parts.remove(i);
                parts.add(toTop ? 0 : parts.size(), part);
                return;
            }
        }
    }

    /** A column in which no cell starts joins the one before it. Pages often span more columns than they have. */
    private void mergeIdleColumns() {
        int[] before = new int[columnCount + 1];
        cells.forEach(cell -> before[cell.column() + 1] = 1);
        for (int i = 0; i < columnCount; i++) {
            before[i + 1] += before[i];
        }
        cells.replaceAll(cell -> new Cell(
                cell.box(),
                cell.row(),
                before[cell.column()],
                cell.rowSpan(),
                before[cell.column() + cell.columnSpan()] - before[cell.column()]));
        columnCount = before[columnCount];
    }

    private void addPart(Box part) {
        switch (part.look.display) {
            case TABLE_CAPTION -> captions.add(part);
            case TABLE_ROW -> rows.add(part);
            case TABLE_COLUMN, TABLE_COLUMN_GROUP -> {
                for (Item column : part.children.isEmpty() ? List.<Item>of(part) : part.children) {
                    if (column instanceof Box box) {
                        columnBoxes.add(box);
                    }
                }
            }
            default -> {
                groups.add(part);
                groupStarts.set(rows.size());
                part.children.forEach(row -> rows.add((Box) row));
                groupStarts.set(rows.size());
            }
        }
    }

    private void addCells(int row, int groupEnd, Budget budget) {
        int column = 0;
        for (Item item : rows.get(row).children) {
            Box box = (Box) item;
            while (column < columnCount && freeFrom[column] > row) {
                budget.spend(1);
                column++;
            }
            column = Math.min(column, MAX_COLUMNS - 1);
            var cell = new Cell(
                    box,
                    row,
                    column,
                    Math.min(box.rowSpan, groupEnd - row),
                    Math.min(box.columnSpan, MAX_COLUMNS - column));
            budget.spend(4L * (cell.columnSpan() + cell.rowSpan()));
            cells.add(cell);
            hasSpans |= cell.columnSpan() > 1 || cell.rowSpan() > 1;
            column += cell.columnSpan();
            columnCount = Math.max(columnCount, column);
            if (columnCount > freeFrom.length) {
                freeFrom = Arrays.copyOf(freeFrom, 2 * columnCount);
            }
            Arrays.fill(freeFrom, cell.column(), column, row + cell.rowSpan());
        }
    }
}
