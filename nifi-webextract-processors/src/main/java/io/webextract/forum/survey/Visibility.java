package io.webextract.forum.survey;

import io.webextract.page.Hiding;
import io.webextract.page.Page;

/**
 * What counts as shown. A thread that is served only for readers without scripts, or hidden until a script has run,
 * counts if it outweighs the rest of the page.
 *
 * @param revealed the hiding element that is passed over, or {@link Page#NONE}
 */
public record Visibility(Page page, int revealed) {
    private static final int MIN_REVEALED_TEXT = 40;

    static Visibility of(Page page) {
        int best = Page.NONE;
        int most = Math.max(MIN_REVEALED_TEXT, plainLength(page, page.body()));
        for (int e = 1; e < page.size(); e++) {
            if (page.hider(e) == e) {
                int weight = plainLength(page, e) / (page.hiding(e) == Hiding.NOSCRIPT ? 1 : 6);
                if (weight > most) {
                    most = weight;
                    best = e;
                }
            }
        }
        return new Visibility(page, best);
    }

    public boolean shows(int e) {
        int hider = page.hider(e);
        return hider == Page.NONE || hider == revealed;
    }

    private static int plainLength(Page page, int e) {
        return page.textLength(e) - page.linkLength(e);
    }
}
