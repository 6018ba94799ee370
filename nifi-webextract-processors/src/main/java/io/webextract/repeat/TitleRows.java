package io.webextract.repeat;

import io.webextract.fields.LinkShape;
import io.webextract.page.Hiding;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.repeat.LinkGroups.Anchor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/** Finds a page's main list of titles, such as a board's threads, among its menus, names and side lists. */
public final class TitleRows {
    private static final int FULL_TITLE = 30;
    private static final double HIGHEST_ROW_SCORE = FULL_TITLE * 1.3 * 4 * 2;
    private static final int SUMMARY = 160;
    private static final long FURNITURE =
            Hint.mask(Hint.NAVIGATION, Hint.FOOTER, Hint.BREADCRUMB, Hint.PAGER, Hint.WIDGET, Hint.RELATED);

    private final Page page;
    private final TreeMap<Integer, LinkRow> rows = new TreeMap<>();

    private TitleRows(Page page) {
        this.page = page;
    }

    /** The rows in page order; none if the page has no links. */
    public static List<LinkRow> of(Page page) {
        return new TitleRows(page).find();
    }

    private List<LinkRow> find() {
        List<List<Anchor>> groups = LinkGroups.of(page).stream()
                .map(group -> group.stream().filter(this::mayBeTitle).toList())
                .filter(group -> !group.isEmpty())
                .toList();
        List<Anchor> best = List.of();
        List<LinkRow> bestRows = List.of();
        double bestScore = 0;
        for (List<Anchor> group : groups) {
            if (group.size() * HIGHEST_ROW_SCORE <= bestScore) {
                continue;
            }
            List<LinkRow> found = LinkRows.of(page, group);
            double score = score(group.getFirst(), found);
            if (score > bestScore) {
                best = group;
                bestRows = found;
                bestScore = score;
            }
        }
        if (best.isEmpty()) {
            return List.of();
        }
        List<LinkRow> full = bestRows.stream().filter(row -> richness(row) > 2).toList();
        List<LinkRow> kept = 5 * full.size() >= 4 * bestRows.size() ? full : bestRows;
        kept.forEach(row -> rows.put(row.start(), row));
        int model = kept.getFirst().link();
        widen(
                groups,
                best.stream()
                        .filter(anchor -> anchor.link() == model)
                        .findFirst()
                        .orElseThrow(),
                kept);
        return List.copyOf(rows.values());
    }

    private boolean mayBeTitle(Anchor anchor) {
        int hider = page.hider(anchor.link());
        return page.textLength(anchor.link()) > 0
                && (hider == Page.NONE
                        || page.hiding(hider) == Hiding.NOSCRIPT
                        || page.hiding(hider) == Hiding.INVISIBLE);
    }

    private double score(Anchor sample, List<LinkRow> found) {
        double score = 0;
        Set<String> seen = new HashSet<>();
        for (LinkRow row : found) {
            // A link's first words are enough to tell "Reply" on every row from titles.
            boolean isNew = page.firstRun(row.link()) == page.endRun(row.link()) || seen.add(longestRun(row.link()));
            score += isNew ? titleWeight(row.link()) * richness(row) : 0;
        }
        LinkShape shape = sample.shape();
        if (!sample.isElsewhere() && sample.isPerson() && !shape.has(LinkShape.Word.THREAD)) {
            return score / 8;
        }
        boolean isFurniture = (page.inheritedHints(sample.link()) & FURNITURE) != 0;
        return score * (shape.has(LinkShape.Word.THREAD) ? 2 : 1) * (isFurniture ? 0.5 : 1);
    }

    private String longestRun(int link) {
        int longest = page.firstRun(link);
        for (int run = longest; run < page.endRun(link); run++) {
            longest = page.runs().length(run) > page.runs().length(longest) ? run : longest;
        }
        return page.runs().raw(longest);
    }

    private double titleWeight(int link) {
        Lines lines = page.lines();
        int line = page.firstLine(link);
        if (line == page.endLine(link)) {
            return 0;
        }
        double perCharacter = 1 + (2.0 * lines.wide(line) - 2.0 * lines.digits(line)) / Math.max(1, lines.length(line));
        boolean wrapsRow = page.endLine(link) - line > 1;
        double weight = page.textLength(link) * (wrapsRow ? 1 : Math.max(0.1, perCharacter));
        boolean isMarked = page.tag(page.block(link)).headingLevel() > 0
                || page.has(link, Hint.TITLE)
                || page.has(page.parent(link), Hint.TITLE);
        return Math.min(weight, FULL_TITLE) * (isMarked ? 1.3 : 1) * (weight > SUMMARY && !wrapsRow ? 0.6 : 1);
    }

