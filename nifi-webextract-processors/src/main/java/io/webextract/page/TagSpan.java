package io.webextract.page;

import java.nio.charset.Charset;

/** Where the tag at hand ends, and which of its attributes the parser needs at once. Reused from tag to tag. */
final class TagSpan {
    /** A tag with more is left whole, so that the limit on attributes counts them. */
    static final int MOST_ATTRIBUTES = 64;

    /** Every job reads these on every element, or the parser itself does. */
    private static final AsciiWords ALWAYS_READ =
            new AsciiWords("class id style role itemprop hidden aria-hidden type encoding");

    private static final byte SPACE = 1;
    private static final byte SLASH = 2;
    private static final byte CLOSE = 4;
    private static final byte EQUALS = 8;
    private static final byte[] KINDS = new byte[256];

    static {
        " \n\t\r\f".chars().forEach(space -> KINDS[space] = SPACE);
        KINDS['/'] = SLASH;
        KINDS['>'] = CLOSE;
        KINDS['='] = EQUALS;
    }

    int nameEnd;
    /** One past the closing bracket, or past the input where the tag is cut short. */
    int end;

    boolean closed;
    boolean selfClosed;
    boolean hasHref;
    int attributes;

    /** The start and end of each attribute that is always read. */
    final int[] needed = new int[2 * MOST_ATTRIBUTES];

    int neededEnd;
    int otherBytes;
    /** A Bloom filter of the other attributes' names. */
    long otherNames;

    private final byte[] in;
    private final Scan scan;
    private int attributeNameEnd;
    private int valueStart;
    private int valueEnd;

    TagSpan(byte[] in, Scan scan) {
        this.in = in;
        this.scan = scan;
    }

    static boolean isSpace(byte b) {
        return KINDS[b & 0xff] == SPACE;
    }

    static boolean endsName(byte b) {
        return (KINDS[b & 0xff] & (SPACE | SLASH | CLOSE)) != 0;
    }

    /** Moves to the tag whose name starts here. */
    void read(int name) {
        hasHref = false;
        attributes = 0;
        neededEnd = 0;
        otherBytes = 0;
        otherNames = 0;
        nameEnd = nameEnd(name);
        int last = nameEnd;
        int at = over(last, SPACE | SLASH);
        while (at < in.length && in[at] != '>') {
            last = readAttribute(at);
            at = over(last, SPACE | SLASH);
        }
        closed = at < in.length;
        selfClosed = at > last && in[at - 1] == '/';
        end = closed ? at + 1 : at;
    }

    int nameEnd(int name) {
        return until(name + 1, SPACE | SLASH | CLOSE);
    }

    /** Moves to the first attribute of this lower-case name in the tag whose attributes start here, if it has one. */
    boolean findAttribute(int from, String name) {
        int at = over(from, SPACE | SLASH);
        while (at < in.length && in[at] != '>') {
            int stop = moveToAttribute(at);
            if (isNamed(at, name)) {
                return true;
            }
            at = over(stop, SPACE | SLASH);
        }
        return false;
    }

    int valueSize() {
        return valueEnd - valueStart;
    }

    /** The value of the attribute at hand, with its character references as written. */
    String rawValue(Charset charset) {
        int quotes = valueStart < valueEnd && isQuote(in[valueStart]) ? 1 : 0;
        return new String(in, valueStart + quotes, valueEnd - valueStart - 2 * quotes, charset);
    }

    private int readAttribute(int start) {
        int stop = moveToAttribute(start);
        // A name beyond ASCII cannot be looked up in bytes.
        boolean isForeign = (in[start] | in[attributeNameEnd - 1]) < 0;
        boolean isFirstHref = !hasHref && isNamed(start, "href");
        hasHref |= isFirstHref;
        // Character references cost far more in a parse of their own, and forums' addresses are full of them.
        boolean isNeeded = isFirstHref
                ? scan.holds("&", valueStart, valueEnd)
                : isForeign || ALWAYS_READ.find(in, start, attributeNameEnd) != null;
        if (++attributes <= MOST_ATTRIBUTES && isNeeded) {
            needed[neededEnd++] = start;
            needed[neededEnd++] = stop;
        } else {
            otherBytes += stop - start;
            otherNames |= 1L << AsciiWords.hash(in, start, attributeNameEnd);
        }
        return stop;
    }

    private boolean isNamed(int start, String name) {
        return attributeNameEnd - start == name.length() && AsciiWords.spells(in, start, name);
    }

    /** Returns where it ends. */
    private int moveToAttribute(int start) {
        attributeNameEnd = until(start + 1, SPACE | SLASH | CLOSE | EQUALS);
        int equals = over(attributeNameEnd, SPACE);
        boolean hasValue = equals < in.length && in[equals] == '=';
        valueStart = hasValue ? over(equals + 1, SPACE) : attributeNameEnd;
        valueEnd = hasValue ? endOfValue(valueStart) : attributeNameEnd;
        return valueEnd;
    }

    private static boolean isQuote(byte b) {
        return b == '"' || b == '\'';
    }

    /** A quote counts only where a value starts. */
    private int endOfValue(int start) {
        if (start < in.length && isQuote(in[start])) {
            return scan.after(in[start], start + 1);
        }
        return until(start, SPACE | CLOSE);
    }

    private int until(int from, int kinds) {
        int at = from;
        while (at < in.length && (KINDS[in[at] & 0xff] & kinds) == 0) {
            at++;
        }
        return at;
    }

    private int over(int from, int kinds) {
        int at = from;
        while (at < in.length && (KINDS[in[at] & 0xff] & kinds) != 0) {
            at++;
        }
        return at;
    }
}
