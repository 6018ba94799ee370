package io.webextract.forum.template;

import io.webextract.forum.template.Path.Step;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Makes the {@link Path} that says what some elements, and their ancestors, have in common. */
final class Paths {
    private static final int MOST_CLASSES = 2;
    private static final int LONGEST_NAME = 40;
    private static final int BODY_STEPS = 8;
    private static final int FIELD_STEPS = 4;

    private Paths() {}

    /** Places count only below the post's root, which is this many levels up: roots have any place in their list. */
    static TemplateSelector ofBodies(Page page, int[] bodies, int height) {
        Path path = common(page, bodies, BODY_STEPS, height, 2);
        Step own = path.steps().getFirst();
        String period = own.isNamed() || own.place() != 0 ? "" : period(page, bodies);
        return period.isEmpty() ? path : TemplateSelector.parse(path.css() + period);
    }

    /** Bare rows of text alternate with rows of bylines, and only their rhythm tells them apart. */
    private static String period(Page page, int[] bodies) {
        int[] places = new int[bodies.length];
        int found = 0;
        boolean skipsLike = false;
        int place = 1;
        for (int e = page.firstChild(page.parent(bodies[0]));
                e != Page.NONE && found < bodies.length;
                e = page.nextSibling(e), place++) {
            if (e == bodies[found]) {
                places[found++] = place;
            } else {
                skipsLike |= found > 0 && page.tag(e) == page.tag(bodies[0]);
            }
        }
        if (found < bodies.length || !skipsLike) {
            return "";
        }
        int step = places[1] - places[0];
        for (int i = 2; i < places.length; i++) {
            if (places[i] - places[i - 1] != step) {
                return "";
            }
        }
        return ":nth-child(" + step + "n+" + places[0] + ")";
    }

    /** A field is looked for inside one post, so less describes it. */
    static Path ofField(Page page, int[] fields) {
        return common(page, aligned(page, fields), FIELD_STEPS, FIELD_STEPS - 1, 2);
    }

    /** A member's name has a link where a guest's has none, and a recent time a span. The wrapper around both is meant. */
    private static int[] aligned(Page page, int[] fields) {
        int outer = fields[0];
        for (int e : fields) {
            outer = page.depth(e) < page.depth(outer) ? e : outer;
        }
        int[] aligned = fields.clone();
        for (int i = 0; i < aligned.length; i++) {
            int parent = page.parent(aligned[i]);
            if (!isLike(page, aligned[i], outer) && isLike(page, parent, outer)) {
                aligned[i] = parent;
            }
        }
        return aligned;
    }

    private static boolean isLike(Page page, int a, int b) {
        return a != Page.NONE && page.tag(a) == page.tag(b) && page.classNumber(a) == page.classNumber(b);
    }

    private static Path common(Page page, int[] elements, int mostSteps, int placedSteps, int names) {
        int[] level = elements.clone();
        List<Step> steps = new ArrayList<>();
        int named = 0;
        while (steps.size() < mostSteps && named < names && all(level, e -> e > 0)) {
            Step step = step(page, level, steps.size() < placedSteps);
            steps.add(step);
            named += step.isNamed() ? 1 : 0;
            for (int i = 0; i < level.length; i++) {
                level[i] = page.parent(level[i]);
            }
        }
        while (steps.size() > 1
                && !steps.getLast().isNamed()
                && (steps.getFirst().isNamed() || steps.getLast().tag().isEmpty())) {
            steps.removeLast();
        }
        return new Path(steps.isEmpty() ? List.of(new Step("", List.of(), "", 0)) : steps);
    }

    private static Step step(Page page, int[] elements, boolean mayPlace) {
        int first = elements[0];
        String tag = page.tagName(first);
        boolean oneTag = isPlainName(tag)
                && tag.indexOf('_') < 0
                && all(elements, e -> page.tagName(e).equals(tag));
        List<String> classes = sharedClasses(page, elements);
        String idPrefix = classes.isEmpty() ? sharedIdPrefix(page, elements) : "";
        boolean needsPlace = mayPlace && classes.isEmpty() && idPrefix.isEmpty();
        return new Step(oneTag ? tag : "", classes, idPrefix, needsPlace ? sharedPlace(page, elements) : 0);
    }

    private static List<String> sharedClasses(Page page, int[] elements) {
        String names = page.className(elements[0]);
        List<String> shared = new ArrayList<>(MOST_CLASSES);
        for (int from = 0, to; from < names.length() && shared.size() < MOST_CLASSES; from = to + 1) {
            to = from;
            while (to < names.length() && names.charAt(to) > ' ') {
                to++;
            }
            String name = names.substring(from, to);
            // With one element to go by, a number or a second class may belong to this post alone.
            boolean mayBeOwn = elements.length == 1 && (!shared.isEmpty() || endsInNumber(name));
            if (isPlainName(name)
                    && !mayBeOwn
                    && all(
                            elements,
                            e -> page.classNumber(e) == page.classNumber(elements[0])
                                    || Path.hasClass(page.className(e), name))) {
                shared.add(name);
            }
        }
        return shared;
    }

    private static boolean endsInNumber(String name) {
        return name.length() > 2
                && Character.isDigit(name.charAt(name.length() - 1))
                && Character.isDigit(name.charAt(name.length() - 2));
    }

    private static String sharedIdPrefix(Page page, int[] elements) {
        String id = page.id(elements[0]);
        int end = 0;
        while (end < id.length() && !Character.isDigit(id.charAt(end))) {
            end++;
        }
        String prefix = id.substring(0, end);
        return isPlainName(prefix) && all(elements, e -> page.id(e).startsWith(prefix)) ? prefix : "";
    }

    private static int sharedPlace(Page page, int[] elements) {
        int fromStart = Path.placeFromStart(page, elements[0]);
        int fromEnd = Path.placeFromEnd(page, elements[0]);
        if (all(elements, e -> Path.placeFromStart(page, e) == fromStart)) {
            return fromStart == 1 && all(elements, e -> page.nextSibling(e) == Page.NONE) ? 0 : fromStart;
        }
        return all(elements, e -> Path.placeFromEnd(page, e) == fromEnd) ? fromEnd : 0;
    }

    /** A name that needs no escaping in CSS. */
    private static boolean isPlainName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean isLetter = c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
            if (!isLetter && (i == 0 || !(c == '-' || (c >= '0' && c <= '9')))) {
                return false;
            }
        }
        return !name.isEmpty() && name.length() <= LONGEST_NAME;
    }

    private static boolean all(int[] elements, IntPredicate test) {
        for (int e : elements) {
            if (!test.test(e)) {
                return false;
            }
        }
        return true;
    }
}
