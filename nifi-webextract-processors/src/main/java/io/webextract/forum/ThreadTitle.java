package io.webextract.forum;

import io.webextract.fields.Headline;
import io.webextract.fields.Stems;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import org.jspecify.annotations.Nullable;

/** A thread's title: the page's headline without a badge such as "Question" or "Solved" before it. */
final class ThreadTitle {
    private static final Stems BADGE_CLASSES = new Stems("label|badge|prefix");

    private static final int LONGEST_BADGE = 16;

    private ThreadTitle() {}

    static @Nullable String of(Page page, @Nullable Headline headline) {
        if (headline == null || headline.firstLine() == Page.NONE) {
            return headline == null ? null : headline.text();
        }
        int first = page.lines().firstRun(headline.firstLine());
        int owner = page.runs().owner(first);
        String badge = TextJoiner.clean(page.runs().raw(first));
        boolean isBadge = page.endRun(owner) == first + 1
                && BADGE_CLASSES.occurIn(page.className(owner))
                && headline.text().startsWith(badge)
                && badge.length() <= LONGEST_BADGE
                && headline.text().length() > 2 * badge.length();
        return isBadge ? TextJoiner.clean(headline.text().substring(badge.length())) : headline.text();
    }
}
