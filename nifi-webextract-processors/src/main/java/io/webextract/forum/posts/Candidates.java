package io.webextract.forum.posts;

import io.webextract.repeat.LikeRun;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which groups the judge sees. Describing a group is dear, so each step gets only the most promising, and the
 * routes that read structure are taken only when classes have not settled the matter.
 */
public final class Candidates {
    private static final int MOST_RUNS = 4;
    private static final int MOST_BY_CLASS = 5;
    private static final int MOST_LISTS = 20;
    private static final int MOST_ALONE = 12;

    /** For each of three places: before the taken posts, among them and after them. */
    private static final int MOST_FURTHER = 8;

    private static final float CLOSE_RIVAL = 0.3f;
    private static final float ANY_RIVAL = 0.04f;

    private final Survey survey;
    private final double minLikeness;

    private @Nullable List<int[]> records;

    public Candidates(Survey survey, double minLikeness) {
        this.survey = survey;
        this.minLikeness = minLikeness;
    }

    /** The paper's first step: elements with one class string. */
    public List<Group> byClass() {
        var groups = new Groups(survey, CLOSE_RIVAL);
        new Routes(survey, survey.elements, groups).byFirstClass();
        List<Group> best = new ArrayList<>();
        for (Group group : groups.ranked()) {
            if (best.isEmpty()
                    || (best.size() < MOST_BY_CLASS
                            && group.promise() >= CLOSE_RIVAL * best.getFirst().promise())) {
                best.add(group);
            }
        }
        return best;
    }

    /** Lists by every route, and lone elements. */
    public List<Group> byEveryRoute() {
        List<Group> best = new ArrayList<>();
        int lists = 0;
        int alone = 0;
        for (Group group : propose(survey.elements, ANY_RIVAL, true)) {
            if (group.size() > 1 ? lists++ < MOST_LISTS : alone++ < MOST_ALONE) {
                best.add(group);
            }
        }
        return best;
    }

    /** Groups among what the taken posts leave unexplained. */
    public List<Group> beside(Taken taken) {
        var rest = new Remainder(survey, taken);
        int[] elements = rest.elements();
        if (elements.length == 0) {
            return List.of();
        }
        List<Group> best = new ArrayList<>();
        int[] counts = new int[6];
        for (Group group : propose(elements, 0, rest.mayHoldList())) {
            int first = group.members()[0];
            int place = taken.before(first) == null ? 0 : first < taken.end() ? 1 : 2;
            if (rest.hasRoomFor(group.members()) && counts[2 * place + (group.size() > 1 ? 1 : 0)]++ < MOST_FURTHER) {
                best.add(group);
            }
        }
        return best;
    }

    private List<Group> propose(int[] elements, float leastShare, boolean byStructure) {
        var groups = new Groups(survey, leastShare);
        var routes = new Routes(survey, elements, groups);
        routes.byFirstClass();
        if (byStructure) {
            routes.byAllClasses();
            routes.besideTimes();
            records().forEach(routes::byPlace);
            routes.amongTimedSiblings();
        }
        routes.alone();

        return groups.ranked();
    }

    private List<int[]> records() {
        if (records == null) {
            records = Records.likeliest(survey, LikeRun.find(survey.page, survey.shapes(), minLikeness), MOST_RUNS);
        }
        return records;
    }
}
