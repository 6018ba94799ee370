package io.webextract.repeat;

import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.repeat.LinkGroups.Anchor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the row around each link of a group. */
public final class LinkRows {
    /** A lone link's row grows until it would hold more lines than this. */
    private static final int MOST_LINES_OF_LONE_ROW = 9;

    private static final int MOST_SIBLINGS_IN_ROW = 6;

    private LinkRows() {}

    /** One row for each place where the group repeats. Of several links in a row, the longest names it. */
    public static List<LinkRow> of(Page page, List<Anchor> group) {
        int depth = rowDepth(page, group);
        var rows = new ArrayList<LinkRow>();
        for (Anchor anchor : group) {
            int start = page.ancestorAt(anchor.link(), depth);
            if (rows.isEmpty() || rows.getLast().start() != start) {
                rows.add(new LinkRow(anchor.link(), start, page.end(start)));
            } else if (namesBetter(page, anchor, rows.getLast().link())) {
                rows.set(rows.size() - 1, new LinkRow(anchor.link(), start, page.end(start)));
            }
        }
        return withFollowingSiblings(page, rows);
    }

    /** After a title, a link to the same place is its summary or the time of its last post. */
    private static boolean namesBetter(Page page, Anchor anchor, int earlier) {
        boolean repeats = page.textLength(earlier) > 1
                && page.text(earlier).chars().anyMatch(Character::isLetter)
                && anchor.href().startsWith(page.href(earlier).strip());
        return !repeats && page.textLength(anchor.link()) > page.textLength(earlier);
    }

    /** Rows are the children of the element where most neighbouring links part ways. */
    private static int rowDepth(Page page, List<Anchor> group) {
        int[] depths = new int[group.size()];
        int count = 0;
        for (int index = 1; index < group.size(); index++) {
            Anchor before = group.get(index - 1);
            Anchor anchor = group.get(index);
            int common = page.commonAncestor(before.link(), anchor.link());
            // Two links on one line are a title and its tag or its last page, not two rows.
            boolean sameLine = page.firstLine(anchor.link()) < page.endLine(before.link());
            if (!sameLine && !before.href().equals(anchor.href())) {
                depths[count++] = page.depth(common) + 1;
            }
        }
        if (count == 0) {
            return group.size() > 1
                    ? page.depth(group.getFirst().link())
                    : loneRowDepth(page, group.getFirst().link());
        }
        Arrays.sort(depths, 0, count);
        return depths[count / 2];
    }

    private static int loneRowDepth(Page page, int link) {
        int row = link;
        while (page.depth(row) > 2
                && !isWholeRow(page, row)
                && page.lineCount(page.parent(row)) <= MOST_LINES_OF_LONE_ROW) {
            row = page.parent(row);
        }
        return page.depth(row);
    }

    private static boolean isWholeRow(Page page, int element) {
        return page.tag(element) == HtmlTag.TR || page.tag(element) == HtmlTag.LI;
    }

    /** Where most rows are followed by the same number of other siblings, those are part of the row. */
    private static List<LinkRow> withFollowingSiblings(Page page, List<LinkRow> rows) {
        if (rows.size() < 2) {
            return rows;
        }
        int[] gaps = new int[rows.size() - 1];
        for (int index = 0; index < gaps.length; index++) {
            int next = rows.get(index + 1).start();
            int sibling = page.nextSibling(rows.get(index).start());
            while (sibling != Page.NONE && sibling != next && gaps[index] <= MOST_SIBLINGS_IN_ROW) {
                gaps[index]++;
                sibling = page.nextSibling(sibling);
            }
            gaps[index] = sibling == next ? gaps[index] : 0;
        }
        Arrays.sort(gaps);
        int usual = gaps[(gaps.length - 1) / 2];
        for (int index = 0; usual > 0 && index < rows.size(); index++) {
            LinkRow row = rows.get(index);
            int limit = index + 1 < rows.size() ? rows.get(index + 1).start() : page.size();
            int last = row.start();
            for (int taken = 0;
                    taken < usual && page.nextSibling(last) != Page.NONE && page.end(page.end(last)) <= limit;
                    taken++) {
                last = page.end(last);
            }
            rows.set(index, new LinkRow(row.link(), row.start(), page.end(last)));
        }
        return rows;
    }
}
