package io.webextract.visual.vbpa;

import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;
import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.List;

/** Finds the blocks of a thread that each hold one post. None lies inside another. */
public final class PostBlockFinder {
    public static final Threshold MIN_PROBABILITY = new Threshold(
            "Minimum Post Probability",
            "min-post-probability",
            "How likely a block of a thread must be to hold one post. Lower it if posts are missed; raise it if notices"
                    + " and adverts are taken for posts.",
            0.25,
            0,
            1);

    /** The outer of two blocks around one post has its author and time too, so it wins though somewhat less likely. */
    private static final double OUTER_BONUS = 0.3;

    private final Settings settings;
    private final Bounds bounds;

    private record Post(Region region, double probability) {}

    public PostBlockFinder(Settings settings) {
        this.settings = settings;
        bounds = Bounds.of(settings);
    }

    /** The posts, in the tree's order. */
    public List<Region> find(PageView view) {
        PostCandidates candidates = new PostCandidates(view);
        if (settings.paperOnly()) {
            return candidates.leadingPeers().stream()
                    .filter(post -> bounds.admitPost(view.features(post)))
                    .toList();
        }
        Forest forest = settings.models().get(PostCandidates.MODEL);
        double least = settings.get(MIN_PROBABILITY);
        FeatureRow row = new FeatureRow();
        List<Post> chosen = new ArrayList<>();
        // From the end backwards, the posts inside a candidate are the last that were chosen.
        for (Region candidate : candidates.within(bounds).reversed()) {
            candidates.describe(candidate, row);
            double probability = forest.predict(row.finish());
            if (probability >= least) {
                offer(new Post(candidate, probability), chosen);
            }
        }
        return chosen.reversed().stream().map(Post::region).toList();
    }

    /** A candidate replaces those inside it, unless two of them are likelier than it is. */
    private static void offer(Post outer, List<Post> chosen) {
        int first = chosen.size();
        int likelier = 0;
        double best = 0;
        while (first > 0
                && likelier < 2
                && outer.region().holds(chosen.get(first - 1).region())) {
            double inner = chosen.get(--first).probability();
            likelier += inner > outer.probability() ? 1 : 0;
            best = Math.max(best, inner);
        }
        if (likelier < 2 && outer.probability() + OUTER_BONUS >= best) {
            chosen.subList(first, chosen.size()).clear();
            chosen.add(new Post(outer.region(), Math.max(best, outer.probability())));
        }
    }
}
