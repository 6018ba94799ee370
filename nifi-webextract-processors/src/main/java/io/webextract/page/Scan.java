package io.webextract.page;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Finds where comments, scripts and other raw text end in a page's bytes, by the rules of HTML's tokenizer. */
final class Scan {
    private final byte[] in;
    /** The same bytes as a string, whose searches the JVM vectorises. */
    private final String view;

    private final ByteBuffer words;

    private int commentClose = -1;

    Scan(byte[] in) {
        this.in = in;
        words = ByteBuffer.wrap(in);
        view = new String(in, StandardCharsets.ISO_8859_1);
    }

    int nextMarkup(int from) {
        return from < in.length && in[from] == '<' ? from : view.indexOf('<', from);
    }

    /** One past the comment that starts here. */
    int commentEnd(int start) {
        int close = view.indexOf('>', start + 4);
        while (close >= 0
                && !view.startsWith("--", close - 2)
                && !(close >= start + 7 && view.startsWith("--!", close - 3))) {
            close = view.indexOf('>', close + 1);
        }
        return close < 0 ? in.length : close + 1;
    }

    /** Within a comment in a script, a {@code <script>} takes the next end tag for itself. */
    int scriptEnd(int from) {
        int escapedUpTo = 0;
        boolean nested = false;
        for (int at = nextMarkup(from); at >= 0 && at + 1 < in.length; at = view.indexOf('<', at + 1)) {
            nested &= at < escapedUpTo;
            if (in[at + 1] == '/' && names(at + 2, "script")) {
                if (!nested) {
                    return at;
                }
                nested = false;
            } else if (at < escapedUpTo) {
                nested |= names(at + 1, "script");
            } else if (in[at + 1] == '!' && view.startsWith("--", at + 2)) {
                escapedUpTo = commentClose(at + 2);
            }
        }
        return in.length;
    }

    /** The next {@code -->}. The answer is kept, or many openings with no close would each search the rest. */
    int commentClose(int from) {
        if (commentClose < from) {
            int found = view.indexOf("-->", from);
            commentClose = found < 0 ? in.length : found;
        }
        return commentClose;
    }

    int endTag(String name, int from) {
        int at = nextMarkup(from);
        while (at >= 0 && !(names(at + 2, name) && in[at + 1] == '/')) {
            at = view.indexOf('<', at + 1);
        }
        return at < 0 ? in.length : at;
    }

    int after(String close, int from) {
        int at = view.indexOf(close, from);
        return at < 0 ? in.length : at + close.length();
    }

    boolean names(int at, String name) {
        int end = at + name.length();
        return end < in.length && AsciiWords.spells(in, at, name) && TagSpan.endsName(in[end]);
    }

    int after(byte close, int from) {
        int at = view.indexOf(close, from);
        return at < 0 ? in.length : at + 1;
    }

    boolean startsWith(String text, int at) {
        return view.startsWith(text, at);
    }

    boolean isAscii(int from, int to) {
        long bits = 0;
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            bits |= words.getLong(at);
        }
        for (; at < to; at++) {
            bits |= in[at];
        }
        return (bits & 0x8080808080808080L) == 0;
    }

    boolean holds(String text, int from, int to) {
        return view.indexOf(text, from, to) >= 0;
    }
}
