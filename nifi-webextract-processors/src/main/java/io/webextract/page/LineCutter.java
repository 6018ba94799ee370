package io.webextract.page;

import java.util.Arrays;

/** Cuts the text nodes into runs and lines, and counts the text under each element. */
final class LineCutter {
    private static final int MOST_IN_A_BYTE = 255;
    private static final int OPENS_WORD = 1 << Chars.LETTER | 1 << Chars.DIGIT;
    private static final int ENDS_WORD = 1 << Chars.SPACE | 1 << Chars.WIDE;

    final Runs runs;
    final Lines lines;
    final int[] blocks;
    final int[] firstRuns;
    final int[] endRuns;
    final int[] firstLines;
    final int[] endLines;
    final int[] textLengths;
    final int[] linkLengths;

    private final Tree tree;
    private final Traits traits;
    private final boolean[] preformatted;
    private final int[] counts = new int[Chars.CLASSES];
    private int open = Page.NONE;
    private int line = Page.NONE;
    private int indent = Page.NONE;
    private int breaks;
    private boolean atBlockEdge = true;
    private boolean inWord;
    private Gap gap = Gap.NONE;

    LineCutter(Tree tree, Traits traits) {
        this.tree = tree;
        this.traits = traits;
        runs = new Runs(tree.textCount);
        lines = new Lines(runs, tree.textCount / 4);
        blocks = new int[tree.size];
        firstRuns = new int[tree.size];
        endRuns = new int[tree.size];
        firstLines = new int[tree.size];
        endLines = new int[tree.size];
        textLengths = new int[tree.size];
        linkLengths = new int[tree.size];
        preformatted = new boolean[tree.size];
        int text = 0;
        for (int e = 0; e < tree.size; e++) {
            leaveUpTo(tree.parents[e]);
            enter(e);
            for (; text < tree.textCount && tree.textPositions[text] == e + 1; text++) {
                leaveUpTo(tree.textOwners[text]);
                read(text);
            }
        }
        leaveUpTo(Page.NONE);
        lines.finish();
    }

    private void enter(int e) {
        HtmlTag tag = tree.tags[e];
        boolean isBlock = open == Page.NONE || tag.isBlock();
        blocks[e] = isBlock ? e : blocks[open];
        preformatted[e] = tag.isPreformatted() || (open != Page.NONE && preformatted[open]);
        if (isBlock) {
            endBlock();
        } else if (tag == HtmlTag.BR && !isHiddenInLine(e)) {
            line = Page.NONE;
            indent = Page.NONE;
            breaks++;
        } else if (tag == HtmlTag.BUTTON) {
            addGap(Gap.SPACE);
        }
        firstRuns[e] = runs.count;
        firstLines[e] = lines.count();
        open = e;
    }

    private void leaveUpTo(int ancestor) {
        while (open != ancestor) {
            int e = open;
            open = tree.parents[e];
            endRuns[e] = runs.count;
            endLines[e] = lines.count();
            if (blocks[e] == e) {
                endBlock();
            } else {
                leaveInline(e);
            }
            if (open != Page.NONE && traits.hiders[e] != e) {
                textLengths[open] += textLengths[e];
                linkLengths[open] += linkLengths[e];
            }
        }
    }

    private void leaveInline(int e) {
        if (endRuns[e] > firstRuns[e] && runs.lines[firstRuns[e]] != Page.NONE) {
            firstLines[e] = runs.lines[firstRuns[e]];
        }
        if (tree.tags[e] == HtmlTag.BUTTON) {
            addGap(Gap.SPACE);
        }
    }

    private void endBlock() {
        line = Page.NONE;
        indent = Page.NONE;
        atBlockEdge = true;
    }

    private void addGap(Gap more) {
        gap = gap.with(more);
        inWord = false;
    }

    private boolean isHiddenInLine(int e) {
        return traits.hiders[e] != traits.hiders[blocks[e]];
    }

