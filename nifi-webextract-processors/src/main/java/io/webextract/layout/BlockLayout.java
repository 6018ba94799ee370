package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One block formatting context: stacks blocks, collapses their margins and keeps them clear of floats. */
final class BlockLayout {
    final Engine engine;
    final Floats floats;
    private final Box root;

    /** The bottom of the last content. The margins below it are pending until more content settles them. */
    float y;

    private float positiveMargin;
    private float negativeMargin;

    /** Open blocks whose top edge waits for the margins to settle. */
    private final List<Box> waiting = new ArrayList<>();

    /** Floats and absolute boxes at the very top of those blocks, which move down with them. */
    private final List<Runnable> waitingPlaces = new ArrayList<>();

    /** The waiting block that clears floats, and their bottom. Margins collapse as usual, but cannot lift it higher. */
    private @Nullable Box clearing;

    private float clearance = Float.NEGATIVE_INFINITY;

    /** Whether the pending margins pass through an empty block with clearance, and so stay inside its parent. */
    private boolean marginsHeld;

    private int linesLeft;
    private float clampedBottom = Float.POSITIVE_INFINITY;

    BlockLayout(Engine engine, Box root) {
        this.engine = engine;
        this.root = root;
        floats = new Floats(engine.budget);
        linesLeft = root.look.style.is(Property.BOX_ORIENT, Keyword.VERTICAL)
                ? (int) root.look.style.number(Property.LINE_CLAMP)
                : 0;
    }

    /** Lays out the root's contents in a content box of this size, and returns their height. */
    float layOut(float width, float height) {
        float top = root.frame.y().insetStart();
        y = top;
        layOutChildren(root, root.frame.x().insetStart(), width, height);
        return Math.max(0, Math.min(clampedBottom, Math.max(nextTop(), floats.bottom(Keyword.BOTH))) - top);
    }

    /** Where content would start now. */
    float nextTop() {
        return Math.max(clearance, y + positiveMargin + negativeMargin);
    }

    /** Ends the run of collapsing margins. */
    void settle() {
        restartAt(nextTop());
        placeWaiting();
    }

    private void restartAt(float top) {
        y = top;
        positiveMargin = 0;
        negativeMargin = 0;
        clearing = null;
        clearance = Float.NEGATIVE_INFINITY;
        marginsHeld = false;
    }

    private void placeWaiting() {
        while (!waiting.isEmpty()) {
            waiting.removeLast().y = nextTop();
        }
        runWaitingPlaces();
    }

    /** Places a box that is out of the flow, as soon as the top of its block is known. */
    void whenTopIsKnown(Runnable place) {
        waitingPlaces.add(place);
        if (waiting.isEmpty()) {
            runWaitingPlaces();
        }
    }

    private void runWaitingPlaces() {
        if (!waitingPlaces.isEmpty()) {
            waitingPlaces.forEach(Runnable::run);
            waitingPlaces.clear();
        }
    }

    void addLine(float baseline, float bottom) {
        y = bottom;
        root.addBaseline(baseline);
        if (--linesLeft == 0) {
            clampedBottom = bottom;
        }
    }

    private void addMargin(float margin) {
        positiveMargin = Math.max(positiveMargin, margin);
        negativeMargin = Math.min(negativeMargin, margin);
    }

    private void layOutChildren(Box parent, float left, float width, float height) {
        List<Item> children = parent.children;
        engine.budget.spend(4L * children.size());
        for (int i = 0; i < children.size(); ) {
            if (children.get(i) instanceof Box box && box.isBlockLevel()) {
                box.enter(width, height);
                startBlock(box);
                if (box.independent) {
                    layOutBesideFloats(box, parent, left, width);
                } else {
                    layOutInFlow(box, parent, left, width);
                }
                addMargin(box.frame.y().marginEnd());
                i++;
            } else {
                i = new InlineLayout(this, parent, left, width, height).layOut(i);
            }
        }
    }

