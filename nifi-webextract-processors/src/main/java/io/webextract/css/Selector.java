package io.webextract.css;

import org.jspecify.annotations.Nullable;

/** A compound selector with a link to the rest of the complex selector on its left. Immutable. */
final class Selector {
    /** How the element of a compound stands to that of the compound on its left. */
    enum Combinator {
        DESCENDANT,
        CHILD,
        NEXT,
        LATER;

        boolean isUpward() {
            return this == DESCENDANT || this == CHILD;
        }
    }

    /** What a selector styles: the element, a box generated in it, or a part that layout does not have. */
    enum Target {
        ELEMENT,
        BEFORE,
        AFTER,
        OTHER
    }

    /** An attribute selector or a pseudo-class. */
    @FunctionalInterface
    interface Condition {
        boolean holds(SelectorMatcher matcher, int element);
    }

    /** The hashes of the names that the element must have, the most telling one first. */
    final long[] names;

    final Condition[] conditions;
    final Combinator combinator;
    final @Nullable Selector left;
    final Target target;

    /** Ids, classes and tags in ten bits each, those on the left included. */
    final int specificity;

    /** How deep matching can recurse. */
    final int depth;

    Selector(
            long[] names,
            Condition[] conditions,
            Combinator combinator,
            @Nullable Selector left,
            Target target,
            int specificity,
            int depth) {
        this.names = names;
        this.conditions = conditions;
        this.combinator = combinator;
        this.left = left;
        this.target = target;
        this.specificity = specificity;
        this.depth = depth;
    }

    /** Whether this compound asks for the name. */
    boolean needs(long name) {
        for (long own : names) {
            if (own == name) {
                return true;
            }
        }
        return false;
    }

    /** Whether a compound further left asks for the name. */
    boolean needsOnLeft(long name) {
        Selector part = left;
        while (part != null && !part.needs(name)) {
            part = part.left;
        }
        return part != null;
    }

    /** Whether the selector asks for nothing but its first name, if it has one. */
    boolean isPlain() {
        return left == null && names.length <= 1 && conditions.length == 0;
    }

    /** The name of an attribute that the element must have, or null. */
    @Nullable
    String attribute() {
        for (Condition condition : conditions) {
            if (condition instanceof AttributeCondition test) {
                return test.name();
            }
        }
        return null;
    }
}
