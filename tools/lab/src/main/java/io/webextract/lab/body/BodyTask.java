package io.webextract.lab.body;

import io.webextract.kind.PageKinds;
import io.webextract.kind.Verdict;
import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.news.body.BodyFinder;
import io.webextract.news.body.Genre;
import io.webextract.news.body.Prose;
import io.webextract.news.body.Reading;
import io.webextract.news.body.Story;
import io.webextract.page.Page;
import io.webextract.setting.Settings;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the tasks of one genre's models share: their pages, their labels and the weight of each page. */
abstract class BodyTask implements TrainingTask {
    /** Below this, too little of the labelled text is on the page to learn from. */
    private static final double LEAST_REACHABLE_F1 = 0.6;

    private static final Map<Gold, LineLabels> LABELS = new ConcurrentHashMap<>();

    final Genre genre;

    BodyTask(Genre genre) {
        this.genre = genre;
    }

    static LineLabels labels(Gold gold, Page page) {
        return LABELS.computeIfAbsent(gold, unused -> new LineLabels(gold, page));
    }

    /** One set's threads are labelled with their menus and buttons. */
    static boolean hasBodyLabels(Gold gold) {
        return !gold.set().equals("magic-forum")
                && (gold.text() != null || !gold.with().isEmpty());
    }

    @Override
    public boolean uses(Gold gold) {
        return hasBodyLabels(gold);
    }

    @Override
    public final void addRows(Example example, Rows rows) {
        Gold gold = example.gold();
        LineLabels labels = labels(gold, example.page());
        if (labels.bestF1() < LEAST_REACHABLE_F1) {
            return;
        }
        var finder = new BodyFinder(Settings.defaults().withModels(example.models()));
        var text = new Prose(Story.of(example.page()));
        Verdict kind = PageKinds.of(example.page(), example.models());
        double weight = weight(gold, Genre.of(kind, text));
        if (weight > 0) {
            addRows(new Lesson(gold, new Reading(text, genre, kind), labels, finder, weight), rows);
        }
        if (genre == Genre.STORY) {
            for (LabelledPage made : MadeStories.from(gold, example.page())) {
                rows.endGroup();
                Reading reading = Reading.asStory(new Prose(Story.of(made.page())));
                addRows(new Lesson(gold, reading, made.labels(), finder, weightOfMadePages()), rows);
            }
        }
    }

    abstract void addRows(Lesson lesson, Rows rows);

    /** More than a little of them teaches the line models to end a story early. */
    double weightOfMadePages() {
        return 0.12;
    }

    /** A genre learns most from its own pages and from those that will be sent to it, and a little from the rest. */
    private double weight(Gold gold, Genre sentTo) {
        boolean isArticle = gold.kind().equals("article");
        if (genre == Genre.OTHER) {
            return !isArticle || sentTo == genre ? 1 : gold.set().equals("wcxb") ? 0.15 : 0;
        }
        if (!isArticle) {
            return sentTo == genre ? 0.5 : 0.05;
        }
        // News is what the extractor is for, and the corpus has far more blogs and guides.
        return Lesson.isNews(gold) ? 3 : 1;
    }
}
