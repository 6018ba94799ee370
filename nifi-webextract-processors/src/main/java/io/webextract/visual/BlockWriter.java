package io.webextract.visual;

import io.webextract.fields.Uid;
import io.webextract.layout.Rect;
import io.webextract.setting.Settings;
import io.webextract.visual.vbpa.FiveFeatures;
import io.webextract.visual.vbpa.PageView;
import io.webextract.visual.vips.Coherence;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the VIPS tree at the permitted degree of coherence, and writes what is above the cut as blocks. */
final class BlockWriter {
    private static final double DECIMALS = 10_000;

    private final PageView view;
    private final Settings settings;
    private final String pageUid;
    private final List<Block> blocks = new ArrayList<>();
    private final List<int[]> segments = new ArrayList<>();

    private record Visit(
            Region region, String path, @Nullable String parentPath, Role around, int parentCoherence) {}

    BlockWriter(PageView view, Roles roles, Settings settings) {
        this.view = view;
        this.settings = settings;
        pageUid = Uid.ofPage(view.page());
        double permitted = settings.get(BlockSegmenter.PERMITTED_COHERENCE);
        Coherence coherence = new Coherence(view.page(), view.tree().root());
        List<Visit> stack =
                new ArrayList<>(List.of(new Visit(view.tree().root(), "1", null, Role.OTHER, Coherence.LOWEST)));
        while (!stack.isEmpty()) {
            Visit visit = stack.removeLast();
            Region region = visit.region();
            Role role = roles.of(region, visit.around());
            int degree = coherence.of(region, visit.parentCoherence());
            // The topic and the posts are blocks at any degree of coherence.
            boolean divided = degree <= permitted || roles.leadsToMain(region);
            List<Region> children = divided ? region.children() : List.of();
            write(visit, role, degree, children.isEmpty());
            for (int i = children.size(); i > 0; i--) {
                Role around = visit.around().isMain() ? visit.around() : role;
                stack.add(new Visit(children.get(i - 1), visit.path() + "." + i, visit.path(), around, degree));
            }
        }
    }

    List<Block> blocks() {
        return Collections.unmodifiableList(blocks);
    }

    List<int[]> segments() {
        return Collections.unmodifiableList(segments);
    }

    private void write(Visit visit, Role role, int coherence, boolean isLeaf) {
        Region region = visit.region();
        String text = null;
        if (isLeaf || role.isMain()) {
            ShownText shown = new ShownText(view).add(view.tree().subtree(region));
            text = shown.render(settings.textFormat());
            if (isLeaf) {
                segments.add(shown.owners());
            }
        }
        Rect box = region.box();
        FiveFeatures five = view.features(region);
        blocks.add(new Block(
                Uid.ofPart(pageUid, "block", visit.path()),
                visit.path(),
                visit.parentPath(),
                Math.round(box.left()),
                Math.round(box.top()),
                Math.round(box.right()) - Math.round(box.left()),
                Math.round(box.bottom()) - Math.round(box.top()),
                coherence,
                role,
                text == null || text.isEmpty() ? null : text,
                region.images(),
                rounded(five.centerOffsetX()),
                rounded(five.centerOffsetY()),
                rounded(five.areaShare()),
                rounded(five.textDensity()),
                rounded(five.linkDensity())));
    }

    private static double rounded(float value) {
        return Math.rint(value * DECIMALS) / DECIMALS;
    }
}
