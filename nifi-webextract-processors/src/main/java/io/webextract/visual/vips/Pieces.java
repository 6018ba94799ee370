package io.webextract.visual.vips;

import io.webextract.layout.PageLayout;
import io.webextract.layout.Rect;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Joins the shown runs into pieces: the "virtual text nodes" of VIPS. */
final class Pieces {
    private static final int MOST = 300_000;
    private static final int BOLD = 600;
    private static final int WORDS_OF_A_SENTENCE = 6;
    private static final int WORDS_WITHOUT_A_STOP = 25;
    private static final int CHARS_PER_WORD = 5;

    private final Page page;
    private final PageLayout layout;
    private final Runs runs;
    private final int[] flows;

    private Pieces(Page page, PageLayout layout) {
        this.page = page;
        this.layout = layout;
        runs = page.runs();
        flows = new int[page.size()];
        for (int e = 1; e < flows.length; e++) {
            boolean inLine = page.block(e) != e
                    && (layout.owner(e) != e || layout.display(e).isInlineLevel());
            flows[e] = inLine ? flows[page.parent(e)] : e;
        }
    }

    /** A region for each piece, in document order. */
    static List<Region> of(Page page, PageLayout layout) {
        Pieces cutter = new Pieces(page, layout);
        List<Region> pieces = new ArrayList<>(page.lines().count());
        int run = 0;
        while (run < cutter.runs.count()) {
            if (layout.textShown(run) && cutter.runs.length(run) > 0) {
                checkCount(pieces.size() + 1);
                pieces.add(Region.ofText(cutter.startingAt(run)));
                run = pieces.getLast().text().endRun();
            } else {
                run++;
            }
        }
        return pieces;
    }

    static void checkCount(int texts) {
        if (texts > MOST) {
            throw new Refusal(
                    Reason.TOO_COMPLEX,
                    "The page has more than " + MOST + " separate texts, too many to cut into blocks.");
        }
    }

    private Piece startingAt(int first) {
        int line = runs.line(first);
        int flow = flows[runs.owner(first)];
        int last = first;
        int longest = first;
        int chars = 0;
        int linkChars = 0;
        int links = 0;
        int link = Page.NONE;
        Rect bounds = layout.textBounds(first);
        for (int run = first; run < runs.count() && isOnLine(run, line); run++) {
            if (!layout.textShown(run) || runs.length(run) == 0) {
                continue;
            }
            int owner = runs.owner(run);
            if (flows[owner] != flow) {
                break;
            }
            last = run;
            longest = runs.length(run) > runs.length(longest) ? run : longest;
            chars += runs.length(run);
            if (page.link(owner) != Page.NONE) {
                linkChars += runs.length(run);
                links += page.link(owner) == link ? 0 : 1;
                link = page.link(owner);
            }
            bounds = bounds.union(layout.textBounds(run));
        }
        int holder = page.commonAncestor(runs.owner(first), runs.owner(last));
        int words = wordsOf(line, chars);
        boolean isProse = 2 * linkChars < chars && isSentence(line, words);
        return new Piece(
                first,
                last + 1,
                line,
                holder,
                chars,
                linkChars,
                links,
                words,
                isProse ? (int) ((long) words * (chars - linkChars) / chars) : 0,
                layout.fontSize(runs.owner(longest)),
                layout.fontWeight(runs.owner(longest)) >= BOLD,
                page.tag(page.block(holder)).headingLevel() > 0,
                bounds);
    }

    /** A run has no line where the markup hides it, though a style sheet may show it again. */
    private boolean isOnLine(int run, int line) {
        return runs.line(run) == line || (runs.line(run) == Page.NONE && line != Page.NONE);
    }

    private int wordsOf(int line, int chars) {
        Lines lines = page.lines();
        if (line == Page.NONE || lines.length(line) == 0) {
            return chars / CHARS_PER_WORD;
        }
        return (int) ((long) lines.words(line) * chars / lines.length(line));
    }

    private boolean isSentence(int line, int words) {
        boolean punctuated =
                line != Page.NONE && page.lines().stops(line) + page.lines().commas(line) > 0;
        return words >= (punctuated ? WORDS_OF_A_SENTENCE : WORDS_WITHOUT_A_STOP);
    }
}
