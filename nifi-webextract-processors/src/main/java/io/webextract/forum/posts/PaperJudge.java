package io.webextract.forum.posts;

import io.webextract.forum.bylines.NameFeature;
import io.webextract.forum.bylines.NameSlots.Slot;
import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Survey;
import java.util.List;

/**
 * The paper's rules, with no model. Posts are like subtrees under one parent. In them the body is the part with much
 * text and little link text, and the author a short link that changes from post to post.
 */
final class PaperJudge implements Judge {
    @Override
    public double bodies(Survey survey, Described group) {
        double repeats = group.get(BodyFeature.SIZE) == 1
                ? 0.05
                : likeness(survey, group.samples()) * (1 + group.get(BodyFeature.ROOT_SIBLINGS)) / 2;
        return Math.sqrt(group.get(BodyFeature.PAGE_FRESH_SHARE) * repeats) * purity(group);
    }

    private static double likeness(Survey survey, List<Frame> frames) {
        double sum = 0;
        for (int i = 1; i < frames.size(); i++) {
            sum += survey.shapes()
                    .likeness(frames.get(i - 1).root(), frames.get(i).root());
        }
        return sum / Math.max(1, frames.size() - 1);
    }

    /** An opening post with its own markup is most of the text between the headline and the replies. */
    @Override
    public double further(Described group) {
        boolean isOpening = group.get(BodyFeature.SIZE) == 1
                && group.get(BodyFeature.BEFORE_TAKEN) == 1
                && group.get(BodyFeature.HEADLINE_DISTANCE) > 0
                && group.get(BodyFeature.FRAME_STAMP) == 1;
        return isOpening
                ? Math.min(1, group.get(BodyFeature.LEAD_SHARE)) * purity(group) * group.get(BodyFeature.PROSE)
                : 0;
    }

    private static double purity(Described group) {
        double plain = (1 - group.get(BodyFeature.LINKED)) * (1 - group.get(BodyFeature.REPEATED));
        return plain * (1 - 0.6 * group.get(BodyFeature.HAS_STAMP)) * (2 + group.get(BodyFeature.FRAME_STAMP)) / 3;
    }

    @Override
    public double authors(Slot slot) {
        double varies = slot.get(NameFeature.DISTINCT) == 0 ? 0.2 : 1;
        double linked = (1 + slot.get(NameFeature.IS_LINK) + slot.get(NameFeature.USER_LINK)) / 3;
        double early = 1 - 0.05 * Math.min(4, slot.get(NameFeature.EARLIER_WORDS));
        double isShort = slot.get(NameFeature.LENGTH) > 2 && slot.get(NameFeature.LENGTH) < 24 ? 1 : 0.3;
        return varies * linked * early * isShort * (1 - slot.get(NameFeature.HAS_STAMP));
    }
}
