package io.webextract.layout;

import io.webextract.css.Display;
import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.css.Style;

/** What a style says about text, worked out once for all the text that has it. */
final class TextStyle {
    /** How far a line must reach above and below the baseline, half the leading included. */
    record Reach(float above, float below) {
        float height() {
            return above + below;
        }
    }

    final Font font;
    final float size;
    final float letterSpacing;
    final float wordSpacing;
    final Keyword transform;
    final boolean wraps;
    final boolean keepsSpaces;
    final boolean keepsLines;

    /** CJK text breaks only where Latin text would. */
    final boolean keepsWords;

    /** A word is cut wherever the line ends. */
    final boolean breaksAll;

    /** A word is cut if it fits no line. */
    final boolean breaksLong;

    /** Words can be cut to make the box narrower. */
    final boolean shrinksWords;

    /** The glyphs' own extent above and below the baseline. */
    final float ascent;

    final float descent;
    final Reach reach;

    /** The reach of text with CJK characters, whose font is taller. */
    final Reach wideReach;

    TextStyle(Style style) {
        font = Font.of(style);
        size = style.fontSize();
        letterSpacing = style.lengthOrZero(Property.LETTER_SPACING, size);
        wordSpacing = style.lengthOrZero(Property.WORD_SPACING, size);
        transform = style.keyword(Property.TEXT_TRANSFORM);
        wraps = style.is(Property.TEXT_WRAP_MODE, Keyword.WRAP);
        keepsSpaces = style.is(Property.WHITE_SPACE_COLLAPSE, Keyword.PRESERVE);
        keepsLines = !style.is(Property.WHITE_SPACE_COLLAPSE, Keyword.COLLAPSE);
        keepsWords = style.is(Property.WORD_BREAK, Keyword.KEEP_ALL);
        breaksAll = wraps && style.is(Property.WORD_BREAK, Keyword.BREAK_ALL);
        shrinksWords = breaksAll
                || (wraps
                        && (style.is(Property.WORD_BREAK, Keyword.BREAK_WORD)
                                || style.is(Property.OVERFLOW_WRAP, Keyword.ANYWHERE)));
        breaksLong = shrinksWords || (wraps && style.is(Property.OVERFLOW_WRAP, Keyword.BREAK_WORD));
        ascent = Math.round(font.ascent * size);
        descent = Math.round(font.descent * size);
        boolean normal = style.is(Property.LINE_HEIGHT, Keyword.NORMAL);
        float height = normal
                ? ascent + descent + Math.round(font.lineGap * size)
                : Math.max(0, style.number(Property.LINE_HEIGHT) * size + style.lengthOrZero(Property.LINE_HEIGHT, 0));
        float raise = style.display() == Display.INLINE ? raise(style, height) : 0;
        float above = ascent + (float) Math.floor((height - ascent - descent) / 2) + raise;
        reach = new Reach(above, height - above);
        wideReach = normal
                ? new Reach(Math.round(Font.WIDE_ASCENT * size) + raise, Math.round(Font.WIDE_DESCENT * size) - raise)
                : reach;
    }

    /** Whether any of this white space is kept. */
    boolean keeps(String blank) {
        return keepsSpaces || (keepsLines && blank.indexOf('\n') >= 0);
    }

    /** How far {@code vertical-align} lifts the baseline. */
    static float raise(Style style, float lineHeight) {
        return switch (style.keyword(Property.VERTICAL_ALIGN)) {
            case SUPER -> style.fontSize() * 0.4f + 1;
            case SUB -> -style.fontSize() * 0.24f - 1;
            default -> style.lengthOrZero(Property.VERTICAL_ALIGN, lineHeight);
        };
    }
}
