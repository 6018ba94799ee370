package io.webextract.layout;

/** A rectangle by its edges, in page pixels. */
public record Rect(float left, float top, float right, float bottom) {
    /** Far beyond any real page, and small enough that areas and sums stay finite. */
    private static final float FARTHEST = 1e8f;

    static Rect sized(float x, float y, float width, float height) {
        float left = bounded(x);
        float top = bounded(y);
        return new Rect(left, top, left + Math.max(0, bounded(width)), top + Math.max(0, bounded(height)));
    }

    private static float bounded(float value) {
        return value > -FARTHEST && value < FARTHEST ? value : value > 0 ? FARTHEST : 0;
    }

    public float width() {
        return right - left;
    }

    public float height() {
        return bottom - top;
    }

    public float area() {
        return width() * height();
    }

    public float centerX() {
        return (left + right) / 2;
    }

    public float centerY() {
        return (top + bottom) / 2;
    }

    /** The area that the two share. */
    public float overlap(Rect other) {
        return within(other).area();
    }

    /** The common part, whose width or height is negative if there is none. */
    Rect cut(Rect other) {
        return new Rect(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** The common part, shrunk to a line or a point if there is none. */
    Rect within(Rect area) {
        if (area.holds(this)) {
            return this;
        }
        Rect part = cut(area);
        return new Rect(part.left, part.top, Math.max(part.left, part.right), Math.max(part.top, part.bottom));
    }

    public Rect union(Rect other) {
        if (holds(other)) {
            return this;
        }
        return new Rect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    boolean holds(Rect other) {
        return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
    }
}
