package io.webextract.news.meta;

import io.webextract.fields.Stems;
import io.webextract.page.Lines;

/** Knows the labelled lines that describe an event or a book, whose time and author are not the story's. */
final class Particulars {
    private static final Stems LABELS = new Stems("地点|地點|地 点|主讲|主講|报告人|会場|場所|出版社|书名|書名|定价|isbn|venue:|where:");
    private static final Stems OWN = new Stems("发布|發布|發佈|发表|来源|來源|posted|published");
    private static final int LINES_AROUND = 2;
    private static final int LONGEST_LINE = 60;

    private Particulars() {}

    static boolean hold(Lines lines, int line) {
        for (int at = Math.max(0, line - LINES_AROUND); at <= line + LINES_AROUND && at < lines.count(); at++) {
            if (lines.length(at) <= LONGEST_LINE && LABELS.startAt(lines.text(at), 0)) {
                String text = lines.text(line);
                return (text.indexOf('：') > 0 || text.contains(": ")) && !OWN.occurIn(text);
            }
        }
        return false;
    }
}
