package io.webextract.news.body;

import io.webextract.fields.Address;
import io.webextract.fields.LinkShape;
import io.webextract.page.Page;
import java.util.List;

/** Where the link at the end of a line leads. */
enum Target {
    NO_LINK,
    ELSEWHERE,
    WITHIN_SITE,
    /** To a place on the page, a script or an e-mail address. */
    NOWHERE;

    static Target ofLine(Page page, int line) {
        int link = page.link(page.runs().owner(page.lines().endRun(line) - 1));
        if (link == Page.NONE) {
            return NO_LINK;
        }
        String href = page.href(link);
        if (href.startsWith("#") || href.startsWith("javascript") || href.startsWith("mailto")) {
            return NOWHERE;
        }
        String host = page.host();
        int path = LinkShape.pathStart(href);
        boolean isOwn = host == null
                || path == 0
                || href.startsWith(host, path - host.length())
                || href.lastIndexOf(new Address(host, "", List.of()).site(), path) >= 0;
        return isOwn ? WITHIN_SITE : ELSEWHERE;
    }
}
