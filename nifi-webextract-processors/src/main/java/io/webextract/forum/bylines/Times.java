package io.webextract.forum.bylines;

import io.webextract.forum.bylines.Slots.Entry;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Chooses each post's own time among the times in its frame: not a joining date, an edit's or a quotation's. */
public final class Times {
    private static final int MOST_PER_POST = 12;
    private static final int COMPARED = 10;
    private static final double LEAST_SCORE = -1;
    private static final long TIME_HINTS = Hint.mask(Hint.TIME, Hint.PUBLISHED);
    private static final long ASIDE_HINTS = Hint.mask(Hint.SIGNATURE, Hint.SIDEBAR, Hint.RELATED);

    private Times() {}

    /** The posts, which are of one kind, with their times. */
    public static List<FoundPost> choose(Survey survey, List<FoundPost> posts) {
        Slots<Stamp> slots = new Slots<>(survey);
        boolean several = false;
        for (int i = 0; i < posts.size(); i++) {
            Frame frame = posts.get(i).frame();

            for (Stamp stamp : near(survey, frame)) {
                slots.add(i, frame, stamp.element(), stamp.label().ordinal(), stamp);
            }
            several |= survey.stampCount(frame.whole()) > 1;
        }
        List<FoundPost> timed = new ArrayList<>(posts);
        double[] best = new double[posts.size()];
        Arrays.fill(best, LEAST_SCORE);
        for (List<Entry<Stamp>> slot : slots.all()) {
            double shared = 2.0 * slot.size() / posts.size() + (several ? order(slot) : 0);
            for (Entry<Stamp> entry : slot) {
                FoundPost post = posts.get(entry.post());
                double score = shared
                        + score(survey, post.frame(), entry.value(), posts.size() > 1 && slot.size() == posts.size());
                if (score > best[entry.post()]) {
                    best[entry.post()] = score;
                    timed.set(entry.post(), post.withStamp(entry.value()));
                }
            }
        }
        return timed;
    }

    /** The stamps nearest to either end of the body. */
    private static List<Stamp> near(Survey survey, Frame frame) {
        List<Stamp> all = survey.stampsIn(frame.whole());
        if (all.size() <= MOST_PER_POST) {
            return all;
        }
        int first = survey.stampsBefore(frame.whole().from());
        int start = survey.stampsBefore(frame.text().from()) - first;
        int end = Math.min(survey.stampsBefore(frame.text().to()) - first, all.size());
        List<Stamp> near =
                new ArrayList<>(all.subList(Math.max(0, start - MOST_PER_POST / 2), Math.min(start + 1, end)));
        near.addAll(all.subList(end, Math.min(all.size(), end + MOST_PER_POST / 2)));
        return near;
    }

    /** A time that every post has in this place is no aside, whatever its class says. */
    private static double score(Survey survey, Frame frame, Stamp stamp, boolean isInEveryPost) {
        Page page = survey.page();
        double score = switch (stamp.label()) {
            case NONE -> 0;
            case LATEST -> -2;
            case EDIT -> -2.8;
            case MEMBER -> -5;
        };
        score += (stamp.hasClock() ? 0.8 : 0) + (stamp.exact() != null ? 0.5 : 0) + (stamp.printed() != null ? 0.2 : 0);
        PrintedTime printed = stamp.printed();
        // A tooltip's time over words that are no time belongs to whatever those words name.
        score -= printed == null && page.textLength(stamp.element()) > 0 && page.tag(stamp.element()) != HtmlTag.TIME
                ? 0.8
                : 0;
        if (printed != null && stamp.exact() == null) {
            score -= printed.form() == PrintedTime.Form.MONTH || printed.form() == PrintedTime.Form.CLOCK ? 1.2 : 0;
        }
        int common = page.commonAncestor(frame.body(), stamp.element());
        long hints = 0;
        for (int e = stamp.element(); e != common; e = page.parent(e)) {
            hints |= page.hints(e);
        }
        score += (hints & TIME_HINTS) != 0 ? 0.3 : 0;
        score -= (hints & ASIDE_HINTS) != 0 && !isInEveryPost ? 1.5 : 0;
        if (frame.text().holds(stamp.element())) {
            int edge = Math.min(
                    survey.tally().text(frame.text().firstRun(), stamp.run()),
                    survey.tally().text(stamp.run(), frame.text().endRun()));
            return score - (edge < 120 && stamp.element() != frame.body() ? 1.2 : 2.5);
        }
        int distance = stamp.run() <= frame.text().firstRun()
                ? survey.tally().text(stamp.run(), frame.text().firstRun())
                : 20 + Math.max(0, survey.tally().text(frame.text().endRun(), stamp.run()));
        return score - 0.15 * Math.log1p(distance / 50.0) - 0.02 * (page.depth(frame.body()) - page.depth(common));
    }

    /** Posts come in the order of their times, one way or the other, and joining dates do not. */
    private static double order(List<Entry<Stamp>> slot) {
        int rising = 0;
        int falling = 0;
        LocalDateTime previous = null;
        for (Entry<Stamp> entry : slot.subList(0, Math.min(slot.size(), COMPARED))) {
            LocalDateTime now = entry.value().moment();
            if (now != null && previous != null) {
                rising += now.isAfter(previous) ? 1 : 0;
                falling += now.isBefore(previous) ? 1 : 0;
            }
            previous = now == null ? previous : now;
        }
        return -2.5 * Math.min(rising + 0.5, falling) / (rising + falling + 1);
    }
}
