package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.css.Style;

/** Measures the narrowest and the ideal width of a flex container. */
final class FlexWidths {
    private FlexWidths() {}

    static void measure(Engine engine, Box container) {
        Style style = container.look.style;
        boolean row = FlexLayout.isRow(style);
        boolean oneRow = row && style.is(Property.FLEX_WRAP, Keyword.NOWRAP);
        float gap = 0;
        for (Item child : container.children) {
            if (child instanceof Box item && !item.look.outOfFlow) {
                float least = row ? inRow(engine, item, true) : engine.contribution(item, true);
                float ideal = row ? inRow(engine, item, false) : engine.contribution(item, false);
                container.minContent =
                        oneRow ? container.minContent + gap + least : Math.max(container.minContent, least);
                container.maxContent = row ? container.maxContent + gap + ideal : Math.max(container.maxContent, ideal);
                gap = style.lengthOrZero(Property.COLUMN_GAP, 0);
            }
        }
    }

    /** An item that cannot flex from its basis towards the width that it wants asks for the basis. */
    private static float inRow(Engine engine, Box item, boolean least) {
        Style style = item.look.style;
        Span x = item.look.frame().x();
        float wanted = engine.contribution(item, least);
        float basis = x.clamp(FlexItem.basis(style, x, Float.NaN)) + x.margins();
        if (basis > wanted && style.number(Property.FLEX_SHRINK) == 0) {
            return basis;
        }
        if (basis < wanted && style.number(Property.FLEX_GROW) == 0) {
            boolean yields = item.look.scrolls || !style.is(Property.MIN_WIDTH, Keyword.AUTO);
            return yields
                    ? basis
                    : Math.max(basis, Math.min(wanted, engine.minContent(item) + x.insets() + x.margins()));
        }
        return wanted;
    }
}
