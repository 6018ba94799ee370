package io.webextract.css;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A style sheet, split into rules but not yet read. It is safe to share between threads, and what one page reads of it
 * is kept for the next, so keep one instance for all the pages of a site.
 */
public final class StyleSheet {
    /** An {@code @import} whose conditions hold, the layer that it goes into, and how many are named before it. */
    record Import(String address, String layer, int layersBefore) {}

    final List<Rule> rules = new ArrayList<>();
    final List<Import> imports = new ArrayList<>();

    /** The names of the cascade layers in the order of their mention. */
    final List<String> layers = new ArrayList<>();

    /** What {@code @property} says of variables. */
    final Map<String, Variables.Registration> registrations = new HashMap<>();

    /** The last frame of each animation, by its name in lower case. */
    final Map<String, Rule> lastFrames = new HashMap<>();

    /** In characters. */
    final int length;

    private StyleSheet(String text) {
        length = text.length();
        new SheetParser(text, this).parse();
    }

    /** Splits the text into rules. It never fails: what is not understood is skipped, as in a browser. */
    public static StyleSheet parse(String text) {
        return new StyleSheet(text);
    }
}
