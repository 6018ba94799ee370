package io.webextract.css;

import io.webextract.css.Selector.Combinator;
import io.webextract.css.Selector.Condition;
import io.webextract.css.Selector.Target;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads one complex selector of Selectors Level 4, with the {@code &} of nested rules. */
final class SelectorParser {
    private static final int ID = 1 << 20;
    private static final int CLASS = 1 << 10;
    private static final int MAX_SPECIFICITY = (1 << 29) - 1;

    /** A selector of more compounds, or of more nested ones, is invalid. */
    private static final int MAX_DEPTH = 64;

    /** These may be written with one colon. */
    private static final Set<String> OLD_PSEUDO_ELEMENTS = Set.of("before", "after", "first-letter", "first-line");

    private static final Condition[] NO_CONDITIONS = {};
    private static final Selector ANCHOR = new Selector(
            new long[0],
            new Condition[] {SelectorMatcher::isAnchor},
            Combinator.DESCENDANT,
            null,
            Target.ELEMENT,
            0,
            1);

    private final String text;
    private final int end;
    private final List<Selector> outer;
    private final int nesting;
    private final boolean quirks;
    private int at;

    // The compound being read.
    private long[] names = new long[4];
    private int nameCount;
    private final List<Condition> conditions = new ArrayList<>();
    private Target target = Target.ELEMENT;
    private int specificity;
    private int innerDepth;

    private SelectorParser(String text, List<Selector> outer, int nesting, boolean quirks) {
        this.quirks = quirks;
        this.text = text;
        this.end = text.length();
        this.outer = outer;
        this.nesting = nesting;
    }

    /** The selectors of a rule that is nested in a rule with the {@code outer} ones; none if any is invalid. */
    static List<Selector> parse(String text, List<Selector> outer, boolean quirks) {
        String list = Syntax.withoutComments(text).replace("*|", "");
        if (outer.isEmpty() && list.indexOf(',') < 0) {
            Selector only = new SelectorParser(list, outer, 0, quirks).complex(null);
            return only == null ? List.of() : List.of(only);
        }
        List<Selector> selectors = new ArrayList<>(2);
        for (String part : Syntax.split(list, ',')) {
            String whole = outer.isEmpty() || isAnchored(part) ? part : "& " + part;
            Selector selector = new SelectorParser(whole, outer, 0, quirks).complex(null);
            if (selector == null) {
                return List.of();
            }
            selectors.add(selector);
        }
        return List.copyOf(selectors);
    }

    /** A nested selector that says where the outer one goes. Any other starts from it. */
    private static boolean isAnchored(String selector) {
        return (selector.contains("&") || selector.contains(":scope")) && !endsCompound(selector.charAt(0));
    }

    private @Nullable Selector complex(@Nullable Selector start) {
        Selector left = start;
        at = Syntax.skipSpace(text, at, end);
        while (at < end) {
            Combinator combinator = combinator();
            if ((left == null && combinator != Combinator.DESCENDANT) || target != Target.ELEMENT || !compound()) {
                return null;
            }
            int depth = 1 + innerDepth + (left == null ? 0 : left.depth);
            if (depth > MAX_DEPTH) {
                return null;
            }
            left = new Selector(
                    Arrays.copyOf(names, nameCount),
                    conditions.toArray(NO_CONDITIONS),
                    combinator,
                    left,
                    target,
                    specificity,
                    depth);
            at = Syntax.skipSpace(text, at, end);
        }
        return left;
    }

    private Combinator combinator() {
        Combinator combinator = switch (text.charAt(at)) {
            case '>' -> Combinator.CHILD;
            case '+' -> Combinator.NEXT;
            case '~' -> Combinator.LATER;
            default -> Combinator.DESCENDANT;
        };
        if (combinator != Combinator.DESCENDANT) {
            at = Syntax.skipSpace(text, at + 1, end);
        }
        return combinator;
    }

    private boolean compound() {
        nameCount = 0;
        innerDepth = 0;
        conditions.clear();
        int start = at;
        if (text.startsWith("*", at)) {
            at++;
        } else if (at < end && Syntax.isNameChar(text.charAt(at))) {
            addName(NameHashes.tag(Syntax.lower(name())), true);
            count(1);
        }
        while (at < end && !endsCompound(text.charAt(at))) {
            if (!simple(text.charAt(at++)) || nameCount + conditions.size() > MAX_DEPTH) {
                return false;
            }
        }
        return at > start;
    }

    private static boolean endsCompound(char c) {
        return Syntax.isSpace(c) || c == '>' || c == '+' || c == '~';
    }

    private boolean simple(char mark) {
        return switch (mark) {
            case '.', '#' -> classOrId(mark);
            case '[' -> attribute(until(']'));
            case ':' -> pseudo();
            case '&' -> outer.isEmpty() ? pseudoClass("root") : anyOf(outer, true);
            default -> false;
        };
    }

    private boolean classOrId(char mark) {
        boolean valid = Syntax.startsName(text, at);
        int start = at;
        at = Syntax.afterName(text, at, end);
        addName(NameHashes.written(mark, text, start, at, quirks), true);
        count(mark == '#' ? ID : CLASS);
        return valid;
    }