    private void read(int text) {
        if (traits.textless[open]) {
            return;
        }
        String raw = tree.rawTexts[text];
        int end = raw.length();
        while (end > 0 && isBlank(raw.charAt(end - 1))) {
            end--;
        }
        if (end == 0 && !preformatted[open]) {
            if (line != Page.NONE && hasSpace(raw)) {
                addGap(raw.indexOf('\n') < 0 ? Gap.SPACE : Gap.WRAP);
            }
            return;
        }
        int run = runs.count++;
        runs.nodes[run] = tree.texts[text];
        runs.raws[run] = raw;
        runs.owners[run] = open;
        runs.preformatted[run] = preformatted[open];
        runs.gaps[run] = gap;
        boolean shown = !isHiddenInLine(open);
        if (shown && line == Page.NONE) {
            if (end == 0) {
                // An indent of code waits for the text that makes its line.
                runs.lines[run] = Page.NONE;
                indent = indent == Page.NONE ? run : indent;
                return;
            }
            startLine(run);
        }
        int words = count(raw, end);
        runs.lengths[run] = end - counts[Chars.SPACE] - counts[Chars.UNSEEN];
        runs.lines[run] = shown ? line : Page.NONE;
        textLengths[open] += runs.lengths[run];
        linkLengths[open] += traits.links[open] == Page.NONE ? 0 : runs.lengths[run];
        if (shown) {
            gap = Gap.NONE;
            extendLine(run, words, end == 0 ? lines.lastChar(line) : raw.charAt(end - 1));
        }
    }

    private static boolean isBlank(char c) {
        int type = Chars.classOf(c);
        return type == Chars.SPACE || type == Chars.UNSEEN;
    }

    private static boolean hasSpace(String blank) {
        for (int i = 0; i < blank.length(); i++) {
            if (Chars.isSpace(blank.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Fills {@link #counts} and returns the words that start in this text. It has no branch to mispredict at each word. */
    private int count(String raw, int end) {
        Arrays.fill(counts, 0);
        int words = 0;
        int within = inWord ? 1 : 0;
        for (int from = 0; from < end; from += MOST_IN_A_BYTE) {
            long byteCounts = 0;
            for (int i = from, to = Math.min(end, from + MOST_IN_A_BYTE); i < to; i++) {
                int type = Chars.classOf(raw.charAt(i));
                int opens = (OPENS_WORD >>> type) & 1;
                byteCounts += 1L << (Byte.SIZE * type);
                words += opens & ~within;
                within = opens | (within & ~(ENDS_WORD >>> type));
            }
            for (int type = 0; type < Chars.CLASSES; type++) {
                counts[type] += (int) (byteCounts >>> (Byte.SIZE * type)) & MOST_IN_A_BYTE;
            }
        }
        inWord = within == 1 && end == raw.length();
        return words + counts[Chars.WIDE];
    }

    private void startLine(int run) {
        line = lines.start();
        lines.set(line, Lines.BLOCK, blocks[open]);
        lines.set(line, Lines.OWNER, open);
        int first = indent == Page.NONE ? run : indent;
        for (int blank = first; blank < run; blank++) {
            runs.lines[blank] = runs.lengths[blank] == 0 ? line : Page.NONE;
        }
        indent = Page.NONE;
        lines.set(line, Lines.FIRST_RUN, first);
        lines.set(line, Lines.HIDER, traits.hiders[open]);
        lines.set(line, Lines.BREAKS, atBlockEdge ? 0 : breaks);
        breaks = 0;
        atBlockEdge = false;
        inWord = false;
    }

    private void extendLine(int run, int words, char lastChar) {
        int owner = lines.owner(line);
        while (open < owner || open >= tree.ends[owner]) {
            owner = tree.parents[owner];
        }
        lines.set(line, Lines.OWNER, owner);
        lines.set(line, Lines.END_RUN, run + 1);
        lines.set(line, Lines.LAST_CHAR, lastChar);
        lines.add(line, Lines.LENGTH, runs.lengths[run]);
        lines.add(line, Lines.LINK_LENGTH, traits.links[open] == Page.NONE ? 0 : runs.lengths[run]);
        lines.add(line, Lines.WORDS, words);
        lines.add(line, Lines.STOPS, counts[Chars.STOP]);
        lines.add(line, Lines.COMMAS, counts[Chars.COMMA]);
        lines.add(line, Lines.DIGITS, counts[Chars.DIGIT]);
        lines.add(line, Lines.WIDE, counts[Chars.WIDE]);
    }
}
