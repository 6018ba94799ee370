package io.webextract.visual.vbpa;

import io.webextract.kind.Kind;
import io.webextract.kind.Verdict;
import io.webextract.visual.vips.Region;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * Decides whether the blocks that look like posts make a thread. The post model knows only threads, so it also takes a
 * story's paragraphs or its comments for posts. The less the page looks like a thread, the more its posts must.
 */
public final class ThreadCheck {
    private static final double POSSIBLE_THREAD = 0.015;
    private static final double LIKELY_THREAD = 0.15;
    private static final double SURE_THREAD = 0.5;
    private static final int WORDS_OF_A_STORY = 150;

    /** A story is so many times as long as its comments are on average. */
    private static final int STORY_OVER_COMMENT = 4;

    private final PageView view;
    private final List<Region> posts;
    private final IntSummaryStatistics prose;

    ThreadCheck(PageView view, List<Region> posts) {
        this.view = view;
        this.posts = posts;
        prose = posts.stream().mapToInt(post -> post.content().prose()).summaryStatistics();
    }

    /** The page's posts, or none if it is no thread. */
    public static List<Region> postsOf(PageView view, Verdict verdict, PostBlockFinder finder) {
        double thread = verdict.probability(Kind.THREAD);
        List<Region> posts = thread < POSSIBLE_THREAD ? List.of() : finder.find(view);
        if (thread >= SURE_THREAD || posts.isEmpty()) {
            return posts;
        }
        var evidence = new ThreadCheck(view, posts);
        boolean likely = posts.size() > 1 && thread > Math.max(LIKELY_THREAD, verdict.probability(Kind.ARTICLE));
        return (likely ? evidence.areSigned() : evidence.outweighsAnArticle()) ? posts : List.of();
    }

    /** Whether the posts make a thread of a page that is more like an article. */
    boolean outweighsAnArticle() {
        return shareTheProse() && !opensWithAStory() && areSigned();
    }

    /** Together they hold most of the page's prose, and none holds half of it. */
    private boolean shareTheProse() {
        int whole = view.tree().root().content().prose();
        return 3 * prose.getSum() > 2L * whole && 2L * prose.getMax() < whole;
    }

    /** The first is the longest by far and has markup of its own, as a story above many comments. */
    private boolean opensWithAStory() {
        int words = posts.getFirst().content().prose();
        int markup = markupOf(posts.getFirst());
        return words >= WORDS_OF_A_STORY
                && words == prose.getMax()
                && words * (posts.size() - 1L) >= STORY_OVER_COMMENT * (prose.getSum() - words)
                && posts.stream().skip(1).noneMatch(post -> markupOf(post) == markup);
    }

    private int markupOf(Region post) {
        return Peers.markupOf(view.page(), post.element());
    }

    /** Two in three have a time or a name, inside or since the post before: a table keeps those in a row of their own. */
    private boolean areSigned() {
        PostMarks marks = new PostMarks(view);
        int signed = 0;
        int from = 0;
        for (Region post : posts) {
            int to = post.content().endRun();
            signed += marks.times.between(from, to) + marks.users.between(from, to) > 0 ? 1 : 0;
            from = to;
        }
        return 3 * signed >= 2 * posts.size();
    }
}
