package io.webextract.layout;

import io.webextract.css.Display;
import io.webextract.css.GridValue;
import io.webextract.css.Keyword;
import io.webextract.css.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle with contents. Its own rectangle is its border box. */
final class Box extends Item {
    /** The algorithm that lays out the contents. */
    enum Kind {
        FLOW,
        COLUMNS,
        FLEX,
        GRID,
        TABLE,
        ROW_GROUP,
        ROW,
        REPLACED
    }

    private static final List<Item> EMPTY = List.of();

    final Kind kind;

    /** -1 for an anonymous or a generated box. */
    final int element;

    List<Item> children = EMPTY;
    int depth;
    boolean anonymous;

    /** Laid out on its own: no float or margin passes its edge, and its contents count from its corner. */
    boolean independent;

    /** A button is no wider than its contents, and centres them vertically. */
    boolean button;

    /** Inside a cell or a flex or grid item, where a table's percentages ask for no more room. */
    boolean inTrack;

    /** Whether a child's height is a percentage of this box's. */
    boolean lendsHeight;

    /** Whether the last in-flow child is inline, so that white space after it counts. */
    boolean lineOpen;

    final @Nullable Replaced replaced;

    int columnSpan = 1;
    int rowSpan = 1;

    /** Set by the parent before each layout. */
    Frame frame;

    /** From the top of the border box; NaN without a line. */
    float firstBaseline = Float.NaN;

    float lastBaseline = Float.NaN;

    /** How far the contents are moved down, to align them within the box. */
    float contentShift;

    /** The widths that the contents need, without insets; NaN until measured. */
    float minContent = Float.NaN;

    float maxContent;

    /** The height that the contents took in the last layout, with insets. */
    float contentHeight;

    // What the last layout was asked for, and the last automatic height that was measured.
    @Nullable
    Frame laidFrame;

    float laidWidth;
    float laidHeight;
    float measuredWidth = Float.NaN;
    float measuredHeight;

    @Nullable
    TableGrid grid;

    /** The columns that a subgrid takes over from its parent. */
    GridValue.@Nullable TrackList subgridColumns;

    float subgridGap;

    Box(Look look, int host, int element, @Nullable Replaced replaced) {
        super(look, host);
        this.element = element;
        this.replaced = replaced;
        kind = replaced != null ? Kind.REPLACED : kindOf(look);
        frame = look.frame();
        independent = (look.scrolls && kind == Kind.FLOW) || standsAlone();
    }

    /** Whether the box is laid out on its own even if its overflow shows. */
    boolean standsAlone() {
        boolean plainBlock = look.display == Display.BLOCK || look.display == Display.LIST_ITEM;
        return switch (kind) {
            case FLOW ->
                !plainBlock
                        || look.floats
                        || look.outOfFlow
                        || ratio() > 0
                        || !look.style.is(Property.CONTAIN, Keyword.NONE)
                        || !look.style.is(Property.CONTAINER_TYPE, Keyword.NONE)
                        || !look.style.is(Property.ALIGN_CONTENT, Keyword.NORMAL);
            case ROW, ROW_GROUP -> false;
            default -> true;
        };
    }

    private static Kind kindOf(Look look) {
        return switch (look.display) {
            case FLEX, INLINE_FLEX -> Kind.FLEX;
            case GRID, INLINE_GRID -> Kind.GRID;
            case TABLE, INLINE_TABLE -> Kind.TABLE;
            case TABLE_ROW_GROUP, TABLE_HEADER_GROUP, TABLE_FOOTER_GROUP -> Kind.ROW_GROUP;
            case TABLE_ROW -> Kind.ROW;
            default ->
                look.style.is(Property.COLUMN_COUNT, Keyword.AUTO) && look.style.is(Property.COLUMN_WIDTH, Keyword.AUTO)
                        ? Kind.FLOW
                        : Kind.COLUMNS;
        };
    }

    void add(Item item) {
        if (children.isEmpty()) {
            children = new ArrayList<>(4);
        }
        children.add(item);
        if (item instanceof Box box) {
            box.depth = depth + 1;
            box.inTrack = inTrack || look.display == Display.TABLE_CELL || look.display.holdsItems();
            lendsHeight |= box.look.usesHeight && !box.look.outOfFlow;
            lineOpen = (box.look.outOfFlow || box.look.floats) ? lineOpen : !box.isBlockLevel();
        } else {
            lineOpen = true;
        }
    }

    /** Whether the box is in the flow and on a line of its own. */
    boolean isBlockLevel() {
        return !look.outOfFlow && !look.floats && !look.display.isInlineLevel();
    }

    /** Works out the frame for a container of this size. */
    Frame enter(float containerWidth, float containerHeight) {
        frame = look.frame(containerWidth, containerHeight);
        return frame;
    }

    /** Width over height, or 0. */
    float ratio() {
        float stated = look.style.number(Property.ASPECT_RATIO);
        return stated > 0 || replaced == null ? stated : replaced.ratio();
    }

    float outerWidth() {
        return width + frame.x().margins();
    }

    float outerHeight() {
        return height + frame.y().margins();
    }

    /** The flex or grid items, in their order. */
    List<Box> items() {
        List<Box> items = new ArrayList<>(children.size());
        boolean reordered = false;
        for (Item child : children) {
            if (!child.look.outOfFlow) {
                items.add((Box) child);
                reordered |= child.look.style.number(Property.ORDER) != 0;
            }
        }
        if (reordered) {
            items.sort(Comparator.comparingDouble(item -> item.look.style.number(Property.ORDER)));
        }
        return items;
    }

    /** Takes a child's baselines, once the child is in place. */
    void takeBaselines(Box child) {
        if (!Float.isNaN(child.firstBaseline)) {
            addBaseline(child.y + child.contentShift + child.firstBaseline);
            lastBaseline = child.y + child.contentShift + child.lastBaseline;
        }
    }

    void addBaseline(float baseline) {
        firstBaseline = Float.isNaN(firstBaseline) ? baseline : firstBaseline;
        lastBaseline = baseline;
    }
}
