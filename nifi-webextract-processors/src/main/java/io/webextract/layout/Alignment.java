package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;

/**
 * How spare room is shared among flex items, flex lines or grid tracks.
 *
 * @param start the room before the first
 * @param between the extra room between two
 */
record Alignment(float start, float between) {
    static Alignment of(Keyword keyword, float free, int count) {
        float spare = Math.max(0, free);
        return switch (keyword) {
            case SPACE_BETWEEN -> new Alignment(0, count > 1 ? spare / (count - 1) : 0);
            case SPACE_AROUND -> new Alignment(spare / Math.max(1, count) / 2, spare / Math.max(1, count));
            case SPACE_EVENLY -> new Alignment(spare / (count + 1), spare / (count + 1));
            default -> new Alignment(free * share(keyword), 0);
        };
    }

    /** The share of the spare room that goes before a single box. */
    static float share(Keyword keyword) {
        return switch (keyword) {
            case CENTER, MIDDLE -> 0.5f;
            case END, FLEX_END, BOTTOM, RIGHT -> 1;
            default -> 0;
        };
    }

    /** An item's own alignment, or else the one that its container sets for all. */
    static Keyword ofItem(Box item, Property own, Box container, Property common) {
        Keyword keyword = item.look.style.keyword(own);
        return keyword == Keyword.AUTO ? container.look.style.keyword(common) : keyword;
    }
}
