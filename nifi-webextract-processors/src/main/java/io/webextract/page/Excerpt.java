package io.webextract.page;

import java.util.Arrays;

/** The bytes that the parser gets: a copy of a page, made from start to end, with parts cut and a little added. */
final class Excerpt {
    private final byte[] in;
    private byte[] out;
    private int written;
    private int copied;

    Excerpt(byte[] in) {
        this.in = in;
        out = new byte[in.length / 4 + 64];
    }

    /** How far into the page the copy has come. */
    int position() {
        return copied;
    }

    /** Copies up to {@code from}, and goes on at {@code to}. */
    void cut(int from, int to) {
        copy(copied, from);
        copied = to;
    }

    private void copy(int from, int to) {
        reserve(to - from);
        System.arraycopy(in, from, out, written, to - from);
        written += to - from;
    }

    void add(char ascii) {
        reserve(1);
        out[written++] = (byte) ascii;
    }

    void add(String ascii) {
        reserve(ascii.length());
        for (int i = 0; i < ascii.length(); i++) {
            out[written++] = (byte) ascii.charAt(i);
        }
    }

    byte[] finish() {
        cut(in.length, in.length);
        return Arrays.copyOf(out, written);
    }

    private void reserve(int more) {
        if (written + more > out.length) {
            out = Arrays.copyOf(out, Math.max(written + more, 2 * out.length));
        }
    }
}