    private void startBlock(Box box) {
        float margin = box.frame.y().marginStart();
        Keyword clear = box.look.style.keyword(Property.CLEAR);
        float earlier = floats.bottom(clear);
        if (clear != Keyword.NONE || box.independent) {
            runWaitingPlaces();
        }
        float cleared = floats.bottom(clear);
        // No margin takes a block past floats that the same margin would move down.
        boolean forced = cleared > earlier;
        if (forced
                || cleared
                        > Math.max(
                                clearance, y + Math.max(positiveMargin, margin) + Math.min(negativeMargin, margin))) {
            placeWaiting();
            if (forced) {
                restartAt(Float.NEGATIVE_INFINITY);
            }
            clearing = box;
            clearance = cleared;
        }
        addMargin(margin);
    }

    private void layOutInFlow(Box box, Box parent, float left, float width) {
        Span across = box.frame.x();
        Span down = box.frame.y();
        box.width = engine.width(box, width - across.margins(), true);
        box.x = left + offset(box, parent, width - box.outerWidth());
        waiting.add(box);
        if (down.insetStart() > 0) {
            settle();
            y += down.insetStart();
        }
        float stated = down.sizeOr(Float.NaN);
        layOutChildren(
                box, box.x + across.insetStart(), Math.max(0, box.width - across.insets()), stated - down.insets());
        endBlock(box, down);
    }

    private void endBlock(Box box, Span down) {
        boolean empty = !waiting.isEmpty();
        if (empty && down.sizeOr(0) == 0) {
            waiting.removeLast();
            box.y = nextTop();
            box.height = 0;
            if (waiting.isEmpty()) {
                runWaitingPlaces();
            }
            if (box.equals(clearing)) {
                restartAt(box.y - down.marginStart());
                addMargin(down.marginStart());
                marginsHeld = true;
            }
            return;
        }
        if (empty || marginsHeld || down.insetEnd() > 0) {
            settle();
        }
        float content = y + down.insetEnd() - box.y;
        box.height = down.sizeOr(content);
        if (down.isStated() || box.height != content) {
            positiveMargin = 0;
            negativeMargin = 0;
        }
        y = box.y + box.height;
    }

    /** A box that is laid out on its own may not overlap a float: it narrows, or moves down until it fits. */
    private void layOutBesideFloats(Box box, Box parent, float left, float width) {
        settle();
        Span across = box.frame.x();
        float from;
        float room;
        float depth = 1;
        while (true) {
            floats.narrow(left, left + width, y, depth);
            float beside = floats.right - floats.left;
            from = floats.left > left ? Math.max(left, floats.left - across.marginStart()) : left;
            room = (floats.right < left + width
                            ? Math.min(left + width, floats.right + across.marginEnd())
                            : left + width)
                    - from;
            float next = floats.nextBottom;
            float used = engine.width(box, room - across.margins(), true);
            if (used + across.margins() <= room + Floats.TOLERANCE || next == Float.POSITIVE_INFINITY) {
                engine.layOut(box, used);
                floats.narrow(left, left + width, y, box.height);
                if (depth > 1 || box.height <= 1 || floats.right - floats.left >= beside) {
                    break;
                }
                // It reaches down to a wider float.
                depth = box.height;
            } else {
                y = next;
                depth = 1;
            }
        }
        box.x = from + offset(box, parent, room - box.outerWidth());
        box.y = y;
        y += box.height;
        root.takeBaselines(box);
    }

    private static float offset(Box box, Box parent, float free) {
        Keyword align = parent.look.style.keyword(Property.TEXT_ALIGN);
        float share = parent.look.rightToLeft ? 1 : 0;
        if (free > 0 && (align == Keyword.WEBKIT_CENTER || align == Keyword.WEBKIT_RIGHT)) {
            share = align == Keyword.WEBKIT_CENTER ? 0.5f : 1;
        }
        Span across = box.frame.x();
        return free < 0 ? across.marginStart() + free * share : across.offset(free, share);
    }
}
