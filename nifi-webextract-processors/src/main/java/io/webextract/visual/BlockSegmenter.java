package io.webextract.visual;

import io.webextract.css.StyleSheets;
import io.webextract.fields.Headline;
import io.webextract.kind.Kind;
import io.webextract.kind.PageKinds;
import io.webextract.kind.Verdict;
import io.webextract.layout.PageLayout;
import io.webextract.page.Page;
import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;
import io.webextract.visual.vbpa.Bounds;
import io.webextract.visual.vbpa.Curtains;
import io.webextract.visual.vbpa.PageView;
import io.webextract.visual.vbpa.PostBlockFinder;
import io.webextract.visual.vbpa.ThreadCheck;
import io.webextract.visual.vbpa.TopicBlockFinder;
import io.webextract.visual.vips.Coherence;
import io.webextract.visual.vips.Region;
import io.webextract.visual.vips.RegionTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a page into visual blocks, and marks its topic or its posts. Immutable, and safe to share between threads. */
public final class BlockSegmenter {
    public static final Threshold PERMITTED_COHERENCE = new Threshold(
            "Permitted Degree of Coherence",
            "coherence",
            "A block is divided unless its degree of coherence is above this. Raise it for finer blocks, down to single"
                    + " paragraphs at 10; lower it for a few large ones.",
            Coherence.DIVISIBLE,
            Coherence.LOWEST,
            Coherence.HIGHEST);
    public static final List<Threshold> THRESHOLDS = List.of(
            PERMITTED_COHERENCE,
            Bounds.MAX_OFFSET_X,
            Bounds.MAX_OFFSET_Y,
            Bounds.MIN_AREA,
            Bounds.MIN_TEXT,
            Bounds.MAX_LINKS,
            PostBlockFinder.MIN_PROBABILITY);

    private static final double SURE_LIST = 0.7;

    private final Settings settings;
    private final StyleSheets sheets;

    public BlockSegmenter(Settings settings, StyleSheets sheets) {
        this.settings = settings;
        this.sheets = sheets;
    }

    /** Refuses a page that shows nothing, or that is too complex to lay out. */
    public Segmentation segment(Page page) {
        RegionTree.checkSize(page);
        return segment(page, Curtains.opened(page, sheets));
    }

    /** The same, for a caller that has laid the page out already. */
    Segmentation segment(Page page, PageLayout layout) {
        PageView view = new PageView(page, layout);
        Verdict verdict = settings.paperOnly() ? null : PageKinds.of(page, settings.models());
        PostBlockFinder finder = new PostBlockFinder(settings);
        List<Region> posts = verdict == null ? finder.find(view) : ThreadCheck.postsOf(view, verdict, finder);
        boolean hasTopic = posts.isEmpty() && (verdict == null || !isList(verdict));
        TopicBlockFinder.Found found = hasTopic ? new TopicBlockFinder(settings).find(view) : null;
        Region topic = found == null ? null : found.block();
        BlockWriter writer = new BlockWriter(view, new Roles(view, topic, posts), settings);
        return new Segmentation(
                writer.blocks(),
                view.layout().styled() ? Geometry.STYLED : Geometry.ESTIMATED,
                topicOf(view, found, writer.blocks()),
                writer.segments());
    }

    private static boolean isList(Verdict verdict) {
        return verdict.probability(Kind.INDEX) + verdict.probability(Kind.BOARD) >= SURE_LIST;
    }

    private @Nullable Topic topicOf(PageView view, TopicBlockFinder.@Nullable Found found, List<Block> blocks) {
        if (found == null) {
            return null;
        }
        Block block =
                blocks.stream().filter(b -> b.role() == Role.TOPIC).findFirst().orElseThrow();
        Headline headline = view.headline();
        ShownText text = new ShownText(view)
                .add(found.texts())
                .addPicturesAmong(view.tree().subtree(found.body()), found.texts());
        return new Topic(block, headline == null ? null : headline.text(), text.render(settings.textFormat()));
    }
}
