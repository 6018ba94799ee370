package io.webextract.css;

/** The ways in which styles hide an element. Strongest first. */
public enum Concealment {
    DISPLAY,
    /** Clipped to a speck, or moved far off the page. */
    CLIP,
    /** By {@code visibility} or {@code opacity}. */
    VISIBILITY,
    /** A far negative indent. It hides only if the element's tag makes it a block. */
    INDENT,
    /** A size of 0 in a style attribute. It hides only the element's own text. */
    FONT_SIZE
}
