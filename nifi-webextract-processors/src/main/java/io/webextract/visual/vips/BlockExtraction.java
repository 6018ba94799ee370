package io.webextract.visual.vips;

import io.webextract.css.Display;
import io.webextract.layout.PageLayout;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;

/**
 * Step 1 of a round: walks down from a region and pools the nodes that a reader sees as one block. The rules go by
 * computed display, not by tag, so a flex item is treated as the paper treats a table cell.
 */
final class BlockExtraction {
    /** A node with less of the region's area than this is small. */
    private static final float SMALL = 0.25f;
    /** A node is no block when a neighbour has this share of its own area inside it. */
    private static final float INTRUSION = 0.8f;

    private final Page page;
    private final PageLayout layout;

    BlockExtraction(Page page, PageLayout layout) {
        this.page = page;
        this.layout = layout;
    }

    /** The round's blocks, in document order. */
    List<Region> pool(Region region) {
        List<Region> pool = new ArrayList<>(region.children.size());
        List<Region> stack = new ArrayList<>(region.children.reversed());
        while (!stack.isEmpty()) {
            Region node = stack.removeLast();
            boolean divided = mayDivide(node, region)
                    && (onlyGroups(node)
                            || (!pool.isEmpty() && intrudes(pool.getLast(), node))
                            || (!stack.isEmpty() && intrudes(stack.getLast(), node)));
            if (divided) {
                stack.addAll(node.children.reversed());
            } else {
                pool.add(node);
            }
        }
        return pool;
    }

    /** Text, a node with a look or a name of its own, and a small node are all kept whole. */
    private boolean mayDivide(Region node, Region region) {
        return !node.children.isEmpty()
                && node.ink.area() >= SMALL * region.ink.area()
                && node.decor.equals(Decor.PLAIN)
                && node.hints == 0
                && page.link(node.innerElement) == Page.NONE;
    }

    /** An inline element around blocks and a group of table rows draw no box. */
    private boolean onlyGroups(Region node) {
        return drawsNoBox(node.element) && drawsNoBox(node.innerElement);
    }

    private boolean drawsNoBox(int e) {
        Display display = layout.display(e);
        return display == Display.INLINE || display == Display.CONTENTS || display == Display.TABLE_ROW_GROUP;
    }

    /** No separator could pass between the two, so the node's children must meet the neighbour one by one. */
    private static boolean intrudes(Region neighbour, Region node) {
        return !neighbour.decor.overlay()
                && neighbour.content().pieces() > 1
                && neighbour.ink.overlap(node.ink) > INTRUSION * neighbour.ink.area();
    }
}
