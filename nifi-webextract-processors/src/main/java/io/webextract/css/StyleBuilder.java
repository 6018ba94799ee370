package io.webextract.css;

import io.webextract.css.Declarations.Declaration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes one style: picks the winning declarations, inherits, and turns relative values into absolute ones. */
final class StyleBuilder {
    private static final Value[] INITIAL =
            Property.ALL.stream().map(property -> property.initial).toArray(Value[]::new);
    private static final Comparator<Match> BY_IMPORTANCE = Comparator.comparingInt(Match::importantLevel);
    private static final int INHERITED = Property.DISPLAY.slot();
    private static final float MONOSPACE_SIZE = 13;
    private static final float MAX_FONT_SIZE = 10_000;

    private final Style parent;
    private final Match[] matches;
    private final Value[] values = INITIAL.clone();
    private final BitSet declared = new BitSet(INITIAL.length);
    private final Variables variables;
    private final Budget budget;
    private boolean mirrored;
    private boolean needsParent;

    /** The matches come weakest first. */
    StyleBuilder(Style parent, Match[] matches, Budget budget) {
        this.parent = parent;
        this.matches = matches;
        this.budget = budget;
        variables = parent.variables.with(matches);
        applyAll();
        mirrored = specified(Property.DIRECTION, get(Property.DIRECTION)) == Keyword.RTL;
        if (mirrored) {
            System.arraycopy(INITIAL, 0, values, 0, values.length);
            declared.clear();
            applyAll();
        }
    }

    private void applyAll() {
        System.arraycopy(parent.values, 0, values, 0, INHERITED);
        List<Match> important = new ArrayList<>();
        for (Match match : matches) {
            budget.spend((long) match.declarations().normal.size()
                    + match.declarations().important.size());
            apply(match.declarations().normal);
            if (!match.declarations().important.isEmpty()) {
                important.add(match);
            }
        }
        important.sort(BY_IMPORTANCE);
        for (Match match : important) {
            apply(match.declarations().important);
        }
    }

    /** What the root inherits from. Its id is 0. */
    static Style viewport(Variables variables) {
        return new Style(0, INITIAL, variables, Viewport.FONT_SIZE, Viewport.FONT_SIZE, Display.GRID, false);
    }

    private void apply(List<Declaration> declarations) {
        for (int i = 0; i < declarations.size(); i++) {
            Declaration declaration = declarations.get(i);
            int slot = propertyOf(declaration).slot();
            values[slot] = declaration.value();
            declared.set(slot);
        }
    }

    private Property propertyOf(Declaration declaration) {
        return mirrored && declaration.logical() ? declaration.property().mirrored() : declaration.property();
    }

    Style build(int id) {
        for (int slot = declared.nextSetBit(0); slot >= 0; slot = declared.nextSetBit(slot + 1)) {
            values[slot] = specified(Property.ALL.get(slot), values[slot]);
        }
        float fontSize = fontSize();
        float rootFontSize = parent.id() == 0 ? fontSize : parent.rootFontSize;
        for (int slot = declared.nextSetBit(0); slot >= 0; slot = declared.nextSetBit(slot + 1)) {
            if (values[slot] instanceof Length.Linear linear) {
                values[slot] = linear.computed(fontSize, rootFontSize);
            } else if (!(values[slot] instanceof Enum)) {
                values[slot] = values[slot].computed(fontSize, rootFontSize);
            }
        }
        adjustFont(fontSize);
        Value given = get(Property.DISPLAY);
        Display display = display();
        set(Property.DISPLAY, display);
        adjustForContainer(display);
        adjustOverflow(Property.OVERFLOW_X, Property.OVERFLOW_Y);
        adjustOverflow(Property.OVERFLOW_Y, Property.OVERFLOW_X);
        Value holder = display == Display.CONTENTS
                ? parent.holder
                : given instanceof Keyword && display.holdsItems() ? Keyword.WEBKIT_BOX : display;
        var style = new Style(
                id,
                values,
                variables,
                fontSize,
                rootFontSize,
                holder,
                given instanceof Display own && own.isInlineLevel());
        style.heritage = handsDownTheSame() ? parent.heritage : id;
        style.needsParent = needsParent;
        return style;
    }

    /** Many sheets have every element inherit {@code box-sizing}. */
    private boolean handsDownTheSame() {
        return parent.id() != 0
                && variables.equals(parent.variables)
                && get(Property.BOX_SIZING) == parent.get(Property.BOX_SIZING)
                && Arrays.equals(values, 0, INHERITED, parent.values, 0, INHERITED);
    }

    private Value specified(Property property, Value winner) {
        Value value = resolved(property, winner);
        if (value == Keyword.REVERT || value == Keyword.REVERT_LAYER) {
            value = reverted(property);
        }
        if (!(value instanceof Keyword keyword) || !keyword.isUniversal()) {
            return value;
        }
        boolean inherits = keyword == Keyword.INHERIT || (keyword != Keyword.INITIAL && property.isInherited());
        needsParent |= inherits && !property.isInherited() && property != Property.BOX_SIZING;
        return inherits ? parent.get(property) : property.initial;
    }

    private Value resolved(Property property, Value value) {
        return value instanceof Declarations.Deferred deferred
                ? variables.resolve(
                        deferred, mirrored && deferred.shorthand().logical() ? property.mirrored() : property)
                : value;
    }

