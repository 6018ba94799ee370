package io.webextract.text;

import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.page.TextJoiner;

/** One line of text for each line of the page, with a tab between the short cells of a row. */
final class PlainText {
    private PlainText() {}

    static String of(Selection selection) {
        Page page = selection.page();
        Runs runs = page.runs();
        int[] chosen = selection.runs();
        int length = 0;
        for (int run : chosen) {
            length += runs.length(run) + 1;
        }
        TextJoiner text = new TextJoiner(length * 5 / 4 + 64);
        int line = Page.NONE;
        for (int run : chosen) {
            int next = runs.line(run);
            if (next != line && next != Page.NONE) {
                text.separate(line != Page.NONE && inOneRow(page, line, next) ? '\t' : '\n');
                line = next;
            }
            if (selection.hasSpaceBefore(run)) {
                text.append(" ");
            }
            text.append(runs, run);
        }
        return text.toString();
    }

    private static boolean inOneRow(Page page, int line, int next) {
        Lines lines = page.lines();
        int cell = lines.block(line);
        int nextCell = lines.block(next);
        return isOneLineCell(page, cell) && isOneLineCell(page, nextCell) && page.parent(cell) == page.parent(nextCell);
    }

    private static boolean isOneLineCell(Page page, int e) {
        return page.tag(e).isCell() && page.lineCount(e) == 1;
    }
}
