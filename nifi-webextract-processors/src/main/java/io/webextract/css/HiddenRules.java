package io.webextract.css;

import io.webextract.css.Claim.Kind;
import io.webextract.refusal.Refusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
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
    /** Sheets that need more work than this hide nothing. */
    private static final long STEPS = 5_000_000;

    /** One selector of a hiding rule. {@code own} is false where the name found is an ancestor's, as in {@code .menu ul}. */
    private record Hider(SheetClaim found, Selector selector, boolean own) {}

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

    /** Those rules, parsed, for the names that the page has. */
    private final Map<String, List<Hider>> hiders = new HashMap<>();

    /** The elements that a hiding rule matches. */
    private final Map<Integer, Winners> hidden = new HashMap<>();

    private final Set<Kind> kindsUsed = EnumSet.noneOf(Kind.class);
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
        List<Claim> claims = Claim.allInAttribute(style);
        return claims.isEmpty() ? null : new Winners().with(claims);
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
            rules.hidden.forEach(
                    (e, winners) -> verdicts.accept(e, winners.with(Claim.allInAttribute(elements.attr(e, "style")))));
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
                new SheetExcerpt(text, sheets.isEmpty() ? 0 : sheets.getLast().end(), budget);
        sheets.add(sheet);
        for (Claim claim : sheet.claims) {
            SheetClaim found = claim.hides() ? sheet.withRule(claim) : null;
            if (found != null) {
                budget.spend(found.rule.selectorEnd - found.rule.selectorStart);
                SelectorFilter.forLastNames(found.rule, name -> {
                    hidingNames.addAll(name);
                    List<SheetClaim> named = hiding.computeIfAbsent(name, key -> new ArrayList<>(2));
                    if (named.isEmpty() || named.getLast() != found) {
                        named.add(found);
                    }
                });
            }
        }
    }

    private void hideByNames() {
        List<@Nullable List<Hider>> byClasses = new ArrayList<>(Collections.nCopies(elements.classCount(), null));
        for (int e = 0; e < elements.size(); e++) {
            List<Hider> named = byClasses.get(elements.classNumber(e));
            if (named == null) {
                named = hidersOf('.', elements.className(e));
                byClasses.set(elements.classNumber(e), named);
            }
            hide(e, named);
            if (!elements.id(e).isEmpty()) {
                hide(e, hidersOf('#', elements.id(e)));
            }
        }
    }

    private List<Hider> hidersOf(char mark, String names) {
        List<Hider> all = new ArrayList<>();
        for (int start = 0; start < names.length(); ) {
            int end = NameHashes.classEnd(names, start);
            if (hidingNames.mayHave(names, start, end)) {
                all.addAll(
                        hiders.computeIfAbsent(String.valueOf(mark).concat(names.substring(start, end)), this::parse));
                budget.spend(all.size());
            }
            start = end + 1;
        }
        return all;
    }

    private List<Hider> parse(String markedName) {
        String name = markedName.substring(1);
        long hash = NameHashes.marked(markedName.charAt(0), name);
        List<Hider> parsed = new ArrayList<>();
        for (SheetClaim found : hiding.getOrDefault(name, List.of())) {
            for (Selector selector : found.applies() ? found.rule.selectors(false) : List.<Selector>of()) {
                budget.spend(4L + selector.depth);
                boolean own = selector.needs(hash);
                if (selector.target == Selector.Target.ELEMENT
                        && (own || (selector.names.length > 0 && selector.needsOnLeft(hash)))) {
                    parsed.add(new Hider(found, selector, own));
                }
            }
        }
        return parsed;
    }

    private void hide(int e, List<Hider> named) {
        for (int i = 0; i < named.size(); i++) {
            Hider hider = named.get(i);
            Selector selector = hider.selector();
            budget.spend(hider.own() ? 24 : 24 + tree.end(e) - e);
            if (hider.own() && (selector.isPlain() || matcher.matches(selector, e))) {
                note(e, selector, hider.found());
            }
            for (int inner = e + 1; !hider.own() && inner < tree.end(e); inner++) {
                if (NameHashes.tag(elements.tagName(inner)) == selector.names[0] && matcher.matches(selector, inner)) {
                    note(inner, selector, hider.found());
                }
            }
        }
    }

    private void note(int e, Selector selector, SheetClaim found) {
        hidden.computeIfAbsent(e, key -> new Winners()).offer(found.claim, found.priority(selector));
        kindsUsed.add(found.claim.kind());
    }

    /** Finds the rules that show a hidden element again, and those that say whether a clip or an offset applies. */
    private void showAgain() {
        Set<Kind> wanted = EnumSet.noneOf(Kind.class);
        kindsUsed.forEach(kind -> wanted.addAll(kind.deciders()));
        NameFilter near = namesNearHidden();
        Map<Long, List<Integer>> byName = hiddenByName();
        for (SheetExcerpt sheet : sheets) {
            for (Claim claim : sheet.showing(wanted)) {
                SheetClaim found = sheet.withRule(claim);
                if (found != null
                        && SelectorFilter.mayMatch(found.rule, near)
                        && (SelectorFilter.asksMoreThanTags(found.rule)
                                || claim.isImportant()
                                || claim.kind() == Kind.POSITION)) {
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
}
