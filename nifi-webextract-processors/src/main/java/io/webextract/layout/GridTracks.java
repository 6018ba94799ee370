package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.GridValue;
import io.webextract.css.GridValue.Track;
import io.webextract.css.Keyword;
import io.webextract.css.Length;
import io.webextract.css.Property;
import io.webextract.css.Value;
import io.webextract.layout.GridAxis.Range;
import io.webextract.layout.GridPlacement.Area;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/** Sizes the tracks of a grid along one axis, in the steps of CSS Grid Layout, and places them. */
final class GridTracks {
    /** What an item asks of its tracks, margins included. */
    @FunctionalInterface
    interface Demand {
        float of(Area area, boolean least);
    }

    private final GridAxis axis;
    private final List<Area> areas;
    private final Budget budget;
    private final float base;
    private final int count;
    private final float[] sizes;
    private final float[] limits;
    private final float[] shares;
    private final float[] starts;
    private final BitSet contentMin = new BitSet();
    private final BitSet contentMax = new BitSet();
    private final BitSet collapsed = new BitSet();

    /** Whether a track is a percentage of an unknown room, and so counts as automatic. */
    boolean hasPercentages;

    /** The room is the base of percentages, or NaN. */
    GridTracks(GridAxis axis, List<Area> areas, float room, Budget budget) {
        this.axis = axis;
        base = room;
        this.areas = areas;
        this.budget = budget;
        var used = new BitSet();
        areas.forEach(area -> used.set(range(area).start(), range(area).end()));
        count = Math.max(axis.explicitCount(), used.length());
        budget.spend(10L * count);
        sizes = new float[count];
        limits = new float[count];
        shares = new float[count];
        starts = new float[count];
        for (int i = 0; i < count; i++) {
            if (axis.isCollapsible(i) && !used.get(i)) {
                collapsed.set(i);
            } else {
                initialize(i, axis.track(i), room);
            }
        }
    }

    private void initialize(int i, Track track, float room) {
        float min = track.min() instanceof Length length ? length.resolve(room) : Float.NaN;
        float max = track.max() instanceof Length length ? length.resolve(room) : Float.NaN;
        shares[i] = track.max() instanceof GridValue.Fraction(float share) ? share : 0;
        hasPercentages |= Float.isNaN(max) && track.max() instanceof Length;
        contentMin.set(i, Float.isNaN(min));
        contentMax.set(i, Float.isNaN(max) && !(track.max() instanceof GridValue.Fraction));
        sizes[i] = min > 0 ? min : 0;
        limits[i] = max > sizes[i] ? max : sizes[i];
    }

    private Range range(Area area) {
        return area.along(axis.across);
    }

    /** Sizes the tracks for the room, or for their contents' ideal if that is NaN, and returns their total. */
    float size(float room, Demand demand) {
        List<Area> bySpan = new ArrayList<>(areas);
        bySpan.sort(Comparator.comparingInt(area ->
                isFlexible(range(area)) ? Integer.MAX_VALUE : range(area).span()));
        for (Area area : bySpan) {
            accommodate(area, demand);
        }
        growToLimits(Float.isNaN(room) ? Float.POSITIVE_INFINITY : room - total());
        float unit = Float.isNaN(room) ? idealFraction(demand) : fraction(new Range(0, count), room);
        for (int i = 0; i < count; i++) {
            sizes[i] = Math.max(sizes[i], shares[i] * unit);
        }
        return total();
    }

    private boolean isFlexible(Range range) {
        budget.spend(range.span());
        for (int i = range.start(); i < range.end(); i++) {
            if (shares[i] > 0) {
                return true;
            }
        }
        return false;
    }

    private void accommodate(Area area, Demand demand) {
        Range range = range(area);
        boolean flexible = isFlexible(range);
        int first = contentMin.nextSetBit(range.start());
        if (first >= 0 && first < range.end()) {
            Box box = area.box();
            Span span = box.look.frame().along(axis.across);
            boolean automatic = axis.track(first).min() == Keyword.AUTO && !span.isStated();
            boolean yields = box.look.scrolls
                    || (flexible && range.span() > 1)
                    || !box.look.style.is(axis.across ? Property.MIN_WIDTH : Property.MIN_HEIGHT, Keyword.AUTO);
            float needed = automatic && yields
                    ? span.min() + span.margins()
                    : demand.of(area, axis.track(first).min() != Keyword.MAX_CONTENT);
            if (automatic
                    && range.span() == 1
                    && !flexible
                    && !contentMax.get(first)
                    && axis.track(first).max() instanceof Length) {
                needed = Math.min(needed, Math.max(limits[first], span.min() + span.margins()));
            }
            spread(sizes, range, needed, i -> contentMin.get(i) && (!flexible || shares[i] > 0));
        }
        for (int i = range.start(); i < range.end(); i++) {
            limits[i] = Math.max(limits[i], sizes[i]);
        }
        first = contentMax.nextSetBit(range.start());
        if (!flexible && first >= 0 && first < range.end()) {
            Value max = axis.track(first).max();
            float wanted = demand.of(area, max == Keyword.MIN_CONTENT);
            float cap = range.span() == 1 && max instanceof GridValue.FitContent fit
                    ? fit.cap().resolve(base)
                    : Float.NaN;
            spread(limits, range, cap < wanted ? cap : wanted, contentMax::get);
        }
    }

