package io.webextract.forum.posts;

import io.webextract.forum.bylines.Authors;
import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a page's posts: the best group of bodies first, then further groups with other markup, then each post's time
 * and author. A page is always read afresh. A template has a say only where that reading is in doubt and
 * lacks posts that the template names, so it helps on short threads and cannot spoil a clear one.
 *
 * @param minLikeness the least likeness of neighbouring subtrees
 * @param minFurther the least score of a further group
 */
public record PostFinder(Judge judge, double minLikeness, double minFurther) {
    private static final int MOST_KINDS = 6;

    /** What posts score that were found by rule. */
    private static final double RULE_SCORE = 0.75;

    /** What a template's group gains where the page has too few posts to show a pattern of its own. */
    private static final double HEAD_START = 0.35;

    /** Up to this many posts show too little of a pattern, so the author is where the template says. */
    private static final int FEW_POSTS = 2;

    public Found find(Survey survey, List<Known> known) {
        var candidates = new Candidates(survey, minLikeness);
        Choice main = Choice.best(judgeBodies(survey, candidates.byClass()), 0);
        if (main == null || !main.needsNoRivals()) {
            main = Choice.best(judgeBodies(survey, candidates.byEveryRoute()), 0);
        }
        Found byRule = main != null && main.isBeyondDoubt() ? null : byRule(main, survey, candidates, known);
        if (byRule != null) {
            return byRule;
        }
        Found afresh =
                main == null ? new Found(List.of(), List.of(), 0) : startingWith(main, survey, candidates, known);
        Choice missed = main != null && main.isBeyondDoubt() ? null : missedBy(afresh, survey, known);
        return missed == null ? afresh : startingWith(missed, survey, candidates, known);
    }

    /** Threads that no scored group describes: posts with no element of their own, and posts that all say the same. */
    private @Nullable Found byRule(@Nullable Choice main, Survey survey, Candidates candidates, List<Known> known) {
        boolean isWeak = main == null || main.isWeak();
        int container = BareText.container(survey, survey.page().runs().count());
        List<FoundPost> ruled = container == Page.NONE ? List.of() : RuledPosts.in(survey, container);
        if (ruled.isEmpty() && isWeak) {
            ruled = RuledPosts.in(survey, survey.page().body());
        }
        if (!ruled.isEmpty() && (main == null || isWeak || outnumber(ruled, main.group()))) {
            return new Found(List.of(Authors.choose(survey, ruled, judge::authors)), List.of(-1), RULE_SCORE);
        }
        int[] bodies = AlikePosts.bodies(survey);
        if (bodies.length < (main == null ? 1 : 3 * main.group().size())) {
            return null;
        }
        Choice alike = Choice.best(judgeBodies(survey, List.of(Group.of(survey, bodies, 0))), 0);
        Found found = alike != null && alike.hasBylines()
                ? startingWith(new Choice(alike.described(), RULE_SCORE), survey, candidates, known)
                : null;
        return found != null && found.posts().stream().allMatch(post -> post.author() != null) ? found : null;
    }

    /** One piece more than the group has is only the opening post, if the group lies in the later pieces. */
    private static boolean outnumber(List<FoundPost> pieces, Group group) {
        boolean areReplies = pieces.size() > 1 && pieces.get(1).frame().text().holds(group.members()[0]);
        return pieces.size() > group.size() + (areReplies ? 1 : 0);
    }

    private Found startingWith(Choice main, Survey survey, Candidates candidates, List<Known> known) {
        List<List<FoundPost>> kinds =
                extend(survey, candidates, BareText.withOpening(survey, main)).byKind();
        List<Integer> sources = new ArrayList<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            int source = sourceOf(survey.page(), kinds.get(kind), known);
            sources.add(source);
            kinds.set(
                    kind,
                    withAuthors(
                            survey, RuledPosts.split(survey, kinds.get(kind)), source < 0 ? null : known.get(source)));
        }
        return new Found(Weeding.weed(survey, kinds), sources, Math.min(1, main.score()));
    }

    /** The template's best group, if it holds signed posts that the fresh reading lacks and scores nearly as well. */
    private @Nullable Choice missedBy(Found afresh, Survey survey, List<Known> known) {
        List<Group> groups = new ArrayList<>();
        for (Known rule : known) {
            int[] signed = afresh.hasAll(survey, rule.bodies()) ? new int[0] : rule.signedBodies(survey);
            if (!afresh.hasAll(survey, signed)) {
                groups.add(Group.of(survey, signed, 0));
            }
        }
        Choice best = Choice.best(judgeBodies(survey, groups), 0);
        if (best == null) {
            return null;
        }
        double score = best.score() + (best.group().size() <= FEW_POSTS ? HEAD_START : HEAD_START / 5);
        return score > afresh.score() ? new Choice(best.described(), score) : null;
    }

    /** The posts that a pinned template names, and no others. Only a field that it leaves out is judged. */
    public Found follow(Survey survey, List<Known> pinned) {
        Taken taken = Taken.none(survey);
        List<Integer> sources = new ArrayList<>();
        for (int i = 0; i < pinned.size(); i++) {
            int[] free = taken.free(pinned.get(i).bodies());
            if (free.length > 0) {
                taken = taken.with(free);
                sources.add(i);
            }
        }
        List<List<FoundPost>> kinds = taken.byKind();
        for (int kind = 0; kind < kinds.size(); kind++) {
            Known source = pinned.get(sources.get(kind));
            List<FoundPost> posts = source.fill(survey, RuledPosts.split(survey, kinds.get(kind)));
            kinds.set(kind, source.author() == null ? Authors.choose(survey, posts, judge::authors) : posts);
        }
        return new Found(kinds, sources, 1);
    }

    private static int sourceOf(Page page, List<FoundPost> posts, List<Known> known) {
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).namesJust(page, posts)) {
                return i;
            }
        }
        return -1;
    }

    private List<Choice> judgeBodies(Survey survey, List<Group> groups) {
        return Choice.score(
                BodyFeatures.describe(survey, groups, Taken.none(survey)), group -> judge.bodies(survey, group));
    }

    /** Adds further groups while any scores well. */
    private Taken extend(Survey survey, Candidates candidates, Taken start) {
        Taken taken = start;
        while (taken.kinds() < MOST_KINDS) {
            List<Described> rest = BodyFeatures.describe(survey, candidates.beside(taken), taken);
            Choice best = Choice.best(Choice.score(rest, judge::further), minFurther);
            if (best == null) {
                break;
            }
            taken = taken.with(best.group().members());
        }
        return taken;
    }

    private List<FoundPost> withAuthors(Survey survey, List<FoundPost> posts, @Nullable Known known) {
        if (known != null && known.author() != null && posts.size() <= FEW_POSTS && known.support() > posts.size()) {
            List<FoundPost> filled = new Known(known.bodies(), known.author(), null, 0).fill(survey, posts);
            if (filled.stream().allMatch(post -> post.author() != null)) {
                return filled;
            }
        }
        return Authors.choose(survey, posts, judge::authors);
    }
}
