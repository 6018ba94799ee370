package io.webextract.css;

import io.webextract.css.Selector.Combinator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Matches selectors against the elements of one page, from right to left. */
final class SelectorMatcher {
    /** How far a failure reaches. Passing it up keeps long chains of combinators from backtracking. */
    private enum Outcome {
        MATCH,
        FAILS_HERE,
        FAILS_FOR_SIBLINGS,
        FAILS_EVERYWHERE
    }

    private record Siblings(Selector selector, int parent, int anchor) {}

    /** What a search back through siblings found. The next one stops where this began, which keeps long lists linear. */
    private record Scan(int from, Outcome outcome) {}

    private final Map<Siblings, Scan> scans = new HashMap<>();
    private final IdentityHashMap<List<Selector>, int[]> places = new IdentityHashMap<>(2);

    final ElementTree tree;
    final Budget budget;

    /** The element whose {@code :has()} is being decided. */
    private int anchor = -1;

    SelectorMatcher(ElementTree tree, Budget budget) {
        this.tree = tree;
        this.budget = budget;
    }

    boolean matches(Selector selector, int element) {
        return match(selector, element) == Outcome.MATCH;
    }

    boolean matchesAny(List<Selector> selectors, int element) {
        for (int i = 0; i < selectors.size(); i++) {
            if (matches(selectors.get(i), element)) {
                return true;
            }
        }
        return false;
    }

    /** The place from 1 of a matching element among its siblings that match too. */
    int placeAmong(List<Selector> selectors, int element, boolean fromEnd) {
        int[] known = places.get(selectors);
        if (known == null) {
            budget.spend(10L * tree.size());
            known = new int[tree.size()];
            places.put(selectors, known);
        }
        if (known[element] == 0) {
            int count = 0;
            for (int e = tree.parent(element) + 1; e >= 0; e = tree.next(e)) {
                known[e] = matchesAny(selectors, e) ? ++count : 0;
            }
            for (int e = tree.parent(element) + 1; fromEnd && e >= 0; e = tree.next(e)) {
                known[e] = count + 1 - known[e];
            }
        }
        return known[element];
    }

    boolean isAnchor(int element) {
        return element == anchor;
    }

    /** Whether any of the relative selectors finds an element when it starts from this one. */
    boolean has(List<Selector> selectors, int element) {
        int outer = anchor;
        anchor = element;
        boolean found = false;
        for (int i = 0; !found && i < selectors.size(); i++) {
            budget.spend(selectors.get(i).depth);
            found = tree.mayMatch(selectors.get(i)) && finds(selectors.get(i), element);
        }
        anchor = outer;
        return found;
    }

    private boolean finds(Selector selector, int element) {
        Selector first = selector;
        for (Selector part = selector; part.left != null; part = part.left) {
            first = part;
        }
        boolean inside = first.combinator.isUpward();
        int next = tree.next(element);
        if (!inside && next < 0) {
            return false;
        }
        boolean onlyNext = first.combinator == Combinator.NEXT && selector.left != null && selector.left.left == null;
        int end = inside ? tree.end(element) : onlyNext ? next + 1 : tree.end(tree.parent(element));
        for (int e = inside ? element + 1 : next; e < end; e++) {
            if (matches(selector, e)) {
                return true;
            }
        }
        return false;
    }

    private Outcome match(Selector selector, int element) {
        if (!matchesCompound(selector, element)) {
            return Outcome.FAILS_HERE;
        }
        Selector left = selector.left;
        if (left == null) {
            return Outcome.MATCH;
        }
        return selector.combinator.isUpward()
                ? matchAncestors(left, element, selector.combinator == Combinator.CHILD)
                : matchSiblings(left, element, selector.combinator == Combinator.NEXT);
    }

    private Outcome matchAncestors(Selector selector, int element, boolean nearestOnly) {
        for (int e = tree.parent(element); e >= 0; e = tree.parent(e)) {
            Outcome outcome = match(selector, e);
            if (outcome == Outcome.MATCH || outcome == Outcome.FAILS_EVERYWHERE) {
                return outcome;
            }
            if (nearestOnly) {
                return Outcome.FAILS_FOR_SIBLINGS;
            }
        }
        return Outcome.FAILS_EVERYWHERE;
    }

    private Outcome matchSiblings(Selector selector, int element, boolean nearestOnly) {
        int first = tree.previous(element);
        if (first < 0 || nearestOnly) {
            return first < 0 ? Outcome.FAILS_FOR_SIBLINGS : match(selector, first);
        }
        var siblings = new Siblings(selector, tree.parent(element), anchor);
        Scan earlier = scans.get(siblings);
        budget.spend(earlier == null ? 200 : 10);
        Outcome outcome = Outcome.FAILS_HERE;
        for (int e = first; outcome == Outcome.FAILS_HERE; e = tree.previous(e)) {
            if (earlier != null && earlier.from() == e) {
                outcome = earlier.outcome();
            } else {
                outcome = match(selector, e);
                outcome = outcome == Outcome.FAILS_HERE && e == siblings.parent() + 1
                        ? Outcome.FAILS_FOR_SIBLINGS
                        : outcome;
            }
        }
        scans.put(siblings, new Scan(first, outcome));
        return outcome;
    }

    private boolean matchesCompound(Selector selector, int element) {
        int start = tree.namesStart(element);
        budget.spend(1L + (tree.namesEnd(element) - start + selector.names.length + selector.conditions.length) / 8);
        for (long name : selector.names) {
            if (!tree.hasName(element, name)) {
                return false;
            }
        }
        for (Selector.Condition condition : selector.conditions) {
            if (!condition.holds(this, element)) {
                return false;
            }
        }
        return true;
    }
}
