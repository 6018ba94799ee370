package io.webextract.css;

import io.webextract.refusal.Refusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Which elements a page's embedded sheets and style attributes hide, for the jobs that need no layout. It costs a small
 * part of a cascade: a rule that hides is parsed only if it names a class or an id of the page, and one that shows only
 * if something is hidden in its way.
 */
public final class HiddenRules {
    /** Past this much work, sheets hide nothing more. */
    private static final long STEPS = 5_000_000;

    private static final Concealment[] WAYS = Concealment.values();

    /** A claim that applies to an element. */
    private record Matched(Claim claim, long priority) {}

    /** Is told how an element is hidden, or null if a stronger rule shows it again. */
    @FunctionalInterface
    public interface Verdicts {
        void accept(int element, @Nullable Concealment way);
    }

    private final Budget budget = new Budget(STEPS);
    private final List<SheetExcerpt> sheets = new ArrayList<>();

    /** The hiding rules, by the last class or id of each of their selectors. */
    private final Map<String, List<SheetClaim>> hiding = new HashMap<>();

    private final NameFilter hidingNames = new NameFilter();
    private final Map<String, Boolean> opening = new HashMap<>();

    /** The elements that a hiding rule matches, with what is claimed of each. */
    private final Map<Integer, List<Matched>> hidden = new HashMap<>();

    private final Set<Concealment> waysUsed = EnumSet.noneOf(Concealment.class);
    private final Elements elements;
    private final ElementTree tree;
    private final SelectorMatcher matcher;

    private HiddenRules(Elements elements) {
        this.elements = elements;
        tree = new ElementTree(elements, false);
        matcher = new SelectorMatcher(tree, budget);
    }

    /** How a style attribute alone hides its element, or null. */
    public static @Nullable Concealment byAttribute(String style) {
        return verdict(List.of(), style);
    }

    /**
     * Judges the elements that the page's embedded sheets may hide, their style attributes included.
     *
     * @param styles the page's style elements and links; those inside {@code noscript} do not count
     */
    public static void judge(List<Element> styles, Elements elements, Verdicts verdicts) {
        var rules = new HiddenRules(elements);
        try {
            for (Element style : styles) {
                if (counts(style)) {
                    rules.read(PageSheets.textOf(style));
                }
            }
            if (!rules.hiding.isEmpty()) {
                rules.hideByNames();
            }
            if (!rules.hidden.isEmpty()) {
                rules.showAgain();
            }
            rules.hidden.forEach((e, claims) -> verdicts.accept(e, verdict(claims, elements.attr(e, "style"))));
        } catch (Refusal outOfBudget) {
            // Text that is wrongly taken as shown does less harm than a refused page.
        }
    }

    private static boolean counts(Element style) {
        Element parent = style.parent();
        return style.nameIs("style") && (parent == null || !parent.nameIs("noscript")) && PageSheets.applies(style);
    }

    private void read(String text) {
        var sheet =
                new SheetExcerpt(text, sheets.isEmpty() ? 0 : sheets.getLast().end(), opening, budget);
        sheets.add(sheet);
        for (Claim claim : sheet.claims) {
            SheetClaim found = claim.hides() ? sheet.withRule(claim) : null;
            if (found != null) {
                budget.spend(found.rule.selectorEnd - found.rule.selectorStart);
                SelectorFilter.forLastNames(found.rule, name -> {
                    hidingNames.addAll(name);
                    hiding.computeIfAbsent(name, key -> new ArrayList<>(2)).add(found);
                });
            }
        }
    }

    private void hideByNames() {
        boolean[] harmless = new boolean[elements.classCount()];
        for (int e = 0; e < elements.size(); e++) {
            int classes = elements.classNumber(e);
            harmless[classes] = harmless[classes] || !hideByClasses(e, elements.className(e));
            String id = elements.id(e);
            if (!id.isEmpty() && hidingNames.mayHave(id, 0, id.length())) {
                hideByName(e, '#', id);
            }
        }
    }

    /** False if no hiding rule names any of the classes. */
    private boolean hideByClasses(int e, String classes) {
        boolean named = false;
        for (int start = 0; start < classes.length(); ) {
            int end = Names.classEnd(classes, start);
            if (hidingNames.mayHave(classes, start, end)) {
                named = true;
                hideByName(e, '.', classes.substring(start, end));
            }
            start = end + 1;
        }
        return named;
    }

