package io.webextract.forum.posts;

import io.webextract.forum.bylines.NameSlots.Slot;
import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.survey.FeatureSums;
import io.webextract.forum.survey.Survey;
import io.webextract.model.Models;

/** The forests, helped by rules for the kinds of reply that the corpus has few of. */
record TrainedJudge(Models models) implements Judge {
    /** Few training pages have comments under posts, so the model gives them too low odds, by about this much. */
    private static final double COMMENT_ODDS = 8;

    /** The same for the only reply to an opening post with its own markup, and for such a post. */
    private static final double REPLY_ODDS = 3;

    @Override
    public double bodies(Survey survey, Described group) {
        return models.get(BODIES_MODEL).predict(group.row());
    }

    @Override
    public double further(Described group) {
        double chance = models.get(FURTHER_MODEL).predict(group.row());

        double odds = isSignedComment(group)
                ? COMMENT_ODDS
                : isFirstReply(group) || isDescribedOpening(group) ? REPLY_ODDS : 1;
        // Capped, or good and middling groups of comments would all come out near 1.
        return Math.min(odds * chance / (odds * chance + 1 - chance), 0.4 + 0.6 * chance);
    }

    @Override
    public double authors(Slot slot) {
        return models.get(AUTHORS_MODEL).predict(slot.row());
    }

    /** Text under a post with a member's link and a time of its own. */
    private static boolean isSignedComment(Described group) {
        return group.get(BodyFeature.INSIDE_TAKEN) == 1
                && group.get(BodyFeature.LINKED) + group.get(BodyFeature.REPEATED) < 0.5
                && group.get(BodyFeature.HAS_USER_LINK) < 0.5
                && group.get(BodyFeature.FRAME_USER_LINK) == 1
                && group.get(BodyFeature.FRAME_TEXT) < FeatureSums.log(80)
                && Math.max(group.get(BodyFeature.FRAME_STAMP), group.get(BodyFeature.HAS_STAMP)) == 1;
    }

    /** A text above the posts that has a byline, and that the page's description quotes. */
    private static boolean isDescribedOpening(Described group) {
        return group.get(BodyFeature.BEFORE_TAKEN) == 1
                && group.get(BodyFeature.DESCRIBED) == 1
                && group.get(BodyFeature.FRAME_STAMP) > group.get(BodyFeature.HAS_STAMP);
    }

    /** Prose close below a lone post, with a short byline whose time is printed like that post's. */
    private static boolean isFirstReply(Described group) {
        return group.get(BodyFeature.TAKEN) == 1
                && group.get(BodyFeature.AFTER_TAKEN) == 1
                && group.get(BodyFeature.TAKEN_DISTANCE) < FeatureSums.log(200)
                && group.get(BodyFeature.TIME_LIKE_TAKEN) >= 1
                && group.get(BodyFeature.FRAME_TEXT) < FeatureSums.log(80)
                && group.get(BodyFeature.FRAME_TITLE_LINK)
                                + group.get(BodyFeature.HAS_STAMP)
                                + group.get(BodyFeature.REPEATED)
                        == 0;
    }
}
