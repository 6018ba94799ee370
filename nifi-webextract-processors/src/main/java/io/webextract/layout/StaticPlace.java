package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;

/**
 * A box out of the flow, and the point of the page at which the flow would have put it.
 *
 * @param shareX how much of the box's width lies left of the point
 * @param shareY how much of its height lies above it
 */
record StaticPlace(Box box, float x, float y, float shareX, float shareY) {
    /** The origin is the point that the coordinates of the parent's children count from. */
    static StaticPlace of(Box box, Box parent, float originX, float originY) {
        if (parent.kind != Box.Kind.FLEX && parent.kind != Box.Kind.GRID) {
            return new StaticPlace(box, originX + box.x, originY + box.y, parent.look.rightToLeft ? 1 : 0, 0);
        }
        // It is aligned as the container's only item would be.
        boolean flex = parent.kind == Box.Kind.FLEX;
        Keyword justified = flex
                ? parent.look.style.keyword(Property.JUSTIFY_CONTENT)
                : Alignment.ofItem(box, Property.JUSTIFY_SELF, parent, Property.JUSTIFY_ITEMS);
        Keyword aligned = Alignment.ofItem(box, Property.ALIGN_SELF, parent, Property.ALIGN_ITEMS);
        boolean column = flex && !FlexLayout.isRow(parent.look.style);
        float across = Alignment.share(column ? aligned : justified);
        float shareX = parent.look.rightToLeft ? 1 - across : across;
        float shareY = Alignment.share(column ? justified : aligned);
        return new StaticPlace(
                box,
                originX + pointIn(parent.frame.x(), parent.width, shareX),
                originY + pointIn(parent.frame.y(), parent.height, shareY),
                shareX,
                shareY);
    }

    private static float pointIn(Span span, float size, float share) {
        return span.insetStart() + share * (size - span.insets());
    }

    /** The left edge of the margin box, once the box has its size. */
    float left() {
        return x - shareX * box.outerWidth();
    }

    float top() {
        return y - shareY * box.outerHeight();
    }

    /** The width on offer to a box with neither {@code left} nor {@code right}. */
    float roomIn(Rect area) {
        return shareX == 0 ? area.right() - x : shareX == 1 ? x - area.left() : area.width();
    }
}
