package io.webextract.forum.posts;

import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.posts.Group.Route;
import io.webextract.forum.survey.FeatureSums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A group of bodies and its score. */
record Choice(Described described, double score) {

    private static final double WEAK = 0.3;
    private static final double LIKELY = 0.68;
    private static final double BEYOND_DOUBT = 0.8;
    private static final double BEYOND_DOUBT_FOR_TWO = 0.93;

    /** A further group scores by how many of its members are posts, so of two that score alike the larger wins. */
    private static final double SIZE_POWER = 0.2;

    /** The loss for bodies with a time inside, unless it is a comment's own, and for those with no time or member. */
    private static final double DOUBT = 0.45;

    /** The further loss for those with a member and no time. */
    private static final double UNTIMED = 0.15;
    /** Going by the most text alone takes a user card or a signature wherever a post is shorter. */
    private static final double LAST_RESORT = 0.85;

    /** What is left of the score of a list that reads like a menu. */
    private static final double MENU = 0.2;

    private static final float PHRASE = FeatureSums.log(60);
    private static final float WORD = FeatureSums.log(8);

    /** A whole list replaces its part if it has this share of the part's score. */
    private static final double WHOLE_SHARE = 0.2;

    /** With this share, and parents of one class, it need not be as well timed. */
    private static final double CLOSE_SHARE = 0.7;

    Group group() {
        return described.group();
    }

    static List<Choice> score(List<Described> groups, ToDoubleFunction<Described> scorer) {
        List<Choice> choices = new ArrayList<>(groups.size());
        for (Described one : groups) {
            choices.add(new Choice(one, scorer.applyAsDouble(one)));
        }
        return choices;
    }

    boolean isWeak() {
        return score < WEAK;
    }

    /** Such a list needs no template. It must be timed, unless the page has far fewer times than posts. */
    boolean isBeyondDoubt() {
        return score >= (group().size() > 2 ? BEYOND_DOUBT : BEYOND_DOUBT_FOR_TWO)
                && (described.get(BodyFeature.FRAME_STAMP) > 0.5 || described.get(BodyFeature.PAGE_STAMP_SHARE) > 2);
    }

    /** A likely list with a time beside each member has no better rival by structure. */
    boolean needsNoRivals() {
        return isBeyondDoubt()
                || (score >= LIKELY
                        && described.get(BodyFeature.FRAME_STAMP) == 1
                        && described.get(BodyFeature.HAS_STAMP) == 0);
    }

    /** Whether every member has a time beside it, and none a teaser's title or other prose. */
    boolean hasBylines() {
        return described.get(BodyFeature.FRAME_STAMP) == 1
                && described.get(BodyFeature.FRAME_TITLE_LINK) == 0
                && described.get(BodyFeature.FRAME_PROSE_BEFORE) + described.get(BodyFeature.FRAME_PROSE_AFTER) < 0.5;
    }

    /** The best of those that have the least score, or null. */
    static @Nullable Choice best(List<Choice> choices, double least) {
        Choice best = null;
        double highest = 0;
        for (Choice choice : choices) {
            double rank = choice.score < least ? 0 : choice.rank();
            if (rank > highest) {
                highest = rank;
                best = choice;
            }
        }
        for (Choice choice : choices) {
            if (best != null && choice.completes(best)) {
                best = new Choice(choice.described, best.score);
            }
        }
        return best;
    }

    /** The score, with what settles a near tie. */
    private double rank() {
        float holdsTime = described.get(BodyFeature.HAS_STAMP);
        // A few titles with dates in them do not make a menu timed.
        double timed = Math.max(described.get(BodyFeature.FRAME_STAMP), holdsTime < 0.5 ? 0 : holdsTime);
        double signs = Math.max(timed, described.get(BodyFeature.FRAME_USER_LINK));
        boolean isFurther = described.get(BodyFeature.TAKEN) > 0;
        return score
                * (isFurther ? Math.pow(group().size(), SIZE_POWER * signs) : 1)
                * (1 - DOUBT * holdsTime * (isFurther ? described.get(BodyFeature.FRAME_STAMP) : 1))
                * (1 - DOUBT * (1 - signs))
                * (1 - UNTIMED * (1 - timed))
                * (isFurther || described.get(BodyFeature.ENDS_SENTENCE) > 0.3 ? 1 : weightOfLabels(signs))
                * (group().routes() == Route.MOST_TEXT.bit() ? LAST_RESORT : 1);
    }

    /** Texts that are no sentences are a menu if nothing signs them, and labels of a byline if they are a word long. */
    private double weightOfLabels(double signs) {
        float length = described.get(BodyFeature.LOG_LENGTH);
        boolean pageHasTimes = described.get(BodyFeature.PAGE_STAMP_SHARE) < group().size();
        return signs < 0.3 && pageHasTimes && (length < PHRASE || isWeak()) ? MENU : length < WORD ? 1 - DOUBT : 1;
    }

    /** Whether this is the whole class of elements that the other group is a part of, and as well timed. */
    private boolean completes(Choice part) {
        int[] members = group().members();
        return members.length > part.group().size()
                && score >= WHOLE_SHARE * part.score
                && (group().cameBy(Route.FIRST_CLASS) || group().cameBy(Route.ALL_CLASSES))
                && described.get(BodyFeature.SAME_NAME) == 1
                && ((score >= CLOSE_SHARE * part.score && group().cameBy(Route.ALL_CLASSES))
                        || described.get(BodyFeature.FRAME_STAMP) >= part.described.get(BodyFeature.FRAME_STAMP))
                && Arrays.stream(part.group().members()).allMatch(e -> Arrays.binarySearch(members, e) >= 0);
    }
}
