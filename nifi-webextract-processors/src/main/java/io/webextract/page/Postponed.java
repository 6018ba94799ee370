package io.webextract.page;

/**
 * What the parser was spared of one element, as places in the page's bytes.
 *
 * @param attributes where its attributes start
 * @param text where its start tag ends
 * @param end where its text ends, if that was spared too; else the same as {@code text}
 * @param names a Bloom filter of the attributes' names
 * @param classStart where the value of its class attribute starts
 * @param classEnd where that ends; the same if it has none
 */
record Postponed(int attributes, int text, int end, long names, int classStart, int classEnd, boolean hasHref) {
    static long bitOf(String name) {
        return name.isEmpty() ? 0 : 1L << AsciiWords.hash(name);
    }
}
