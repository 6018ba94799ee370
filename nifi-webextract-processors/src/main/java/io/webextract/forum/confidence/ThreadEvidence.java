package io.webextract.forum.confidence;

import io.webextract.forum.posts.Found;
import io.webextract.forum.survey.FeatureSums;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Survey;
import io.webextract.forum.survey.Tally;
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

    private final FeatureSums<Feature> row = new FeatureSums<>(Feature.values().length);

    /** @param found at least one post */
    public ThreadEvidence(Survey survey, Found found) {
        List<FoundPost> posts = found.posts();

        row.add(Feature.SCORE, found.score());
        row.add(Feature.POSTS, Math.min(posts.size(), 10));
        addBylines(survey, posts.subList(0, Math.min(posts.size(), SAMPLES)));
        addFirst(survey, posts);

        double prose = survey.tally().prose(0, survey.page().runs().count()) + 1.0;
        posts.forEach(post ->
                row.add(Feature.PROSE_SHARE, survey.tally().prose(post.frame().text()) / prose));
    }

    private void addBylines(Survey survey, List<FoundPost> posts) {
        Tally tally = survey.tally();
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
                boolean returns = !authors.add(author.key(survey));
                row.add(Feature.NAMED, share);
                row.add(Feature.USER_LINKED, survey.userLinks().is(author.element()) ? share : 0);
                row.add(Feature.RETURNING_AUTHORS, returns ? share : 0);
                row.add(
                        Feature.OPENER_RETURNS,
                        returns && opener != null && opener.key(survey) == author.key(survey) ? share : 0);
            }
        }
    }

    /** An article with comments is told from a thread by how unlike them, and how much longer, its first text is. */
    private void addFirst(Survey survey, List<FoundPost> posts) {
        Page page = survey.page();
        Frame first = posts.getFirst().frame();
        int headings = 0;
        for (int e = first.text().from(); e < first.text().to(); e++) {
            headings += page.tag(e).headingLevel() > 0 ? 1 : 0;
        }
        int start = first.text().firstRun();
        row.add(
                Feature.FIRST_IS_LIKE_REST,
                posts.size() == 1 ? -1 : posts.getFirst().kind() == 0 ? 1 : 0);
        row.add(Feature.FIRST_LENGTH, FeatureSums.log(survey.tally().text(first.text())));
        row.add(Feature.FIRST_HEADINGS, Math.min(headings, 4));
        row.add(
                Feature.FIRST_FRAME_TEXT,
                FeatureSums.log(
                        survey.tally().text(first.whole()) - survey.tally().text(first.text())));
        row.add(
                Feature.LEAD_PROSE,
                FeatureSums.log(survey.tally().prose(Math.min(survey.headlineRun(), start), start)));
    }

    public float[] row(Verdict verdict) {
        row.set(Feature.KIND_THREAD, verdict.probability(Kind.THREAD));
        row.set(Feature.KIND_ARTICLE, verdict.probability(Kind.ARTICLE));
        row.set(Feature.KIND_INDEX, verdict.probability(Kind.INDEX));
        return row.values();
    }

    float get(Feature feature) {
        return row.get(feature);
    }
}
