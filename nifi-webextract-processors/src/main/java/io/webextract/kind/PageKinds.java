package io.webextract.kind;

import io.webextract.model.FeatureRow;
import io.webextract.model.Models;
import io.webextract.page.Page;

/** Decides what kind of page this is. */
public final class PageKinds {
    /** The names of the models, each of which tells its kind from all the others. */
    public static final String ARTICLE_MODEL = "kind-article";

    public static final String THREAD_MODEL = "kind-thread";
    /** Boards and indexes alike. */
    public static final String LIST_MODEL = "kind-list";

    /** The rules for boards cost more than all the rest, so a page that the models are this sure of is spared them. */
    private static final double SURE_OF_ARTICLE = 0.6;

    private static final double SURE_OF_THREAD = 0.95;

    /** Below this chance of a thread, nobody asks whether there are posts. */
    private static final double SLIGHT = 0.02;

    private static final int FEW_LINES = 20;
    private static final int FEW_LINKED_LETTERS = 40;

    private PageKinds() {}

    /** For a page that reads like a story of this many letters, with this chance. Only a wall can say otherwise. */
    public static Verdict ofStory(Page page, int letters, double chance) {
        Wall wall = letters > Walls.MOST_BEHIND_A_WALL ? null : Walls.find(page, LineTally.of(page));
        return wall == null ? Verdict.article(chance) : Verdict.behind(wall);
    }

    public static Verdict of(Page page, Models models) {
        LineTally tally = LineTally.of(page);
        Wall wall = Walls.find(page, tally);
        if (wall != null) {
            return Verdict.behind(wall);
        }
        var features = new KindFeatures(page, tally);
        float[] row = features.addTo(new FeatureRow()).finish();
        double article = models.get(ARTICLE_MODEL).predict(row);
        double thread = models.get(THREAD_MODEL).predict(row);
        // To the models a few short lines are much like a list, but one so small needs links to be a list at all.
        boolean isTooBare = tally.total(LineTally.PROSE) > 0
                && tally.total(LineTally.LINES) < FEW_LINES
                && tally.total(LineTally.LINKED) < FEW_LINKED_LETTERS;
        double list = models.get(LIST_MODEL).predict(row);
        if (isTooBare) {
            article += list;
            list = 0;
        }
        boolean isBoard = article < SURE_OF_ARTICLE
                && thread < SURE_OF_THREAD
                && BoardEvidence.mayBeBoard(page, tally, features)
                && BoardEvidence.isBoard(page, tally);
        return isBoard
                ? Verdict.board()
                : Verdict.weighing(
                        article, thread, list, thread > SLIGHT ? PostEvidence.in(page, tally) : PostEvidence.NONE);
    }
}
