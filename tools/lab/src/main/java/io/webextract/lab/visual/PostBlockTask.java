package io.webextract.lab.visual;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.train.Example;
import io.webextract.lab.train.Recipe;
import io.webextract.lab.train.Rows;
import io.webextract.lab.train.TrainingTask;
import io.webextract.model.FeatureRow;
import io.webextract.setting.Settings;
import io.webextract.visual.vbpa.Bounds;
import io.webextract.visual.vbpa.PostCandidates;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Learns which regions hold all of one post and nothing of another. */
public final class PostBlockTask implements TrainingTask {
    private static final int ANCHOR = 5;
    /** A user card, a signature and buttons. */
    private static final int WORDS_AROUND_A_POST = 200;

    private record Span(int firstRun, int endRun, int words) {}

    @Override
    public String name() {
        return PostCandidates.MODEL;
    }

    @Override
    public Recipe recipe() {
        return Recipe.probability(120, 5).rate(0.12).minLeafRows(40).with("feature_fraction=0.4");
    }

    @Override
    public boolean uses(Gold gold) {
        return !gold.posts().isEmpty();
    }

    @Override
    public void addRows(Example example, Rows rows) {
        var shown = new ShownWords(example.page());
        List<Span> posts = locate(example.gold().posts(), shown);
        if (posts.size() < 0.7 * example.gold().posts().size()) {
            return;
        }
        var candidates = new PostCandidates(shown.view);
        double weight = Math.sqrt(20.0 / (posts.size() + 5));
        for (Region region : candidates.within(Bounds.of(Settings.defaults()))) {
            FeatureRow row = rows.newRow();
            candidates.describe(region, row);
            rows.add(row, holdsOne(region.content(), posts) ? 1 : 0, weight);
        }
    }

    private static boolean holdsOne(Content content, List<Span> posts) {
        List<Span> met = posts.stream()
                .filter(post -> post.firstRun() < content.endRun() && content.firstRun() < post.endRun())
                .toList();
        return met.size() == 1
                && content.firstRun() <= met.getFirst().firstRun()
                && content.endRun() >= met.getFirst().endRun()
                && content.words() <= met.getFirst().words() * 1.2 + WORDS_AROUND_A_POST;
    }

    /** Finds each post after the one before: whole, or else by its first and last words. */
    private static List<Span> locate(List<Gold.Post> posts, ShownWords shown) {
        List<Span> spans = new ArrayList<>();
        int cursor = 0;
        for (Gold.Post post : posts) {
            List<String> words = ShownWords.of(Objects.requireNonNullElse(post.text(), ""));
            List<String> rest = shown.words.subList(cursor, shown.words.size());
            int start = words.isEmpty() ? -1 : Collections.indexOfSubList(rest, words);
            int length = words.size();
            if (start < 0 && length > 2 * ANCHOR) {
                start = Collections.indexOfSubList(rest, words.subList(0, ANCHOR));
                List<String> reach =
                        rest.subList(Math.max(0, start), Math.min(rest.size(), start + length * 3 / 2 + 20));
                length = Collections.indexOfSubList(reach, words.subList(length - ANCHOR, length)) + ANCHOR;
                length = length < words.size() / 2 + ANCHOR ? Math.min(reach.size(), words.size() * 4 / 5) : length;
            }
            if (start >= 0) {
                Content first = shown.pieces.get(cursor + start).content();
                cursor += start + length;
                spans.add(new Span(
                        first.firstRun(), shown.pieces.get(cursor - 1).content().endRun(), length));
            }
        }
        return spans;
    }
}
