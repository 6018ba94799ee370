package io.webextract.forum.posts;

import io.webextract.forum.posts.Group.Route;
import io.webextract.forum.survey.KeyTable;
import io.webextract.forum.survey.Labels;
import io.webextract.forum.survey.Paragraphs;
import io.webextract.forum.survey.Places;
import io.webextract.forum.survey.Survey;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.Arrays;
import java.util.List;

/**
 * The ways to a group. Each gives every element a key, and elements with one key form a group. Two routes read class
 * strings. The others read structure alone, so a page needs no classes.
 */
final class Routes {
    private final Survey survey;
    private final Page page;
    private final Places places;
    private final int[] elements;
    private final long[] keys;
    private final Groups groups;

    /** @param elements those that may be members, in document order */
    Routes(Survey survey, int[] elements, Groups groups) {
        this.survey = survey;
        this.elements = elements;
        this.groups = groups;
        page = survey.page();
        places = survey.places();
        keys = new long[page.size()];
    }

    /** An element with no class is known by its place in the nearest one that has. */
    void byFirstClass() {
        for (int e : elements) {
            keys[e] = survey.labels().isNamed(e) ? survey.labels().first(e) : below(e, places.fromStart(e));
        }
        groups.collect(elements, keys, Route.FIRST_CLASS);
    }

    void byAllClasses() {
        Labels labels = survey.labels();
        for (int e : elements) {
            keys[e] = labels.isNamed(e)
                    ? KeyTable.mix(labels.whole(e), labels.first(page.parent(e)))
                    : below(e, places.fromStart(e));
        }
        groups.collect(elements, keys, Route.ALL_CLASSES);
    }

    /** Keys an element by its place beside the nearest time, which holds at any depth of nested replies. */
    void besideTimes() {
        long[] wayToTime = new long[page.size()];
        int[] timed = new int[page.size()];
        for (int i = survey.elements().length - 1; i >= 0; i--) {
            int e = survey.elements()[i];
            if (survey.stampCount(e) > 0) {
                wayToTime[page.parent(e)] =
                        KeyTable.mix(wayToTime[e], page.tag(e).ordinal());
                timed[page.parent(e)] = e;
            }
        }
        for (int e : elements) {
            int parent = page.parent(e);
            int beside = timed[parent];
            int place = places.fromStart(e)
                    - (beside != 0 && page.tag(beside) == page.tag(e) ? places.fromStart(beside) : 0);
            keys[e] = survey.stampCount(parent) == 0
                    ? below(e, place)
                    : step(wayToTime[parent] + page.tag(parent).ordinal(), e, place);
        }
        groups.collect(elements, keys, Route.BESIDE_TIME);
    }

    /** Posts with no parts, or no wrapper: the timed children of one parent, what follows each of them, and its cells. */
    void amongTimedSiblings() {
        for (int e : elements) {
            int parent = page.parent(e);
            boolean isTimed = survey.stampCount(e) > 0;
            int first = page.tag(e) == HtmlTag.P ? Paragraphs.textOf(survey, e).from() : e;
            boolean followsTime = places.previous(first) != 0 && survey.stampCount(places.previous(first)) > 0;
            boolean isRow = survey.stampCount(parent) > 1 && (isTimed || followsTime);
            boolean isCell = page.tag(e).isCell() && survey.stampCount(parent) == 0;
            keys[e] = isRow ? step(parent, e, isTimed ? 0 : 1) : isCell ? below(e, places.fromStart(e)) : -e;
        }
        groups.collect(elements, keys, Route.TIMED_SIBLINGS);
    }

    /** Keys the parts of like subtrees by their path from the top of each. */
    void byPlace(int[] records) {
        int[] inside = inside(records);
        int[] fullest = fullest(inside);
        for (Route route : List.of(Route.PLACE, Route.MOST_TEXT)) {
            int end = 0;
            for (int e : inside) {

                boolean hasMostText = route == Route.MOST_TEXT && fullest[places.first(e)] == e;
                keys[e] = e >= end ? 1 : below(e, hasMostText ? 0 : places.fromStart(e));
                end = Math.max(end, page.end(e));
            }
            groups.collect(inside, keys, route);
        }
    }

    /** An opening post with markup of its own, or a thread's only reply, is a group of one. */
    void alone() {
        for (int e : elements) {
            groups.addAlone(e);
        }
    }

    private int[] inside(int[] records) {
        int[] inside = new int[elements.length];
        int count = 0;
        for (int record : records) {
            int at = Arrays.binarySearch(elements, record);
            for (; at >= 0 && at < elements.length && elements[at] < page.end(record); at++) {
                inside[count++] = elements[at];
            }
        }
        return Arrays.copyOf(inside, count);
    }

    /** For the first of the siblings of each tag, the one with the most fresh text. */
    private int[] fullest(int[] inside) {
        int[] fullest = new int[page.size()];
        for (int e : inside) {
            int first = places.first(e);
            fullest[first] = fullest[first] == 0 || survey.fresh(e) > survey.fresh(fullest[first]) ? e : fullest[first];
        }
        return fullest;
    }

    private long below(int e, int place) {
        int parent = page.parent(e);
        return step(keys[parent] != 0 ? keys[parent] : survey.labels().first(parent), e, place);
    }

    private long step(long from, int e, int place) {
        return KeyTable.mix(from, place * 128L + page.tag(e).ordinal());
    }
}
