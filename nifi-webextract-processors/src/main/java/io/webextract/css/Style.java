package io.webextract.css;

/** The computed values of one element, shared by all elements that are styled alike. */
public final class Style {
    final Value[] values;
    final Variables variables;
    final float rootFontSize;

    /** The {@code display} of the box that holds the children, as declared. It passes through {@code contents}. */
    final Value holder;

    /** The id of the outermost ancestor's style that hands down the same values as this one. */
    int heritage;

    /** Whether a value was taken from the parent that is no part of its heritage. */
    boolean needsParent;

    private final boolean declaredInline;

    private final int id;
    private final float fontSize;

    Style(
            int id,
            Value[] values,
            Variables variables,
            float fontSize,
            float rootFontSize,
            Value holder,
            boolean declaredInline) {
        this.id = id;
        this.values = values;
        this.variables = variables;
        this.fontSize = fontSize;
        this.rootFontSize = rootFontSize;
        this.holder = holder;
        this.declaredInline = declaredInline;
    }

    /** A small number that no other style of the page has. */
    public int id() {
        return id;
    }

    public Value get(Property property) {
        return values[property.slot()];
    }

    public boolean is(Property property, Keyword keyword) {
        return get(property) == keyword;
    }

    /** The property's keyword, or {@link Keyword#NONE} if its value is of another kind. */
    public Keyword keyword(Property property) {
        return get(property) instanceof Keyword keyword ? keyword : Keyword.NONE;
    }

    /** Pixels, or NaN for a keyword and for a percentage of a NaN base. */
    public float length(Property property, float base) {
        Value value = get(property);
        if (value instanceof Length.Linear linear) {
            return linear.resolve(base);
        }
        return value instanceof Keyword || !(value instanceof Length length) ? Float.NaN : length.resolve(base);
    }

    /** As {@link #length}, with 0 for NaN. */
    public float lengthOrZero(Property property, float base) {
        float length = length(property, base);
        return Float.isNaN(length) ? 0 : length;
    }

    /** Whether the value is a length with a percentage in it. */
    public boolean isRelative(Property property) {
        return !(get(property) instanceof Keyword) && Float.isNaN(length(property, Float.NaN));
    }

    /** The number, or 0 if the value is of another kind. */
    public float number(Property property) {
        return get(property) instanceof Value.Amount amount ? amount.number() : 0;
    }

    public Display display() {
        return (Display) get(Property.DISPLAY);
    }

    /** Whether the element would sit in a line, were it not floated or positioned. */
    public boolean isDeclaredInline() {
        return declaredInline;
    }

    public Position position() {
        return (Position) get(Property.POSITION);
    }

    public float fontSize() {
        return fontSize;
    }

    /** The used width of a border: whole pixels, and 0 without a style. */
    public float border(Side side) {
        if (is(Property.BORDER_TOP_STYLE.on(side), Keyword.NONE)) {
            return 0;
        }
        float width = lengthOrZero(Property.BORDER_TOP_WIDTH.on(side), 0);
        return width <= 0 ? 0 : Math.max(1, (int) width);
    }
}
