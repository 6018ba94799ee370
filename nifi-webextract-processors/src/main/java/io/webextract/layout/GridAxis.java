package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.GridValue;
import io.webextract.css.GridValue.Track;
import io.webextract.css.Length;
import io.webextract.css.Property;
import io.webextract.css.Style;
import io.webextract.css.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The explicit tracks and the named lines of a grid along one axis. Lines are numbered from 0. */
final class GridAxis {
    /** The tracks from {@code start} that an item takes. The start is -1 while it is left to automatic placement. */
    record Range(int start, int span) {
        int end() {
            return start + span;
        }
    }

    private static final int AUTOMATIC = -1;

    final boolean across;
    final float gap;
    private final List<Track> tracks = new ArrayList<>();
    private final List<Track> implicit = new ArrayList<>();
    private final Map<String, List<Integer>> names = new HashMap<>();
    private final BitSet collapsible = new BitSet();
    private int explicitCount;

    /** The room is NaN if it is not known. */
    GridAxis(Box container, boolean across, float room, Budget budget) {
        this.across = across;
        Style style = container.look.style;
        Value template = style.get(across ? Property.GRID_TEMPLATE_COLUMNS : Property.GRID_TEMPLATE_ROWS);
        boolean inherited = across && container.subgridColumns != null;
        gap = inherited
                ? container.subgridGap
                : style.lengthOrZero(across ? Property.COLUMN_GAP : Property.ROW_GAP, room);
        if ((inherited ? container.subgridColumns : template) instanceof GridValue.TrackList list) {
            addParts(list, room, budget);
        }
        if (style.get(across ? Property.GRID_AUTO_COLUMNS : Property.GRID_AUTO_ROWS)
                instanceof GridValue.TrackList list) {
            budget.spend(list.parts().size());
            list.parts().stream()
                    .filter(Track.class::isInstance)
                    .map(Track.class::cast)
                    .forEach(implicit::add);
        }
        explicitCount = tracks.size();
        if (style.get(Property.GRID_TEMPLATE_AREAS) instanceof GridValue.Areas areas) {
            addAreas(areas.rows(), budget);
        }
    }

    int explicitCount() {
        return explicitCount;
    }

    Track track(int index) {
        if (index < tracks.size()) {
            return tracks.get(index);
        }
        return implicit.isEmpty() ? Track.AUTO : implicit.get((index - tracks.size()) % implicit.size());
    }

    /** Whether the track comes from {@code auto-fit}, and so vanishes if it is empty. */
    boolean isCollapsible(int index) {
        return collapsible.get(index);
    }

    /** Adds the names of a line to a list of tracks. */
    void addNames(int line, List<Value> parts, Budget budget) {
        names.forEach((name, lines) -> {
            budget.spend(lines.size());
            if (lines.contains(line)) {
                parts.add(new GridValue.LineName(name));
            }
        });
    }

    private void addParts(GridValue.TrackList list, float room, Budget budget) {
        budget.spend(4L * list.parts().size());
        for (Value part : list.parts()) {
            if (part instanceof Track track) {
                tracks.add(track);
            } else if (part instanceof GridValue.LineName(String name)) {
                names.computeIfAbsent(name, key -> new ArrayList<>()).add(tracks.size());
            } else if (part instanceof GridValue.TrackList repeated) {
                int first = tracks.size();
                int count = (int) ((room + gap - fixedSize(list, room)) / Math.max(1, fixedSize(repeated, room)));
                for (int i = 0;
                        i < Math.clamp(count, 1, GridValue.MAX_TRACKS) && tracks.size() < GridValue.MAX_TRACKS;
                        i++) {
                    addParts(repeated, room, budget);
                }
                collapsible.set(first, tracks.size(), repeated.fit());
            }
        }
    }

    private float fixedSize(GridValue.TrackList list, float room) {
        float size = 0;
        for (Value part : list.parts()) {
            if (part instanceof Track(Value min, Value max)) {
                size += gap
                        + Math.max(
                                min instanceof Length least ? least.resolve(room) : 0,
                                max instanceof Length most ? most.resolve(room) : 0);
            }
        }
        return size;
    }

    private void addAreas(List<List<String>> rows, Budget budget) {
        Map<String, Range> areas = new HashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            budget.spend(10L * rows.get(row).size());
            for (int column = 0; column < Math.min(rows.get(row).size(), GridValue.MAX_TRACKS); column++) {
                int index = across ? column : row;
                areas.merge(
                        rows.get(row).get(column),
                        new Range(index, 1),
                        (first, next) -> new Range(first.start(), next.end() - first.start()));
                explicitCount = Math.max(explicitCount, index + 1);
            }
        }
        areas.forEach((name, range) -> {
            names.putIfAbsent(name + "-start", List.of(range.start()));
            names.putIfAbsent(name + "-end", List.of(range.end()));
        });
    }

    /** What the item's style says about its place on this axis. */
    Range rangeOf(Style item) {
        Value from = item.get(across ? Property.GRID_COLUMN_START : Property.GRID_ROW_START);
        Value to = item.get(across ? Property.GRID_COLUMN_END : Property.GRID_ROW_END);
        int start = line(from, "-start");
        int end = line(to, "-end");
        if (start != AUTOMATIC && end != AUTOMATIC) {
            return new Range(Math.min(start, end), Math.max(1, Math.abs(end - start)));
        }
        int span = span(from instanceof GridValue.Line line && line.span() ? from : to);
        return new Range(end == AUTOMATIC ? start : Math.max(0, end - span), span);
    }

    private static int span(Value value) {
        return value instanceof GridValue.Line line && line.span() ? Math.max(1, line.number()) : 1;
    }

    private int line(Value value, String suffix) {
        if (!(value instanceof GridValue.Line(int number, String name, boolean span)) || span) {
            return AUTOMATIC;
        }
        if (name.isEmpty()) {
            return number > 0 ? number - 1 : Math.max(0, explicitCount + 1 + number);
        }
        List<Integer> lines = names.getOrDefault(name + suffix, names.getOrDefault(name, List.of()));
        int index = number < 0 ? lines.size() + number : Math.max(0, number - 1);
        return index >= 0 && index < lines.size() ? lines.get(index) : explicitCount + 1;
    }
}
