package io.webextract.lab.body;

import io.webextract.fields.Headline;
import io.webextract.lab.corpus.Gold;
import io.webextract.news.body.BodyFinder;
import io.webextract.news.body.Reading;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** A page with all that a task needs to make its rows. */
record Lesson(Gold gold, Reading reading, LineLabels labels, BodyFinder finder, double weight) {
    static boolean isNews(Gold gold) {
        return gold.set().equals("publishers") || gold.set().equals("zh-news");
    }

    Page page() {
        return reading.text().story().page();
    }

    /** The general sets often keep a caption or drop a standfirst, where the news sets do the opposite. */
    boolean differsFromNews(int line) {
        Lines lines = page().lines();
        if (gold.set().equals("publishers") && labels.share(line) < 0.5) {
            // These labels come from parsers that often skip a story's lists and tables.
            HtmlTag tag = page().tag(lines.block(line));
            return (tag == HtmlTag.LI || tag.isCell()) && 2 * lines.linkLength(line) < lines.length(line);
        }
        if (isNews(gold) || !labels.isComplete() || lines.wide(line) > 0) {
            return false;
        }
        int block = lines.block(line);
        boolean isCaption = page().tag(block) == HtmlTag.FIGCAPTION
                || page().has(block, Hint.CAPTION)
                || page().has(Math.max(0, page().parent(block)), Hint.CAPTION);
        return labels.share(line) >= 0.5 ? isCaption : !isCaption && isLikeStandfirst(line);
    }

    private boolean isLikeStandfirst(int line) {
        Headline headline = reading.text().story().headline();
        return headline != null
                && line > headline.lastLine()
                && line <= headline.lastLine() + 2
                && labels.words(line) >= 10
                && page().lines().linkLength(line) == 0
                && page().lines().digits(line) < 6;
    }
}
