package io.webextract.page;

import org.jsoup.nodes.TextNode;

/**
 * The page's text nodes, numbered in document order. Hidden ones are here too. White space alone is no run, except in
 * preformatted text.
 */
public final class Runs {
    final TextNode[] nodes;
    final String[] raws;
    final int[] owners;
    final int[] lengths;
    final int[] lines;
    final Gap[] gaps;
    final boolean[] preformatted;
    int count;

    Runs(int capacity) {
        nodes = new TextNode[capacity];
        raws = new String[capacity];
        owners = new int[capacity];
        lengths = new int[capacity];
        lines = new int[capacity];
        gaps = new Gap[capacity];
        preformatted = new boolean[capacity];
    }

    public int count() {
        return count;
    }

    public TextNode node(int run) {
        return nodes[run];
    }

    /** The text as the markup has it, with entities decoded and white space untouched. */
    public String raw(int run) {
        return raws[run];
    }

    /** The run's parent element. */
    public int owner(int run) {
        return owners[run];
    }

    /** Characters other than white space. */
    public int length(int run) {
        return lengths[run];
    }

    /** The run's line, or {@link Page#NONE} for a run that is hidden inside a line. */
    public int line(int run) {
        return lines[run];
    }

    public boolean isPreformatted(int run) {
        return preformatted[run];
    }

    Gap gapBefore(int run) {
        return gaps[run];
    }
}
