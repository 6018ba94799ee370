package io.webextract.css;

import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The selectors that can match on one page, filed under a name that their last compound needs. */
final class RuleIndex {
    private static final int TABLE_BITS = 12;
    private static final int ANCESTOR_BITS = 12;

    /** A slot of the ancestor filter that always counts as present. */
    private static final int ANY_ANCESTOR = 1 << ANCESTOR_BITS;

    private static final class Entry {
        final Selector selector;
        final Rule rule;
        final long priority;
        final @Nullable Entry next;
        final long key;
        final boolean plain;
        int nearAncestor = ANY_ANCESTOR;
        int farAncestor = ANY_ANCESTOR;

        @Nullable
        Match match;

        /** Set once the rule turns out to say nothing about layout. */
        boolean idle;

        Entry(Selector selector, Rule rule, long priority, long key, @Nullable Entry next) {
            this.selector = selector;
            this.rule = rule;
            this.priority = priority;
            this.key = key;
            plain = selector.isPlain();
            this.next = next;
        }
    }

    private final ElementTree tree;
    private final Budget budget;
    private final DeclarationReader reader;
    private final SelectorMatcher matcher;
    private final @Nullable Entry[] table = new Entry[1 << TABLE_BITS];
    private final @Nullable Entry[] byAttributeBit = new Entry[Long.SIZE];
    private long attributeBits;
    private @Nullable Entry nameless;
    private int order;

    /** A counting Bloom filter of the names of the open elements. */
    private final int[] ancestors = new int[ANY_ANCESTOR + 1];

    private int open = -1;

    RuleIndex(ElementTree tree, Budget budget, DeclarationReader reader) {
        this.tree = tree;
        this.budget = budget;
        this.reader = reader;
        matcher = new SelectorMatcher(tree, budget);
        ancestors[ANY_ANCESTOR] = 1;
    }

    /** Adds a sheet's rules, later than all before, each at the level that the function gives for its layer. */
    void add(StyleSheet sheet, ToIntFunction<String> levelOfLayer) {
        for (Rule rule : sheet.rules) {
            if (SelectorFilter.mayMatch(rule, tree)) {
                order++;
                int level = levelOfLayer.applyAsInt(rule.layer);
                budget.spend(rule.selectorCost());
                for (Selector selector : rule.selectors(reader.quirks)) {
                    budget.spend(20);
                    if (selector.target != Selector.Target.OTHER && tree.mayMatch(selector)) {
                        file(selector, rule, Match.priority(level, selector.specificity, order));
                    }
                }
            }
        }
    }

    private void file(Selector selector, Rule rule, long priority) {
        Entry entry;
        String attribute = selector.attribute();
        if (selector.names.length == 0 && attribute != null) {
            int bit = Long.numberOfTrailingZeros(tree.elements.attributeBit(attribute));
            entry = new Entry(selector, rule, priority, 0, byAttributeBit[bit]);
            byAttributeBit[bit] = entry;
            attributeBits |= 1L << bit;
        } else if (selector.names.length == 0) {
            entry = new Entry(selector, rule, priority, 0, nameless);
            nameless = entry;
        } else {
            int slot = NameHashes.slot(selector.names[0], TABLE_BITS);
            entry = new Entry(selector, rule, priority, selector.names[0], table[slot]);
            table[slot] = entry;
        }
        for (Selector part = selector; part.left != null; part = part.left) {
            if (part.combinator.isUpward() && part.left.names.length > 0) {
                entry.farAncestor = NameHashes.slot(part.left.names[0], ANCESTOR_BITS);
                entry.nearAncestor = entry.nearAncestor == ANY_ANCESTOR ? entry.farAncestor : entry.nearAncestor;
            }
        }
    }

    /** Adds what matches the element, its {@code ::before} and its {@code ::after}. Call it in document order. */
    void collect(int element, StyleKey own, StyleKey before, StyleKey after) {
        for (; open != tree.parent(element); open = tree.parent(open)) {
            count(open, -1);
        }
        collect(nameless, 0, element, own, before, after);
        for (long bits = tree.attributeFilter(element) & attributeBits; bits != 0; bits &= bits - 1) {
            collect(byAttributeBit[Long.numberOfTrailingZeros(bits)], 0, element, own, before, after);
        }
        for (int i = tree.namesStart(element); i < tree.namesEnd(element); i++) {
            long name = tree.name(i);
            collect(table[NameHashes.slot(name, TABLE_BITS)], name, element, own, before, after);
        }
        if (tree.end(element) > element + 1) {
            count(element, 1);
            open = element;
        }
    }

    private void collect(@Nullable Entry first, long key, int element, StyleKey own, StyleKey before, StyleKey after) {
        int seen = 0;
        for (Entry entry = first; entry != null; entry = entry.next) {
            seen++;
            if (entry.key == key
                    && ancestors[entry.nearAncestor] > 0
                    && ancestors[entry.farAncestor] > 0
                    && !entry.idle
                    && (entry.plain || matcher.matches(entry.selector, element))) {
                if (entry.match == null) {
                    entry.match = new Match(entry.rule.declarations(reader), entry.priority);
                    budget.spend(entry.match.declarations().cost);
                    entry.idle = entry.match.declarations().isEmpty();
                }
                Selector.Target target = entry.selector.target;
                if (!entry.idle) {
                    seen += 4;
                    (target == Selector.Target.ELEMENT ? own : target == Selector.Target.BEFORE ? before : after)
                            .add(entry.match);
                }
            }
        }
        budget.spend(seen);
    }

    private void count(int element, int change) {
        for (int i = tree.namesStart(element); i < tree.namesEnd(element); i++) {
            ancestors[NameHashes.slot(tree.name(i), ANCESTOR_BITS)] += change;
        }
    }
}