    private boolean attribute(String inside) {
        int start = Syntax.skipSpace(inside, 0, inside.length());
        int nameEnd = Syntax.afterName(inside, start, inside.length());
        String name = Syntax.lower(Syntax.unescape(inside.substring(start, nameEnd)));
        String test = inside.substring(nameEnd).trim();
        return !name.isEmpty() && add(AttributeCondition.parse(name, test));
    }

    private boolean pseudo() {
        boolean element = text.startsWith(":", at);
        at += element ? 1 : 0;
        String name = Syntax.lower(name());
        String argument = null;
        if (text.startsWith("(", at)) {
            at++;
            argument = until(')');
        }
        if (element || OLD_PSEUDO_ELEMENTS.contains(name)) {
            target = name.equals("before") ? Target.BEFORE : name.equals("after") ? Target.AFTER : Target.OTHER;
            count(1);
            return PseudoClasses.isElement(name);
        }
        if (name.equals("scope") && !outer.isEmpty()) {
            return anyOf(outer, true);
        }
        return argument == null ? pseudoClass(name) : nesting < MAX_DEPTH / 4 && function(name, argument);
    }

    private boolean pseudoClass(String name) {
        long own = PseudoClasses.asName(name);
        if (own == 0) {
            return add(PseudoClasses.named(name));
        }
        addName(own, nameCount == 0);
        count(CLASS);
        return true;
    }

    private boolean function(String name, String argument) {
        return switch (name) {
            case "is", "-webkit-any" -> anyOf(inner(argument, null, true), true);
            case "where" -> anyOf(inner(argument, null, true), false);
            case "not" -> {
                List<Selector> list = inner(argument, null, false);
                yield !list.isEmpty() && add(list, true, (matcher, element) -> !matcher.matchesAny(list, element));
            }
            case "has" -> {
                List<Selector> list = inner(argument, ANCHOR, false);
                yield !list.isEmpty()
                        && !argument.contains(":has(")
                        && add(list, true, (matcher, element) -> matcher.has(list, element));
            }
            case "nth-child", "nth-last-child" -> nthChild(name, argument);
            default -> add(PseudoClasses.function(name, Syntax.lower(argument.trim())));
        };
    }

    private boolean nthChild(String name, String argument) {
        int of = argument.indexOf(" of ");
        if (of < 0) {
            return add(PseudoClasses.function(name, Syntax.lower(argument)));
        }
        List<Selector> list = inner(argument.substring(of + " of ".length()), null, false);
        IntPredicate wanted = PseudoClasses.places(Syntax.lower(argument.substring(0, of)));
        boolean fromEnd = name.equals("nth-last-child");
        count(CLASS);
        return wanted != null
                && !list.isEmpty()
                && add(
                        list,
                        true,
                        (matcher, element) -> matcher.matchesAny(list, element)
                                && wanted.test(matcher.placeAmong(list, element, fromEnd)));
    }

    private List<Selector> inner(String list, @Nullable Selector start, boolean forgiving) {
        List<Selector> selectors = new ArrayList<>(2);
        for (String part : Syntax.split(list, ',')) {
            Selector selector =
                    part.isEmpty() ? null : new SelectorParser(part, outer, nesting + 1, quirks).complex(start);
            if (selector != null && selector.target == Target.ELEMENT) {
                selectors.add(selector);
            } else if (!forgiving) {
                return List.of();
            }
        }
        return selectors;
    }

    private boolean anyOf(List<Selector> list, boolean counts) {
        // The name that a lone alternative needs lets the rule be indexed and filtered.
        if (list.size() == 1 && list.get(0).names.length > 0) {
            addName(list.get(0).names[0], nameCount == 0);
        }
        String attribute = list.size() == 1 ? list.get(0).attribute() : null;
        if (attribute != null) {
            conditions.add(AttributeCondition.presence(attribute));
        }
        return add(list, counts, (matcher, element) -> matcher.matchesAny(list, element));
    }

    private boolean add(List<Selector> list, boolean counts, Condition condition) {
        int highest = 0;
        for (Selector selector : list) {
            highest = Math.max(highest, selector.specificity);
            innerDepth = Math.max(innerDepth, selector.depth);
        }
        count(counts ? highest : 0);
        return conditions.add(condition);
    }

    private boolean add(@Nullable Condition condition) {
        count(CLASS);
        return condition != null && conditions.add(condition);
    }

    private void count(int weight) {
        specificity = Math.min(MAX_SPECIFICITY, specificity + weight);
    }

    private void addName(long name, boolean telling) {
        if (nameCount == names.length) {
            names = Arrays.copyOf(names, 2 * nameCount);
        }
        int place = telling ? 0 : nameCount;
        names[nameCount++] = names[place];
        names[place] = name;
    }

    private String name() {
        int start = at;
        at = Syntax.afterName(text, at, end);
        return Syntax.unescape(text.substring(start, at));
    }

    private String until(char closer) {
        int start = at;
        int stop = Syntax.find(text, closer, start, end);
        at = Math.min(end, stop + 1);
        return text.substring(start, stop);
    }
}
