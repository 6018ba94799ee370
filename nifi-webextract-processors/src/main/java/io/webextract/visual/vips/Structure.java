package io.webextract.visual.vips;

import io.webextract.visual.vips.Separators.Band;
import java.util.ArrayList;
import java.util.List;

/**
 * Step 3 of a round: blocks on both sides of a light separator share a parent, and only the heaviest separators divide
 * the region itself.
 */
final class Structure {
    /** Rows within columns within rows stop here, which bounds both the recursion and the work. */
    private static final int MOST_TURNS = 4;

    private final SeparatorWeights weights;

    Structure(SeparatorWeights weights) {
        this.weights = weights;
    }

    /** Makes the pool, which is in document order, the region's descendants. */
    void build(Region region, List<Region> pool) {
        List<Region> flow = new ArrayList<>(pool.size());
        List<Region> overlays = new ArrayList<>(0);
        for (Region block : pool) {
            (block.decor.overlay() ? overlays : flow).add(block);
        }
        // One overlay would erase every separator beneath it, unless overlays are how the page is laid out.
        if (flow.size() < 2 || overlays.isEmpty()) {
            divide(region, pool, Axis.HORIZONTAL, 0);
        } else {
            divide(region, flow, Axis.HORIZONTAL, 0);
            overlays.addAll(region.children);
            adopt(region, overlays);
        }
    }

    private void divide(Region region, List<Region> blocks, Axis axis, int turns) {
        if (turns == MOST_TURNS) {
            adopt(region, blocks);
            return;
        }
        List<Band> bands = Separators.bands(blocks, axis);
        if (bands.size() == 1) {
            divide(region, blocks, axis.other(), turns == 0 ? 1 : MOST_TURNS);
        } else {
            new Cut(bands, weights.weigh(bands, axis), axis, turns).divide(region, 0, bands.size());
        }
    }

    private static void adopt(Region region, List<Region> parts) {
        List<Region> sorted = new ArrayList<>(parts);
        sorted.sort(Region::inDocumentOrder);
        region.adopt(sorted);
    }

    /** The bands along one axis. Each level of recursion has a lighter heaviest separator, so there are few. */
    private final class Cut {
        private final List<Band> bands;
        private final int[] between;
        private final Axis axis;
        private final int turns;

        Cut(List<Band> bands, int[] between, Axis axis, int turns) {
            this.bands = bands;
            this.between = between;
            this.axis = axis;
            this.turns = turns;
        }

        void divide(Region region, int from, int to) {
            int heaviest = 0;
            for (int i = from; i < to - 1; i++) {
                heaviest = Math.max(heaviest, between[i]);
            }
            List<Region> parts = new ArrayList<>();
            int start = from;
            for (int i = from; i < to; i++) {
                if (i == to - 1 || between[i] == heaviest) {
                    parts.add(merge(start, i + 1));
                    start = i + 1;
                }
            }
            region.separation = heaviest;
            adopt(region, parts);
        }

        private Region merge(int from, int to) {
            if (to == from + 1 && bands.get(from).blocks().size() == 1) {
                return bands.get(from).main();
            }
            List<Region> blocks = new ArrayList<>();
            for (int i = from; i < to; i++) {
                blocks.addAll(bands.get(i).blocks());
            }
            blocks.sort(Region::inDocumentOrder);
            Region merged = new Region(blocks);
            if (to == from + 1) {
                Structure.this.divide(merged, blocks, axis.other(), turns + 1);
            } else {
                divide(merged, from, to);
            }
            return merged;
        }
    }
}
