package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.css.Side;
import io.webextract.layout.TableGrid.Cell;

/**
 * The collapsed borders above and below the rows of a table. Each is as wide as the widest that meets on it, and lies
 * half on either side. A frame holds half of its box's own border, so this supplies the rest.
 */
final class RowBorders {
    private final Box table;

    /** Empty if the borders are separate. */
    private final float[] widths;

    RowBorders(TableGrid grid) {
        table = grid.table;
        int rows = grid.rows.size();
        boolean collapsed = table.look.style.is(Property.BORDER_COLLAPSE, Keyword.COLLAPSE);
        widths = new float[collapsed ? rows + 1 : 0];
        if (collapsed) {
            add(table, 0, rows);
            for (int row = 0; row < rows; row++) {
                add(grid.rows.get(row), row, row + 1);
            }
            for (Cell cell : grid.cells) {
                add(cell.box(), cell.row(), cell.row() + cell.rowSpan());
            }
        }
    }

    private void add(Box box, int top, int bottom) {
        widths[top] = Math.max(widths[top], box.look.style.border(Side.TOP));
        widths[bottom] = Math.max(widths[bottom], box.look.style.border(Side.BOTTOM));
    }

    private float rest(Box box, Side side, int line) {
        return widths.length == 0 ? 0 : (widths[line] - box.look.style.border(side)) / 2;
    }

    float aboveRows() {
        return rest(table, Side.TOP, 0);
    }

    float belowRows() {
        return rest(table, Side.BOTTOM, widths.length - 1);
    }

    /** Adds to the frame of a cell that has just been given it. */
    void widen(Cell cell) {
        Box box = cell.box();
        float top = rest(box, Side.TOP, cell.row());
        float bottom = rest(box, Side.BOTTOM, cell.row() + cell.rowSpan());
        if (top + bottom > 0) {
            box.frame = new Frame(box.frame.x(), box.frame.y().padded(top, bottom));
        }
    }
}
