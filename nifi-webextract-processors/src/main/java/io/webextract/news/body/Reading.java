package io.webextract.news.body;

import io.webextract.kind.Kind;
import io.webextract.kind.Verdict;
import io.webextract.model.FeatureRow;

/** A page's prose, and the genre that it is read as. */
public record Reading(Prose text, Genre genre, Verdict kind) {
    /** Stories are all read alike, so their kind need not be known. */
    public static Reading asStory(Prose text) {
        return new Reading(text, Genre.STORY, Verdict.article(1));
    }

    boolean isStory() {
        return genre == Genre.STORY;
    }

    /** Among other pages, the kind decides what counts as the main text. */
    void describeKind(FeatureRow row) {
        if (!isStory()) {
            row.add("page is an article", (float) kind.probability(Kind.ARTICLE));
            row.add("page is a thread", (float) kind.probability(Kind.THREAD));
            row.add("page is a list", (float) (kind.probability(Kind.INDEX) + kind.probability(Kind.BOARD)));
        }
    }
}
