package io.webextract.forum.posts;

import io.webextract.forum.posts.Group.Route;
import io.webextract.forum.survey.KeyTable;
import io.webextract.forum.survey.Labels;
import io.webextract.forum.survey.Paragraphs;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the groups that the {@link Routes} lead to, without those that cannot be bodies. */
final class Groups {
    private static final int MOST_PARTS = 8;
    private static final int LONGEST_BYLINE = 100;
    private static final int LONGEST_DATE = 24;

    /** A body has at least this share of text that is neither repeated nor linked. */
    private static final double MIN_FRESH_SHARE = 0.2;

    private static final double MOST_PIECES = 0.05;

    private final Survey survey;
    private final Page page;
    private final float leastShare;
    private final List<Group> groups = new ArrayList<>();
    private final Map<Long, Integer> byContent = new HashMap<>();
    /** The promise of the best list so far. */
    private float best;

    /** @param leastShare a list needs this share of the promise of the best */
    Groups(Survey survey, float leastShare) {
        this.survey = survey;
        this.leastShare = leastShare;
        page = survey.page();
    }

    /** The most promising first. */
    List<Group> ranked() {
        List<Group> ranked = new ArrayList<>(groups);
        ranked.sort((a, b) -> Float.compare(b.promise(), a.promise()));
        return ranked;
    }

    /** Adds a group for each key that several of the elements have, from the most promising down. */
    void collect(int[] elements, long[] keys, Route route) {
        KeyTable table = new KeyTable(elements.length);
        int[] previous = new int[elements.length];
        int[] last = new int[elements.length];
        int[] sizes = new int[elements.length];
        float[] promises = new float[elements.length];
        for (int i = 0; i < elements.length; i++) {
            int key = table.numberOf(keys[elements[i]]);
            previous[i] = last[key];
            last[key] = i;
            sizes[key]++;
            promises[key] += survey.promise(elements[i]);
        }
        for (int key : byFallingPromise(promises, sizes, table.size())) {
            if (promises[key] < leastShare * best) {
                return;
            }
            int[] members = new int[sizes[key]];
            for (int at = members.length - 1, i = last[key]; at >= 0; at--, i = previous[i]) {
                members[at] = elements[i];
            }
            if (mayBeBodies(members) && (route.readsClasses() || !mixesParts(members))) {
                best = Math.max(best, promises[key]);
                add(new Group(withoutSignatures(members), route.bit(), promises[key]));
            }
        }
    }

    /** The keys of several elements. Of two that promise alike the earlier comes first, which is the outer wrapper. */
    private int[] byFallingPromise(float[] promises, int[] sizes, int keys) {
        long[] order = new long[keys];
        int count = 0;
        for (int key = 0; key < keys; key++) {
            if (sizes[key] > 1 && promises[key] > leastShare * best) {
                order[count++] = (long) -Float.floatToRawIntBits(promises[key]) << Integer.SIZE | key;
            }
        }
        Arrays.sort(order, 0, count);
        int[] sorted = new int[count];
        Arrays.setAll(sorted, i -> (int) order[i]);
        return sorted;
    }

    void addAlone(int e) {
        int text = survey.text(e);
        if (survey.fresh(e) > MIN_FRESH_SHARE * text
                && text != survey.text(page.parent(e))
                && !isPartOfProse(e)
                && !isFurniture(e)) {
            add(new Group(new int[] {e}, Route.ALONE.bit(), survey.promise(e)));
        }
    }

    /** A time by itself, a button's words, or the trail of links that ends in the thread's title. */
    private boolean isFurniture(int e) {
        boolean isDate =
                survey.stampCount(e) > 0 && page.endRun(e) == page.firstRun(e) + 1 && survey.text(e) <= LONGEST_DATE;
        boolean isTrail = page.has(e, Hint.BREADCRUMB) || page.has(page.parent(e), Hint.BREADCRUMB);
        return isDate || page.tag(page.parent(e)) == HtmlTag.BUTTON || (isTrail && survey.text(e) <= LONGEST_BYLINE);
    }

