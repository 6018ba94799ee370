package io.webextract.news.body;

import io.webextract.kind.Kind;
import io.webextract.kind.Verdict;

/**
 * Which set of models reads a page. On a shop's or a forum's page the main text is what a story's page must leave out,
 * so one set for both would be worse at each.
 */
public enum Genre {
    STORY("story-container", "story-line"),
    /** Threads, lists, products, a company's offer. */
    OTHER("page-container", "page-line");

    private static final double LIKELY_NO_STORY = 0.4;

    /** A story of a sentence or two gives little to judge it by, whatever teasers surround it. */
    private static final double LIKELY_NO_SHORT_STORY = 0.7;

    private static final int SHORT_STORY = 500;
    private static final int FEW_LINES = 30;

    private final String containerModel;
    private final String lineModel;

    Genre(String containerModel, String lineModel) {
        this.containerModel = containerModel;
        this.lineModel = lineModel;
    }

    public static Genre of(Verdict verdict, Prose text) {
        // The models of other pages have seen no Chinese shops or manuals and no small ones, so would read them no
        // better.
        double other = text.isWide || text.lines.count() < FEW_LINES ? 0 : verdict.probability(Kind.OTHER);
        double against = verdict.chanceOfDiscussion() + verdict.probability(Kind.INDEX) + other;

        return against > (text.clean.all() < SHORT_STORY ? LIKELY_NO_SHORT_STORY : LIKELY_NO_STORY) ? OTHER : STORY;
    }

    public String containerModel() {
        return containerModel;
    }

    public String lineModel() {
        return lineModel;
    }
}
