package io.webextract.css;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a sheet into rules. It decides conditions on the way and skips the blocks of those that fail. */
final class SheetParser {
    /** A page with more style rules is refused; splitting stops just past it. */
    static final int MAX_RULES = 200_000;

    /** Blocks nested deeper are skipped. */
    private static final int MAX_DEPTH = 16;

    /** Only so much of an {@code @import} or a list of layers is read. */
    private static final int MAX_STATEMENT = 8192;

    /** Further animations of a sheet count as missing. */
    private static final int MAX_FRAMES = 2000;

    private static final String PROPERTY = "property";
    private static final String LAYER = "layer";

    private final String text;
    private final StyleSheet sheet;
    private final Braces braces;

    SheetParser(String text, StyleSheet sheet) {
        this.text = text;
        this.sheet = sheet;
        this.braces = new Braces(text);
    }

    void parse() {
        rules(text.startsWith("\uFEFF") ? 1 : 0, "", 0);
    }

    /** Reads a list of rules up to its closing brace, and returns the position after it. */
    private int rules(int from, String layer, int depth) {
        int end = text.length();
        int at = from;
        while (at < end && sheet.rules.size() <= MAX_RULES) {
            at = Syntax.skipSpace(text, at, end);
            int brace = braces.next(at);
            int semicolon = text.startsWith("@", at) ? Syntax.find(text, ';', at, brace) : brace;
            if (semicolon < brace || (brace == end && text.startsWith("@", at))) {
                statement(Syntax.words(text.substring(at, Math.min(semicolon, at + MAX_STATEMENT))), layer);
                at = semicolon + 1;
            } else if (text.startsWith("<!--", at) || text.startsWith("-->", at)) {
                at += text.charAt(at) == '<' ? 4 : 3;
            } else if (text.startsWith("{", brace)) {
                at = block(at, brace, layer, null, depth);
            } else if (depth > 0 || brace == end) {
                return brace + 1;
            } else {
                at = afterStrayBrace(brace);
            }
        }
        return end;
    }

    /** A browser takes a stray closing brace for the start of a selector, and so loses the next rule. */
    private int afterStrayBrace(int brace) {
        int at = brace;
        while (text.startsWith("}", at)) {
            at = braces.next(at + 1);
        }
        return braces.afterBlock(at + 1);
    }

    private int block(int start, int brace, String layer, @Nullable Rule parent, int depth) {
        if (depth >= MAX_DEPTH || start == brace) {
            return braces.afterBlock(brace + 1);
        }
        if (text.charAt(start) != '@') {
            return styleBlock(start, brace, brace + 1, layer, parent, depth);
        }
        String atRule = text.substring(start + 1, brace);
        if (atRule.startsWith(PROPERTY)) {
            return register(atRule.substring(PROPERTY.length()).trim(), brace);
        }
        if (atRule.startsWith("keyframes") || atRule.startsWith("-webkit-keyframes")) {
            return keyframes(
                    Syntax.lower(atRule.substring(Syntax.afterName(atRule, 0, atRule.length()))
                            .trim()),
                    brace);
        }
        if (atRule.startsWith("scope") && atRule.contains("(")) {
            // Read as a rule that its contents are nested in. Its lower limit is left out.
            int open = text.indexOf('(', start) + 1;
            return styleBlock(open, Syntax.find(text, ')', open, brace), brace + 1, layer, parent, depth);
        }
        if (!Conditions.opens(atRule)) {
            return braces.afterBlock(brace + 1);
        }
        boolean layered = atRule.regionMatches(true, 0, LAYER, 0, LAYER.length());
        String inner =
                layered ? declareLayer(layer, atRule.substring(LAYER.length()).trim()) : layer;
        return parent == null
                ? rules(brace + 1, inner, depth + 1)
                : styleBlock(brace, brace, brace + 1, inner, parent, depth);
    }