    /** The value that the levels below the reverting one give. */
    private Value reverted(Property property) {
        int below = Integer.MAX_VALUE;
        for (int i = matches.length - 1; i >= 0; i--) {
            Declarations block = matches[i].declarations();
            Value value = matches[i].level() < below
                    ? lastOf(property, block.important, lastOf(property, block.normal, null))
                    : null;
            if (value == Keyword.REVERT || value == Keyword.REVERT_LAYER) {
                below = value == Keyword.REVERT ? Match.ATTRIBUTES : matches[i].level();
            } else if (value != null && below != Integer.MAX_VALUE) {
                return value;
            }
        }
        return Keyword.UNSET;
    }

    private @Nullable Value lastOf(Property property, List<Declaration> declarations, @Nullable Value otherwise) {
        budget.spend(1L + declarations.size() / 4);
        for (int i = declarations.size() - 1; i >= 0; i--) {
            if (propertyOf(declarations.get(i)) == property) {
                return resolved(property, declarations.get(i).value());
            }
        }
        return otherwise;
    }

    private float fontSize() {
        if (declared.get(Property.FONT_SIZE.slot()) && get(Property.FONT_SIZE) instanceof Length given) {
            boolean relative = given instanceof Length.Linear linear && linear.px() == 0 && linear.rems() == 0;
            set(
                    Property.FONT_SIZE,
                    relative && parent.get(Property.FONT_SIZE) instanceof Value.Amount(float multiple)
                            ? new Value.Amount(given.computed(multiple, 0).resolve(multiple))
                            : Length.pixels(given.computed(parent.fontSize(), parent.rootFontSize)
                                    .resolve(parent.fontSize())));
        }
        float medium = get(Property.FONT_FAMILY) == Keyword.MONOSPACE ? MONOSPACE_SIZE : Viewport.FONT_SIZE;
        float size = get(Property.FONT_SIZE) instanceof Value.Amount(float multiple)
                ? multiple * medium
                : ((Length) get(Property.FONT_SIZE)).resolve(0);
        return Math.clamp(size, 0, MAX_FONT_SIZE);
    }

    private void adjustFont(float fontSize) {
        if (declared.get(Property.LINE_HEIGHT.slot()) && get(Property.LINE_HEIGHT) instanceof Length length) {
            set(Property.LINE_HEIGHT, Length.pixels(length.resolve(fontSize)));
        }
        if (get(Property.FONT_WEIGHT) instanceof Keyword relative) {
            float inherited = parent.number(Property.FONT_WEIGHT);
            float bolder = inherited < 350 ? 400 : inherited < 550 ? 700 : 900;
            float lighter = inherited < 550 ? 100 : inherited < 750 ? 400 : 700;
            set(Property.FONT_WEIGHT, new Value.Amount(relative == Keyword.BOLDER ? bolder : lighter));
        }
    }

    private Display display() {
        Display display = get(Property.DISPLAY) instanceof Display given ? given : oldFlexBox();
        boolean row = display == Display.TABLE_ROW || display == Display.TABLE_ROW_GROUP;
        if (row && declared.get(Property.VISIBILITY.slot()) && get(Property.VISIBILITY) == Keyword.COLLAPSE) {
            return Display.NONE;
        }
        if (((Position) get(Property.POSITION)).isOutOfFlow()
                || !(parent.holder instanceof Display holder)
                || holder.holdsItems()) {
            set(Property.FLOAT, Keyword.NONE);
            return display.blockified();
        }
        return get(Property.FLOAT) == Keyword.NONE ? display : display.blockified();
    }

    /** {@code -webkit-box} is a flex box, except in the idiom that cuts text to a number of lines. */
    private Display oldFlexBox() {
        boolean inline = get(Property.DISPLAY) == Keyword.WEBKIT_INLINE_BOX;
        boolean vertical = get(Property.BOX_ORIENT) == Keyword.VERTICAL;
        if (vertical && get(Property.LINE_CLAMP) != Keyword.NONE) {
            return inline ? Display.INLINE_BLOCK : Display.FLOW_ROOT;
        }
        set(Property.FLEX_DIRECTION, vertical ? Keyword.COLUMN : Keyword.ROW);
        set(Property.FLEX_WRAP, Keyword.NOWRAP);
        set(Property.JUSTIFY_CONTENT, get(Property.BOX_PACK));
        set(Property.ALIGN_ITEMS, get(Property.BOX_ALIGN));
        return inline ? Display.INLINE_FLEX : Display.FLEX;
    }

    private void adjustForContainer(Display display) {
        if (parent.holder == Keyword.WEBKIT_BOX) {
            set(Property.FLEX_GROW, get(Property.BOX_FLEX));
            set(Property.FLEX_SHRINK, get(Property.BOX_FLEX));
            set(Property.FLEX_BASIS, Keyword.AUTO);
        }
        // The center element and the align attribute move a table, but not what is in it.
        Value align = get(Property.TEXT_ALIGN);
        if (display == Display.TABLE && (align == Keyword.WEBKIT_CENTER || align == Keyword.WEBKIT_RIGHT)) {
            set(Property.TEXT_ALIGN, Keyword.START);
        }
    }

    private void adjustOverflow(Property axis, Property other) {
        if (get(axis) == Keyword.VISIBLE && (get(other) == Keyword.HIDDEN || get(other) == Keyword.SCROLL)) {
            set(axis, Keyword.SCROLL);
        }
    }

    private Value get(Property property) {
        return values[property.slot()];
    }

    private void set(Property property, Value value) {
        values[property.slot()] = value;
    }
}
