package io.webextract.forum.bylines;

import io.webextract.forum.bylines.NameSlots.Slot;
import io.webextract.forum.bylines.Slots.Entry;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.Survey;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Chooses each post's author among the {@link NameSlots}. */
public final class Authors {
    private static final double LEAST_SCORE = 0.04;

    /** If every post has a member's link that scores this much, other text need not be looked at. */
    private static final double SURE = 0.7;

    private final Survey survey;
    private final List<FoundPost> posts;
    private final @Nullable Name[] names;
    private final double[] ranks;
    private final BitSet sure = new BitSet();

    private Authors(Survey survey, List<FoundPost> posts, List<Slot> slots, ToDoubleFunction<Slot> judge) {
        this.survey = survey;
        this.posts = posts;
        names = new Name[posts.size()];
        ranks = new double[posts.size()];
        double[] scores = new double[slots.size()];
        int top = 0;
        for (int i = 0; i < scores.length; i++) {
            scores[i] = judge.applyAsDouble(slots.get(i));
            top = rank(slots.get(i), scores[i]) > rank(slots.get(top), scores[top]) ? i : top;
        }
        for (int i = 0; i < scores.length; i++) {
            // Where one post's markup strays, its author still has the class that the others' have.
            offer(
                    slots.get(i),
                    isNamedAlike(slots.get(i), slots.get(top)) ? Math.max(scores[i], 0.9 * scores[top]) : scores[i]);
        }
    }

    /** The posts, which are of one kind, each with the name from the best slot that it has one in. */
    public static List<FoundPost> choose(Survey survey, List<FoundPost> posts, ToDoubleFunction<Slot> judge) {
        var authors = new Authors(survey, posts, NameSlots.of(survey, posts, true), judge);
        if (authors.sure.cardinality() < posts.size()) {
            authors = new Authors(survey, posts, NameSlots.of(survey, posts, false), judge);
        }
        return authors.named();
    }

    /** A slot that only some posts have may name whom they answer. */
    private static double rank(Slot slot, double score) {
        return score * (1 + 2 * slot.get(NameFeature.COVERAGE));
    }

    private void offer(Slot slot, double score) {
        double rank = rank(slot, score);
        for (Entry<Name> entry : slot.entries()) {
            if (score >= LEAST_SCORE && rank > ranks[entry.post()]) {
                ranks[entry.post()] = rank;
                names[entry.post()] = entry.value();
                sure.set(entry.post(), score >= SURE);
            }
        }
    }

    private List<FoundPost> named() {
        List<FoundPost> named = new ArrayList<>(posts.size());
        for (int i = 0; i < names.length; i++) {
            named.add(posts.get(i).withAuthor(names[i] != null ? names[i] : creditedInStamp(posts.get(i))));
        }
        return named;
    }

    /** A byline can be one run of plain text: "von anna » 03.04.2026". */
    private @Nullable Name creditedInStamp(FoundPost post) {
        Stamp stamp = post.stamp();
        Name name = stamp == null || stamp.printed() == null ? null : new Name(stamp.element(), stamp.run());
        return name != null && name.isCredited(survey.page()) ? name : null;
    }

    private boolean isNamedAlike(Slot a, Slot b) {
        int first = a.entries().getFirst().value().element();
        return survey.labels().isNamed(first)
                && survey.labels().first(first)
                        == survey.labels().first(b.entries().getFirst().value().element());
    }
}
