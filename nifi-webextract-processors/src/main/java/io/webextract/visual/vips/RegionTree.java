package io.webextract.visual.vips;

import io.webextract.layout.PageLayout;
import io.webextract.page.Page;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * The whole VIPS tree of a page, down to single pieces. No round looks at the permitted degree of coherence, which
 * only says where to cut the finished tree, so a higher one can only refine the result.
 */
public final class RegionTree {
    private final Region root;
    private final List<Region> regions = new ArrayList<>();
    private final List<Region> texts;

    private RegionTree(Region root, List<Region> texts) {
        this.root = root;
        this.texts = texts;
        number();
    }

    /** Refuses a page with too many lines, so that callers need not lay it out first. */
    public static void checkSize(Page page) {
        Pieces.checkCount(page.lines().count());
    }

    /** Refuses a page that shows neither text nor a picture. */
    public static RegionTree of(Page page, PageLayout layout) {
        List<Region> texts = Pieces.of(page, layout);
        Region root = ValidNodes.of(page, layout, texts);
        if (root == null) {
            throw new Refusal(Reason.EMPTY, "The page shows no text and no picture, so it has no blocks.");
        }
        root.box = root.box.union(layout.extent());
        BlockExtraction extraction = new BlockExtraction(page, layout);
        Structure structure = new Structure(new SeparatorWeights(page, layout));
        List<Region> rounds = new ArrayList<>(List.of(root));
        while (!rounds.isEmpty()) {
            Region region = rounds.removeLast();
            if (!region.children.isEmpty()) {
                List<Region> pool = extraction.pool(region);
                structure.build(region, pool);
                rounds.addAll(pool);
            }
        }
        return new RegionTree(root, texts);
    }

    /**
     * The smallest region that holds both, made by merging neighbours if need be. Where the test turns that down, the
     * tree stays as it is and the answer is {@code last}.
     */
    public Region enclose(Region first, Region last, Predicate<Region> test) {

        Region lastBranch = last;
        while (lastBranch.parent != null && !lastBranch.parent.holds(first)) {
            lastBranch = lastBranch.parent;
        }
        if (lastBranch.parent == null || last.holds(first)) {
            return last;
        }
        Region common = lastBranch.parent;
        int to = common.children.indexOf(lastBranch) + 1;
        int from = to - 1;
        while (from >= 0 && !common.children.get(from).holds(first)) {
            from--;
        }
        if (from < 0 || to - from == common.children.size()) {
            return test.test(common) ? common : last;
        }
        List<Region> neighbours = common.children.subList(from, to);
        Region merged = new Region(new ArrayList<>(neighbours));
        if (!test.test(merged)) {
            return last;
        }
        neighbours.clear();
        common.children.add(from, merged);
        merged.parent = common;

        merged.adopt(merged.children);
        number();
        return merged;
    }

    private void number() {
        regions.clear();
        List<Region> stack = new ArrayList<>(List.of(root));
        while (!stack.isEmpty()) {
            Region region = stack.removeLast();
            region.number = regions.size();
            regions.add(region);
            for (int i = region.children.size() - 1; i >= 0; i--) {
                stack.add(region.children.get(i));
            }
        }
        for (int i = regions.size() - 1; i >= 0; i--) {
            Region region = regions.get(i);
            region.end = region.children.isEmpty() ? i + 1 : region.children.getLast().end;
        }
    }

    /** A region and all below it, each before its children. */
    public List<Region> subtree(Region region) {
        return Collections.unmodifiableList(regions.subList(region.number, region.end));
    }

    public Region root() {
        return root;
    }

    /** Every region, each before its children. */
    public List<Region> regions() {
        return regions;
    }

    /** The regions that are one piece of text, in document order. */
    public List<Region> texts() {
        return texts;
    }
}
