package io.webextract.visual.vips;

import io.webextract.layout.Rect;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node of the VIPS tree: a piece of text, a picture, an element with what shows inside it, or neighbours that were
 * merged. A chain of elements that only wrap one another is one region. The tree belongs to one call on one thread.
 */
public final class Region {
    private final Content content;
    private final @Nullable Piece piece;
    /** The first and last text, whose fonts meet the neighbours'. */
    final @Nullable Piece opening;

    final @Nullable Piece closing;
    /** Sorts regions into document order. */
    private final long order;

    List<Region> children;

    @Nullable
    Region parent;

    int element = Page.NONE;
    int innerElement = Page.NONE;
    int images;
    long hints;
    Rect box;
    /** What a reader sees of the region: its content, and its box only where that is painted. */
    Rect ink;

    Decor decor = Decor.PLAIN;
    /** The weight of the heaviest separator between the children. */
    int separation;

    int number;
    /** One past the number of the last region below. */
    int end;

    /** Its own element starts a new line. */
    boolean isBlock;
    /** Holds lines of text and pictures, but no block. */
    boolean inlineOnly = true;

    private Region(Content content, @Nullable Piece piece, long order, Rect bounds) {
        this.content = content;
        this.piece = piece;
        this.order = order;
        opening = piece;
        closing = piece;
        children = List.of();
        box = bounds;
        ink = bounds;
    }

    /** A region around parts that are in document order. */
    Region(List<Region> parts) {
        Region first = parts.getFirst();
        content = Content.sum(parts);
        piece = null;
        order = first.order;
        children = parts;
        box = first.box;
        ink = first.ink;
        Piece firstText = null;
        Piece lastText = null;
        for (Region part : parts) {
            box = box.union(part.box);
            ink = ink.union(part.ink);
            images += part.images;
            inlineOnly &= part.inlineOnly && !part.isBlock;
            firstText = firstText == null ? part.opening : firstText;
            lastText = part.closing == null ? lastText : part.closing;
        }
        opening = firstText;
        closing = lastText;
    }

    static Region ofText(Piece piece) {
        return new Region(
                Content.of(piece), piece, ((long) piece.firstRun() << 32) | Integer.MAX_VALUE, piece.bounds());
    }

    static Region ofPicture(Page page, int element, Rect bounds) {
        return new Region(Content.NO_TEXT, null, ((long) page.firstRun(element) << 32) | element, bounds);
    }

    static int inDocumentOrder(Region a, Region b) {
        return Long.compare(a.order, b.order);
    }

    public Content content() {
        return content;
    }

    public boolean isText() {
        return piece != null;
    }

    /** The piece of a region that {@link #isText()}. */
    public Piece text() {
        return Objects.requireNonNull(piece);
    }

    /** In document order. */
    public List<Region> children() {
        return children;
    }

    public @Nullable Region parent() {
        return parent;
    }

    /** The outermost element that holds just this region, or {@link Page#NONE}. */
    public int element() {
        return element;
    }

    /** The innermost such element. */
    public int innerElement() {
        return innerElement;
    }

    /** The shown images inside, however small. */
    public int images() {
        return images;
    }

    /** The hints of the region's own elements. A landmark tag counts as its word: {@code nav} as navigation. */
    public long hints() {
        return hints;
    }

    /** Holds the boxes of all its children. */
    public Rect box() {
        return box;
    }

    public Decor decor() {
        return decor;
    }

    /** The elements and pieces just below this region, as if none had been merged. */
    public List<Region> parts() {
        List<Region> found = new ArrayList<>(children.size());
        addParts(found);
        return found;
    }

    /** One round nests merged regions a few dozen deep at most. */
    private void addParts(List<Region> found) {
        for (Region child : children) {
            if (child.element == Page.NONE && !child.children.isEmpty()) {
                child.addParts(found);
            } else {
                found.add(child);
            }
        }
    }

    /** The region's place in {@link RegionTree#regions()}. */
    public int number() {
        return number;
    }

    /** True when {@code other} is this region or lies below it. */
    public boolean holds(Region other) {
        return number <= other.number && other.number < end;
    }

    void adopt(List<Region> parts) {
        children = parts;
        for (Region part : parts) {
            part.parent = this;
        }
    }
}
