package io.webextract.layout;

import io.webextract.css.Mode;
import io.webextract.css.Property;
import java.util.ArrayList;
import java.util.List;

/** Breaks a run of inline content into lines, beside the floats that it meets. */
final class InlineLayout {
    /** How many items ahead a word is followed across the edges of inline elements. */
    private static final int LOOK_AHEAD = 6;

    private final BlockLayout flow;
    private final Box container;
    private final float left;
    private final float width;
    private final float height;
    private final Line line;
    private final List<Box> deferredFloats = new ArrayList<>();

    /** Absolute boxes that would be in this line. Their {@code x} counts from its start until it ends. */
    private final List<Box> anchored = new ArrayList<>();

    private boolean started;

    /** Whether an inline element's margin, border or padding makes a line of what is otherwise empty. */
    private boolean edged;

    private float indent;

    // The room beside the floats, how much of it is used, and a space that counts only if more follows.
    private float lineLeft;
    private float room;
    private float used;
    private float space;
    private boolean mayBreak;

    InlineLayout(BlockLayout flow, Box container, float left, float width, float height) {
        this.flow = flow;
        this.container = container;
        this.left = left;
        this.width = width;
        this.height = height;
        line = new Line(container.look, flow.engine.mode == Mode.STANDARD);
    }

    /** Lays out the container's children from this one up to the next block, whose index it returns. */
    int layOut(int first) {
        List<Item> items = container.children;
        indent = first == 0 ? container.look.style.lengthOrZero(Property.TEXT_INDENT, width) : 0;
        int i = first;
        for (; i < items.size(); i++) {
            Item item = items.get(i);
            if (item instanceof Text text) {
                addText(text, i);
            } else if (item instanceof Mark mark) {
                addMark(mark);
            } else if (((Box) item).isBlockLevel()) {
                break;
            } else {
                addBox((Box) item);
            }
        }
        if (edged && !started) {
            makeRoom(0);
        }
        endLine();
        anchored.forEach(box -> flow.whenTopIsKnown(() -> placeAlone(box)));
        return i;
    }

    private void addText(Text text, int index) {
        TextStyle style = text.look.text();
        float[] pieces = text.pieces;
        flow.engine.budget.spend(pieces.length);
        text.placed = false;
        mayBreak |= text.breaksBefore;
        for (int i = 0; i < pieces.length; i++) {
            float piece = pieces[i];
            if (piece < 0) {
                space = started && space == 0 ? -piece : space;
                mayBreak |= style.wraps;
            } else if (piece == Text.NEW_LINE) {
                breakLine(style);
            } else {
                boolean last = i == pieces.length - 1;
                addWord(text, style, piece, last && !text.breaksAfter ? gluedAfter(index) : 0);
                mayBreak = last ? text.breaksAfter : style.wraps;
            }
        }
    }

    /** The width of what follows an item with no chance of a break. */
    private float gluedAfter(int index) {
        float glued = 0;
        for (int i = index + 1; i < Math.min(container.children.size(), index + LOOK_AHEAD); i++) {
            Item item = container.children.get(i);
            if (item instanceof Mark mark && !mark.breaksLine) {
                glued += mark.width;
            } else if (item instanceof Text text
                    && !text.breaksBefore
                    && text.pieces[0] >= 0
                    && text.pieces[0] != Text.NEW_LINE) {
                glued += text.pieces[0];
                if (text.pieces.length > 1 || text.breaksAfter) {
                    break;
                }
            } else {
                break;
            }
        }
        return glued;
    }

    private void addWord(Text text, TextStyle style, float word, float glued) {
        makeRoom(style.breaksAll ? Math.min(word, style.size) : word + glued);
        float rest = word;
        while (style.breaksLong && used + rest > room + Floats.TOLERANCE && rest > style.size) {
            flow.engine.budget.spend(20);
            float part = Math.max(Math.max(1, style.size / 2), room - used - style.size / 4);
            advance(text, part);
            rest -= part;
            endLine();
            makeRoom(0);
        }
        advance(text, rest);
    }

