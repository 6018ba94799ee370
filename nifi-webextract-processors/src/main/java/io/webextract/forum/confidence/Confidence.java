package io.webextract.forum.confidence;

import io.webextract.fields.LinkShape;
import io.webextract.fields.LinkShape.Word;
import io.webextract.forum.confidence.ThreadEvidence.Feature;
import io.webextract.forum.posts.Found;
import io.webextract.forum.posts.Known;
import io.webextract.forum.survey.FeatureSums;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.StampLabel;
import io.webextract.forum.survey.Survey;
import io.webextract.forum.survey.Tally;
import io.webextract.kind.Kind;
import io.webextract.kind.Verdict;
import io.webextract.model.Models;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** How likely a page is to be a thread: the model's answer, within rules for the cases that it has seen few of. */
public final class Confidence {
    private static final double SURE = 0.8;
    private static final double LIKELY = 0.7;
    private static final float SHORT_LEAD = FeatureSums.log(125);
    private static final float SHORT_STORY = FeatureSums.log(400);
    private static final float LONG_STORY = FeatureSums.log(2500);
    private static final int LIST_OF_TITLES = 3;
    private static final int MARK_RUNS = 16;
    private static final int LONGEST_MARK = 20;
    private static final Set<String> MARKS =
            Set.of(("#1|1#|1楼|楼主|樓主|op|original poster|thread starter|quote|(quote)|reply with quote"
                            + "|zitieren|citer|citar|цитировать|引用|只看楼主|只看该作者")
                    .split("\\|"));

    private final Survey survey;
    private final Found found;
    private final ThreadEvidence evidence;
    private final int posts;
    private final boolean isStory;

    /** For at least one post. */
    public Confidence(Survey survey, Found found) {
        this.survey = survey;
        this.found = found;
        evidence = new ThreadEvidence(survey, found);
        posts = found.posts().size();
        isStory = CommentedStory.isCommentedOn(survey, found.posts(), get(Feature.RETURNING_AUTHORS) > 0);
    }

    /** Whether the posts are a thread whatever the page's kind is, which is dear to find out. */
    public boolean speaksForItself() {
        boolean areMembers = get(Feature.USER_LINKED) > 0.7
                || get(Feature.PROSE_SHARE) > 0.9
                || (get(Feature.RETURNING_AUTHORS) > 0 && get(Feature.FIRST_HEADINGS) == 0);
        boolean isLikeList = posts >= 4 && isUniform() && areMembers && get(Feature.LEAD_PROSE) < SHORT_STORY;
        boolean isAnswered = posts >= 4
                && found.score() >= SURE
                && isByMembers()
                && get(Feature.OPENER_RETURNS) > 0
                && get(Feature.FIRST_LENGTH) < LONG_STORY
                && get(Feature.LEAD_PROSE) < SHORT_LEAD;
        return !isStory && outweighsBoard() && (isLikeList || isAnswered || hasSureSign());
    }

    /** Signed and timed texts that are no teasers outweigh the signs of a login wall on the same page. */
    public boolean isBeyondDoubt() {
        boolean arePosts = posts > 1
                ? found.score() >= LIKELY && get(Feature.TITLE_LINKED) < 0.6
                : found.score() >= 0.4 && get(Feature.USER_LINKED) == 1;
        double leastProse = found.score() >= SURE || (posts > 2 && get(Feature.LEAD_PROSE) == 0) ? 0.3 : 0.5;
        return arePosts && isSigned() && get(Feature.LINKED) < 0.3 && get(Feature.PROSE_SHARE) > leastProse;
    }

    /** Posts that come after a list of titles are a side box of that board, unless they are far longer. */
    public boolean outweighsBoard() {
        int start = found.posts().getFirst().frame().text().firstRun();
        Span lead = new Span(0, 0, Math.min(survey.headlineRun(), start), start);
        Tally tally = survey.tally();
        double prose =
                get(Feature.PROSE_SHARE) * tally.prose(0, survey.page().runs().count());
        return isBeyondDoubt() && (tally.titleLinks(lead) < LIST_OF_TITLES || prose > 3 * tally.text(lead));
    }

    /** The confidence, by the page's kind and by what the site's template matches on it. */
    public double given(Verdict verdict, List<Known> known, Models models) {
        if (isStory && !isExpected(known)) {
            return verdict.probability(Kind.THREAD) / 10;
        }
        double chance = Math.min(models.get(ThreadEvidence.MODEL).predict(evidence.row(verdict)), ceiling(verdict));
        return isExpected(known) || isPlainlyThread(verdict) || hasSureSign()
                ? Math.max(chance, found.score())
                : chance;
    }

    /** Where earlier pages were threads, posts in the same place, or clear ones, need no other sign of a thread. */
    private boolean isExpected(List<Known> known) {
        for (Known rule : known) {
            boolean isInPlace = rule.bodies().length > 0 && found.hasAll(survey, rule.bodies());
            if (rule.support() > 1 && (isInPlace || (posts > 1 && isBeyondDoubt()))) {
                return true;
            }
        }
        return false;
    }

    private boolean hasSureSign() {
        // Where members wrote nearly all of the page, whatever opens it is only the occasion.
        boolean isDiscussion =
                posts >= 20 && found.score() >= LIKELY && isByMembers() && get(Feature.PROSE_SHARE) > 0.9;
        return isDiscussion || hasForumMarks() || isTalkOnForum();
    }

