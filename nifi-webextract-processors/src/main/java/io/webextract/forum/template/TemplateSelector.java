package io.webextract.forum.template;

import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A CSS selector in a template. */
public sealed interface TemplateSelector permits Path, TemplateSelector.General {
    /** As CSS. */
    String css();

    /** Tells which elements of the page match. */
    IntPredicate on(Page page);

    /** The plain paths that templates are learned as get a matcher of their own. Anything else is jsoup's. */
    static TemplateSelector parse(String css) {
        Path path = Path.parse(css);
        return path != null ? path : new General(CssSelector.parse(css));
    }

    /** Any selector that an operator writes. */
    record General(CssSelector selector) implements TemplateSelector {
        @Override
        public String css() {
            return selector.toString();
        }

        @Override
        public IntPredicate on(Page page) {
            int[] matches = page.select(selector);
            return e -> Arrays.binarySearch(matches, e) >= 0;
        }
    }
}
