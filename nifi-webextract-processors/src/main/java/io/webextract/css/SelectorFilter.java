package io.webextract.css;

import java.util.function.Consumer;

/**
 * Tells from the bare text of a selector list that it cannot match on a page. Most of a site's rules name a class or
 * an id that the page lacks, and are never parsed.
 */
final class SelectorFilter {
    private SelectorFilter() {}

    /** Tells whether the class or id that stands in a text, from its mark to its end, may be on the page. */
    @FunctionalInterface
    private interface Known {
        boolean mayHave(String text, int mark, int end);
    }

    static boolean mayMatch(Rule rule, ElementTree tree) {
        return mayMatch(
                rule,
                (text, mark, end) ->
                        tree.mayHave(NameHashes.written(text.charAt(mark), text, mark + 1, end, tree.quirks)));
    }

    static boolean mayMatch(Rule rule, NameFilter names) {
        return mayMatch(
                rule,
                (text, mark, end) -> names.mayHave(text, mark + 1, end) || mayHaveEscaped(names, text, mark, end));
    }

    private static boolean mayHaveEscaped(NameFilter names, String text, int mark, int end) {
        if (text.indexOf('\\', mark, end) < 0) {
            return false;
        }
        String name = Syntax.unescape(text.substring(mark + 1, end));
        return names.mayHave(name, 0, name.length());
    }

    private static boolean mayMatch(Rule rule, Known known) {
        String text = rule.text;
        int end = rule.selectorEnd;
        for (int at = nextMark(text, rule.selectorStart, end);
                at < end && text.charAt(at) != ',';
                at = nextMark(text, at, end)) {
            int start = at;
            at = Syntax.afterName(text, start + 1, end);
            if (!known.mayHave(text, start, at)) {
                at = afterSelector(text, at, end);
                if (at > end) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the rule can be as specific as one with a class. */
    static boolean asksMoreThanTags(Rule rule) {
        for (int at = rule.selectorStart; at < rule.selectorEnd; at++) {
            char c = rule.text.charAt(at);
            if (c == '.' || c == '#' || c == '[' || c == ':') {
                return true;
            }
        }
        return false;
    }

    /** Gives the last class or id of each selector that has one. */
    static void forLastNames(Rule rule, Consumer<String> action) {
        String text = rule.text;
        int end = rule.selectorEnd;
        int last = -1;
        for (int at = rule.selectorStart; at <= end; at++) {
            at = nextMark(text, at, end);
            boolean named = at < end && text.charAt(at) != ',';
            if (!named && last >= 0) {
                action.accept(Syntax.unescape(text.substring(last + 1, Syntax.afterName(text, last + 1, end))));
            }
            last = named ? at : -1;
        }
    }

    /** The next full stop, number sign or comma outside brackets and comments, or the end. */
    private static int nextMark(String text, int from, int end) {
        for (int at = from; at < end; at++) {
            char c = text.charAt(at);
            switch (c) {
                case '.', '#', ',' -> {
                    return at;
                }
                case '(', '[' -> at = Syntax.find(text, c == '(' ? ')' : ']', at + 1, end);
                case '/' -> at = Math.max(at, Syntax.skipSpace(text, at, end) - 1);
                case '\\' -> at++;
                default -> {}
            }
        }
        return end;
    }

    /** The position after the next comma of the list; past the end if there is none. */
    private static int afterSelector(String text, int at, int end) {
        return text.indexOf(',', at, end) < 0 ? end + 1 : Syntax.find(text, ',', at, end) + 1;
    }
}