    private void hideByName(int e, char mark, String name) {
        for (SheetClaim found : hiding.getOrDefault(name, List.of())) {
            budget.spend(20);
            if (found.applies()) {
                for (Selector selector : found.rule.selectors(false)) {
                    budget.spend(selector.depth);
                    if (selector.target == Selector.Target.ELEMENT) {
                        hideFrom(e, Names.marked(mark, name), selector, found);
                    }
                }
            }
        }
    }

    /** The name is the subject's own, or an ancestor's as in {@code .menu ul}. */
    private void hideFrom(int e, long name, Selector selector, SheetClaim found) {
        budget.spend(4);
        if (selector.needs(name)) {
            if (selector.isPlain() || matcher.matches(selector, e)) {
                note(e, selector, found);
            }
        } else if (selector.names.length > 0 && selector.needsOnLeft(name)) {
            budget.spend(tree.end(e) - e);
            for (int inner = e + 1; inner < tree.end(e); inner++) {
                if (Names.tag(elements.tagName(inner)) == selector.names[0] && matcher.matches(selector, inner)) {
                    note(inner, selector, found);
                }
            }
        }
    }

    private void note(int e, Selector selector, SheetClaim found) {
        hidden.computeIfAbsent(e, key -> new ArrayList<>(2)).add(new Matched(found.claim, found.priority(selector)));
        waysUsed.add(found.claim.way());
    }

    private void showAgain() {
        NameFilter near = namesNearHidden();
        Map<Long, List<Integer>> byName = hiddenByName();
        for (SheetExcerpt sheet : sheets) {
            for (Claim claim : sheet.claims) {
                SheetClaim found = !claim.hides() && waysUsed.contains(claim.way()) ? sheet.withRule(claim) : null;
                if (found != null
                        && SelectorFilter.mayMatch(found.rule, near)
                        && (SelectorFilter.asksMoreThanTags(found.rule) || claim.isImportant())) {
                    show(found, byName);
                }
            }
        }
    }

    /** The names of the hidden elements, of their ancestors and of the sibling before each. */
    private NameFilter namesNearHidden() {
        var near = new BitSet();
        for (int element : hidden.keySet()) {
            for (int e = element; e >= 0 && !near.get(e); e = tree.parent(e)) {
                near.set(e);
            }
            near.set(Math.max(0, tree.previous(element)));
        }
        var names = new NameFilter();
        for (int e = near.nextSetBit(0); e >= 0; e = near.nextSetBit(e + 1)) {
            names.addAll(elements.className(e));
            names.addAll(elements.id(e));
        }
        return names;
    }

    private Map<Long, List<Integer>> hiddenByName() {
        Map<Long, List<Integer>> byName = new HashMap<>();
        for (int e : hidden.keySet()) {
            for (int i = tree.namesStart(e); i < tree.namesEnd(e); i++) {
                byName.computeIfAbsent(tree.name(i), key -> new ArrayList<>(2)).add(e);
            }
        }
        return byName;
    }

    private void show(SheetClaim found, Map<Long, List<Integer>> byName) {
        budget.spend(found.rule.selectorCost());
        for (Selector selector : found.rule.selectors(false)) {
            if (selector.target != Selector.Target.ELEMENT) {
                continue;
            }
            for (int e :
                    selector.names.length == 0 ? hidden.keySet() : byName.getOrDefault(selector.names[0], List.of())) {
                if (matcher.matches(selector, e) && found.applies()) {
                    note(e, selector, found);
                }
            }
        }
    }

    private static @Nullable Concealment verdict(List<Matched> matching, String style) {
        List<Claim> inline = style.isEmpty() ? List.of() : Claim.allInAttribute(style);
        for (int i = 0; i < WAYS.length && !(matching.isEmpty() && inline.isEmpty()); i++) {
            if (hides(WAYS[i], matching, inline)) {
                return WAYS[i];
            }
        }
        return null;
    }

    private static boolean hides(Concealment way, List<Matched> matching, List<Claim> inline) {
        Matched strongest = null;
        for (Matched candidate : matching) {
            if (candidate.claim().way() == way && (strongest == null || candidate.priority() > strongest.priority())) {
                strongest = candidate;
            }
        }
        Claim winner = strongest == null ? null : strongest.claim();
        for (Claim claim : inline) {
            winner = claim.way() == way && (winner == null || claim.isImportant() || !winner.isImportant())
                    ? claim
                    : winner;
        }
        return winner != null && winner.hides();
    }
}
