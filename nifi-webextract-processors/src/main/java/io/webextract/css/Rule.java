package io.webextract.css;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A style rule as two ranges of its sheet's text. Selectors and declarations are read when a page first needs them.
 * Threads that race to do so build equal, immutable results.
 */
final class Rule {
    final String text;
    final int selectorStart;
    final int selectorEnd;

    /** The dotted name of the rule's cascade layer; empty outside any. */
    final String layer;

    private final int blockStart;
    private final int blockEnd;
    private final @Nullable Rule parent;
    private @Nullable List<Selector> selectors;
    private @Nullable List<Selector> caseless;
    private @Nullable Declarations standard;
    private @Nullable Declarations lenient;

    /** A rule with an empty selector is a further run of declarations of the rule that it is nested in. */
    Rule(
            String text,
            int selectorStart,
            int selectorEnd,
            int blockStart,
            int blockEnd,
            String layer,
            @Nullable Rule parent) {
        this.text = text;
        this.selectorStart = selectorStart;
        this.selectorEnd = selectorEnd;
        this.blockStart = blockStart;
        this.blockEnd = blockEnd;
        this.layer = layer;
        this.parent = parent;
    }

    /** What reading the selectors and keeping them costs of a {@link Budget}. */
    long selectorCost() {
        return 25L * (selectorEnd - selectorStart);
    }

    /** Empty if any of them is invalid. In quirks mode, classes and ids are in lower case. */
    List<Selector> selectors(boolean quirks) {
        List<Selector> parsed = quirks ? caseless : selectors;
        if (parsed == null) {
            List<Selector> outer = parent == null ? List.of() : parent.selectors(quirks);
            boolean inherits = parent != null && (outer.isEmpty() || selectorStart == selectorEnd);
            parsed = inherits ? outer : SelectorParser.parse(text.substring(selectorStart, selectorEnd), outer, quirks);
            if (quirks) {
                caseless = parsed;
            } else {
                selectors = parsed;
            }
        }
        return parsed;
    }

    Declarations declarations(DeclarationReader reader) {
        Declarations parsed = reader.quirks ? lenient : standard;
        if (parsed == null) {
            parsed = new Declarations(text, blockStart, blockEnd, reader);
            if (reader.quirks) {
                lenient = parsed;
            } else {
                standard = parsed;
            }
        }
        return parsed;
    }

    String block() {
        return text.substring(blockStart, blockEnd);
    }
}
