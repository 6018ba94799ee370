package io.webextract.visual.vips;

import io.webextract.css.Side;
import io.webextract.layout.PageLayout;

/**
 * How a region's elements set it off from its neighbours.
 *
 * @param background as ARGB; 0 where the colour behind shows
 * @param edges one bit for each side that has a border or a shadow
 * @param overlay taken out of the flow, so that it can lie over its neighbours
 */
public record Decor(int background, int edges, boolean overlay) {
    static final Decor PLAIN = new Decor(0, 0, false);
    private static final Side[] SIDES = Side.values();
    private static final int ALL_EDGES = (1 << SIDES.length) - 1;

    /** The look of an element that lies on this colour. */
    static Decor of(PageLayout layout, int e, int behind) {
        int background = layout.background(e) == behind ? 0 : layout.background(e);
        int edges = layout.shadowed(e) ? ALL_EDGES : 0;
        for (Side side : SIDES) {
            edges |= layout.border(e, side) > 0 ? 1 << side.ordinal() : 0;
        }
        boolean overlay = layout.position(e).isOutOfFlow();
        return background == 0 && edges == 0 && !overlay ? PLAIN : new Decor(background, edges, overlay);
    }

    /** This look inside that of a wrapper. */
    Decor within(Decor outer) {
        return new Decor(
                background != 0 ? background : outer.background, edges | outer.edges, overlay || outer.overlay);
    }

    boolean hasEdge(Side side) {
        return (edges & (1 << side.ordinal())) != 0;
    }

    public boolean isPainted() {
        return background != 0 || edges != 0;
    }
}
