package io.webextract.page;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/** An operator's CSS selector, parsed once. Safe to share between threads. */
public final class CssSelector {
    private final String text;
    private final Evaluator evaluator;
    private final boolean readsAttributes;

    private CssSelector(String text, Evaluator evaluator) {
        this.text = text;
        this.evaluator = evaluator;
        readsAttributes = text.contains("[") || text.contains(":");
    }

    /** Parses a selector in jsoup's syntax, or refuses it as a bad property. */
    public static CssSelector parse(String text) {
        try {
            return new CssSelector(text, Selector.evaluatorOf(text));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new Refusal(Reason.BAD_PROPERTY, "'" + text + "' is not a CSS selector: " + e.getMessage());
        }
    }

    /** False when tags, classes and ids are all that it looks at. */
    boolean readsAttributes() {
        return readsAttributes;
    }

    Evaluator evaluator() {
        return evaluator;
    }

    @Override
    public String toString() {
        return text;
    }
}
