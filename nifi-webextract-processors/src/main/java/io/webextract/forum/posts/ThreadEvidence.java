package io.webextract.forum.posts;

import io.webextract.forum.posts.PostFinder.Found;
import io.webextract.kind.Kind;
import io.webextract.kind.Verdict;
import io.webextract.page.Page;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What speaks for a page being a thread, once its likeliest posts are known. Every page has some likeliest posts. */
public final class ThreadEvidence {
    /** The model that weighs the row. */
    public static final String MODEL = "forum-confidence";

    private static final int SAMPLES = 30;
    private static final double SURE = 0.8;
    private static final double STORY = 0.7;
    private static final int SHORT_STORY = 400;
    private static final int LONG_STORY = 2500;
    private static final int BYLINE_RUNS = 12;

    /** The columns of the row. Shares are of the posts. */
    public enum Feature {
        KIND_THREAD,
        KIND_ARTICLE,
        KIND_INDEX,
        SCORE,
        POSTS,
        TIMED,
        CLOCKED,
        NAMED,
        USER_LINKED,
        TITLE_LINKED,
        RETURNING_AUTHORS,
        OPENER_RETURNS,
        FIRST_IS_LIKE_REST,
        FIRST_LENGTH,
        FIRST_HEADINGS,
        FIRST_FRAME_TEXT,
        LEAD_PROSE,
        PROSE_SHARE,
        LINKED
    }

    private final Row<Feature> row = new Row<>(Feature.values().length);

    private final boolean creditsSource;

    /** @param found at least one post */
    public ThreadEvidence(Survey survey, Found found) {
        List<FoundPost> posts = found.posts();

        row.add(Feature.SCORE, found.score());
        row.add(Feature.POSTS, Math.min(posts.size(), 10));
        addBylines(survey, posts.subList(0, Math.min(posts.size(), SAMPLES)));
        addFirst(survey, posts);
        creditsSource =
                posts.size() == 1 && creditsSource(survey, posts.getFirst().frame());
        double prose = survey.tally.prose(0, survey.page.runs().count()) + 1.0;
        posts.forEach(post ->
                row.add(Feature.PROSE_SHARE, survey.tally.prose(post.frame().text()) / prose));
    }

    /** News names its outlet between the headline and the text. Forums do not. */
    private static boolean creditsSource(Survey survey, Frame post) {
        int start = post.text().firstRun();
        for (int run = Math.max(0, start - BYLINE_RUNS); run < start; run++) {
            String text = survey.page.runs().raw(run);
            if (text.contains("来源") || text.contains("來源")) {
                return true;
            }
        }
        return false;
    }

    private void addBylines(Survey survey, List<FoundPost> posts) {
        Tally tally = survey.tally;
        double share = 1.0 / posts.size();
        Set<Long> authors = new HashSet<>();
        Name opener = posts.getFirst().author();
        for (FoundPost post : posts) {
            Frame frame = post.frame();
            Name author = post.author();
            row.add(Feature.TIMED, post.stamp() != null ? share : 0);
            row.add(Feature.CLOCKED, post.stamp() != null && post.stamp().hasClock() ? share : 0);
            row.add(Feature.TITLE_LINKED, tally.titleLinks(frame.whole()) > tally.titleLinks(frame.text()) ? share : 0);
            row.add(Feature.LINKED, share * tally.linked(frame.text()) / (tally.text(frame.text()) + 1));
            if (author != null) {
                boolean returns = !authors.add(tally.hash(author.run()));
                row.add(Feature.NAMED, share);
                row.add(Feature.USER_LINKED, survey.isUserLink(author.element()) ? share : 0);
                row.add(Feature.RETURNING_AUTHORS, returns ? share : 0);
                row.add(
                        Feature.OPENER_RETURNS,
                        returns && opener != null && tally.hash(opener.run()) == tally.hash(author.run()) ? share : 0);
            }
        }
    }

    /** An article with comments is told from a thread by how unlike them, and how much longer, its first text is. */
    private void addFirst(Survey survey, List<FoundPost> posts) {
        Page page = survey.page;
        Frame first = posts.getFirst().frame();
        int headings = 0;
        for (int e = first.text().from(); e < first.text().to(); e++) {
            headings += page.tag(e).headingLevel() > 0 ? 1 : 0;
        }
        int start = first.text().firstRun();
        row.add(
                Feature.FIRST_IS_LIKE_REST,
                posts.size() == 1 ? -1 : posts.getFirst().kind() == 0 ? 1 : 0);
        row.add(Feature.FIRST_LENGTH, Row.log(survey.tally.text(first.text())));
        row.add(Feature.FIRST_HEADINGS, Math.min(headings, 4));
        row.add(Feature.FIRST_FRAME_TEXT, Row.log(survey.tally.text(first.whole()) - survey.tally.text(first.text())));
        row.add(Feature.LEAD_PROSE, Row.log(survey.tally.prose(Math.min(survey.headlineRun, start), start)));
    }

