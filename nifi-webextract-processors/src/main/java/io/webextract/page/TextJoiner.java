package io.webextract.page;

import java.util.Arrays;

/**
 * Joins raw text as a reader sees it: white space collapsed and trimmed, control characters gone, and no space where
 * the markup merely wraps a line between two Chinese characters.
 */
public final class TextJoiner {
    private static final int NEED_CARE = 1 << Chars.SPACE | 1 << Chars.UNSEEN | 1 << Chars.SURROGATE;

    private char[] text;
    private int length;
    private char last;
    private Gap gap = Gap.NONE;

    public TextJoiner(int expectedLength) {
        text = new char[expectedLength];
    }

    /** One string, such as an attribute's value, made clean. */
    public static String clean(String raw) {
        return new TextJoiner(raw.length()).append(raw).toString();
    }

    public TextJoiner append(String raw) {
        reserve(raw.length() + 1);
        char[] out = text;
        int from = length + 1;
        int end = from + raw.length();
        raw.getChars(0, raw.length(), out, from);
        int at = length;
        char previous = last;
        Gap pending = gap;
        int i = from;
        while (i < end) {
            char c = out[i++];
            int type = Chars.classOf(c);
            if (type == Chars.SPACE) {
                pending = pending.with(c);
            } else if (type != Chars.UNSEEN) {
                if (pending != Gap.NONE && previous != 0 && pending.separates(previous, c)) {
                    out[at++] = ' ';
                }
                pending = Gap.NONE;
                out[at++] = type == Chars.SURROGATE ? whole(raw, i - 1 - from) : c;
                int plain = plainLength(out, i, end);
                System.arraycopy(out, i, out, at, plain);
                i += plain;
                at += plain;
                previous = out[at - 1];
            }
        }
        length = at;
        last = previous;
        gap = pending;
        return this;
    }

    /** How much can be copied as it is: words with one space between them. It has no branch at each word. */
    private static int plainLength(char[] chars, int from, int to) {
        int at = from;
        int afterSpace = 0;
        for (; at < to; at++) {
            int isSpace = ((chars[at] ^ ' ') - 1) >>> (Integer.SIZE - 1);
            int needsCare = (NEED_CARE >>> Chars.classOf(chars[at])) & 1;
            if ((needsCare & (~isSpace | afterSpace)) != 0) {
                break;
            }
            afterSpace = isSpace;
        }
        return at - afterSpace - from;
    }

    /** Adds a run with the white space that stands before it. Preformatted text keeps its own. */
    public TextJoiner append(Runs runs, int run) {
        if (runs.isPreformatted(run)) {
            return verbatim(runs.raw(run));
        }
        gap = gap.with(runs.gapBefore(run));
        return append(runs.raw(run));
    }

    /** Ends a line or a cell. Nothing is added at the start of the text. */
    public TextJoiner separate(char separator) {
        trimEnd();
        if (length > 0) {
            reserve(1);
            text[length++] = separator;
        }
        last = 0;
        gap = Gap.NONE;
        return this;
    }

    /** Hands over the text so far. What is appended next is spaced as if it followed that text. */
    public String take() {
        String taken = new String(text, 0, length);
        length = 0;
        return taken;
    }

    @Override
    public String toString() {
        trimEnd();
        return new String(text, 0, length);
    }

    private TextJoiner verbatim(String raw) {
        reserve(raw.length());
        for (int i = 0; i < raw.length(); i++) {
            char c = raw.charAt(i);
            boolean loneReturn = c == '\r' && !raw.startsWith("\n", i + 1);
            if (Chars.classOf(c) != Chars.UNSEEN && (c != '\r' || loneReturn) && (c != '\n' || last != 0)) {
                last = loneReturn ? '\n' : c == '\u00a0' ? ' ' : whole(raw, i);
                text[length++] = last;
            }
        }
        gap = Gap.NONE;
        return this;
    }

    /** A character reference can name half a character, which no database or JSON writer takes. */
    private static char whole(String raw, int at) {
        char c = raw.charAt(at);
        boolean paired = Character.isHighSurrogate(c)
                ? raw.codePointAt(at) != c
                : at > 0 && Character.isHighSurrogate(raw.charAt(at - 1));
        return paired || !Character.isSurrogate(c) ? c : '\ufffd';
    }

    private void trimEnd() {
        while (length > 0 && Chars.isSpace(text[length - 1])) {
            length--;
        }
    }

    private void reserve(int more) {
        if (length + more > text.length) {
            text = Arrays.copyOf(text, Math.max(length + more, 2 * text.length));
        }
    }
}
