package io.webextract.visual.vbpa;

import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;
import io.webextract.setting.Settings;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the block that holds an article's headline and body. */
public final class TopicBlockFinder {
    /** The paper's descent enters a child that keeps this share of the text outside links. */
    private static final float KEPT_BY_A_STEP = 0.7f;
    /** A headline can bring this many words of bylines and buttons into the topic, and more for a long body. */
    private static final int WORDS_AROUND_A_BODY = 150;

    private static final float KEEP = 0.45f;

    private final Settings settings;
    private final Bounds bounds;

    /**
     * A topic block.
     *
     * @param texts the pieces of the body, in document order
     */
    public record Found(Region block, Region body, List<Region> texts) {}

    public TopicBlockFinder(Settings settings) {
        this.settings = settings;
        bounds = Bounds.of(settings);
    }

    /** Adds a region to the tree where none holds just the headline and the body. */
    public @Nullable Found find(PageView view) {
        Region body = body(view);
        if (body == null) {
            return null;
        }
        Region block = withHeadline(view, body);
        List<Region> texts = settings.paperOnly() ? allText(view, body) : bodyText(new TopicPieces(view, block, body));
        texts.removeIf(view::isTitle);
        return texts.isEmpty() ? null : new Found(narrowed(view, block, texts), body, texts);
    }

    /** A block that was chosen too wide, with the site's header in it, shrinks to the headline and the kept text. */
    private static Region narrowed(PageView view, Region block, List<Region> texts) {
        Region narrow = texts.getFirst();
        for (Region text : texts) {
            while (!narrow.holds(text)) {
                narrow = Objects.requireNonNull(narrow.parent());
            }
        }
        Region title = view.titleRegion();
        return title != null && block.holds(title) ? view.tree().enclose(title, narrow, span -> true) : narrow;
    }

    private static List<Region> allText(PageView view, Region body) {
        List<Region> texts = new ArrayList<>(view.tree().subtree(body));
        texts.removeIf(region -> !region.isText());
        texts.sort(Comparator.comparingInt(text -> text.text().firstRun()));
        return texts;
    }

    private List<Region> bodyText(TopicPieces pieces) {
        Forest forest = settings.models().get(TopicPieces.MODEL);
        FeatureRow row = new FeatureRow();
        List<Region> texts = new ArrayList<>(pieces.size());
        for (int i = 0; i < pieces.size(); i++) {
            pieces.describe(i, row);
            if (forest.predict(row.finish()) >= KEEP && !(texts.isEmpty() && pieces.isDateline(i))) {
                texts.add(pieces.get(i));
            }
        }
        return texts;
    }

    /** The region that best fits the body alone. */
    public @Nullable Region body(PageView view) {
        return settings.paperOnly() ? descend(view) : rank(view);
    }

    private @Nullable Region descend(PageView view) {
        Region found = null;
        Region region = view.tree().root();
        while (region != null && plainChars(region) > 0 && bounds.admitColumn(view.features(region))) {
            found = bounds.admitTopic(view.features(region)) ? region : found;
            Region next = null;
            for (Region child : region.children()) {
                next = plainChars(child) >= KEPT_BY_A_STEP * plainChars(region) ? child : next;
            }
            region = next;
        }
        return found;
    }

    private static int plainChars(Region region) {
        return region.content().chars() - region.content().linkChars();
    }

    private @Nullable Region rank(PageView view) {
        BodyCandidates candidates = new BodyCandidates(view);
        Forest forest = settings.models().get(BodyCandidates.MODEL);
        FeatureRow row = new FeatureRow();
        Region best = null;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (Region candidate : candidates.within(bounds)) {
            candidates.describe(candidate, row);
            double score = forest.score(row.finish());
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    /** Widens the body to take in the headline above it, unless a side column or the like would come too. */
    public static Region withHeadline(PageView view, Region body) {
        Region title = view.titleRegion();
        Content inner = body.content();
        if (title == null || title.content().firstRun() >= inner.firstRun()) {
            return body;
        }
        return view.tree()
                .enclose(
                        title,
                        body,
                        span -> span.content().words() <= 2 * inner.words() + WORDS_AROUND_A_BODY
                                && view.words.between(
                                                inner.endRun(), span.content().endRun())
                                        <= inner.words() / 2 + WORDS_AROUND_A_BODY / 2);
    }
}
