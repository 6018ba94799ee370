package io.webextract.css;

import java.util.List;

/** The value of one property, as declared or as computed. */
public interface Value {
    /** This value with its font-relative lengths turned into pixels. */
    default Value computed(float em, float rem) {
        return this;
    }

    /** A number without a unit. */
    record Amount(float number) implements Value {}

    /** A colour as ARGB. */
    record Color(int argb) implements Value {}

    /** The text of a generated box, and the name of an attribute whose value goes with it, or an empty one. */
    record Content(String text, String attribute) implements Value {}

    /** The words of a value, of which some name animations. */
    record Words(List<String> words) implements Value {}

    /** What a transform does to a box, as far as it moves the box or shrinks it to nothing. */
    record Shift(Length x, Length y, boolean vanishes) implements Value {
        @Override
        public Shift computed(float em, float rem) {
            return new Shift(x.computed(em, rem), y.computed(em, rem), vanishes);
        }
    }

    /** The offsets of {@code clip: rect()} from the box's top left corner, in the order of {@link Side}. */
    record ClipRect(List<Value> edges) implements Value {
        @Override
        public ClipRect computed(float em, float rem) {
            return new ClipRect(
                    edges.stream().map(edge -> edge.computed(em, rem)).toList());
        }
    }
}
