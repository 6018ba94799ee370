package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.HeadlineCandidates;
import io.webextract.fields.Letters;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** The common cases in which the headline found by likeness alone stands, and the model is spared. */
final class PlainHeadline {
    private static final int SHORTEST_PLAIN = 20;

    private PlainHeadline() {}

    static boolean stands(Outline story) {
        return isSimpleHeading(story) || isStatedHeading(story);
    }

    /** Whether it is a simple h1 that heads the body. */
    private static boolean isSimpleHeading(Outline story) {
        Headline headline = story.headline();
        Page page = story.page();
        int line = headline == null ? Page.NONE : headline.firstLine();
        if (headline == null || line == Page.NONE || line > story.first()) {
            return false;
        }
        int block = page.lines().block(line);
        boolean heading = page.tag(block) == HtmlTag.H1 || isStatedAboveDate(story, headline);
        if (!heading || page.endRun(block) - page.firstRun(block) != 1 || page.isHidden(block)) {
            return false;
        }
        // A small site often has its name as the title tag and the h1 of every page.
        boolean mayBeSite = story.data().socialTitle() == null
                && headline.text().equals(page.head().title());
        for (int next = line + 1; next <= story.first(); next++) {
            int level = page.headingLevel(next);
            if (level == 1 || (mayBeSite && (level > 0 || page.lines().linkLength(next) > 0))) {
                return false;
            }
        }
        return headline.text().length() >= SHORTEST_PLAIN - 2 * page.lines().wide(line)
                && (line >= story.first() - Headlines.LINES_ABOVE_BODY
                        || story.data().statesTitle(headline.text()))
                && page.link(page.lines().owner(line)) == Page.NONE
                && !story.site().isNamed(Letters.of(headline.text()));
    }

    /** Whether it is the last h1 before the body, and the social title or JSON-LD repeats it. */
    private static boolean isStatedHeading(Outline story) {
        Headline headline = story.headline();
        Page page = story.page();
        if (headline == null
                || headline.firstLine() == Page.NONE
                || !(headline.text().equals(story.data().socialTitle())
                        || headline.text().equals(story.data().headline()))) {
            return false;
        }
        int line = headline.firstLine();
        int block = page.lines().block(line);
        boolean nearest =
                line >= story.first() - Headlines.LINES_ABOVE_BODY && line <= story.first() + Headlines.LINES_INTO_BODY;
        for (int next = headline.lastLine() + 1; nearest && next < story.first(); next++) {
            nearest = page.tag(page.lines().block(next)) != HtmlTag.H1;
        }
        return nearest
                && page.tag(block) == HtmlTag.H1
                && !page.isHidden(block)
                && !story.site().isNamed(Letters.of(headline.text()));
    }

    /** A line that the head states, with the story's date under it, needs no h1. */
    private static boolean isStatedAboveDate(Outline story, Headline headline) {
        Lines lines = story.page().lines();
        int line = headline.firstLine();
        return line >= story.first() - Headlines.LINES_TO_DATE
                && (HeadlineCandidates.isDateLine(lines, line + 1) || HeadlineCandidates.isDateLine(lines, line + 2))
                && story.data().statesTitle(headline.text())
                && headline.text().equals(lines.text(line));
    }
}
