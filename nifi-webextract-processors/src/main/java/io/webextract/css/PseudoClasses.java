package io.webextract.css;

import io.webextract.css.Selector.Condition;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The pseudo-classes that hold no selector, as they stand on a page that has just loaded and that nobody touches. */
final class PseudoClasses {
    private static final Condition NEVER = (matcher, element) -> false;

    private static final Set<String> INACTIVE = Set.copyOf(Syntax.words("""
            hover active focus focus-within focus-visible visited target target-current indeterminate default in-range
            out-of-range autofill user-invalid user-valid fullscreen modal picture-in-picture popover-open host past future
            active-view-transition window-inactive -webkit-autofill -webkit-full-screen -webkit-drag -webkit-full-page-media"""));

    private static final Set<String> ELEMENTS = Set.copyOf(Syntax.words("""
            before after first-letter first-line marker placeholder selection backdrop file-selector-button cue part slotted
            highlight target-text spelling-error grammar-error details-content picker picker-icon checkmark column
            scroll-marker scroll-marker-group scroll-button"""));

    private static final Set<String> CONTROLS =
            Set.of("input", "button", "select", "textarea", "option", "optgroup", "fieldset");

    private PseudoClasses() {}

    /** The name that an element must have to be in this pseudo-class, if one stands for it; else 0. */
    static long asName(String name) {
        return name.equals("root") || name.equals("scope")
                ? NameHashes.ROOT
                : INACTIVE.contains(name) ? NameHashes.NEVER : 0;
    }

    /** Null for a name that browsers do not know, which voids the rule. */
    static @Nullable Condition named(String name) {
        return switch (name) {
            case "first-child" -> (matcher, element) -> matcher.tree.previous(element) < 0;
            case "last-child" -> (matcher, element) -> matcher.tree.next(element) < 0;
            case "only-child" ->
                (matcher, element) -> matcher.tree.previous(element) < 0 && matcher.tree.next(element) < 0;
            case "first-of-type" -> nth("1", true, false);
            case "last-of-type" -> nth("1", true, true);
            case "only-of-type" ->
                (matcher, element) ->
                        matcher.tree.place(element, true, false) == 1 && matcher.tree.place(element, true, true) == 1;
            case "empty" -> (matcher, e) -> matcher.tree.elements.node(e).childNodeSize() == 0;
            case "link", "any-link", "-webkit-any-link" ->
                (matcher, e) -> matcher.tree.elements.tagName(e).equals("a") && matcher.tree.hasAttribute(e, "href");
            case "open" -> (matcher, e) -> matcher.tree.hasAttribute(e, name);
            case "checked" -> onControl(element -> element.hasAttr("checked") || element.hasAttr("selected"));
            case "disabled", "required" -> onControl(element -> element.hasAttr(name));
            case "enabled" -> onControl(element -> !element.hasAttr("disabled"));
            case "optional" -> onControl(element -> !element.hasAttr("required"));
            case "valid" -> onControl(element -> !lacksValue(element));
            case "invalid" -> onControl(PseudoClasses::lacksValue);
            case "read-write" -> on(PseudoClasses::isEditable);
            case "read-only" -> on(element -> !isEditable(element));
            case "placeholder-shown" ->
                on(element ->
                        element.hasAttr("placeholder") && element.attr("value").isEmpty());
            case "defined" -> (matcher, e) -> matcher.tree.elements.tagName(e).indexOf('-') < 0;
            default -> null;
        };
    }

    /** Whether browsers know the pseudo-element. They accept any name with their own prefix. */
    static boolean isElement(String name) {
        return ELEMENTS.contains(name) || name.startsWith("-webkit-") || name.startsWith("view-transition");
    }

    static @Nullable Condition function(String name, String argument) {
        return switch (name) {
            case "nth-child" -> nth(argument, false, false);
            case "nth-last-child" -> nth(argument, false, true);
            case "nth-of-type" -> nth(argument, true, false);
            case "nth-last-of-type" -> nth(argument, true, true);
            case "lang" -> inherited("lang", Syntax.unquote(argument), "");
            case "dir" -> inherited("dir", argument, "ltr");
            case "host", "host-context", "state" -> NEVER;
            default -> null;
        };
    }

    private static Condition on(Predicate<Element> test) {
        return (matcher, element) -> test.test(matcher.tree.element(element));
    }

    private static Condition onControl(Predicate<Element> test) {
        return (matcher, e) ->
                CONTROLS.contains(matcher.tree.elements.tagName(e)) && test.test(matcher.tree.element(e));
    }

    private static boolean lacksValue(Element control) {
        return control.hasAttr("required") && control.attr("value").isEmpty() && control.childNodeSize() == 0;
    }

    private static boolean isEditable(Element element) {
        return (element.nameIs("input") || element.nameIs("textarea"))
                ? !element.hasAttr("readonly") && !element.hasAttr("disabled")
                : element.hasAttr("contenteditable");
    }

    private static Condition inherited(String attribute, String wanted, String otherwise) {
        var test = new AttributeCondition(attribute, '|', wanted, true);

        return (matcher, element) -> {
            for (int e = element; e >= 0; e = matcher.tree.parent(e)) {
                matcher.budget.spend(1);
                if (matcher.tree.hasAttribute(e, attribute)) {
                    return test.holds(matcher, e);
                }
            }
            return wanted.equals(otherwise);
        };
    }

    private static @Nullable Condition nth(String argument, boolean ofType, boolean fromEnd) {
        IntPredicate wanted = places(argument);
        return wanted == null ? null : (matcher, element) -> wanted.test(matcher.tree.place(element, ofType, fromEnd));
    }

    /** The places that a formula such as {@code 2n+1} picks; null if it is none. */
    static @Nullable IntPredicate places(String argument) {
        String formula =
                String.join("", Syntax.words(argument)).replace("odd", "2n+1").replace("even", "2n");
        int n = formula.indexOf('n');
        String factor = formula.substring(0, Math.max(0, n));
        float a = n < 0
                ? 0
                : Calculation.number(
                        factor.isEmpty() || factor.equals("-") || factor.equals("+") ? factor + "1" : factor);
        float b = n >= 0 && n + 1 == formula.length() ? 0 : Calculation.number(formula.substring(n + 1));
        if (Float.isNaN(a + b)) {
            return null;
        }
        int step = (int) a;
        int offset = (int) b;
        return place -> {
            int distance = place - offset;
            return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0;
        };
    }
}
