package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;
import java.util.ArrayList;
import java.util.List;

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

    /** Floats at the very top of those blocks, which move down with them. */
    private final List<Runnable> waitingFloats = new ArrayList<>();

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
        return y + positiveMargin + negativeMargin;
    }

    /** Ends the run of collapsing margins. */
    void settle() {
        y = nextTop();
        positiveMargin = 0;
        negativeMargin = 0;
        while (!waiting.isEmpty()) {
            waiting.removeLast().y = y;
        }
        placeWaitingFloats();
    }

    /** Places a float between two edges, as soon as the top of its block is known. */
    void addFloat(Box box, float from, float to) {
        waitingFloats.add(() -> floats.place(box, from, to, nextTop()));
        if (waiting.isEmpty()) {
            placeWaitingFloats();
        }
    }

    private void placeWaitingFloats() {
        if (!waitingFloats.isEmpty()) {
            waitingFloats.forEach(Runnable::run);
            waitingFloats.clear();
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
        if (clear != Keyword.NONE || box.independent) {
            placeWaitingFloats();
        }
        float cleared = floats.bottom(clear);
        if (cleared > y + Math.max(positiveMargin, margin) + Math.min(negativeMargin, margin)) {
            settle();
            y = cleared;
        } else {
            addMargin(margin);
        }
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
                placeWaitingFloats();
            }
            return;
        }
        if (empty || down.insetEnd() > 0) {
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
        return box.frame.x().offset(free, share);
    }
}
