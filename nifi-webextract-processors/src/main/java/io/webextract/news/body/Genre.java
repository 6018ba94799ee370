package io.webextract.news.body;

import io.webextract.kind.Kind;
import io.webextract.kind.Verdict;

/**
 * Which set of models reads a page. On a shop's or a forum's page the main text is what a story's page must leave out,
 * so one set for both would be worse at each.
 */
public enum Genre {
    STORY("story-container", "story-line", "story-context"),
    /** Threads, lists, products, a company's offer. */
    OTHER("page-container", "page-line", "page-context");

    private static final double LIKELY_NO_STORY = 0.45;

    /** A story of a sentence or two gives little to judge it by, so it gets the benefit of the doubt. */
    private static final double LIKELY_NO_SHORT_STORY = 0.7;

    private static final int SHORT_STORY = 500;

    private final String containerModel;
    private final String lineModel;
    private final String contextModel;

    Genre(String containerModel, String lineModel, String contextModel) {
        this.containerModel = containerModel;
        this.lineModel = lineModel;
        this.contextModel = contextModel;
    }

    public static Genre of(Verdict verdict, Prose text) {
        double against =
                verdict.chanceOfDiscussion() + verdict.probability(Kind.INDEX) + verdict.probability(Kind.OTHER);

        return against > (text.prose.all() < SHORT_STORY ? LIKELY_NO_SHORT_STORY : LIKELY_NO_STORY) ? OTHER : STORY;
    }

    public String containerModel() {
        return containerModel;
    }

    public String lineModel() {
        return lineModel;
    }

    public String contextModel() {
        return contextModel;
    }
}
