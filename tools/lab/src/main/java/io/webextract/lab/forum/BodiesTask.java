package io.webextract.lab.forum;

import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.posts.Judge;
import io.webextract.forum.posts.Taken;
import io.webextract.lab.train.Rows;
import java.util.List;

/** Learns how well a group of elements covers a page's posts. */
public final class BodiesTask extends GroupTask {
    public BodiesTask() {
        super(Judge.BODIES_MODEL, 128);
    }

    @Override
    void addRows(LabelledThread thread, Rows rows, double weight) {
        for (List<Described> step : List.of(thread.byClass(), thread.candidates(Taken.none(thread.survey)))) {
            step.forEach(group -> rows.add(group.row(), thread.f1(group.group()), weight));
            rows.endGroup();
        }
    }
}