    /** Reads declarations and the rules nested among them, and returns the position after the closing brace. */
    private int styleBlock(
            int selectorStart, int selectorEnd, int from, String layer, @Nullable Rule parent, int depth) {
        Rule rule = null;
        int at = from;
        while (true) {
            int brace = braces.next(at);
            boolean nested = text.startsWith("{", brace);
            int stop = nested ? afterLastSemicolon(at, brace) : brace;
            if (rule == null) {
                rule = new Rule(text, selectorStart, selectorEnd, at, stop, layer, parent);
                sheet.rules.add(rule);
            } else if (Syntax.skipSpace(text, at, stop) < stop) {
                sheet.rules.add(new Rule(text, at, at, at, stop, layer, rule));
            }
            if (!nested || sheet.rules.size() > MAX_RULES) {
                return Math.min(brace + 1, text.length());
            }
            at = block(Syntax.skipSpace(text, stop, brace), brace, layer, rule, depth + 1);
        }
    }

    private int register(String variable, int brace) {
        int end = braces.afterBlock(brace + 1);
        String initial = null;
        boolean inherits = true;
        for (String descriptor : Syntax.split(text.substring(brace + 1, Math.max(brace + 1, end - 1)), ';')) {
            String value = descriptor.substring(descriptor.indexOf(':') + 1).trim();
            initial = descriptor.startsWith("initial-value") ? value : initial;
            inherits &= !(descriptor.startsWith("inherits") && value.equals("false"));
        }
        sheet.registrations.put(variable, new Variables.Registration(initial, inherits));
        return end;
    }

    private int keyframes(String name, int brace) {
        int at = brace + 1;
        int open = braces.next(at);
        for (; text.startsWith("{", open); open = braces.next(at)) {
            String offsets = text.substring(at, open);
            at = braces.afterBlock(open + 1);
            if ((offsets.contains("to") || offsets.contains("100%")) && sheet.lastFrames.size() < MAX_FRAMES) {
                sheet.lastFrames.put(name, new Rule(text, open, open, open + 1, Math.max(open + 1, at - 1), "", null));
            }
        }
        return Math.min(open + 1, text.length());
    }

    private int afterLastSemicolon(int from, int end) {
        int after = from;
        for (int at = Syntax.find(text, ';', from, end); at < end; at = Syntax.find(text, ';', after, end)) {
            after = at + 1;
        }
        return after;
    }

    private void statement(List<String> words, String layer) {
        String name = Syntax.lower(words.get(0));
        if (name.equals("@layer")) {
            words.stream().skip(1).filter(word -> !word.equals(",")).forEach(word -> declareLayer(layer, word));
        } else if (name.equals("@import") && words.size() > 1 && sheet.rules.isEmpty()) {
            addImport(words.get(1), words.subList(2, words.size()));
        }
    }

    private void addImport(String target, List<String> conditions) {
        String layer = "";
        var queries = new StringBuilder();
        for (String word : conditions) {
            if (word.equals("layer") || word.startsWith("layer(")) {
                layer = declareLayer(
                        "", word.equals("layer") ? "" : Syntax.arguments(word).trim());
            } else if (!word.startsWith("supports(")) {
                queries.append(word).append(' ');
            } else if (!Conditions.supports("(" + Syntax.arguments(word) + ")")) {
                return;
            }
        }
        if (Conditions.media(queries.toString())) {
            String address =
                    Syntax.isString(target) ? target : Syntax.arguments(target).trim();
            sheet.imports.add(new StyleSheet.Import(Syntax.unquote(address), layer, sheet.layers.size()));
        }
    }

    /** A layer without a name gets one that no sheet can spell. */
    private String declareLayer(String outer, String name) {
        String own = name.isEmpty() ? " " + text.hashCode() + " " + sheet.layers.size() : name;
        String full = Layers.within(outer, own);
        if (sheet.layers.size() < MAX_RULES) {
            sheet.layers.add(full);
        }
        return full;
    }
}
