package io.webextract.fields;

import io.webextract.page.Page;

/** Which page of a series this is, by its address and, where that is unclear, by its links to earlier pages. */
public final class PageNumber {
    private static final int LATER = 2;

    private PageNumber() {}

    /** 1 on the first page of a thread or article, else more. It is 2 on a later page whose number is not known. */
    public static int of(Page page) {
        Address own = Address.of(page);
        if (own == null) {
            return 1;
        }
        Paging paging = Paging.of(own);
        if (paging.isLater() && paging.form() != Paging.Form.SUFFIX) {
            return paging.form() == Paging.Form.NUMBER ? paging.place() : LATER;
        }
        if (paging.form() == Paging.Form.SUFFIX && paging.place() > 0 && linksToFirstPage(page, own, paging)) {
            return Math.max(LATER, paging.place());
        }
        // Some sites count from zero, and a link to one post may land on any page.
        Address previous = Address.of(page, page.head().link("prev"));
        boolean follows = previous != null && !previous.equals(own) && isSameThread(page, own, previous);
        return follows ? LATER : 1;
    }

    private static boolean isSameThread(Page page, Address own, Address other) {
        Address canonical = Address.canonical(page);
        String key = ThreadKey.of(other);
        return key.equals(ThreadKey.of(own)) || (canonical != null && key.equals(ThreadKey.byId(canonical)));
    }

    private static boolean linksToFirstPage(Page page, Address own, Paging paging) {
        if (!NextPage.namesOneThing(paging.series()) && !ThreadKey.of(own).equals(ThreadKey.of(paging.series()))) {
            return false;
        }
        String leaf = paging.series().leaf();
        for (int e = 0; e < page.size(); e++) {
            if (page.link(e) == e) {
                String href = page.href(e);
                if (href.contains(leaf) && paging.series().equals(Address.of(page, href))) {
                    return true;
                }
            }
        }
        return false;
    }
}
