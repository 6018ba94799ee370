package io.webextract.news.body;

import io.webextract.page.Page;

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
        // A site's sections may have hosts of their own.
        boolean isOwn = host == null || !href.startsWith("http") || href.contains(withoutFirstLabel(host));
        return isOwn ? WITHIN_SITE : ELSEWHERE;
    }

    private static String withoutFirstLabel(String host) {
        int dot = host.indexOf('.');
        return host.length() - dot > ".com.cn".length() && host.lastIndexOf('.') > dot ? host.substring(dot + 1) : host;
    }
}
