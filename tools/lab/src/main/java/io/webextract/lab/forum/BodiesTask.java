package io.webextract.lab.forum;

import io.webextract.forum.posts.BodyFeature;
import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.posts.Judge;
import io.webextract.forum.posts.Taken;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import java.util.List;

/** Learns how well a group of elements covers a page's posts. */
public final class BodiesTask extends ForumTask {
    @Override
    public String name() {
        return Judge.BODIES_MODEL;
    }

    @Override
    public List<String> features() {
        return names(BodyFeature.values());
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(160, 5)
                .rate(0.12)
                .minLeafRows(20)
                .with("feature_fraction=0.3 lambda_l2=3")
                .rising(FOR_POSTS)
                .falling(AGAINST_POSTS);
    }

    @Override
    void addRows(LabelledThread thread, Rows rows, double weight) {
        for (List<Described> step : List.of(thread.byClass(), thread.candidates(Taken.none(thread.survey)))) {
            step.forEach(group -> rows.add(group.row(), thread.f1(group.group()), weight));
            rows.endGroup();
        }
    }
}
