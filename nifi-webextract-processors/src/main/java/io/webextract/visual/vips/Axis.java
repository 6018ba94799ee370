package io.webextract.visual.vips;

import io.webextract.css.Side;
import io.webextract.layout.Rect;

/** The way that a separator runs. Its start and end are measured across it. */
enum Axis {
    HORIZONTAL(Side.TOP, Side.BOTTOM),
    VERTICAL(Side.LEFT, Side.RIGHT);

    final Side startSide;
    final Side endSide;

    Axis(Side startSide, Side endSide) {
        this.startSide = startSide;
        this.endSide = endSide;
    }

    float start(Rect rect) {
        return this == HORIZONTAL ? rect.top() : rect.left();
    }

    float end(Rect rect) {
        return this == HORIZONTAL ? rect.bottom() : rect.right();
    }

    Axis other() {
        return this == HORIZONTAL ? VERTICAL : HORIZONTAL;
    }
}
