package io.webextract.page;

/**
 * What the parser was spared of one element, as places in the page's bytes.
 *
 * @param attributes where its attributes start
 * @param text where its start tag ends
 * @param end where its text ends, if that was spared too; else the same as {@code text}
 * @param names a Bloom filter of the names of the attributes that were left out
 * @param hasHref whether the tag has an href, left out or not
 */
record Postponed(int attributes, int text, int end, long names, boolean hasHref) {
    /** The attribute that stands in for them. Its value is the number of this record. */
    static final String MARK = "~";

    boolean mayHave(String name) {
        return (names & bitOf(name)) != 0;
    }

    static long bitOf(String name) {
        return name.isEmpty() ? 0 : 1L << AsciiWords.hash(name);
    }
}
