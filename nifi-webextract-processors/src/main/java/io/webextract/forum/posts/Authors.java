package io.webextract.forum.posts;

import io.webextract.forum.posts.NameSlots.Slot;
import io.webextract.forum.posts.Slots.Entry;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses each post's author among the {@link NameSlots}. */
final class Authors {
    private static final double LEAST_SCORE = 0.04;

    /** A link in every post that scores this much leaves no doubt. */
    private static final double SURE = 0.8;

    private Authors() {}

    /** The posts, which are of one kind, each with the name from the best slot that it has one in. */
    static List<FoundPost> choose(Survey survey, List<FoundPost> posts, Judge judge) {
        List<Slot> slots = NameSlots.of(survey, posts, true);
        double[] scores = scores(slots, judge);
        int top = top(scores);
        if (slots.isEmpty() || scores[top] < SURE || slots.get(top).entries().size() < posts.size()) {
            slots = NameSlots.of(survey, posts, false);
            scores = scores(slots, judge);
            top = top(scores);
        }
        List<FoundPost> named = new ArrayList<>(posts);
        double[] best = new double[posts.size()];
        for (int i = 0; i < scores.length; i++) {
            // Where one post's markup strays, its author still has the class that the others' have.
            double score = isNamedAlike(survey, slots.get(i), slots.get(top))
                    ? Math.max(scores[i], 0.9 * scores[top])
                    : scores[i];
            for (Entry<Name> entry : slots.get(i).entries()) {
                if (score >= LEAST_SCORE && score > best[entry.post()]) {
                    best[entry.post()] = score;
                    named.set(entry.post(), posts.get(entry.post()).withAuthor(entry.value()));
                }
            }
        }
        named.replaceAll(post -> post.author() == null ? post.withAuthor(creditedInStamp(survey.page, post)) : post);
        return named;
    }

    private static double[] scores(List<Slot> slots, Judge judge) {
        double[] scores = new double[slots.size()];
        for (int i = 0; i < scores.length; i++) {
            // A slot that only some posts have may name whom they answer.
            scores[i] = judge.authors(slots.get(i)) * (1 + slots.get(i).get(NameFeature.COVERAGE)) / 2;
        }
        return scores;
    }

    private static int top(double[] scores) {
        int top = 0;
        for (int i = 0; i < scores.length; i++) {
            top = scores[i] > scores[top] ? i : top;
        }
        return top;
    }

    /** A byline can be one run of plain text: "von anna » 03.04.2026". */
    private static @Nullable Name creditedInStamp(Page page, FoundPost post) {
        Stamp stamp = post.stamp();
        Name name = stamp == null || stamp.printed() == null ? null : new Name(stamp.element(), stamp.run());
        return name != null && name.isCredited(page) ? name : null;
    }

    private static boolean isNamedAlike(Survey survey, Slot a, Slot b) {
        int first = a.entries().getFirst().value().element();
        return survey.labels.isNamed(first)
                && survey.labels.first(first)
                        == survey.labels.first(b.entries().getFirst().value().element());
    }
}
