package io.webextract.forum.posts;

import io.webextract.forum.survey.Survey;
import io.webextract.repeat.LikeRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides which groups the judge sees. Describing a group is dear, so each step gets only the most promising, and the
 * routes that read structure are taken only when classes have not settled the matter.
 */
public final class Candidates {
    private static final int MOST_RUNS = 4;
    private static final Shortlist BY_CLASS = new Shortlist(5, 0.5f);
    private static final Shortlist LISTS = new Shortlist(12, 0.2f);
    private static final Shortlist ALONE = new Shortlist(12, 0.12f);
    /** Before the taken posts, among them and after them. Comments are short, so less is asked of them. */
    private static final List<Shortlist> FURTHER =
            List.of(new Shortlist(6, 0.28f), new Shortlist(8, 0.1f), new Shortlist(5, 0.28f));

    /** At most so many groups, each with this share of the promise of the first. */
    private record Shortlist(int most, float leastShare) {
        boolean admits(Group group, List<Group> chosen) {
            return chosen.isEmpty()
                    || (chosen.size() < most
                            && group.promise() >= leastShare * chosen.getFirst().promise());
        }

        /** @param ranked the most promising first */
        List<Group> of(List<Group> ranked, boolean alone) {
            List<Group> chosen = new ArrayList<>();
            for (Group group : ranked) {
                if (alone == (group.size() == 1) && admits(group, chosen)) {
                    chosen.add(group);
                }
            }
            return chosen;
        }
    }

    private final Survey survey;
    private final double minLikeness;

    public Candidates(Survey survey, double minLikeness) {
        this.survey = survey;
        this.minLikeness = minLikeness;
    }

    /** The paper's first step: elements with one class string. Those that hold their bylines never settle a page. */
    public List<Group> byClass() {
        var groups = new Groups(survey, BY_CLASS.leastShare());
        new Routes(survey, survey.elements(), groups).byFirstClass();
        List<Group> ranked = groups.ranked();
        ranked.removeIf(this::holdsBylines);
        return BY_CLASS.of(ranked, false);
    }

    private boolean holdsBylines(Group group) {
        int timed = 0;
        for (int e : group.members()) {
            timed += survey.ownStamps(survey.span(e)) > 0 ? 1 : 0;
        }
        return 3 * timed > 2 * group.size();
    }

    /** Lists by every route, and lone elements. */
    public List<Group> byEveryRoute() {
        var groups = new Groups(survey, LISTS.leastShare());
        var routes = new Routes(survey, survey.elements(), groups);
        routes.byFirstClass();
        routes.byAllClasses();
        routes.besideTimes();
        Records.likeliest(survey, LikeRun.find(survey.page(), survey.shapes(), minLikeness), MOST_RUNS)
                .forEach(routes::byPlace);
        routes.amongTimedSiblings();
        routes.alone();
        List<Group> ranked = groups.ranked();
        List<Group> best = LISTS.of(ranked, false);
        best.addAll(ALONE.of(ranked, true));
        return best;
    }

    /** Groups among what the taken posts leave unexplained. */
    public List<Group> beside(Taken taken) {
        var rest = new Remainder(survey, taken);
        int[] elements = rest.elements();
        if (elements.length == 0) {
            return List.of();
        }
        var groups = new Groups(survey, 0);
        var routes = new Routes(survey, elements, groups);
        routes.byFirstClass();
        if (rest.mayHoldList()) {
            routes.byAllClasses();
            routes.besideTimes();
            routes.amongTimedSiblings();
        }
        routes.alone();
        List<Group> best = new ArrayList<>();
        Map<Integer, List<Group>> byPlaceAndSize = new HashMap<>();
        for (Group group : groups.ranked()) {
            int first = group.members()[0];
            int place = taken.before(first) == null ? 0 : first < taken.end() ? 1 : 2;
            List<Group> rivals =
                    byPlaceAndSize.computeIfAbsent(2 * place + (group.size() > 1 ? 1 : 0), unused -> new ArrayList<>());
            if (FURTHER.get(place).admits(group, rivals) && rest.hasRoomFor(group.members())) {
                rivals.add(group);
                best.add(group);
            }
        }
        return best;
    }
}
