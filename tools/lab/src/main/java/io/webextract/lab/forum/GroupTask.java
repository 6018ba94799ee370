package io.webextract.lab.forum;

import io.webextract.forum.posts.BodyFeature;
import io.webextract.lab.train.Recipe;
import java.util.List;

/** A model that scores groups of bodies. */
abstract class GroupTask extends ForumTask {
    private static final String[] FOR_POSTS = {"frame_stamp", "frame_clock", "frame_user_link", "body_hint", "post_hint"
    };
    private static final String[] AGAINST_POSTS = {
        "linked", "repeated", "frame_title_link", "aside_above", "furniture_hint", "parent_loose", "taken_distance"
    };

    private final String name;
    private final int trees;

    GroupTask(String name, int trees) {
        this.name = name;
        this.trees = trees;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<String> features() {
        return names(BodyFeature.values());
    }

    @Override
    public final Recipe recipe() {
        return Recipe.probability(trees, 5)
                .rate(0.15)
                .minLeafRows(20)
                .with("feature_fraction=0.3 lambda_l2=3")
                .rising(FOR_POSTS)
                .falling(AGAINST_POSTS);
    }
}
