package io.webextract.kind;

import io.webextract.page.Lines;

/** What makes a line look like sentences, in any script. */
public final class Sentences {
    private Sentences() {}

    /** Whether the line has a mark that ends a sentence, or is in a script that uses none. */
    public static boolean hasEnd(Lines lines, int line) {
        return lines.stops(line) > 0 || isThaiOrLao(lines.lastChar(line));
    }

    public static boolean isThaiOrLao(char c) {
        return c >= 'ก' && c <= 'ໟ';
    }
}
