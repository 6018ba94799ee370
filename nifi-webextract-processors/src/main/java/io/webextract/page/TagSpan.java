package io.webextract.page;

import java.nio.charset.Charset;

/** Where the tag at hand ends, and what its attributes are called. Reused from tag to tag. */
final class TagSpan {
    /** A tag with more is left whole, so that the limit on attributes counts them. */
    static final int MOST_ATTRIBUTES = 64;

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

    /** A Bloom filter of the attributes' names. */
    long names;

    /** A name beyond ASCII cannot be looked up in bytes. */
    boolean hasForeignName;

    /** The value of the class attribute, which every job reads on every element. It starts at 0 if there is none. */
    int classStart;

    int classEnd;

    private final byte[] in;
    private final Scan scan;
    private int nameStart;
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

    static boolean isLetter(byte b) {
        return (b | 0x20) >= 'a' && (b | 0x20) <= 'z';
    }

    static boolean endsName(byte b) {
        return (KINDS[b & 0xff] & (SPACE | SLASH | CLOSE)) != 0;
    }

    /** Moves to the tag whose name starts here. */
    void read(int name) {
        hasHref = false;
        attributes = 0;
        names = 0;
        hasForeignName = false;
        classStart = 0;
        classEnd = 0;
        nameStart = name;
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

    boolean isElement(String name) {
        return nameEnd - nameStart == name.length() && AsciiWords.spells(in, nameStart, name);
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
        return new String(in, valueStart + quotes(), valueSize() - 2 * quotes(), charset);
    }

    /** Whether the value of the attribute at hand is this lower-case word, in any case. */
    boolean hasValue(String word) {
        return valueSize() - 2 * quotes() == word.length() && AsciiWords.spells(in, valueStart + quotes(), word);
    }

    private int quotes() {
        return valueStart < valueEnd && isQuote(in[valueStart]) ? 1 : 0;
    }

    private int readAttribute(int start) {
        int stop = moveToAttribute(start);
        attributes++;
        names |= 1L << AsciiWords.hash(in, start, attributeNameEnd);
        hasForeignName |= (in[start] | in[attributeNameEnd - 1]) < 0;
        hasHref |= isNamed(start, "href");
        if (classStart == 0 && isNamed(start, "class")) {
            classStart = valueStart + quotes();
            classEnd = valueEnd - quotes();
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
