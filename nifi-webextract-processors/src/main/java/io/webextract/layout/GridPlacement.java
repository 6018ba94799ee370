package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.Keyword;
import io.webextract.css.Property;
import io.webextract.layout.GridAxis.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives each item of a grid its rows and columns. The major axis is the one along which the grid grows. */
final class GridPlacement {
    /** An item and the tracks that it takes. */
    record Area(Box box, Range columns, Range rows) {
        Range along(boolean across) {
            return across ? columns : rows;
        }
    }

    private final Budget budget;
    private final boolean dense;
    private final List<BitSet> taken = new ArrayList<>();
    private final Range[] majors;
    private final Range[] minors;
    private int minorCount;
    private int majorCursor;
    private int minorCursor;

    private GridPlacement(List<Box> items, GridAxis major, GridAxis minor, boolean dense, Budget budget) {
        this.budget = budget;
        this.dense = dense;
        majors = new Range[items.size()];
        minors = new Range[items.size()];
        minorCount = Math.max(1, minor.explicitCount());
        for (int i = 0; i < items.size(); i++) {
            majors[i] = major.rangeOf(items.get(i).look.style);
            minors[i] = minor.rangeOf(items.get(i).look.style);
            minorCount = Math.max(minorCount, Math.max(minors[i].span(), minors[i].end()));
        }
    }

    static List<Area> place(Box container, GridAxis columns, GridAxis rows, Budget budget) {
        List<Box> items = container.items();
        Keyword flow = container.look.style.keyword(Property.GRID_AUTO_FLOW);
        boolean byColumn = flow == Keyword.COLUMN || flow == Keyword.COLUMN_DENSE;
        var placement = new GridPlacement(
                items,
                byColumn ? columns : rows,
                byColumn ? rows : columns,
                flow == Keyword.DENSE || flow == Keyword.COLUMN_DENSE,
                budget);
        placement.placeAll();
        List<Area> areas = new ArrayList<>(items.size());
        for (int i = 0; i < items.size(); i++) {
            Range major = placement.majors[i];
            Range minor = placement.minors[i];
            areas.add(new Area(items.get(i), byColumn ? major : minor, byColumn ? minor : major));
        }
        return areas;
    }

    private void placeAll() {
        for (int i = 0; i < majors.length; i++) {
            if (majors[i].start() >= 0 && minors[i].start() >= 0) {
                take(i, majors[i].start(), minors[i].start());
            }
        }
        Map<Integer, Integer> cursors = new HashMap<>();
        for (int i = 0; i < majors.length; i++) {
            if (majors[i].start() >= 0 && minors[i].start() < 0) {
                int minor = dense ? 0 : cursors.getOrDefault(majors[i].start(), 0);
                while (!isFree(i, majors[i].start(), minor)) {
                    minor++;
                }
                take(i, majors[i].start(), minor);
                cursors.put(majors[i].start(), minors[i].end());
            }
        }
        for (int i = 0; i < majors.length; i++) {
            if (majors[i].start() < 0) {
                placeAtCursor(i);
            }
        }
    }

    private void placeAtCursor(int item) {
        int fixed = minors[item].start();
        int major = dense ? 0 : majorCursor + (fixed >= 0 && fixed < minorCursor ? 1 : 0);
        int minor = fixed >= 0 ? fixed : dense ? 0 : minorCursor;
        while (minor + minors[item].span() > minorCount || !isFree(item, major, minor)) {
            boolean nextTrack = fixed >= 0 || minor + minors[item].span() >= minorCount;
            major += nextTrack ? 1 : 0;
            minor = nextTrack ? Math.max(0, fixed) : minor + 1;
        }
        take(item, major, minor);
        majorCursor = major;
        minorCursor = minors[item].end();
    }

    private boolean isFree(int item, int major, int minor) {
        budget.spend(majors[item].span());
        for (int track = major; track < Math.min(taken.size(), major + majors[item].span()); track++) {
            int next = taken.get(track).nextSetBit(minor);
            if (next >= 0 && next < minor + minors[item].span()) {
                return false;
            }
        }
        return true;
    }

    private void take(int item, int major, int minor) {
        majors[item] = new Range(major, majors[item].span());
        minors[item] = new Range(minor, minors[item].span());
        minorCount = Math.max(minorCount, minors[item].end());
        while (taken.size() < majors[item].end()) {
            budget.spend(200);
            taken.add(new BitSet());
        }
        budget.spend((long) majors[item].span() + minors[item].span());
        for (int track = major; track < majors[item].end(); track++) {
            taken.get(track).set(minor, minors[item].end());
        }
    }
}
