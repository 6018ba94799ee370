package io.webextract.css;

import java.util.List;
import java.util.Set;
import org.jsoup.internal.StringUtil;
import org.jspecify.annotations.Nullable;

/** A test that an attribute is there, or of its value, such as {@code [class^="col-" i]}. */
record AttributeCondition(String name, char operator, String wanted, boolean ignoreCase) implements Selector.Condition {
    /** HTML compares the values of these without regard to case. */
    private static final Set<String> CASELESS = Set.of("type", "dir", "lang", "align", "rel", "target");

    private static final char PRESENT = ' ';

    static AttributeCondition presence(String name) {
        return new AttributeCondition(name, PRESENT, "", false);
    }

    /** Reads what follows the attribute's name. */
    static @Nullable AttributeCondition parse(String name, String test) {
        if (test.isEmpty()) {
            return presence(name);
        }
        int equals = test.indexOf('=');
        List<String> words = Syntax.words(test.substring(equals + 1));
        if (equals < 0 || equals > 1 || words.isEmpty() || words.size() > 2 || "=~|^$*".indexOf(test.charAt(0)) < 0) {
            return null;
        }
        String flag = words.size() == 2 ? Syntax.lower(words.get(1)) : "s";
        if (!(flag.equals("i") || flag.equals("s"))
                || !(Syntax.isString(words.get(0)) || Syntax.startsName(words.get(0), 0))) {
            return null;
        }
        boolean ignoreCase = words.size() == 2 ? flag.equals("i") : CASELESS.contains(name);
        String wanted = Syntax.unquote(words.get(0));
        return new AttributeCondition(name, test.charAt(0), ignoreCase ? Syntax.lower(wanted) : wanted, ignoreCase);
    }

    @Override
    public boolean holds(SelectorMatcher matcher, int element) {
        matcher.budget.spend(2);
        // Sheets often test the class attribute, which is at hand.
        String given = name.equals("class") ? matcher.tree.elements.className(element) : "";
        boolean present = !given.isEmpty() || matcher.tree.hasAttribute(element, name);
        if (!present || operator == PRESENT) {
            return present;
        }
        given = given.isEmpty() ? matcher.tree.elements.attr(element, name) : given;
        matcher.budget.spend(4 + (given.length() >> 3) * (1L + (wanted.length() >> 4)));
        String value = ignoreCase ? Syntax.lower(given) : given;
        return switch (operator) {
            case '=' -> value.equals(wanted);
            case '|' ->
                value.startsWith(wanted) && (value.length() == wanted.length() || value.charAt(wanted.length()) == '-');
            case '^' -> !wanted.isEmpty() && value.startsWith(wanted);
            case '$' -> !wanted.isEmpty() && value.endsWith(wanted);
            case '*' -> !wanted.isEmpty() && value.contains(wanted);
            default ->
                !wanted.isEmpty()
                        && wanted.indexOf(' ') < 0
                        && value.contains(wanted)
                        && (" " + StringUtil.normaliseWhitespace(value) + " ").contains(" " + wanted + " ");
        };
    }
}
