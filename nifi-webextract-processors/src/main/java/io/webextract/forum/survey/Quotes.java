package io.webextract.forum.survey;

import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/** Where a page's quotations are. */
public final class Quotes {
    private final Page page;
    private final int[] quotes;

    Quotes(Page page) {
        this.page = page;
        quotes = new int[page.size()];
        for (int e = 0; e < page.size(); e++) {
            int outer = e == 0 ? Page.NONE : quotes[page.parent(e)];
            quotes[e] = outer == Page.NONE && isQuotation(e) ? e : outer;
        }
    }

    /** The outermost quotation at or above the element, or {@link Page#NONE}. */
    public int around(int e) {
        return quotes[e];
    }

    /** Whether the element is in a quotation inside this body. The body may be a blockquote itself. */
    public boolean isBelow(int body, int element) {
        if (quotes[element] == Page.NONE || quotes[element] > body) {
            return quotes[element] != Page.NONE;
        }
        int e = element;
        while (e > body && !isQuotation(e)) {
            e = page.parent(e);
        }
        return e > body;
    }

    /** Some themes put every body in a blockquote, and some name a post by the button that quotes it. */
    private boolean isQuotation(int e) {
        if (page.tag(e) == HtmlTag.BLOCKQUOTE) {
            return page.has(e, Hint.QUOTE)
                    || (page.hints(e) & Hint.mask(Hint.POST, Hint.CONTENT, Hint.BODY, Hint.SIGNATURE)) == 0;
        }
        return page.has(e, Hint.QUOTE)
                && page.tag(e).isBlock()
                && page.textLength(e) > page.linkLength(e)
                && page.tag(e) != HtmlTag.BODY
                && (page.hints(e) & Hint.mask(Hint.POST, Hint.ACTION, Hint.THREAD, Hint.LIST)) == 0;
    }
}
