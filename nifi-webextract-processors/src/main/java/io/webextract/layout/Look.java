package io.webextract.layout;

import io.webextract.css.Display;
import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.css.Style;
import org.jspecify.annotations.Nullable;

/** A computed style with what layout derives from it, shared by every box that has the style. */
final class Look {
    private static final Property[] EFFECTS = {
        Property.TRANSFORM,
        Property.TRANSLATE,
        Property.SCALE,
        Property.FILTER,
        Property.BACKDROP_FILTER,
        Property.WILL_CHANGE,
        Property.CONTAIN
    };

    final Style style;
    final Display display;
    final boolean outOfFlow;
    final boolean floats;
    final boolean rightToLeft;

    /** Whether overflow is cut off or scrolls. */
    final boolean scrolls;

    /** Whether the element is the containing block even of fixed descendants. */
    final boolean holdsFixed;

    private @Nullable TextStyle text;
    private @Nullable Frame unsized;
    private @Nullable Frame sized;
    private float sizedWidth;
    private float sizedHeight;
    private final boolean usesWidth;

    /** Whether a height is a percentage of the container's. */
    final boolean usesHeight;

    Look(Style style) {
        this.style = style;
        display = style.display();
        outOfFlow = style.position().isOutOfFlow();
        floats = !style.is(Property.FLOAT, Keyword.NONE);
        rightToLeft = style.is(Property.DIRECTION, Keyword.RTL);
        scrolls = style.is(Property.OVERFLOW_X, Keyword.HIDDEN) || style.is(Property.OVERFLOW_X, Keyword.SCROLL);
        usesWidth = Frame.usesWidth(style);
        holdsFixed = display != Display.INLINE && hasEffect(style);
        usesHeight = style.isRelative(Property.HEIGHT)
                || style.isRelative(Property.MIN_HEIGHT)
                || style.isRelative(Property.MAX_HEIGHT);
    }

    TextStyle text() {
        if (text == null) {
            text = new TextStyle(style);
        }
        return text;
    }

    /** The frame in a container whose size is unknown. */
    Frame frame() {
        if (unsized == null) {
            unsized = Frame.of(style, Float.NaN, Float.NaN);
        }
        return unsized;
    }

    /** The frame in a container of this size; the height may be NaN. */
    Frame frame(float width, float height) {
        if (!usesWidth && !usesHeight) {
            return frame();
        }
        if (sized == null
                || (usesWidth && width != sizedWidth)
                || (usesHeight && Float.compare(height, sizedHeight) != 0)) {
            sized = Frame.of(style, width, height);
            sizedWidth = width;
            sizedHeight = height;
        }
        return sized;
    }

    private static boolean hasEffect(Style style) {
        for (Property effect : EFFECTS) {
            if (!style.is(effect, Keyword.NONE)) {
                return true;
            }
        }
        return false;
    }
}
