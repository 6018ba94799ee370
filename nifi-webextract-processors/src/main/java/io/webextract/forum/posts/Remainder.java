package io.webextract.forum.posts;

import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.StampLabel;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;

/**
 * Where further posts can be. Where posts have times, a further one comes before them all or lies near a time that no
 * post accounts for. On most pages that leaves only the few elements under the headline.
 */
final class Remainder {
    /** Posts that hold this share of the page's prose are its thread, so what lies far after them is not. */
    private static final double MOST_PROSE = 0.5;

    private static final int OPENING_RUNS = 12;
    private static final int LONGEST_COUNTER = 12;
    private static final int LONGEST_CREDIT = 28;

    private final Survey survey;
    private final Page page;
    private final Taken taken;
    private final List<FoundPost> posts;
    private final int end;
    private final int[] openBefore;

    Remainder(Survey survey, Taken taken) {
        this.survey = survey;
        this.taken = taken;
        page = survey.page();
        posts = taken.posts();
        end = endOfThread();
        openBefore = new int[survey.stamps().size() + 1];
        for (int i = 0; i < survey.stamps().size(); i++) {
            openBefore[i + 1] = openBefore[i] + (isOpen(i) ? 1 : 0);
        }
    }

    /** Whether the elements can hold several posts. */
    boolean mayHoldList() {
        return !taken.isTimed() || openBefore[openBefore.length - 1] > 1;
    }

    /** The elements of the lead, and of each gap between bodies that holds an open time. */
    int[] elements() {
        int[] all = survey.elements();
        int[] found = new int[all.length];
        int count = 0;
        for (int gap = mayHaveLead() ? 0 : 1; gap <= posts.size(); gap++) {
            int from = gap == 0 ? 0 : posts.get(gap - 1).body();
            int to = Math.min(end, gap < posts.size() ? posts.get(gap).body() : end);
            if (gap == 0 || !taken.isTimed() || openStamps(from, to) > 0) {
                int at = Arrays.binarySearch(all, from);
                for (at = at < 0 ? -at - 1 : at; at < all.length && all[at] < to; at++) {
                    found[count] = all[at];
                    count += (gap > 0 || isInLead(all[at])) && taken.isFree(all[at]) && !isWrapper(all[at]) ? 1 : 0;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    boolean hasRoomFor(int[] members) {
        int last = members[members.length - 1];
        if ((isFigureOrEcho(members[0]) && isFigureOrEcho(last))
                || ((members.length > 1 || members[0] > posts.getFirst().body())
                        && taken.headsPost(members[0])
                        && taken.headsPost(last))) {
            return false;
        }
        if (members[0] < posts.getFirst().body() || !taken.isTimed()) {
            return true;
        }
        int member = members[members.length / 2];
        int before = Math.max(survey.stampsBefore(member) - 1, 0);
        int after = Math.min(survey.stampsBefore(page.end(member)) + 1, openBefore.length - 1);
        return openBefore[after] > openBefore[before];
    }

    private int endOfThread() {
        int prose = 0;
        for (FoundPost post : posts) {
            prose += survey.tally().prose(post.frame().text());
        }
        if (posts.size() < 3
                || prose < MOST_PROSE * survey.tally().prose(0, page.runs().count())) {
            return page.size();
        }
        int list = page.commonAncestor(posts.getFirst().body(), posts.getLast().body());
        return Math.max(page.end(list), taken.end());
    }

    private boolean isOpen(int number) {
        Stamp stamp = survey.stamps().get(number);
        int e = stamp.element();
        if (e >= end
                || stamp.label() != StampLabel.NONE
                || stamp.isOnlyMonth()
                || taken.claims(number)
                || !taken.isFree(e)
                || taken.headsPost(e)) {
            return false;
        }
        return !predatesItsPost(stamp);
    }

    /** A comment comes after its post. An earlier day there is the member's, and the same second is the post's again. */
    private boolean predatesItsPost(Stamp stamp) {
        FoundPost post = taken.before(stamp.element());
        if (post == null || post.stamp() == null || !page.contains(post.frame().root(), stamp.element())) {
            return false;
        }
        LocalDateTime own = stamp.moment();
        LocalDateTime posted = post.stamp().moment();
        return own != null
                && posted != null
                && (own.plusDays(2).isBefore(posted) || (own.getSecond() > 0 && own.equals(posted)));
    }

    private int openStamps(int from, int to) {
        return openBefore[survey.stampsBefore(to)] - openBefore[survey.stampsBefore(from)];
    }

    /** An opening post has a time or prose, and both if the page's description quotes the first post. */
    private boolean mayHaveLead() {
        FoundPost first = posts.getFirst();
        int start = first.frame().text().firstRun();
        boolean hasProse = survey.tally().prose(survey.headlineRun() < start ? survey.headlineRun() + 1 : 0, start) > 0;
        // A time above the headline with no prose under it is the masthead's.
        boolean hasTime =
                openStamps(hasProse ? 0 : Math.min(page.runs().owner(survey.headlineRun()), first.body()), first.body())
                        > 0;
        boolean isQuoted = first.frame().text().holdsRun(survey.describedRun());
        return (isQuoted ? hasTime && hasProse : hasTime || hasProse || !taken.isTimed()) && !startsThread(first);
    }

    /** Whether the first time under the headline is stated exactly, and is this post's over again. */
    private boolean startsThread(FoundPost post) {
        int number = survey.stampsBefore(page.runs().owner(survey.headlineRun()));
        Stamp own = post.stamp();
        if (own == null
                || own.exact() == null
                || number >= survey.stampsBefore(post.frame().whole().from())) {
            return false;
        }
        LocalDateTime started = survey.stamps().get(number).moment();
        return started != null && started.getSecond() > 0 && started.equals(own.moment());
    }

    /** An element that holds taken posts is a body only if it opens with text of its own. */
    private boolean isWrapper(int e) {
        if (!taken.liesIn(e)) {
            return false;
        }
        for (int run = page.firstRun(e); run < Math.min(page.endRun(e), page.firstRun(e) + OPENING_RUNS); run++) {
            int block = page.block(page.runs().owner(run));
            if (survey.tally().fresh(run, run + 1) > 0
                    && (block <= e || (page.parent(block) == e && !survey.isBox(block)))) {
                return false;
            }
        }
        return true;
    }

    /** Above the headline only prose counts: that headline may be a reply's. */
    private boolean isInLead(int e) {
        return page.endRun(e) > survey.headlineRun() || survey.tally().prose(page.firstRun(e), page.endRun(e)) > 0;
    }

    /** A member's score, a credit, or a second copy of the name beside it has a link and a time nearby as a comment has. */
    private boolean isFigureOrEcho(int e) {
        int run = page.firstRun(e);
        if (run < page.endRun(e)
                && survey.text(e) <= LONGEST_CREDIT
                && (Name.isLabel(page, run) || new Name(e, run).isCredited(page))) {
            return true;
        }
        if (page.endRun(e) != run + 1) {
            boolean isCounter = page.endRun(e) == run + 2 && survey.text(e) <= LONGEST_COUNTER;
            return isCounter && survey.tally().digits(run) == page.runs().length(run);
        }
        for (int near = Math.max(0, run - 2); near < Math.min(page.runs().count(), run + 3); near++) {
            if (near != run && survey.tally().hash(near) == survey.tally().hash(run)) {
                return true;
            }
        }
        return !survey.tally().hasLetter(run);
    }
}
