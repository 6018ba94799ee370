package io.webextract.forum.bylines;

import io.webextract.forum.bylines.NameSlots.Slot;
import io.webextract.forum.bylines.Slots.Entry;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Labels;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.Survey;
import io.webextract.forum.survey.Tally;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Chooses each post's author among the {@link NameSlots}. */
public final class Authors {
    private static final double LEAST_SCORE = 0.04;

    /** A post whose name scores this much need not look in the slots that few posts have. */
    private static final double SURE = 0.7;

    private static final int FEWEST_PLAIN = 3;

    private final Survey survey;
    private final List<FoundPost> posts;
    private final @Nullable Name[] names;
    private final double[] ranks;
    private final BitSet sure = new BitSet();

    private Authors(Survey survey, List<FoundPost> posts) {
        this.survey = survey;
        this.posts = posts;
        names = new Name[posts.size()];
        ranks = new double[posts.size()];
    }

    /** The posts, which are of one kind, each with the name from the best slot that it has one in. */
    public static List<FoundPost> choose(Survey survey, List<FoundPost> posts, ToDoubleFunction<Slot> judge) {
        List<List<Entry<Name>>> links = NameSlots.of(survey, posts, true);
        var authors = new Authors(survey, posts);
        if (!authors.takePlain(links) && !authors.judge(links, judge)) {
            authors = new Authors(survey, posts);
            authors.judge(NameSlots.of(survey, posts, false), judge);
        }
        return authors.named();
    }

    /** Mostly every byline links to just one member, and they differ. Then no model need be asked. */
    private boolean takePlain(List<List<Entry<Name>>> links) {
        if (posts.size() < FEWEST_PLAIN || links.isEmpty() || links.getFirst().size() < posts.size()) {
            return false;
        }
        Tally tally = survey.tally();
        List<Entry<Name>> first = links.getFirst();
        boolean vary = false;
        for (int slot = 0; slot < links.size() && links.get(slot).size() == posts.size(); slot++) {
            for (Entry<Name> entry : links.get(slot)) {
                int run = first.get(entry.post()).value().run();
                if (!tally.hasLetter(run) || tally.hash(entry.value().run()) != tally.hash(run)) {
                    return false;
                }
                vary |= tally.hash(run) != tally.hash(first.getFirst().value().run());
            }
        }
        first.forEach(entry -> names[entry.post()] = entry.value());
        return vary;
    }

    /** Whether every post then has a sure name. */
    private boolean judge(List<List<Entry<Name>>> slots, ToDoubleFunction<Slot> judge) {
        Slot top = null;
        double topScore = 0;
        for (List<Entry<Name>> entries : slots) {
            if (2 * entries.size() > posts.size() || !areSure(entries)) {
                Slot slot = Slot.of(survey, posts, entries);
                double score = judge.applyAsDouble(slot);
                if (top == null || rank(slot, score) > rank(top, topScore)) {
                    top = slot;
                    topScore = score;
                }
                // Where one post's markup strays, its author still has the class that the others' have.
                offer(slot, isNamedAlike(slot, top) ? Math.max(score, 0.9 * topScore) : score);
            }
        }
        return sure.cardinality() == posts.size();
    }

    private boolean areSure(List<Entry<Name>> entries) {
        for (Entry<Name> entry : entries) {
            if (!sure.get(entry.post())) {
                return false;
            }
        }
        return true;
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

    /** Or the class of what holds their links, as a guest's name has. */
    private boolean isNamedAlike(Slot slot, Slot top) {
        Labels labels = survey.labels();
        int own = slot.entries().getFirst().value().element();
        int usual = top.entries().getFirst().value().element();
        return labels.isNamed(own)
                && labels.first(own)
                        == labels.first(
                                labels.isNamed(usual) ? usual : survey.page().parent(usual));
    }
}
