package io.webextract.lab.fields;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.corpus.Words;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.news.meta.Headlines;
import java.util.List;

/** Learns which line is the headline. */
public final class HeadlineTask implements TrainingTask {
    private static final List<String> TAGS = List.of("h1", "div", "h2");

    @Override
    public String name() {
        return Headlines.MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(120, 4).rate(0.08);
    }

    @Override
    public boolean uses(Gold gold) {
        return FieldRows.isStory(gold) && gold.title() != null;
    }

    @Override
    public void addRows(Example example, Rows rows) {
        addRows(example, rows, 1);
        int draw = PlainPages.draw(example, 12);
        if (draw < TAGS.size() || example.gold().set().equals("zh-news")) {
            addRows(PlainPages.untitled(example, TAGS.get(draw % TAGS.size())), rows, 0.4);
        }
    }

    private static void addRows(Example example, Rows rows, double weight) {
        String title = Words.letters(example.gold().title());
        var headlines = new Headlines(FieldRows.bareStory(example));
        FieldRows.add(
                rows,
                example.gold(),
                headlines,
                headline -> Words.letters(headline.text()).equals(title),
                weight);
    }
}
