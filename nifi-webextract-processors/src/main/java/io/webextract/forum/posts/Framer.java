package io.webextract.forum.posts;

import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Paragraphs;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import java.util.Arrays;

/**
 * Finds the {@link Frame} around each body of a group: up from the body to just below the parent that it shares with
 * its neighbours, then across to the rows beside it where a table has no wrapper for a post.
 */
final class Framer {
    private static final int SAMPLES = 12;
    private static final int MOST_ROWS = 3;
    private static final double LIKE_ROW = 0.6;

    private final Survey survey;
    private final Page page;
    private final int[] bodies;
    private final Taken taken;

    /** How many levels a post's root is above its body. */
    private final int height;

    private int rowsBefore;
    private int rowsAfter;

    Framer(Survey survey, int[] bodies, Taken taken) {
        this.taken = taken;
        this.survey = survey;
        this.page = survey.page();
        this.bodies = bodies;
        height = bodies.length == 1 ? 0 : usualHeight();
        if (bodies.length > 1) {
            countRows();
        }
    }

    Frame frame(int i) {
        Frame frame = unclipped(i);
        return i + 1 < bodies.length && frame.whole().holds(bodies[i + 1]) ? frame.before(unclipped(i + 1)) : frame;
    }

    private Frame unclipped(int i) {
        int root = root(i);
        Span text = Paragraphs.textOf(survey, bodies[i]);
        int first = Math.min(root, text.from());
        for (int row = 0; row < rowsBefore; row++) {
            int before = rowBefore(first);
            first = before == Page.NONE || (i > 0 && before <= bodies[i - 1]) ? first : before;
        }
        int last = root;
        while (page.end(last) < text.to()) {
            last = page.nextSibling(last);
        }
        for (int row = 0; row < rowsAfter; row++) {
            int after = rowAfter(last);
            boolean isNextPost = after != Page.NONE
                    && i + 1 < bodies.length
                    && (page.end(after) > bodies[i + 1] || (rowsBefore > 0 && survey.stampCount(after) > 0));
            last = after == Page.NONE || isNextPost ? last : after;
        }
        return new Frame(bodies[i], root, text, Span.over(page, first, last));
    }

    /** The lower quartile, since the first reply under a post, or after an odd one, can climb further than the rest. */
    private int usualHeight() {
        int count = Math.min(SAMPLES, bodies.length - 1);
        int[] heights = new int[count];
        for (int sample = 0; sample < count; sample++) {
            int i = 1 + (int) ((long) sample * (bodies.length - 1) / count);
            for (int e = bodies[i]; page.parent(e) > previous(i); e = page.parent(e)) {
                heights[sample]++;
            }
        }
        Arrays.sort(heights);
        return heights[count / 4];
    }

    private int root(int i) {
        int body = bodies[i];
        int previous = previous(i);
        int next = i + 1 < bodies.length ? bodies[i + 1] : Page.NONE;
        int root = body;
        for (int level = 0; page.parent(root) > previous; level++) {
            int parent = page.parent(root);
            boolean isUsual = level < height;
            if (page.contains(parent, next) ? !isUsual || !mayNest(i) : !isUsual && (i > 0 || hasTime(root, body))) {
                break;
            }
            root = parent;
        }
        return root;
    }

    /** The body before this one, of this group or a taken one. */
    private int previous(int i) {
        FoundPost before = taken.before(bodies[i]);
        return Math.max(i == 0 ? page.body() : bodies[i - 1], before == null ? 0 : before.body());
    }

    private boolean hasTime(int root, int body) {
        return rowsBefore > 0 || survey.stampCount(root) > survey.stampCount(body);
    }

    /** Whether the next post can be a reply inside this one, and not just the first of a list after the opening post. */
    private boolean mayNest(int i) {
        if (page.depth(bodies[i + 1]) <= page.depth(bodies[i])) {
            return false;
        }
        int outer = bodies[i];
        int inner = bodies[i + 1];
        for (int level = 0; i == 0 && level < height && outer > 0; level++) {
            if (page.tag(outer) != page.tag(inner)) {
                return false;
            }
            outer = page.parent(outer);
            inner = page.parent(inner);
        }
        return true;
    }

    /** Rows between two posts belong to the second as far as the first post has their like before it. */
    private void countRows() {
        int first = bodies[0];
        int second = root(1);
        for (int level = 0; level < height && first > 0; level++) {
            first = page.parent(first);
        }
        if (page.parent(first) != page.parent(second) || survey.stampCount(second) > survey.stampCount(bodies[1])) {
            return;
        }
        int between = 0;
        Span firstText = Paragraphs.textOf(survey, bodies[0]);
        Span secondText = Paragraphs.textOf(survey, bodies[1]);
        for (int row = rowAfter(first);
                row != Page.NONE && row < second && between <= 2 * MOST_ROWS;
                row = rowAfter(row)) {
            between += firstText.holds(row) || secondText.holds(row) ? 0 : 1;
        }
        first = Math.min(first, firstText.from());
        second = Math.min(second, secondText.from());
        int before = 0;
        while (before < Math.min(between, MOST_ROWS)) {
            first = rowBefore(first);
            second = rowBefore(second);
            if (first == Page.NONE || second == Page.NONE || !areLikeRows(first, second)) {
                break;
            }
            before++;
        }
        rowsBefore = before;
        rowsAfter = Math.min(between - before, MOST_ROWS);
    }

    private boolean areLikeRows(int a, int b) {
        boolean timed = survey.stampCount(a) > 0;
        return page.tag(a) == page.tag(b)
                && timed == survey.stampCount(b) > 0
                && (timed || survey.shapes().likeness(a, b) >= LIKE_ROW);
    }

    /** The sibling that holds the text just before the element. */
    private int rowBefore(int e) {
        int parent = page.parent(e);
        for (int run = page.firstRun(e) - 1; run >= Math.max(page.firstRun(parent), page.firstRun(e) - 64); run--) {
            if (survey.tally().weight(run) > 0 && page.runs().owner(run) != parent) {
                return page.ancestorAt(page.runs().owner(run), page.depth(e));
            }
        }
        return Page.NONE;
    }

    private int rowAfter(int e) {
        int parent = page.parent(e);
        for (int run = page.endRun(e); run < Math.min(page.endRun(parent), page.endRun(e) + 64); run++) {
            if (survey.tally().weight(run) > 0 && page.runs().owner(run) != parent) {
                return page.ancestorAt(page.runs().owner(run), page.depth(e));
            }
        }
        return Page.NONE;
    }
}
