package io.webextract.forum.template;

import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A chain of child steps, such as {@code div.post > div:nth-child(2) > [id^=text]}. It is matched on the page's arrays,
 * since jsoup counts an element's siblings anew each time and a thread can have 20,000.
 *
 * @param steps from the element itself upwards
 */
record Path(List<Step> steps) implements TemplateSelector {
    /** Places among siblings are told up to this one. */
    static final int LAST_PLACE = 12;

    /**
     * One element's description. An empty string asks for nothing.
     *
     * @param place 1 for the first child, -1 for the last, 0 for any
     */
    record Step(String tag, List<String> classes, String idPrefix, int place) {
        boolean isNamed() {
            return !classes.isEmpty() || !idPrefix.isEmpty();
        }

        boolean matches(Page page, int e) {
            if (!tag.isEmpty() && !page.tagName(e).equals(tag)) {
                return false;
            }
            for (int i = 0; i < classes.size(); i++) {
                if (!hasClass(page.className(e), classes.get(i))) {
                    return false;
                }
            }
            return page.id(e).startsWith(idPrefix)
                    && (place == 0 || place == (place > 0 ? placeFromStart(page, e) : placeFromEnd(page, e)));
        }

        private void appendTo(StringBuilder css) {
            css.append(tag.isEmpty() && !isNamed() ? "*" : tag);
            classes.forEach(name -> css.append('.').append(name));
            if (!idPrefix.isEmpty()) {
                css.append("[id^=").append(idPrefix).append(']');
            }
            if (place != 0) {
                css.append(place > 0 ? ":nth-child(" : ":nth-last-child(")
                        .append(Math.abs(place))
                        .append(')');
            }
        }
    }

    /** Kept apart so that only a run that reads a template pays for compiling it. */
    private static final class Syntax {
        static final Pattern STEP = Pattern.compile("(?:\\*|([a-z][a-z0-9-]*+))?((?:\\.[A-Za-z_][\\w-]*+){0,8})"
                + "(?:\\[id\\^=([A-Za-z_][\\w-]*+)])?(?::nth-(last-)?child\\(([1-9]|1[0-2])\\))?");
    }

    /** Null if the selector is anything but such a chain. */
    static @Nullable Path parse(String css) {
        List<Step> steps = new ArrayList<>();
        for (String part : css.split(" > ", -1)) {
            Matcher step = Syntax.STEP.matcher(part);
            if (part.isEmpty() || !step.matches()) {
                return null;
            }
            String classes = step.group(2);
            int place = step.group(5) == null ? 0 : Integer.parseInt(step.group(5));
            steps.addFirst(new Step(
                    step.group(1) == null ? "" : step.group(1),
                    classes.isEmpty() ? List.of() : List.of(classes.substring(1).split("\\.")),
                    step.group(3) == null ? "" : step.group(3),
                    step.group(4) == null ? place : -place));
        }
        return new Path(steps);
    }

    @Override
    public String css() {
        var css = new StringBuilder();
        for (Step step : steps.reversed()) {
            step.appendTo(css.isEmpty() ? css : css.append(" > "));
        }
        return css.toString();
    }

    @Override
    public IntPredicate on(Page page) {
        // Few elements have the first class, and each class string need be searched only once.
        List<String> classes = steps.getFirst().classes();
        boolean[] lacksClass = new boolean[page.classCount()];
        return element -> {
            int number = page.classNumber(element);
            if (!classes.isEmpty() && (lacksClass[number] || !hasClass(page.className(element), classes.getFirst()))) {
                lacksClass[number] = true;
                return false;
            }
            int e = element;
            for (int i = 0; i < steps.size(); i++, e = page.parent(e)) {
                if (e == Page.NONE || !steps.get(i).matches(page, e)) {
                    return false;
                }
            }
            return true;
        };
    }

    static boolean hasClass(String names, String name) {
        for (int at = names.indexOf(name); at >= 0; at = names.indexOf(name, at + 1)) {
            int end = at + name.length();
            if ((at == 0 || names.charAt(at - 1) <= ' ') && (end == names.length() || names.charAt(end) <= ' ')) {
                return true;
            }
        }
        return false;
    }

    /** From 1, or 0 beyond {@link #LAST_PLACE}. */
    static int placeFromStart(Page page, int e) {
        int child = e == 0 ? 0 : page.firstChild(page.parent(e));
        for (int place = 1; place <= LAST_PLACE; place++, child = page.nextSibling(child)) {
            if (child == e) {
                return place;
            }
        }
        return 0;
    }

    /** From -1, or 0 beyond {@link #LAST_PLACE}. */
    static int placeFromEnd(Page page, int e) {
        int child = e;
        for (int place = 1; place <= LAST_PLACE; place++) {
            child = page.nextSibling(child);
            if (child == Page.NONE) {
                return -place;
            }
        }
        return 0;
    }
}
