package io.webextract.page;

import org.jsoup.nodes.Attributes;

/**
 * The one attribute that the parser gets in place of a tag's own: a tilde, then the number of its {@link Postponed} in
 * letters. A name with no value is what the parser reads fastest.
 */
final class StandIn {
    private static final char TILDE = '~';
    private static final int LETTERS = 26;
    private static final int MOST_LETTERS = 4;

    private StandIn() {}

    static void write(int number, Excerpt out) {
        out.add(' ');
        out.add(TILDE);
        int rest = number;
        do {
            out.add((char) ('a' + rest % LETTERS));
            rest /= LETTERS;
        } while (rest > 0);
    }

    /** Negative where the attributes are the tag's own. */
    static int numberIn(Attributes attributes) {
        String name = attributes.isEmpty() ? "" : attributes.iterator().next().getKey();
        int letters = name.length() - 1;
        int number = letters > 0 && letters <= MOST_LETTERS && name.charAt(0) == TILDE ? 0 : -1;
        for (int i = letters; i > 0 && number >= 0; i--) {
            int digit = name.charAt(i) - 'a';
            number = digit >= 0 && digit < LETTERS ? LETTERS * number + digit : -1;
        }
        return number;
    }
}
