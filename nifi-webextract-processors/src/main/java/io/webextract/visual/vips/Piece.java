package io.webextract.visual.vips;

import io.webextract.layout.Rect;

/**
 * Shown text that VIPS never divides: a paragraph, or the part of one between two line breaks.
 *
 * @param endRun one past the last run; the range can hold hidden runs
 * @param line the page's line, which neighbouring pieces share where the style sheets break it
 * @param holder the deepest element around all of the text
 * @param prose the words that stand in sentences and outside links
 */
public record Piece(
        int firstRun,
        int endRun,
        int line,
        int holder,
        int chars,
        int linkChars,
        int links,
        int words,
        int prose,
        float fontSize,
        boolean bold,
        boolean heading,
        Rect bounds) {}
