package io.webextract.lab.forum;

import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.posts.Judge;
import io.webextract.forum.posts.Taken;
import io.webextract.lab.train.Rows;
import java.util.List;

/** Learns whether a group is more posts, beside those taken already. */
public final class FurtherTask extends GroupTask {
    public FurtherTask() {
        super(Judge.FURTHER_MODEL, 96);
    }

    @Override
    void addRows(LabelledThread thread, Rows rows, double weight) {
        List<Taken> rounds = thread.idealRounds();
        rounds.forEach(taken -> addRound(thread, taken, rows, weight));
        if (!rounds.isEmpty() && rounds.getLast().posts().size() > 1) {
            // Few real threads mix their markup, so each also shows what is missing when only its first post is taken.
            int[] first = {rounds.getLast().posts().getFirst().body()};
            addRound(thread, Taken.none(thread.survey).with(first), rows, weight / 4);
        }
    }

    private static void addRound(LabelledThread thread, Taken taken, Rows rows, double weight) {
        for (Described group : thread.candidates(taken)) {
            rows.add(group.row(), thread.precision(group.group(), taken), weight);
        }
        rows.endGroup();
    }
}
