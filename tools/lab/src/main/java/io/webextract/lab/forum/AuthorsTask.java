package io.webextract.lab.forum;

import io.webextract.forum.bylines.NameFeature;
import io.webextract.forum.bylines.NameSlots;
import io.webextract.forum.bylines.Slots.Entry;
import io.webextract.forum.posts.Judge;
import io.webextract.forum.posts.Taken;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.lab.corpus.Words;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import java.util.List;

/** Learns which slot of short texts holds the authors. */
public final class AuthorsTask extends ForumTask {
    @Override
    public String name() {
        return Judge.AUTHORS_MODEL;
    }

    @Override
    public List<String> features() {
        return names(NameFeature.values());
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(96, 5).rate(0.12).minLeafRows(10).with("feature_fraction=0.5");
    }

    @Override
    void addRows(LabelledThread thread, Rows rows, double weight) {
        List<Taken> rounds = thread.idealRounds();
        for (List<FoundPost> kind :
                rounds.isEmpty() ? List.<List<FoundPost>>of() : rounds.getLast().byKind()) {
            for (List<Entry<Name>> slot : NameSlots.of(thread.survey, kind, false)) {
                int labelled = 0;
                int right = 0;
                for (Entry<Name> entry : slot) {
                    LabelledThread.Match match =
                            thread.match(kind.get(entry.post()).frame().text());
                    String wanted = match == null || match.grade() == 0
                            ? ""
                            : Words.letters(thread.posts.get(match.post()).author());
                    if (!wanted.isEmpty()) {
                        labelled++;
                        right += wanted.equals(Words.letters(entry.value().text(thread.survey.page()))) ? 1 : 0;
                    }
                }
                if (labelled > 0) {
                    rows.add(NameSlots.Slot.of(thread.survey, kind, slot).row(), (double) right / labelled, weight);
                }
            }
            rows.endGroup();
        }
    }
}
