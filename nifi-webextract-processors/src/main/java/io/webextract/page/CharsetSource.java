package io.webextract.page;

/** How a page's charset was known. */
public enum CharsetSource {
    /** The caller named it. */
    SET,
    /** By a byte order mark, the header or a meta tag. */
    DECLARED,
    /** From the bytes. */
    GUESSED
}
