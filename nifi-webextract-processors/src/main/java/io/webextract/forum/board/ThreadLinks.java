package io.webextract.forum.board;

import io.webextract.fields.Address;
import io.webextract.fields.LinkShape;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import io.webextract.repeat.LinkRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says which link of a row leads to its thread, and which rows are no threads at all. */
final class ThreadLinks {
    private final Page page;
    private final @Nullable Address own;
    /** Whether the titles lead to other sites, and a second link in each row to the discussion. */
    private final boolean isAggregator;

    private final boolean namesThreads;

    ThreadLinks(Page page, List<LinkRow> rows) {
        this.page = page;
        own = Address.of(page);
        isAggregator =
                2 * rows.stream().filter(row -> isElsewhere(href(row.link()))).count() > rows.size();
        namesThreads =
                4 * rows.stream().filter(row -> namesThread(href(row.link()))).count() >= 3L * rows.size();
    }

    /** The thread's address as written, or null for an advert, an announcement or a sub-board. */
    @Nullable
    String hrefOf(LinkRow row) {
        String href = href(row.link());
        if (isAggregator) {
            return discussionIn(row, href);
        }
        boolean isAdvert = page.has(row.start(), Hint.ADVERT) && !namesThreads;
        return isAdvert || isElsewhere(href) || (namesThreads && !namesThread(href)) ? null : href;
    }

    private String discussionIn(LinkRow row, String titleHref) {
        String found = titleHref;
        for (int e = row.link() + 1; e < row.end(); e++) {
            if (page.link(e) == e && !isElsewhere(href(e)) && ReplyCount.leadsToReplies(page.text(e))) {
                found = href(e);
            }
        }
        return found;
    }

    private boolean isElsewhere(String href) {
        Address address = LinkShape.pathStart(href) == 0 ? null : Address.of(page, href);
        return own != null && address != null && !address.site().equals(own.site());
    }

    private static boolean namesThread(String href) {
        return LinkShape.of(href).has(LinkShape.Word.THREAD);
    }

    private String href(int link) {
        return page.href(link).strip();
    }
}