    /** Moves to a line with room for this much, if the text may break here. */
    private void makeRoom(float needed) {
        if (started && mayBreak && used + space + needed > room + Floats.TOLERANCE) {
            endLine();
        }
        if (!started) {
            flow.settle();
            flow.y = flow.floats.findRoom(left, left + width, flow.y, needed + indent, line.strutHeight());
            takeRoom();
            used = indent;
            started = true;
        }
        used += space;
        space = 0;
    }

    private void takeRoom() {
        lineLeft = flow.floats.left;
        room = flow.floats.right - lineLeft;
    }

    private void advance(Item item, float by) {
        line.add(item, used, used + by);
        used += by;
    }

    private void addMark(Mark mark) {
        if (mark.breaksLine) {
            breakLine(mark.look.text());
            flow.y = Math.max(flow.y, flow.floats.bottom(mark.look.style.keyword(Property.CLEAR)));
            return;
        }
        if (flow.engine.mode == Mode.STANDARD) {
            line.fit(mark.look, mark.look.text().reach);
            edged |= mark.width != 0;
        }
        if (started) {
            used += mark.width;
        } else {
            indent += mark.width;
        }
    }

    private void breakLine(TextStyle style) {
        if (!started) {
            makeRoom(0);
            line.reach(style.reach);
        }
        endLine();
    }

    private void addBox(Box box) {
        if (box.look.outOfFlow) {
            placeOutOfFlow(box);
            return;
        }
        Frame frame = box.enter(width, height);
        flow.engine.layOut(box, flow.engine.width(box, width - frame.x().margins(), false));
        if (box.look.floats) {
            addFloat(box);
        } else {
            boolean wraps = container.look.text().wraps;
            mayBreak |= wraps;
            makeRoom(box.outerWidth());
            advance(box, box.outerWidth());
            mayBreak = wraps;
        }
    }

    /** Notes where the box would start if it were in the flow: in this line, or below it. */
    private void placeOutOfFlow(Box box) {
        boolean inLine = box.look.style.isDeclaredInline();
        box.x = left + (container.look.rightToLeft ? width : 0);
        if (inLine && !container.look.rightToLeft) {
            box.x = started ? used : indent;
            anchored.add(box);
        }
        float drop = started && !inLine ? line.strutHeight() : 0;
        flow.whenTopIsKnown(() -> box.y = flow.nextTop() + drop);
    }

    private void placeAlone(Box box) {
        flow.floats.narrow(left, left + width, box.y, line.strutHeight());
        box.x += flow.floats.left + alignment(flow.floats.right - flow.floats.left);
    }

    private void addFloat(Box box) {
        if (started && (!deferredFloats.isEmpty() || used + box.outerWidth() > room + Floats.TOLERANCE)) {
            deferredFloats.add(box);
            return;
        }
        flow.whenTopIsKnown(() -> flow.floats.place(box, left, left + width, flow.nextTop()));
        if (started) {
            flow.floats.narrow(left, left + width, flow.y, line.strutHeight());
            takeRoom();
        }
    }

    private void endLine() {
        if (!started) {
            return;
        }
        float start = lineLeft + alignment(room - used);
        line.finish(flow, start);
        while (!anchored.isEmpty()) {
            anchored.removeLast().x += start;
        }
        started = false;
        edged = false;
        indent = 0;
        space = 0;
        for (Box box : deferredFloats) {
            flow.floats.place(box, left, left + width, flow.y);
        }
        deferredFloats.clear();
    }

    private float alignment(float free) {
        boolean backwards = container.look.rightToLeft;
        if (free < 0) {
            return backwards ? free : 0;
        }
        return switch (container.look.style.keyword(Property.TEXT_ALIGN)) {
            case CENTER, WEBKIT_CENTER -> free / 2;
            case RIGHT, WEBKIT_RIGHT -> free;
            case START -> backwards ? free : 0;
            case END -> backwards ? 0 : free;
            default -> 0;
        };
    }
}
