package io.webextract.forum;

import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/** A signature with no markup of its own. It follows a line of two dashes, as in e-mail, or a rule. */
record RuledSignature(Survey survey, Span span, int body) {
    private static final int LONGEST = 160;
    private static final int LONGEST_RULE = 80;

    /** Where it starts, or the end of the text if there is none. */
    int firstRun() {
        int length = 0;
        for (int run = span.endRun() - 1; run > span.firstRun() && length <= LONGEST; run--) {
            if (length > 0 && isRule(run)) {
                return run;
            }
            length += survey.page().runs().length(run);
            if (length <= LONGEST && isAsideUnderRule(run)) {
                return run;
            }
        }
        return span.endRun();
    }

    private boolean isRule(int run) {
        Page page = survey.page();
        int length = page.runs().length(run);
        int line = page.runs().line(run);
        if (length > LONGEST_RULE
                || line == Page.NONE
                || page.lines().length(line) != length
                || page.runs().isPreformatted(run)) {
            return false;
        }
        String text = page.runs().raw(run).strip();
        // Writers draw lines of dashes too, so such a line must stand in other posts as well.
        boolean isDashes = text.startsWith("--------")
                && text.endsWith("--------")
                && survey.tally().copies(run) > 1;
        return (text.equals("--") || isDashes || (text.startsWith("________") && text.endsWith("________")))
                && !survey.quotes().isBelow(body, page.runs().owner(run));
    }

    /** Writers draw rules too, so what follows an {@code hr} must be small print, or stand in another post as well. */
    private boolean isAsideUnderRule(int run) {
        Page page = survey.page();
        int owner = page.runs().owner(run);
        return owner - 1 > body
                && page.tag(owner - 1) == HtmlTag.HR
                && page.firstRun(owner) == run
                && page.endRun(owner) == span.endRun()
                && (page.tag(owner) == HtmlTag.SMALL || survey.tally().copies(run) > 1);
    }
}
