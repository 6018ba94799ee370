package io.webextract.forum.posts;

import io.webextract.forum.survey.KeyTable;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Hint;

/** Threads in which everyone says the same, to check in or give thanks. Their posts have no fresh text to go by. */
final class AlikePosts {
    private static final int FEWEST = 3;
    private static final long BODY_HINTS = Hint.mask(Hint.CONTENT, Hint.BODY);
    private static final long OTHER_HINTS =
            Hint.mask(Hint.USER, Hint.AUTHOR, Hint.META, Hint.SIGNATURE, Hint.ACTION, Hint.TITLE);

    private AlikePosts() {}

    /** The class of plain texts that has a member near each time, and the most words; or none. */
    static int[] bodies(Survey survey) {
        int times = survey.ownStamps(survey.span(0));
        if (times < FEWEST) {
            return new int[0];
        }
        int[] plain = Survey.filter(survey.elements(), e -> isPlainText(survey, e));
        KeyTable classes = new KeyTable(plain.length);
        int[] sizes = new int[plain.length];
        long[] weights = new long[plain.length];
        for (int e : plain) {
            int number = classes.numberOf(survey.labels().first(e));
            sizes[number]++;
            weights[number] += survey.text(e) * ((survey.page().hints(e) & BODY_HINTS) != 0 ? 8L : 1L);
        }
        int best = -1;
        for (int number = 0; number < classes.size(); number++) {
            boolean isOneEach = sizes[number] >= Math.max(FEWEST, times / 2) && sizes[number] <= times;
            best = isOneEach && (best < 0 || weights[number] > weights[best]) ? number : best;
        }
        for (int e : plain) {
            if (classes.numberOf(survey.labels().first(e)) == best) {
                // A class also takes in the posts that say something else.
                int[] among = survey.labels().isNamed(e) ? survey.elements() : plain;
                return Survey.filter(
                        among,
                        other -> survey.labels().first(other) == survey.labels().first(e));
            }
        }
        return new int[0];
    }

    private static boolean isPlainText(Survey survey, int e) {
        Span span = survey.span(e);
        return survey.page().tag(e).isBlock()
                && survey.text(e) > 0
                && (survey.tally().hasLetter(span.firstRun()) || survey.tally().digits(span.firstRun()) > 0)
                && survey.page().linkLength(e) == 0
                && survey.stampCount(e) == 0
                && (survey.page().hints(e) & OTHER_HINTS) == 0
                && 2 * survey.tally().repeated(span) > survey.text(e)
                && survey.isNearStamp(span);
    }
}
