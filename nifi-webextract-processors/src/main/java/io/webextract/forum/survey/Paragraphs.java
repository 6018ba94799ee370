package io.webextract.forum.survey;

import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/**
 * Posts whose paragraphs have no element around them, but lie loose beside the byline. The first paragraph stands for
 * the body, and its text reaches over the paragraphs, lists and quotations next to it.
 */
public final class Paragraphs {
    private static final int MOST_SKIPPED = 12;

    private Paragraphs() {}

    /** The text of a post with this body. */
    public static Span textOf(Survey survey, int body) {
        if (!opensText(survey, body)) {
            return survey.span(body);
        }
        Page page = survey.page();
        int first = body;
        while (isProse(survey, survey.places().previous(first), body)) {
            first = survey.places().previous(first);
        }
        int last = body;
        int skipped = 0;
        for (int e = page.nextSibling(body); e != Page.NONE && skipped < MOST_SKIPPED; e = page.nextSibling(e)) {
            if (isProse(survey, e, body)) {
                last = e;
                skipped = 0;
            } else if (!mayLieBetween(survey, e)) {
                break;
            } else {
                skipped++;
            }
        }
        return Span.over(page, first, last);
    }

    /** Whether the element is the first of such paragraphs. */
    public static boolean opensText(Survey survey, int e) {
        Page page = survey.page();
        if (page.tag(e) != HtmlTag.P || survey.stampCount(page.parent(e)) == 0 || survey.stampCount(e) > 0) {
            return false;
        }
        int before = survey.places().previous(e);
        for (int skipped = 0;
                before != 0 && skipped < MOST_SKIPPED;
                skipped++, before = survey.places().previous(before)) {
            if (isProse(survey, before, e) ? page.tag(before) == HtmlTag.P : !mayLieBetween(survey, before)) {
                return !isProse(survey, before, e);
            }
        }
        // Only a paragraph near the start of its stretch opens a text, which keeps the work linear.
        return before == 0;
    }

    /** Inside one post, whatever lies between two paragraphs is the writer's too. */
    private static boolean mayLieBetween(Survey survey, int e) {
        Page page = survey.page();
        int post = page.parent(e);
        if (survey.text(e) == 0 && survey.stampCount(e) == 0) {
            return true;
        }
        if (survey.ownStamps(survey.span(post)) <= 1) {
            return survey.stampCount(e) == 0;
        }
        // With more times in it, the parent is one post only if it has a timed neighbour like itself.
        post = page.tag(post).isCell() ? page.parent(post) : post;
        return areTimedAlike(survey, post, survey.places().previous(post))
                || areTimedAlike(survey, post, page.nextSibling(post));
    }

    private static boolean areTimedAlike(Survey survey, int post, int other) {
        return other > 0
                && survey.stampCount(other) > 0
                && survey.labels().first(other) == survey.labels().first(post)
                && (survey.labels().isNamed(post) || survey.page().tag(post) != HtmlTag.DIV);
    }

    private static boolean isProse(Survey survey, int e, int paragraph) {
        Labels labels = survey.labels();
        return survey.stampCount(e) == 0
                && switch (survey.page().tag(e)) {
                    case P -> labels.first(e) == labels.first(paragraph);
                    case BLOCKQUOTE, PRE, FIGURE -> true;
                    case UL, OL -> !labels.isNamed(e);
                    default -> survey.quotes().around(e) == e;
                };
    }
}
