package io.webextract.css;

import java.util.Arrays;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What applies to one element, with what its parent hands down. Elements for which both are the same have the same style, so
 * this is also the key under which styles are shared.
 */
final class StyleKey {
    private static final Comparator<Match> BY_PRIORITY = Comparator.comparingLong(Match::priority);

    private Match[] matches;
    private int size;
    private int parent;
    private int holder;
    private int hash;

    StyleKey() {
        matches = new Match[16];
    }

    private StyleKey(StyleKey model) {
        matches = Arrays.copyOf(model.matches, model.size);
        size = model.size;
        parent = model.parent;
        holder = model.holder;
        hash = model.hash;
    }

    void clear() {
        size = 0;
        hash = 0;
    }

    void add(Match match) {
        if (size == matches.length) {
            matches = Arrays.copyOf(matches, 2 * size);
        }
        matches[size++] = match;
        hash = 31 * hash + Long.hashCode(match.priority());
    }

    /** Unless {@code exactly}, any parent with the same heritage and the same kind of box will do. */
    void setParent(Style style, boolean exactly) {
        parent = exactly ? ~style.id() : style.heritage;
        holder = style.holder instanceof Display display ? display.holdsItems() ? 1 : 0 : 2;
    }

    int size() {
        return size;
    }

    boolean setsContent() {
        for (int i = 0; i < size; i++) {
            if (matches[i].declarations().setsContent) {
                return true;
            }
        }
        return false;
    }

    StyleKey copy() {
        return new StyleKey(this);
    }

    /** The matches, weakest first. */
    Match[] sorted() {
        Match[] sorted = Arrays.copyOf(matches, size);
        Arrays.sort(sorted, BY_PRIORITY);
        return sorted;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof StyleKey that) || parent != that.parent || holder != that.holder || size != that.size) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            if (matches[i].priority() != that.matches[i].priority()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return hash + holder + parent * 0x9E3779B1;
    }
}