    public float[] row(Verdict verdict) {
        row.set(Feature.KIND_THREAD, verdict.probability(Kind.THREAD));
        row.set(Feature.KIND_ARTICLE, verdict.probability(Kind.ARTICLE));
        row.set(Feature.KIND_INDEX, verdict.probability(Kind.INDEX));
        return row.values();
    }

    /** Like posts by members, or by writers who come back, with no story before them, are a thread without a look at the rest of the page. */
    public boolean speaksForItself() {
        return row.get(Feature.POSTS) >= 4
                && row.get(Feature.SCORE) >= SURE
                && row.get(Feature.FIRST_IS_LIKE_REST) == 1
                && (row.get(Feature.USER_LINKED) > 0.7 || row.get(Feature.RETURNING_AUTHORS) > 0)
                && row.get(Feature.LEAD_PROSE) < Row.log(LONG_STORY / 8)
                && isBeyondDoubt();
    }

    /** Signed and timed texts that are no teasers outweigh the signs of a board or a login wall on the same page. */
    public boolean isBeyondDoubt() {
        boolean isList =
                row.get(Feature.POSTS) >= 2 && row.get(Feature.SCORE) >= 0.7 && row.get(Feature.TITLE_LINKED) < 0.6;
        boolean isLone =
                row.get(Feature.POSTS) == 1 && row.get(Feature.SCORE) >= 0.4 && row.get(Feature.USER_LINKED) == 1;
        double leastProse = row.get(Feature.SCORE) >= SURE ? 0.3 : 0.5;
        return (isList || isLone)
                && isSigned()
                && row.get(Feature.LINKED) < 0.3
                && row.get(Feature.PROSE_SHARE) > leastProse;
    }

    /** Many signed posts with no long story before them are a thread, whatever the page's head says. */
    public boolean isPlainlyThread(Verdict verdict) {

        boolean isUniform = row.get(Feature.SCORE) >= SURE && row.get(Feature.FIRST_IS_LIKE_REST) == 1;
        boolean isByMembers = row.get(Feature.SCORE) >= 0.7
                && row.get(Feature.USER_LINKED) > 0.9
                && row.get(Feature.FIRST_HEADINGS) == 0;
        boolean isNoArticle = row.get(Feature.SCORE) >= 0.5 && verdict.probability(Kind.ARTICLE) < 0.1;
        return row.get(Feature.POSTS) >= 4
                && isSigned()
                && hasNoStory()
                && (isUniform || isByMembers || isNoArticle)
                && row.get(Feature.TITLE_LINKED) < 0.6
                && row.get(Feature.PROSE_SHARE) > 0.4
                && verdict.probability(Kind.INDEX) < 0.3;
    }

    /** The most that the confidence can be. The posts alone cannot tell a story, or one with comments, from a thread. */
    public double ceiling(Verdict verdict) {
        boolean isByMembers = row.get(Feature.USER_LINKED) > 0.9 && row.get(Feature.PROSE_SHARE) > 0;
        double thread = verdict.probability(Kind.THREAD);
        double other = Math.max(verdict.probability(Kind.ARTICLE), verdict.probability(Kind.INDEX));
        boolean isUnsigned =
                row.get(Feature.TIMED) + row.get(Feature.USER_LINKED) < 0.3 && row.get(Feature.SCORE) < 0.6;
        if (creditsSource && !isByMembers) {
            return 0;
        }
        return other > Math.max(tolerance(isByMembers), thread) || (isUnsigned && thread < 0.5) ? thread / 4 : 1;
    }

    /** How likely another kind of page may be before it outweighs the posts. */
    private double tolerance(boolean isByMembers) {
        if (row.get(Feature.POSTS) == 1) {
            return !isByMembers ? 0.4 : row.get(Feature.SCORE) >= SURE ? 0.9 : STORY;
        }
        boolean opensWithStory = row.get(Feature.POSTS) < 10 && row.get(Feature.FIRST_LENGTH) > Row.log(SHORT_STORY);
        boolean isUniform = row.get(Feature.FIRST_IS_LIKE_REST) == 1 && row.get(Feature.SCORE) >= SURE && isSigned();
        boolean leavesOutStory = row.get(Feature.PROSE_SHARE) < 0.5 && row.get(Feature.LEAD_PROSE) > 0;
        return leavesOutStory || (opensWithStory && !isByMembers && !isUniform) ? STORY : 1;
    }

    private boolean hasNoStory() {
        return row.get(Feature.FIRST_LENGTH) < Row.log(LONG_STORY)
                && row.get(Feature.LEAD_PROSE) < Row.log(LONG_STORY / 20);
    }

    private boolean isSigned() {
        return row.get(Feature.TIMED) >= 0.8 && row.get(Feature.NAMED) >= 0.8;
    }
}
