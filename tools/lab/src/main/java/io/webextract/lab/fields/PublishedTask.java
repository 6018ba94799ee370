package io.webextract.lab.fields;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.news.meta.DateLabel;
import io.webextract.news.meta.Days;
import io.webextract.news.meta.Outline;
import io.webextract.news.meta.Sighting;
import io.webextract.news.meta.Sightings;
import java.util.List;
import java.util.function.Predicate;

/** Learns which day is that of publication. The corpus labels no page as undated, so each page serves again with that
 * day taken out. */
public final class PublishedTask implements TrainingTask {
    @Override
    public String name() {
        return Days.MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(64, 4)
                .rate(0.12)
                .rising("timesCalledPublished", "timesStated", "calledPublished")
                .falling(
                        "nearestShowing",
                        "linesBehindNearest",
                        "inOtherStories",
                        "inFurniture",
                        "inResponses",
                        "inPicture");
    }

    @Override
    public boolean uses(Gold gold) {
        return FieldRows.isStory(gold) && gold.published() != null;
    }

    @Override
    public void addRows(Example example, Rows rows) {
        PlainPages.withUnmarkedCopy(example, (page, weight) -> addRows(page, rows, weight));
    }

    private static void addRows(Example example, Rows rows, double weight) {
        Gold gold = example.gold();
        Outline story = FieldRows.story(example);
        List<Sighting> all = Sightings.of(story);
        Predicate<Sighting> right = sighting -> String.valueOf(gold.published())
                .startsWith(sighting.time().date().toString());
        if (all.stream().anyMatch(right) && !labelsTheUpdate(all, right)) {
            FieldRows.add(rows, gold, new Days(story, all), right, weight);
            List<Sighting> undated = all.stream()
                    .filter(right.negate())
                    .filter(sighting -> sighting.origin().isPrinted() && sighting.label() == DateLabel.NONE)
                    .toList();
            FieldRows.add(rows, gold, new Days(story, undated), right, 0.5 * weight);
        }
    }

    /** Some labels give the day of an update though the page names an earlier publication. They would teach that. */
    private static boolean labelsTheUpdate(List<Sighting> all, Predicate<Sighting> right) {
        return all.stream().filter(right).anyMatch(sighting -> sighting.label() == DateLabel.MODIFIED)
                && all.stream().filter(right).noneMatch(sighting -> sighting.label() == DateLabel.PUBLISHED)
                && all.stream().filter(right.negate()).anyMatch(sighting -> sighting.label() == DateLabel.PUBLISHED);
    }
}