    /** A thread's row has figures beside its title, where a menu's has nothing. */
    private double richness(LinkRow row) {
        Lines lines = page.lines();
        int first = row.firstLine(page);
        int end = Math.min(row.endLine(page), first + 40);
        int withDigits = 0;
        for (int line = first; line < end; line++) {
            withDigits += lines.digits(line) > 0 && line != page.firstLine(row.link()) ? 1 : 0;
        }
        return 1 + Math.min(1, end - first - 1) + Math.min(2, withDigits);
    }

    /** Adds the rows that the best group missed: those with an odd address, and pinned ones in a list of their own. */
    private void widen(List<List<Anchor>> groups, Anchor sample, List<LinkRow> found) {
        LinkRow model = found.getFirst();
        int container =
                page.commonAncestor(page.parent(model.start()), found.getLast().start());
        int rise = page.depth(model.link()) - page.depth(model.start());
        var strays = new ArrayList<Anchor>();
        for (List<Anchor> group : groups) {
            for (Anchor anchor : group) {
                boolean isOdd = anchor.path() == sample.path()
                        && page.contains(container, anchor.link())
                        && (sample.isElsewhere() || sameFolder(anchor.href(), sample.href()));
                boolean isApart = anchor.form() == sample.form() && isApart(anchor, sample, container);
                if ((isOdd || isApart) && !isTaken(anchor.link())) {
                    strays.add(anchor);
                }
            }
        }
        strays.sort(Comparator.comparingDouble(anchor -> -titleWeight(anchor.link())));
        for (Anchor anchor : strays) {
            if (!isTaken(anchor.link())) {
                add(
                        anchor,
                        anchor.path() == sample.path() ? page.depth(model.start()) : page.depth(anchor.link()) - rise,
                        model);
            }
        }
    }

    private boolean isApart(Anchor anchor, Anchor sample, int container) {
        int link = anchor.link();
        boolean isNear = page.contains(Math.max(0, page.parent(container)), link);
        boolean isPinned = (page.inheritedHints(link) & Hint.PINNED.bit()) != 0;
        boolean sameLook = page.className(link).equals(page.className(sample.link()))
                && page.tag(page.block(link)) == page.tag(page.block(sample.link()))
                && page.className(page.block(link)).isEmpty()
                        == page.className(page.block(sample.link())).isEmpty();
        return sameStart(anchor.href(), sample.href())
                && (page.contains(container, link) || (isNear && (isPinned || (sameLook && link < container))));
    }

    /** Whether two addresses agree in their host and their first folder. */
    private static boolean sameFolder(String one, String other) {
        int pathStart = Math.max(LinkShape.pathStart(one), LinkShape.pathStart(other));
        return one.regionMatches(0, other, 0, Math.max(pathStart, other.indexOf('/', pathStart + 1)));
    }

    /** Whether two addresses agree up to their first digit, or through their last slash. */
    private static boolean sameStart(String one, String other) {
        int index = 0;
        while (index < Math.min(one.length(), other.length()) && one.charAt(index) == other.charAt(index)) {
            index++;
        }
        boolean atId = index < Math.min(one.length(), other.length())
                && Character.isDigit(one.charAt(index))
                && Character.isDigit(other.charAt(index));
        return atId || (index > 1 && one.lastIndexOf('?') < 0 && one.lastIndexOf('/', one.length() - 2) < index);
    }

    private void add(Anchor anchor, int depth, LinkRow model) {
        int start = anchor.link();
        while (page.depth(start) > Math.max(1, depth) && isFree(page.parent(start))) {
            start = page.parent(start);
        }
        int end = page.end(start);
        for (int part = page.end(model.start());
                part < model.end() && end < page.end(page.parent(start)) && isFree(end);
                part = page.end(part)) {
            end = page.end(end);
        }
        rows.put(start, new LinkRow(anchor.link(), start, end));
    }

    private boolean isFree(int element) {
        Integer next = rows.ceilingKey(element);
        return next == null || next >= page.end(element);
    }

    private boolean isTaken(int link) {
        var before = rows.floorEntry(link);
        return before != null && before.getValue().contains(link);
    }
}
