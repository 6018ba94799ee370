package io.webextract.layout;

import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.css.Style;
import io.webextract.layout.GridPlacement.Area;
import java.util.List;

/** Lays out a grid container: places the items, sizes the columns, then the rows, and aligns each item in its area. */
final class GridLayout {
    private final Engine engine;
    private final Box container;
    private final Style style;

    GridLayout(Engine engine, Box container) {
        this.engine = engine;
        this.container = container;
        style = container.look.style;
    }

    /** Sets the container's narrowest and ideal widths. */
    void measure() {
        GridAxis columns = axis(true, Float.NaN);
        List<Area> areas = GridPlacement.place(container, columns, axis(false, Float.NaN), engine.budget);
        container.minContent = new GridTracks(columns, areas, Float.NaN, engine.budget).size(0, this::widthDemand);
        container.maxContent =
                new GridTracks(columns, areas, Float.NaN, engine.budget).size(Float.NaN, this::widthDemand);
    }

    /** Places the items in a content box of this size, and returns the height that they ask for. */
    float layOut(float width, float height) {
        GridAxis columnAxis = axis(true, width);
        GridAxis rowAxis = axis(false, height);
        List<Area> areas = GridPlacement.place(container, columnAxis, rowAxis, engine.budget);
        var columns = new GridTracks(columnAxis, areas, width, engine.budget);
        columns.size(width, this::widthDemand);
        columns.place(width, style.keyword(Property.JUSTIFY_CONTENT));

        for (Area area : areas) {
            if (area.box().look.style.is(Property.GRID_TEMPLATE_COLUMNS, Keyword.SUBGRID)) {
                columns.lend(area);
            }
        }

        GridTracks.Demand heightDemand = (area, least) -> heightDemand(area, columns.length(area));
        var rows = new GridTracks(rowAxis, areas, height, engine.budget);
        float content = rows.size(height, heightDemand);
        float room = Float.isNaN(height) ? container.frame.y().clampInner(content) : height;
        if (Float.isNaN(height) && (Math.abs(room - content) > Floats.TOLERANCE || rows.hasPercentages)) {
            rows = new GridTracks(rowAxis, areas, room, engine.budget);
            rows.size(room, heightDemand);
        }
        rows.place(room, style.keyword(Property.ALIGN_CONTENT));
        for (Area area : areas) {
            placeItem(area, columns, rows, width);
        }
        if (!areas.isEmpty()) {
            container.takeBaselines(areas.get(0).box());
        }
        return content;
    }

    private GridAxis axis(boolean across, float room) {
        return new GridAxis(container, across, room, engine.budget);
    }

    private float widthDemand(Area area, boolean least) {
        return engine.contribution(area.box(), least);
    }

    private float heightDemand(Area area, float areaWidth) {
        Box box = area.box();
        Frame frame = box.enter(areaWidth, Float.NaN);
        return engine.height(box, itemWidth(box, areaWidth)) + frame.y().margins();
    }

    private float itemWidth(Box box, float areaWidth) {
        Span x = box.frame.x();
        float room = areaWidth - x.margins();
        boolean fills = x.stretches(justification(box));
        return fills && (box.button || box.kind == Box.Kind.TABLE)
                ? engine.bound(box, room, room)
                : engine.width(box, room, fills);
    }

    private Keyword justification(Box box) {
        return Alignment.ofItem(box, Property.JUSTIFY_SELF, container, Property.JUSTIFY_ITEMS);
    }

    private void placeItem(Area area, GridTracks columns, GridTracks rows, float width) {
        Box box = area.box();
        float areaWidth = columns.length(area);
        float areaHeight = rows.length(area);
        Frame frame = box.enter(areaWidth, areaHeight);
        Keyword alignment = Alignment.ofItem(box, Property.ALIGN_SELF, container, Property.ALIGN_ITEMS);
        boolean fills =
                frame.y().stretches(alignment) && box.ratio() == 0 && box.look.style.is(Property.HEIGHT, Keyword.AUTO);
        engine.layOut(
                box,
                itemWidth(box, areaWidth),
                frame.y().sizeOr(fills ? areaHeight - frame.y().margins() : Float.NaN));
        boolean backwards = container.look.rightToLeft;
        float share = Alignment.share(justification(box));
        box.x = container.frame.x().insetStart()
                + (backwards ? width - columns.start(area) - areaWidth : columns.start(area))
                + frame.x().offset(areaWidth - box.outerWidth(), backwards ? 1 - share : share);
        box.y = container.frame.y().insetStart()
                + rows.start(area)
                + frame.y().offset(areaHeight - box.outerHeight(), Alignment.share(alignment));
    }
}
