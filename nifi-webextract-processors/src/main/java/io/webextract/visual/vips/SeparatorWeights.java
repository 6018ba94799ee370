package io.webextract.visual.vips;

import io.webextract.layout.PageLayout;
import io.webextract.layout.Rect;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.visual.vips.Separators.Band;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Weighs separators: how strongly each tells a reader that something else begins. */
final class SeparatorWeights {
    static final int HEAVIEST = 12;

    private static final int PLAIN_GAP = 2;
    private static final int CUE = 2;
    private static final float LINE_HEIGHT = 20;
    private static final float FONT_STEP = 1.12f;
    private static final int LONGEST_HEADING = 120;
    private static final long LANDMARKS = Hint.mask(
            Hint.HEADER, Hint.FOOTER, Hint.NAVIGATION, Hint.SIDEBAR, Hint.COMMENT, Hint.RELATED, Hint.BREADCRUMB);

    private final Page page;
    /** The middle of each {@code hr}: x by y. */
    private final NavigableMap<Float, Float> rules = new TreeMap<>();

    SeparatorWeights(Page page, PageLayout layout) {
        this.page = page;
        for (int e = 0; e < page.size(); e++) {
            if (page.tag(e) == HtmlTag.HR && layout.shown(e)) {
                rules.put(layout.box(e).top(), layout.box(e).centerX());
            }
        }
    }

    /** The weight at {@code i} is that of the separator after band {@code i}. */
    int[] weigh(List<Band> bands, Axis axis) {
        int[] weights = new int[bands.size() - 1];
        int runStart = 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Math.clamp(weigh(bands.get(i), bands.get(i + 1), axis), 0, HEAVIEST);
            // Posts and cards must land on one level, whatever small differences lie between them.
            if (areAlike(bands.get(i).main(), bands.get(i + 1).main())) {
                weights[i] = weights[runStart];
            } else {
                runStart = i + 1;
            }
        }
        return weights;
    }

    private int weigh(Band first, Band second, Axis axis) {
        Region before = first.main();
        Region after = second.main();
        if (axis == Axis.HORIZONTAL && isHeading(before, after)) {
            return 0;
        }
        float lines = (second.start() - first.end()) / LINE_HEIGHT;
        int weight = PLAIN_GAP + (lines > 4 ? 2 : lines > 2 ? 1 : 0);
        weight += before.decor.hasEdge(axis.endSide) || after.decor.hasEdge(axis.startSide) ? CUE : 0;
        weight += before.decor.background() != after.decor.background() ? CUE : 0;
        weight += ((before.hints ^ after.hints) & LANDMARKS) != 0 ? CUE : 0;
        if (axis == Axis.HORIZONTAL) {
            weight += hasRule(first, second) ? 2 * CUE : 0;
            weight += fontCue(before, after);
        }
        return weight - (before.children.isEmpty() && after.children.isEmpty() ? 1 : 0);
    }

    private boolean hasRule(Band first, Band second) {
        var rule = rules.isEmpty() ? null : rules.ceilingEntry(first.end() - 1);
        Rect box = second.main().box;
        return rule != null
                && rule.getKey() <= second.start()
                && rule.getValue() >= box.left()
                && rule.getValue() <= box.right();
    }

    /** A change of font counts, and counts more where a heading starts below. */
    private static int fontCue(Region before, Region after) {
        Piece above = before.closing;
        Piece below = after.opening;
        if (above == null || below == null) {
            return 0;
        }
        return standsOut(below, above) ? CUE : standsOut(above, below) ? 1 : 0;
    }

    /** A heading belongs to what follows it. */
    private static boolean isHeading(Region region, Region next) {
        Piece text = region.content().pieces() == 1 ? region.opening : null;
        return text != null && (next.opening == null ? text.heading() : standsOut(text, next.opening));
    }

    private static boolean standsOut(Piece text, Piece beside) {
        return text.chars() <= LONGEST_HEADING
                && (text.fontSize() > FONT_STEP * beside.fontSize()
                        || (text.heading() && !beside.heading())
                        || (text.bold() && !beside.bold() && text.fontSize() >= beside.fontSize()));
    }

    private boolean areAlike(Region a, Region b) {
        return a.content().pieces() > 1
                && b.content().pieces() > 1
                && a.hints == b.hints
                && page.tag(a.element) == page.tag(b.element)
                && page.parent(a.element) == page.parent(b.element)
                && (a.hints != 0 || page.className(a.element).equals(page.className(b.element)));
    }
}
