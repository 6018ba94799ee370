package io.webextract.layout;

import io.webextract.css.Keyword;

/**
 * What a style fixes about a box along one axis, in pixels. Sizes are those of the border box.
 *
 * @param marginStart the left or top margin; 0 if it is automatic
 * @param insetStart the border and padding on that side
 * @param size NaN if it is automatic
 * @param min at least the insets
 * @param max infinite if there is none
 */
record Span(
        float marginStart,
        float marginEnd,
        boolean autoStart,
        boolean autoEnd,
        float insetStart,
        float insetEnd,
        float size,
        float min,
        float max) {
    float margins() {
        return marginStart + marginEnd;
    }

    float insets() {
        return insetStart + insetEnd;
    }

    boolean isStated() {
        return !Float.isNaN(size);
    }

    /** The same with wider insets around the same contents. */
    Span padded(float start, float end) {
        float extra = start + end;
        return new Span(
                marginStart,
                marginEnd,
                autoStart,
                autoEnd,
                insetStart + start,
                insetEnd + end,
                size + extra,
                min + extra,
                max + extra);
    }

    /** NaN stays NaN. */
    float clamp(float length) {
        return length > max ? Math.max(min, max) : length < min ? min : length;
    }

    /** The same for the size of the content box. */
    float clampInner(float length) {
        return clamp(length + insets()) - insets();
    }

    /** The stated size or else the given one, within the bounds. */
    float sizeOr(float automatic) {
        return clamp(isStated() ? size : automatic);
    }

    /** Whether the box fills the room that a flex line or a grid area offers. */
    boolean stretches(Keyword alignment) {
        return !isStated() && !autoStart && !autoEnd && (alignment == Keyword.NORMAL || alignment == Keyword.STRETCH);
    }

    /** Where the border box starts, given the room left over. Automatic margins take it; else a share goes before. */
    float offset(float free, float share) {
        if (!autoStart && !autoEnd) {
            return marginStart + free * share;
        }
        return marginStart + (autoStart ? Math.max(0, free) / (autoEnd ? 2 : 1) : 0);
    }
}
