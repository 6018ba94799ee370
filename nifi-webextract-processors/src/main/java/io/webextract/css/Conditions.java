package io.webextract.css;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Decides the conditions of {@code @media}, {@code @supports} and {@code @container}. */
final class Conditions {
    private static final int MAX_DEPTH = 16;

    /** A longer condition fails. */
    private static final int MAX_LENGTH = 4096;

    private static final Function<String, Truth> WINDOW = inBrackets(new MediaFeatures(Viewport.WIDTH));

    /** Styles come before layout, so every container is taken to be a main column. */
    private static final Function<String, Truth> CONTAINER = inBrackets(new MediaFeatures(Viewport.WIDTH / 2));

    private static final List<String> OTHER_BROWSERS =
            Syntax.words("-moz- -ms- -o- -apple- -webkit-touch- -webkit-overflow- -webkit-hyphens hanging-");

    /** The web's sheets use the same few conditions over and over, and the answers never change. */
    private static final Map<String, Boolean> DECIDED = new ConcurrentHashMap<>();

    private static final int MOST_KEPT = 4096;
    private static final int LONGEST_KEPT = 200;

    private Conditions() {}

    /** Whether the rules inside an at-rule apply, given what stands between its at sign and its brace. */
    static boolean opens(String atRule) {
        if (DECIDED.size() > MOST_KEPT) {
            DECIDED.clear();
        }
        return atRule.length() > LONGEST_KEPT ? decide(atRule) : DECIDED.computeIfAbsent(atRule, Conditions::decide);
    }

    private static boolean decide(String atRule) {
        int nameEnd = Syntax.afterName(atRule, 0, atRule.length());
        return switch (Syntax.lower(atRule.substring(0, nameEnd))) {
            case "media" -> media(atRule.substring(nameEnd));
            case "supports" -> supports(atRule.substring(nameEnd));
            case "container" -> container(atRule.substring(nameEnd));
            case "layer" -> true;
            default -> false;
        };
    }

    /** Whether a list of media queries holds. An empty one does. */
    static boolean media(String queries) {
        if (queries.isBlank() || queries.length() > MAX_LENGTH) {
            return queries.isBlank();
        }
        for (String query : Syntax.split(Syntax.lower(queries), ',')) {
            if (query(Syntax.words(query)) == Truth.TRUE) {
                return true;
            }
        }
        return false;
    }

    static boolean supports(String condition) {
        return condition.length() <= MAX_LENGTH
                && condition(Syntax.words(Syntax.lower(condition)), term -> Truth.of(supported(term)), 0) == Truth.TRUE;
    }

    private static boolean container(String query) {
        List<String> words = query.length() > MAX_LENGTH ? List.of() : Syntax.words(Syntax.lower(query));
        boolean named =
                words.size() > 1 && !words.get(0).contains("(") && !words.get(0).equals("not");
        return condition(words.subList(named ? 1 : 0, words.size()), CONTAINER, 0) == Truth.TRUE;
    }

    private static Truth query(List<String> words) {
        boolean negated = !words.isEmpty() && words.get(0).equals("not");
        int type = negated || (!words.isEmpty() && words.get(0).equals("only")) ? 1 : 0;
        if (type >= words.size() || words.get(type).contains("(")) {
            return condition(words, WINDOW, 0);
        }
        Truth truth = Truth.of(words.get(type).equals("all") || words.get(type).equals("screen"));
        if (type + 1 < words.size()) {
            if (!words.get(type + 1).equals("and") || words.contains("or")) {
                return Truth.UNKNOWN;
            }
            truth = truth.and(condition(words.subList(type + 2, words.size()), WINDOW, 0));
        }
        return negated ? truth.not() : truth;
    }

    /** One negated term, or terms that are all joined by {@code and} or all by {@code or}. */
    private static Truth condition(List<String> words, Function<String, Truth> test, int depth) {
        if (words.size() == 2 && words.get(0).equals("not")) {
            return term(words.get(1), test, depth).not();
        }
        if (words.size() % 2 == 0) {
            return Truth.UNKNOWN;
        }
        Truth truth = term(words.get(0), test, depth);
        for (int i = 1; i < words.size(); i += 2) {
            String joint = words.get(i);
            if (!joint.equals(words.get(1)) || !(joint.equals("and") || joint.equals("or"))) {
                return Truth.UNKNOWN;
            }
            Truth next = term(words.get(i + 1), test, depth);
            truth = joint.equals("and") ? truth.and(next) : truth.or(next);
        }
        return truth;
    }

    private static Truth term(String word, Function<String, Truth> test, int depth) {
        if (depth == MAX_DEPTH || !word.endsWith(")")) {
            return Truth.UNKNOWN;
        }
        int inside = Syntax.skipSpace(word, 1, word.length());
        boolean compound = word.startsWith("(")
                && (word.startsWith("(", inside)
                        || word.startsWith("not ", inside)
                        || word.startsWith("selector(", inside));
        return compound ? condition(Syntax.words(Syntax.arguments(word)), test, depth + 1) : test.apply(word);
    }

    private static Function<String, Truth> inBrackets(MediaFeatures features) {
        return term ->
                term.startsWith("(") ? features.test(Syntax.arguments(term).trim()) : Truth.UNKNOWN;
    }

    /** A property that layout ignores is taken as supported, unless it or its value belongs to another browser. */
    private static boolean supported(String term) {
        String inside = Syntax.arguments(term);
        if (!term.startsWith("(")) {
            return term.startsWith("selector(")
                    ? SelectorParser.parse(inside, List.of(), false).size() == 1
                    : term.startsWith("font-");
        }
        int colon = inside.indexOf(':');
        if (colon < 0 || OTHER_BROWSERS.stream().anyMatch(inside::contains)) {
            return false;
        }
        String name = inside.substring(0, colon).trim();
        String value = inside.substring(colon + 1).replace("!important", "");
        Shorthand shorthand = Shorthands.named(name, 0, name.length());
        return shorthand == null || value.contains("var(") || shorthand.read(value) != null;
    }
}
