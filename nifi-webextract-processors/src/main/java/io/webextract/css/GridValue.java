package io.webextract.css;

import java.util.List;

/** The values of the grid properties. */
public sealed interface GridValue extends Value {
    /** The most tracks on one axis of a grid. Lines and spans beyond are pulled in, as in a browser. */
    int MAX_TRACKS = 1000;

    /** A share of the free space, in {@code fr}. */
    record Fraction(float share) implements GridValue {}

    /** The upper bound of a track that is as large as its content, up to this length. */
    record FitContent(Length cap) implements GridValue {
        @Override
        public FitContent computed(float em, float rem) {
            return new FitContent(cap.computed(em, rem));
        }
    }

    /** The bounds of one track: lengths, content keywords or, for the upper one, a {@link Fraction}. */
    record Track(Value min, Value max) implements GridValue {
        /** A track as large as its content, which takes up spare room. */
        public static final Track AUTO = new Track(Keyword.AUTO, Keyword.AUTO);

        @Override
        public Track computed(float em, float rem) {
            return new Track(min.computed(em, rem), max.computed(em, rem));
        }
    }

    /** A name for the line at this place of a track list. */
    record LineName(String name) implements GridValue {}

    /** Tracks and line names. Within another list it is repeated to fill the room; {@code fit} drops empty repeats. */
    record TrackList(List<Value> parts, boolean fit) implements GridValue {
        @Override
        public TrackList computed(float em, float rem) {
            return new TrackList(
                    parts.stream().map(part -> part.computed(em, rem)).toList(), fit);
        }
    }

    /** The names of the cells, row by row. */
    record Areas(List<List<String>> rows) implements GridValue {}

    /** One edge of an item: a line by number or by name (else empty), or a span. */
    record Line(int number, String name, boolean span) implements GridValue {}
}
