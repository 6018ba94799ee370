package io.webextract.lab.fields;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Rows;
import io.webextract.model.FeatureRow;
import io.webextract.news.body.Body;
import io.webextract.news.body.BodyFinder;
import io.webextract.news.body.Story;
import io.webextract.news.meta.Candidates;
import io.webextract.news.meta.Headlines;
import io.webextract.news.meta.Outline;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import java.util.function.Predicate;

/** What the three field tasks share. */
final class FieldRows {
    /** Chinese pages are few in the corpus and many among users. */
    private static final double CHINESE_WEIGHT = 3;

    private static final double OTHER_KIND_WEIGHT = 0.5;

    private FieldRows() {}

    static boolean isStory(Gold gold) {
        return !gold.kind().equals("forum")
                && gold.posts().isEmpty()
                && gold.threads().isEmpty();
    }

    /** The story as the library would see it on a site that no model has met, before its headline is chosen. */
    static Outline bareStory(Example example) {
        Story story = Story.of(example.page());
        Body body = new BodyFinder(Settings.defaults().withModels(example.models())).find(story);
        if (body.isEmpty()) {
            throw new Refusal(Reason.NO_ARTICLE, "It has no body.");
        }
        return Outline.of(story.page(), story.data(), story.headline(), body.first(), body.last());
    }

    static Outline story(Example example) {
        Outline bare = bareStory(example);
        return bare.with(Headlines.find(bare, example.models()));
    }

    static <T> void add(Rows rows, Gold gold, Candidates<T> candidates, Predicate<T> right, double weight) {
        double pageWeight =
                gold.set().equals("zh-news") ? CHINESE_WEIGHT : gold.kind().equals("article") ? 1 : OTHER_KIND_WEIGHT;
        for (int i = 0; i < candidates.values().size(); i++) {
            if (candidates.isPossible(i)) {
                FeatureRow row = rows.newRow();
                candidates.describe(i, row);
                rows.add(row, right.test(candidates.values().get(i)) ? 1 : 0, weight * pageWeight);
            }
        }
        rows.endGroup();
    }
}