    /** Groups that hold the same text are one, whichever wrapper their route ended at. */
    private void add(Group group) {
        Integer known = byContent.putIfAbsent(Group.content(page, group.members()), groups.size());
        if (known == null) {
            groups.add(group);
        } else {
            Group same = groups.get(known);
            groups.set(known, new Group(same.members(), same.routes() | group.routes(), same.promise()));
        }
    }

    /** A signature can have the class of the text above it, but has no time of its own. */
    private int[] withoutSignatures(int[] members) {
        int[] kept = new int[members.length];
        int count = 0;
        for (int e : members) {
            boolean isSignature = count > 0
                    && page.has(page.parent(e), Hint.SIGNATURE)
                    && survey.ownStamps(new Span(page.end(kept[count - 1]), e, 0, 0)) == 0;
            kept[count] = e;
            count += isSignature ? 0 : 1;
        }
        return Arrays.copyOf(kept, count);
    }

    private boolean mayBeBodies(int[] members) {
        if (page.tag(members[0]).isCell() && page.parent(members[0]) == page.parent(members[1])) {
            // Posts stand one under another, so cells of one row are the parts of one.
            return false;
        }
        long text = 0;
        long fresh = 0;
        int pieces = 0;
        for (int i = 0; i < members.length && pieces <= MOST_PIECES * members.length; i++) {
            text += survey.text(members[i]);
            fresh += survey.fresh(members[i]);
            pieces += isPartOfProse(members[i]) ? 1 : 0;
        }
        return fresh > MIN_FRESH_SHARE * text && pieces <= MOST_PIECES * members.length;
    }

    /** Whether a member stands beside an element named like another member, as a signature does beside a body. */
    private boolean mixesParts(int[] members) {
        return standsBeside(members, members[0]) || standsBeside(members, members[members.length - 1]);
    }

    private boolean standsBeside(int[] members, int usual) {
        Labels labels = survey.labels();
        for (int i = 0; labels.isNamed(usual) && i < members.length; i++) {
            int e = members[i];
            int sibling = labels.first(e) == labels.first(usual) ? Page.NONE : page.firstChild(page.parent(e));
            for (int read = 0; sibling != Page.NONE && read < MOST_PARTS; read++, sibling = page.nextSibling(sibling)) {
                if (labels.first(sibling) == labels.first(usual)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Some themes indent a post under its byline with a plain blockquote. */
    private boolean isIndented(int e) {
        int parent = page.parent(e);
        int next = page.nextSibling(e);
        return survey.quotes().around(e) == e
                && !page.has(e, Hint.QUOTE)
                && survey.stampCount(parent) > 0
                && survey.tally().text(page.firstRun(parent), page.firstRun(e)) <= LONGEST_BYLINE
                && (page.endRun(e) == page.endRun(parent)
                        || (next != Page.NONE && survey.stampCount(next) > 0 && page.firstRun(next) == page.endRun(e)));
    }

    private boolean precedesParagraph(int e) {
        int next = page.endRun(e) < page.endRun(page.parent(e))
                ? page.block(page.runs().owner(page.endRun(e)))
                : e;
        return page.tag(next) == HtmlTag.P && Paragraphs.textOf(survey, next).holds(e);
    }

    /** One of several paragraphs, a phrase within a sentence, or a piece of a quotation. */
    private boolean isPartOfProse(int e) {
        int quote = survey.quotes().around(e);
        if (quote != Page.NONE && survey.text(e) < survey.text(page.parent(quote)) && !isIndented(e)) {
            return true;
        }
        HtmlTag tag = page.tag(e);
        return switch (tag) {
            case P, LI ->
                survey.places().count(e) > 1
                        && !survey.labels().isNamed(e)
                        && (survey.stampCount(page.parent(e)) == 0
                                || (tag == HtmlTag.P && survey.stampCount(e) == 0 && !Paragraphs.opensText(survey, e)));
            case B, I, U, EM, STRONG, CODE, A, SUP, SUB, SMALL, LABEL, BUTTON, TIME, H1, H2, H3, H4, H5, H6, TH, DT ->
                survey.text(e) < survey.text(page.parent(e));
            case PRE ->
                survey.text(e) < survey.text(page.parent(e))
                        && (survey.stampCount(page.parent(e)) == 0 || precedesParagraph(e));
            default -> false;
        };
    }
}
