package io.webextract.forum.posts;

import io.webextract.forum.bylines.NameFeatures;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.StampLabel;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a template knows of one kind of post on this page.
 *
 * @param bodies the shown elements that its body selector matches
 * @param support how many posts it was learned from
 */
@SuppressWarnings("ArrayRecordComponent") // There can be many thousands of bodies, and these are never compared.
public record Known(
        int[] bodies,
        @Nullable IntPredicate author,
        @Nullable IntPredicate time,
        int support) {
    /** The posts, each with the author and the time that the selectors match in its frame, or with none. */
    List<FoundPost> fill(Survey survey, List<FoundPost> posts) {
        List<FoundPost> filled = new ArrayList<>(posts.size());
        for (FoundPost post : posts) {
            FoundPost timed = time == null ? post : post.withStamp(stamp(survey, post, time));
            filled.add(author == null ? timed : timed.withAuthor(name(survey, timed, author)));
        }
        return filled;
    }

    /** Whether its bodies hold the very texts of these posts, whichever of their wrappers they are. */
    boolean namesJust(Page page, List<FoundPost> posts) {
        boolean same = bodies.length == posts.size();
        for (int i = 0; same && i < bodies.length; i++) {
            int body = posts.get(i).body();
            same = page.firstRun(bodies[i]) == page.firstRun(body) && page.endRun(bodies[i]) == page.endRun(body);
        }
        return same;
    }

    /** The bodies beside which the rule's fields are found. A rule with no fields vouches for none. */
    int[] signedBodies(Survey survey) {
        if (bodies.length == 0 || (time == null && author == null)) {
            return new int[0];
        }
        return fill(survey, Taken.none(survey).with(bodies).byKind().getFirst()).stream()
                .filter(post -> (time == null
                                || (post.stamp() != null
                                        && (post.stamp().printed() != null
                                                || post.stamp().exact() != null)))
                        && (author == null || post.author() != null))
                .mapToInt(FoundPost::body)
                .toArray();
    }

    /** Where the selector matches several times, the one that the usual rules chose stands. */
    private static @Nullable Stamp stamp(Survey survey, FoundPost post, IntPredicate time) {
        Stamp chosen = post.stamp();
        if (chosen != null && time.test(chosen.element())) {
            return chosen;
        }
        Span whole = post.frame().whole();
        for (int e = whole.from(); e < whole.to(); e++) {
            if (survey.visibility().shows(e) && survey.quotes().around(e) <= post.body() && time.test(e)) {
                List<Stamp> inside = survey.stampsIn(survey.span(e));
                if (chosen != null && survey.page().contains(e, chosen.element())) {
                    return chosen;
                }
                return inside.isEmpty()
                        ? new Stamp(
                                e,
                                survey.page().firstRun(e),
                                survey.text(e) > 0 ? survey.page().text(e) : null,
                                null,
                                null,
                                StampLabel.NONE)
                        : inside.getFirst();
            }
        }
        return null;
    }

    private static @Nullable Name name(Survey survey, FoundPost post, IntPredicate author) {
        Name first = null;
        Span whole = post.frame().whole();
        for (int e = whole.from(); e < whole.to(); e++) {
            if (survey.text(e) > 0 && survey.quotes().around(e) <= post.body() && author.test(e)) {
                Name name = nameIn(survey, e);
                if (NameFeatures.isBesideStamp(survey, post, e)) {
                    return name;
                }
                first = first == null ? name : first;
            }
        }
        return first;
    }

    /** The first run of more than a letter or two: those stand in for a missing avatar. */
    private static Name nameIn(Survey survey, int e) {
        Page page = survey.page();
        int best = page.firstRun(e);
        for (int run = best; run < page.endRun(e) && survey.tally().weight(best) <= 2; run++) {
            best = survey.tally().weight(run) > survey.tally().weight(best) ? run : best;
        }
        int link = page.link(page.runs().owner(best));
        return new Name(link == Page.NONE ? e : link, best);
    }
}
