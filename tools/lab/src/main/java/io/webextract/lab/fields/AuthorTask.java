package io.webextract.lab.fields;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.corpus.Words;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.news.meta.Bylines;
import io.webextract.news.meta.NameSighting;
import io.webextract.news.meta.Outline;
import io.webextract.news.meta.Writers;
import java.util.List;
import java.util.function.Predicate;

/**
 * Learns which names are the authors. The corpus labels no page as unsigned, so each page serves again with its authors
 * taken out, and a page that has a title label but none for authors counts as unsigned unless it claims one.
 */
public final class AuthorTask implements TrainingTask {
    @Override
    public String name() {
        return Writers.MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(96, 4)
                .rate(0.08)
                .with("bagging_fraction=0.8 bagging_freq=1")
                .rising("givenName", "credited", "linkedAsAuthor", "timesStated", "strength", "digitsBeside")
                .falling("topicWord", "inHeadline", "inOtherStories", "inFurniture", "inResponses", "inPicture");
    }

    @Override
    public boolean uses(Gold gold) {
        return FieldRows.isStory(gold) && (!gold.authors().isEmpty() || gold.title() != null);
    }

    @Override
    public void addRows(Example example, Rows rows) {
        PlainPages.withUnmarkedCopy(example, (page, weight) -> addRows(page, rows, weight));
    }

    private static void addRows(Example example, Rows rows, double weight) {
        Gold gold = example.gold();
        Outline story = FieldRows.story(example);
        List<NameSighting> all = Bylines.of(story);
        Predicate<NameSighting> right = name -> isNamed(gold, name.text());
        if (all.stream().anyMatch(right)) {
            FieldRows.add(rows, gold, new Writers(story, all), right, weight);
            List<NameSighting> unsigned = all.stream().filter(right.negate()).toList();
            FieldRows.add(rows, gold, new Writers(story, unsigned), right, 0.3 * weight);
        } else if (gold.authors().isEmpty() && all.stream().noneMatch(name -> name.isClaimed(story))) {
            FieldRows.add(rows, gold, new Writers(story, all), right, weight);
        }
    }

    /** A label may be a whole byline, with job titles and several names. */
    private static boolean isNamed(Gold gold, String name) {
        for (String label : gold.authors()) {
            for (String part : (label + "," + label.replaceAll("(?i) (and|und|&) |[/;]", ",")).split(",", -1)) {
                if (Words.f1(part, name) >= 0.75) {
                    return true;
                }
            }
        }
        return false;
    }
}
