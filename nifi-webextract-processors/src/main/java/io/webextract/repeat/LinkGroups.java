package io.webextract.repeat;

import io.webextract.fields.Address;
import io.webextract.fields.LinkShape;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts a page's links into groups that one template printed: those reached by the same path of tags, with addresses
 * of the same form. Class names only set authors apart, so a redesign that renames them changes little.
 */
public final class LinkGroups {
    /** A link with the spelling of its address. */
    public record Anchor(int link, String href, LinkShape shape, int path, boolean isElsewhere, boolean isPerson) {
        /** Equal for addresses that one pattern may have produced. */
        int form() {
            int role = isPerson ? 1 : 0;
            int subject = shape.has(LinkShape.Word.THREAD) ? 2 : 0;
            return isElsewhere ? 0 : 1 + shape.segments() * 4 + role + subject;
        }
    }

    private LinkGroups() {}

    /** The groups in the order of their first links. Links that only run a script or scroll the page are left out. */
    public static List<List<Anchor>> of(Page page) {
        int[] paths = new int[page.size()];
        Map<Long, List<Anchor>> groups = new LinkedHashMap<>();
        Address own = Address.of(page);
        String site = own == null ? "" : own.site();
        int[] cells = new int[page.size()];
        for (int e = 1; e < page.size(); e++) {
            int parent = page.parent(e);
            HtmlTag tag = page.tag(e);
            int column = tag.isCell() ? ++cells[parent] : 0;
            paths[e] = isEmphasis(tag) ? paths[parent] : (paths[parent] * 131 + tag.ordinal() + 1) * 31 + column;
            if (page.link(e) == e && !page.isRemoved(e)) {
                String href = page.href(e).strip();
                if (leadsAway(href)) {
                    LinkShape shape = LinkShape.of(href);
                    boolean isPerson = shape.has(LinkShape.Word.USER) || page.has(e, Hint.AUTHOR);
                    var anchor = new Anchor(e, href, shape, paths[e], isElsewhere(href, site), isPerson);
                    groups.computeIfAbsent(((long) paths[e] << Integer.SIZE) | anchor.form(), key -> new ArrayList<>())
                            .add(anchor);
                }
            }
        }
        return List.copyOf(groups.values());
    }

    private static boolean isElsewhere(String href, String site) {
        int pathStart = LinkShape.pathStart(href);
        return pathStart > 0 && href.lastIndexOf(site, pathStart) < 0;
    }

    private static boolean leadsAway(String href) {
        boolean scrolls = href.startsWith("#") && !href.startsWith("#/") && !href.startsWith("#!");
        return !href.isEmpty() && !scrolls && !href.regionMatches(true, 0, "javascript:", 0, "javascript:".length());
    }

    /** Sites stress some rows of a list, such as the pinned or the unread, by wrapping their links. */
    private static boolean isEmphasis(HtmlTag tag) {
        return tag == HtmlTag.B || tag == HtmlTag.STRONG || tag == HtmlTag.FONT || tag == HtmlTag.U;
    }
}
