package io.webextract.kind;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import org.jspecify.annotations.Nullable;

/** How likely a page is to be of each kind, and whether a job should go on with it. */
public final class Verdict {
    private static final Kind[] KINDS = Kind.values();

    /** The odds at which a page is no article. Lower ones refuse few more lists, and more articles. */
    private static final double ODDS_OF_LIST = 1.1;

    /** Manuals and the like have a text worth extracting, so they count a little on the side of articles. */
    private static final double WEIGHT_OF_OTHER = 0.3;

    /** An address or class names alone give a page this chance of being a thread. */
    private static final double POSSIBLY_A_THREAD = 0.3;

    private static final double SURELY_NO_THREAD = 0.01;
    private static final double SURELY_ARTICLE = 0.95;

    private final double[] probabilities = new double[KINDS.length];
    private final @Nullable Wall wall;

    private final PostEvidence posts;

    private Verdict(@Nullable Wall wall, PostEvidence posts) {
        this.wall = wall;
        this.posts = posts;
    }

    static Verdict behind(Wall wall) {
        return new Verdict(wall, PostEvidence.NONE).with(wall == Wall.SCRIPT ? Kind.SCRIPT_ONLY : Kind.BLOCKED, 1);
    }

    static Verdict board() {
        return new Verdict(null, PostEvidence.NONE).with(Kind.BOARD, 1);
    }

    /** For a page that is known to be an article, with this chance, before its kind is asked. */
    public static Verdict article(double chance) {
        return weighing(chance, 0, 0, PostEvidence.NONE);
    }

    /** From the three models' answers, which need not add up to one. */
    static Verdict weighing(double article, double thread, double list, PostEvidence posts) {
        double whole = Math.max(1, article + thread + list);
        return new Verdict(null, posts)
                .with(Kind.ARTICLE, article / whole)
                .with(Kind.THREAD, thread / whole)
                .with(Kind.INDEX, list / whole)
                .with(Kind.OTHER, 1 - (article + thread + list) / whole);
    }

    /** From 0 to 1; the kinds add up to 1. */
    public double probability(Kind kind) {
        return probabilities[kind.ordinal()];
    }

    /** The likeliest kind. */
    public Kind kind() {
        Kind best = KINDS[0];
        for (Kind kind : KINDS) {
            best = probability(kind) > probability(best) ? kind : best;
        }
        return best;
    }

    public boolean isBoard() {
        return kind() == Kind.BOARD;
    }

    /** The chance of a thread or a board. A thread with no sign of posts is a text like any other. */
    public double chanceOfDiscussion() {
        return (posts == PostEvidence.NONE ? 0 : probability(Kind.THREAD)) + probability(Kind.BOARD);
    }

    /** Refuses a page whose content is withheld or left to scripts. */
    public void requireContent() {
        if (wall != null) {
            throw new Refusal(wall == Wall.SCRIPT ? Reason.SCRIPT_ONLY : Reason.BLOCKED, wall.sentence());
        }
    }

    /** Refuses a page that is clearly no article, once other evidence has multiplied the odds of one. */
    public void requireArticle(double benefit) {
        requireContent();
        double article = benefit * (probability(Kind.ARTICLE) + WEIGHT_OF_OTHER * probability(Kind.OTHER));
        double discussion = chanceOfDiscussion();
        double unsigned = posts == PostEvidence.NONE ? probability(Kind.THREAD) : 0;
        if (isBoard()
                || discussion > Math.max(POSSIBLY_A_THREAD, posts.odds * article)
                || probability(Kind.INDEX) > ODDS_OF_LIST * (article + unsigned)) {
            throw new Refusal(
                    Reason.NO_ARTICLE,
                    discussion > probability(Kind.INDEX)
                            ? "The page is a forum's " + (isBoard() ? "list of threads" : "thread")
                                    + ", not an article. Extract its posts instead."
                            : "The page is a list of links or teasers, not an article. Extract its links, then fetch those pages.");
        }
    }

    /** Refuses a page that is clearly neither a thread nor a board. */
    public void requireForum() {
        requireContent();
        if (probability(Kind.THREAD) + probability(Kind.BOARD) < SURELY_NO_THREAD
                || probability(Kind.ARTICLE) > SURELY_ARTICLE) {
            throw new Refusal(
                    Reason.NO_POSTS,
                    switch (kind()) {
                        case ARTICLE -> "The page is an article, not a forum's thread or board. Extract it as news.";
                        case INDEX -> "The page is a list of links or teasers, not a forum's thread or board.";
                        default -> "The page has no posts and lists no threads.";
                    });
        }
    }

    private Verdict with(Kind kind, double probability) {
        probabilities[kind.ordinal()] = probability;
        return this;
    }
}