    /** At the address of a forum or a thread, signed posts are a thread, though the first may read like a story. */
    private boolean isTalkOnForum() {
        String url = survey.page().url();
        if (url == null || !isSigned()) {
            return false;
        }
        LinkShape address = LinkShape.withHost(url);
        if (get(Feature.OPENER_RETURNS) > 0 && found.score() >= 0.5 && address.has(Word.FORUM)) {
            return true;
        }
        return found.score() >= LIKELY
                && (isByMembers() || get(Feature.CLOCKED) == 1)
                && (address.has(Word.FORUM) || LinkShape.of(url).has(Word.THREAD))
                && !address.has(Word.STORY);
    }

    /** A short thread reads like a story, but no story has a user card, a button to quote it or a post's number. */
    private boolean hasForumMarks() {
        if (!isSigned() || found.score() < LIKELY || (posts > 3 && !isByMembers())) {
            return false;
        }
        Frame first = found.posts().getFirst().frame();
        Span text = first.text();
        return (isByMembers() && (hasUserCard(first) || isCalledMember()))
                || hasMark(Math.max(first.whole().firstRun(), text.firstRun() - MARK_RUNS), text.firstRun())
                || hasMark(text.endRun(), Math.min(survey.page().runs().count(), text.endRun() + MARK_RUNS));
    }

    /** Papers link to their authors and to profiles, but only forums to members. */
    private boolean isCalledMember() {
        Name author = found.posts().getFirst().author();
        return author != null
                && get(Feature.CLOCKED) == 1
                && survey.page().href(author.element()).contains("member");
    }

    private boolean hasUserCard(Frame frame) {
        for (Stamp stamp : survey.everyStamp()) {
            if (stamp.label() == StampLabel.MEMBER
                    && frame.whole().holds(stamp.element())
                    && !frame.text().holds(stamp.element())) {
                return true;
            }
        }
        return false;
    }

    private boolean hasMark(int from, int to) {
        for (int run = from; run < to; run++) {
            if (survey.tally().weight(run) > 0
                    && survey.tally().weight(run) <= LONGEST_MARK
                    && MARKS.contains(survey.page().runs().raw(run).strip().toLowerCase(Locale.ROOT))) {
                return true;
            }
        }
        return false;
    }

    /** Many signed posts with no long story before them are a thread, whatever the page's head says. */
    private boolean isPlainlyThread(Verdict verdict) {
        boolean hasNoStory = get(Feature.FIRST_LENGTH) < LONG_STORY && get(Feature.LEAD_PROSE) < SHORT_LEAD;
        boolean areMembers = found.score() >= LIKELY && isByMembers() && get(Feature.FIRST_HEADINGS) == 0;
        boolean isNoArticle = found.score() >= 0.5 && verdict.probability(Kind.ARTICLE) < 0.1;
        return posts >= 4
                && isSigned()
                && hasNoStory
                && (isUniform() || areMembers || isNoArticle)
                && get(Feature.TITLE_LINKED) < 0.6
                && get(Feature.PROSE_SHARE) > 0.4
                && verdict.probability(Kind.INDEX) < 0.3;
    }

    /** The posts alone cannot tell a story, or one with comments, from a thread. */
    private double ceiling(Verdict verdict) {
        boolean isPlainText =
                get(Feature.TIMED) + get(Feature.NAMED) == 0 || (found.score() < 0.4 && get(Feature.CLOCKED) == 0);
        if (posts == 1
                && !isByMembers()
                && (isPlainText
                        || CommentedStory.creditsSource(survey, found.posts().getFirst()))) {
            return 0;
        }
        double thread = verdict.probability(Kind.THREAD);
        double other = Math.max(verdict.probability(Kind.ARTICLE), verdict.probability(Kind.INDEX));
        boolean isUnsigned = get(Feature.TIMED) + get(Feature.USER_LINKED) < 0.3 && found.score() < 0.6;
        return other > Math.max(tolerance(), thread) || (isUnsigned && thread < 0.5) ? thread / 4 : 1;
    }

    /** How likely another kind of page may be before it outweighs the posts. */
    private double tolerance() {
        if (posts == 1) {
            return !isByMembers() ? 0.3 : found.score() >= SURE ? 0.9 : LIKELY;
        }
        boolean opensWithStory =
                posts < 10 && get(Feature.FIRST_LENGTH) > SHORT_STORY && !isByMembers() && !isUniform();
        boolean leavesOutStory = get(Feature.PROSE_SHARE) < 0.5 && get(Feature.LEAD_PROSE) > 0;
        boolean areStrangers = posts < 20 && !isByMembers() && get(Feature.OPENER_RETURNS) == 0 && !isUniform();
        boolean isWeak = (posts < 20 && found.score() < 0.5)
                || (posts < 10 && !isSigned() && get(Feature.FIRST_IS_LIKE_REST) == 0);
        return opensWithStory || leavesOutStory || areStrangers || isWeak ? LIKELY : 1;
    }

    private boolean isUniform() {
        return found.score() >= SURE
                && get(Feature.FIRST_IS_LIKE_REST) == 1
                && found.kinds().getFirst().size() > 1
                && isSigned();
    }

    private boolean isByMembers() {
        return get(Feature.USER_LINKED) > 0.9 && get(Feature.PROSE_SHARE) > 0;
    }

    private boolean isSigned() {
        return get(Feature.TIMED) >= 0.8 && get(Feature.NAMED) >= 0.8;
    }

    private float get(Feature feature) {
        return evidence.get(feature);
    }
}