    /** Makes the range as long as needed. Tracks that hold nothing yet take the difference first. */
    private void spread(float[] lengths, Range range, float needed, IntPredicate grows) {
        float missing = needed - axis.gap * (range.span() - 1);
        int growing = 0;
        int empty = 0;
        for (int i = range.start(); i < range.end(); i++) {
            missing -= lengths[i];
            growing += grows.test(i) ? 1 : 0;
            empty += grows.test(i) && lengths[i] == 0 ? 1 : 0;
        }
        for (int i = range.start(); missing > 0 && i < range.end(); i++) {
            if (grows.test(i) && (empty == 0 || lengths[i] == 0)) {
                lengths[i] += missing / (empty > 0 ? empty : growing);
            }
        }
    }

    private void growToLimits(float room) {
        float free = room;
        for (int round = 0; round < count && free > Floats.TOLERANCE; round++) {
            budget.spend(count);
            int growing = 0;
            for (int i = 0; i < count; i++) {
                growing += sizes[i] < limits[i] ? 1 : 0;
            }
            if (growing == 0) {
                return;
            }
            float each = free / growing;
            for (int i = 0; i < count; i++) {
                float grown = Math.max(sizes[i], Math.min(limits[i], sizes[i] + each));
                free -= grown - sizes[i];
                sizes[i] = grown;
            }
        }
    }

    /** The size of 1fr at which the range fills the room. A track that is larger already keeps its size. */
    private float fraction(Range range, float room) {
        float unit = Float.POSITIVE_INFINITY;
        while (true) {
            budget.spend(range.span());
            float free = room + axis.gap;
            float total = 0;
            for (int i = range.start(); i < range.end(); i++) {
                boolean flexes = shares[i] > 0 && shares[i] * unit >= sizes[i];
                free -= (flexes ? 0 : sizes[i]) + (collapsed.get(i) ? 0 : axis.gap);
                total += flexes ? shares[i] : 0;
            }
            float next = total == 0 ? 0 : Math.max(0, free) / Math.max(1, total);
            if (!(next < unit)) {
                return Math.min(unit, Length.LIMIT);
            }
            unit = next;
        }
    }

    private float idealFraction(Demand demand) {
        float unit = 0;
        for (int i = 0; i < count; i++) {
            unit = shares[i] > 0 ? Math.max(unit, sizes[i] / Math.max(1, shares[i])) : unit;
        }
        for (Area area : areas) {
            unit = isFlexible(range(area)) ? Math.max(unit, fraction(range(area), demand.of(area, false))) : unit;
        }
        return unit;
    }

    private float total() {
        float total = axis.gap * Math.max(0, count - collapsed.cardinality() - 1);
        for (float size : sizes) {
            total += size;
        }
        return total;
    }

    /** Stretches the automatic tracks over what is left of the room, or else aligns the tracks in it. */
    void place(float room, Keyword content) {
        float free = room - total();
        var stretching = new BitSet();
        for (int i = 0; free > 0 && (content == Keyword.NORMAL || content == Keyword.STRETCH) && i < count; i++) {
            stretching.set(i, axis.track(i).max() == Keyword.AUTO && !collapsed.get(i));
        }
        float extra = free / Math.max(1, stretching.cardinality());
        Alignment alignment = Alignment.of(content, free, count - collapsed.cardinality());
        float at = alignment.start();
        for (int i = 0; i < count; i++) {
            sizes[i] += stretching.get(i) ? extra : 0;
            starts[i] = at;
            at += collapsed.get(i) ? 0 : sizes[i] + axis.gap + alignment.between();
        }
    }

    float start(Area area) {
        return starts[range(area).start()];
    }

    float length(Area area) {
        int last = range(area).end() - 1;
        return starts[last] + sizes[last] - start(area);
    }

    /** Hands the area's tracks, at their final sizes, to an item that is a subgrid. */
    void lend(Area area) {
        Range range = range(area);
        Span x = area.box().look.frame().x();
        List<Value> parts = new ArrayList<>();
        for (int i = range.start(); i < range.end(); i++) {
            axis.addNames(i, parts, budget);
            float before = i == range.start() ? x.marginStart() + x.insetStart() : 0;
            float after = i == range.end() - 1 ? x.marginEnd() + x.insetEnd() : 0;
            Length size = Length.pixels(sizes[i] - before - after);
            parts.add(new Track(size, size));
        }
        axis.addNames(range.end(), parts, budget);
        area.box().subgridColumns = new GridValue.TrackList(parts, false);
        area.box().subgridGap = axis.gap;
    }
}
