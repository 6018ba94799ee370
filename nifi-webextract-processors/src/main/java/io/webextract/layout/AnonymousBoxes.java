package io.webextract.layout;

import io.webextract.css.Display;
import io.webextract.layout.Box.Kind;
import org.jspecify.annotations.Nullable;

/** Supplies the boxes that CSS implies: the missing parts of a table, and a block around text among flex or grid items. */
final class AnonymousBoxes {
    private final Looks looks;
    int count;

    AnonymousBoxes(Looks looks) {
        this.looks = looks;
    }

    /** Whether inline content that is added next continues a line. */
    static boolean endsInLine(Box container) {
        Box box = container;
        while (!holdsLines(box)
                && !box.children.isEmpty()
                && box.children.getLast() instanceof Box last
                && last.anonymous) {
            box = last;
        }
        return box.lineOpen;
    }

    private static boolean holdsLines(Box box) {
        return box.kind == Kind.FLOW || box.kind == Kind.COLUMNS;
    }

    Box box(Look parent, int host, Display display) {
        Box box = new Box(looks.of(looks.cascade.anonymous(parent.style, display)), host, -1, null);
        box.anonymous = true;
        count++;
        return box;
    }

    /** The box that takes the item: the container, or an anonymous one at its end. */
    Box parentFor(Item item, Box container) {
        Display display = item instanceof Box box && box.kind != Kind.REPLACED ? item.look.display : Display.INLINE;
        Box parent = container;
        for (Display wrapper = wrapper(parent, item, display);
                wrapper != null;
                wrapper = wrapper(parent, item, display)) {
            if (parent.children.isEmpty() || !(parent.children.getLast() instanceof Box last) || !last.anonymous) {
                parent.add(box(parent.look, parent.element >= 0 ? parent.element : parent.host, wrapper));
            }
            parent = (Box) parent.children.getLast();
        }
        return parent;
    }

    private static @Nullable Display wrapper(Box parent, Item item, Display display) {
        return switch (parent.kind) {
            case FLEX, GRID -> item instanceof Box ? null : Display.BLOCK;
            case TABLE -> display.isTablePart() && display != Display.TABLE_CELL ? null : Display.TABLE_ROW;
            case ROW_GROUP -> display == Display.TABLE_ROW ? null : Display.TABLE_ROW;
            case ROW -> display == Display.TABLE_CELL ? null : Display.TABLE_CELL;
            default ->
                display.isTablePart() && parent.look.display != Display.TABLE_COLUMN_GROUP ? Display.TABLE : null;
        };
    }
}
