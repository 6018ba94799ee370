package io.webextract.forum.posts;

import io.webextract.forum.bylines.NameSlots.Slot;
import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.survey.Survey;
import io.webextract.model.Models;

/** Scores candidates, from 0 to 1. */
public interface Judge {
    String BODIES_MODEL = "forum-bodies";
    String FURTHER_MODEL = "forum-further";
    String AUTHORS_MODEL = "forum-authors";

    /** How well a group covers the page's posts. */
    double bodies(Survey survey, Described group);

    /** How likely a group is to be more posts, beside those taken. */
    double further(Described group);

    /** How likely a slot is to hold the authors. */
    double authors(Slot slot);

    static Judge trained(Models models) {
        return new TrainedJudge(models);
    }

    static Judge paper() {
        return new PaperJudge();
    }
}
