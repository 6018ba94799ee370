package io.webextract.layout;

import io.webextract.css.Keyword;
import java.util.Arrays;
import java.util.Locale;

/** Cuts text at the places where a line may break, by Latin and CJK rules, and measures the pieces. */
final class TextMeasurer {
    private static final String NEVER_FIRST = "、。，．：；？！）］｝〉》」』】〕〗’”％…·・ー々,.:;?!)]}%";
    private static final String NEVER_LAST = "（［｛〈《「『【〔〖‘“￥([{";
    private static final char SOFT_HYPHEN = '\u00AD';
    private static final char IDEOGRAPHIC_SPACE = '\u3000';
    private static final int TAB_SIZE = 8;

    private float[] pieces = new float[256];
    private int count;

    /** The width of the unfinished word; negative if there is none. */
    private float word;

    static boolean isSpace(char c) {
        return c <= ' ';
    }

    Text measure(String raw, Look look, int host, int run) {
        TextStyle style = look.text();
        String text = switch (style.transform) {
            case UPPERCASE -> raw.toUpperCase(Locale.ROOT);
            case LOWERCASE -> raw.toLowerCase(Locale.ROOT);
            default -> raw;
        };
        count = 0;
        word = -1;
        boolean hasWide = false;
        char previous = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (hangs(c, style) && i + 1 < text.length() && (word >= 0 || endsInSpace())) {
                hang(style.font.width(c) * style.size + style.letterSpacing);
            } else if (isSpace(c)) {
                space(c, style);
            } else {
                if ((c >= 0x2000 || previous >= SOFT_HYPHEN || previous <= '?')
                        && style.wraps
                        && mayBreak(previous, c)
                        && !(style.keepsWords && isIdeograph(previous))) {
                    endWord();
                }
                hasWide |= Font.isFullWidth(c);
                boolean capital = style.transform == Keyword.CAPITALIZE && isSpace(previous);
                extend(style.font.width(capital ? Character.toUpperCase(c) : c), style);
            }
            previous = c;
        }
        endWord();
        boolean before = style.wraps && !text.isEmpty() && mayBreak('a', text.charAt(0));
        boolean after = style.wraps && mayBreak(previous, 'a');
        return new Text(look, host, run, Arrays.copyOf(pieces, count), hasWide, before, after);
    }

    private static boolean mayBreak(char before, char after) {
        if (Font.isFullWidth(before) || Font.isFullWidth(after)) {
            return (isIdeograph(after) || NEVER_FIRST.indexOf(after) < 0)
                    && (isIdeograph(before) || NEVER_LAST.indexOf(before) < 0);
        }
        return switch (before) {
            case ' ', '\t', '\u200B', '—', '–', SOFT_HYPHEN -> true;
            case '-', '?' -> after > '9';
            default -> false;
        };
    }

    /** Spares the common ideographs the search among punctuation. */
    private static boolean isIdeograph(char c) {
        return c >= 0x3400 && c < 0xD800;
    }

    /** A space that is kept takes room within a line, but none at its end. */
    private static boolean hangs(char c, TextStyle style) {
        return (c == IDEOGRAPHIC_SPACE || (c == ' ' && style.keepsSpaces)) && style.wraps;
    }

    private void hang(float width) {
        endWord();
        if (!endsInSpace()) {
            add(-Float.MIN_NORMAL);
        }
        pieces[count - 1] -= Math.max(0, width);
    }

    private boolean endsInSpace() {
        return count > 0 && pieces[count - 1] < 0;
    }

    private void space(char c, TextStyle style) {
        if (c == '\n' && style.keepsLines) {
            endWord();
            add(Text.NEW_LINE);
        } else if (style.keepsSpaces) {
            extend(style.font.width(' ') * (c == '\t' ? TAB_SIZE : c == ' ' ? 1 : 0), style);
        } else if (word >= 0 || !endsInSpace()) {
            endWord();
            add(-Math.max(
                    Float.MIN_NORMAL, style.font.width(' ') * style.size + style.letterSpacing + style.wordSpacing));
        }
    }

    private void extend(float ems, TextStyle style) {
        float advance = ems * style.size + style.letterSpacing;
        word = (word < 0 ? 0 : word) + (advance < 0 ? 0 : advance);
    }

    private void endWord() {
        if (word >= 0) {
            add(word);
            word = -1;
        }
    }

    private void add(float piece) {
        if (count == pieces.length) {
            pieces = Arrays.copyOf(pieces, 2 * count);
        }
        pieces[count++] = piece;
    }
}
