package io.webextract.lab.forum;

import io.webextract.fields.Headline;
import io.webextract.forum.ForumExtractor;
import io.webextract.forum.confidence.ThreadEvidence;
import io.webextract.forum.posts.Found;
import io.webextract.forum.posts.Judge;
import io.webextract.forum.posts.PostFinder;
import io.webextract.forum.survey.Survey;
import io.webextract.kind.Kind;
import io.webextract.kind.PageKinds;
import io.webextract.kind.Verdict;
import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.model.Models;
import io.webextract.page.Page;
import java.util.List;

/** Learns whether a page is a thread, from its kind and its likeliest posts. */
public final class ThreadTask implements TrainingTask {
    @Override
    public String name() {
        return ThreadEvidence.MODEL;
    }

    @Override
    public List<String> features() {
        return ForumTask.names(ThreadEvidence.Feature.values());
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(80, 4)
                .minLeafRows(15)
                .with("feature_fraction=0.5 monotone_constraints=1,-1,-1,1,0,1,1,1,1,-1,0,0,0,0,-1,0,-1,1,-1");
    }

    @Override
    public boolean uses(Gold gold) {
        return !gold.kind().isEmpty();
    }

    @Override
    public void addRows(Example example, Rows rows) {
        Gold gold = example.gold();
        add(example.page(), example.models(), gold.kind().equals("forum"), 1, rows);
        if (!gold.posts().isEmpty()) {
            long seed = ForumTask.seedOf(gold);
            var thread = new LabelledThread(example.page(), gold.posts());
            add(thread.cutTo(1).survey.page(), example.models(), true, 0.5, rows);
            add(
                    Redesign.ATTRIBUTES_REMOVED.apply(
                            thread.cutTo(2 + Math.floorMod(seed, 8)).survey.page(), seed),
                    example.models(),
                    true,
                    0.5,
                    rows);
            for (int i = 0; i < 3; i++) {
                var invented = new InventedThread(seed + i * 7919L);
                if (invented.posts().size() > 1) {
                    add(invented.page(), example.models(), true, 0.3, rows);
                }
            }
            add(InventedThread.story(seed), example.models(), false, 0.5, rows);
        }
    }

    private static void add(Page page, Models models, boolean isThread, double weight, Rows rows) {
        Verdict verdict = PageKinds.of(page, models);
        var finder = new PostFinder(
                Judge.trained(models),
                ForumExtractor.SUBTREE_SIMILARITY.defaultValue(),
                ForumExtractor.FURTHER_POSTS.defaultValue());
        var survey = new Survey(page, Headline.of(page));
        Found found = finder.find(survey, List.of());
        if (!found.posts().isEmpty()
                && !List.of(Kind.BOARD, Kind.BLOCKED, Kind.SCRIPT_ONLY).contains(verdict.kind())) {
            rows.add(new ThreadEvidence(survey, found).row(verdict), isThread ? 1 : 0, weight);
        }
    }
}
