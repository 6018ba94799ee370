package io.webextract.news.body;

import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/**
 * What is known of stories that the corpus teaches badly, because it has too few cases or its labels disagree. Amounts
 * are log odds, so strong evidence from the models still wins.
 */
final class Priors {
    private static final float STANDFIRST = 1.5f;
    private static final float NAMED_STANDFIRST = 3;
    private static final float SET_APART = 2.5f;
    private static final float PLAIN_SENTENCE = 1.5f;

    private static final float LEAST_CHANCE_IN_THE_FLOW = 0.65f;

    private static final int LONGEST_LINKED_ITEM = 16;
    private static final int LONGEST_OUTSIDE_LINK = 34;
    private static final int SHORTEST_STANDFIRST = 40;
    private static final int LONGEST_STANDFIRST = 500;
    private static final int STANDFIRST_LINES = 6;
    private static final long NOT_RUNNING_TEXT =
            Mark.NOISE | Mark.mask(Mark.CAPTION, Mark.MEDIA, Mark.META, Mark.CONTROL, Mark.CONTENTS_LIST);
    private static final long SITE_HABITS = Mark.mask(Mark.META, Mark.PROMOTION, Mark.CONTROL, Mark.SIDEBAR);
    private static final float BARE_SENTENCE = 1.2f;

    private final Anchors anchors;
    private final Doubts doubts;
    private final LineEvidence evidence;
    private final Prose text;
    private final Page page;

    Priors(LineEvidence evidence, Anchors anchors) {
        this.evidence = evidence;
        this.anchors = anchors;
        doubts = new Doubts(evidence);
        text = evidence.text;
        page = text.page;
    }

    float adjust(int index, float chance) {
        Candidate candidate = evidence.candidates.get(index);
        int line = candidate.line();

        float doubt = doubts.about(candidate);
        // Where most of the prose is marked as an update or as behind a paywall, that is how the site sets its stories.
        boolean isSetAsStory = evidence.likenesses.isInMainStyle(candidate)
                || (text.paragraphs.ofLine(line) > 0
                        && evidence.region.pieces.isPiece(Math.max(0, page.parent(text.lines.block(line)))));
        long against = isSetAsStory ? NOT_RUNNING_TEXT & ~SITE_HABITS : NOT_RUNNING_TEXT;
        if (doubt == 0 && (isQuestionOrAnswer(line) || text.surroundings.isWithheld(line))) {
            return shifted(chance, SET_APART);
        }
        if (onlySpeaksOfNotices(index)) {
            return Math.max(chance, LEAST_CHANCE_IN_THE_FLOW);
        }
        if (doubt > 0 || (candidate.marks() & against) != 0) {
            return shifted(chance, -doubt);
        }
        if (isPartOfTheFlow(index) || isPlainList(index)) {
            return Math.max(chance, LEAST_CHANCE_IN_THE_FLOW);
        }
        if (evidence.isPlainSentence(candidate)) {
            return Math.max(
                    shifted(chance, PLAIN_SENTENCE),
                    evidence.region.chanceInside(line) > 0.5f ? LEAST_CHANCE_IN_THE_FLOW : 0);
        }
        return shifted(
                chance,
                isStandfirst(candidate)
                        ? (isNamedLead(candidate) ? NAMED_STANDFIRST : STANDFIRST)
                        : isBareSentence(candidate) ? BARE_SENTENCE : 0);
    }

    /** A story may be about cookies or newsletters. The site's own notice has a link, or speaks to the reader. */
    private boolean onlySpeaksOfNotices(int index) {
        Candidate candidate = evidence.candidates.get(index);
        int line = candidate.line();
        return candidate.wording().noticeWords() > 0
                && !candidate.wording().has(Cue.ADDRESS)
                && !candidate.wording().has(Cue.GIVEAWAY)
                && (candidate.marks() & (NOT_RUNNING_TEXT | Mark.EMPHASIS)) == 0
                && text.linked.ofLine(line) == 0
                && text.prose.ofLine(line) > 0
                && Chars.isStop(text.lines.lastChar(line))
                && evidence.likenesses.isInMainStyle(candidate)
                && anchors.isBetweenParagraphsOf(page.parent(candidate.branch()), index);
    }

    /** The questions and answers under a guide are set apart from it, on cards or in folds, and are still its own. */
    private boolean isQuestionOrAnswer(int line) {
        return (page.inheritedHints(text.lines.block(line)) & Hint.QUESTIONS.bit()) != 0
                && line > text.headline
                && 2 * text.linked.ofLine(line) < text.size.ofLine(line);
    }

    /** A plain paragraph of the container, in a story that is mostly a list or is set in several ways. */
    private boolean isBareSentence(Candidate candidate) {
        int line = candidate.line();
        int block = text.lines.block(line);
        return candidate.marks() == 0
                && page.tag(block) == HtmlTag.P
                && page.contains(evidence.region.container, block)
                && line > text.headline
                && text.teasers.ofLine(line) + text.signed.ofLine(line) == 0
                && Chars.isStop(text.lines.lastChar(line))
                && text.linked.ofLine(line) + candidate.wording().stockWords() == 0;
    }

    private static float shifted(float chance, float logOdds) {
        if (logOdds == 0) {
            return chance;
        }
        float odds = chance * (float) StrictMath.exp(logOdds);
        return odds / (odds + 1 - chance);
    }

    /** Chinese pages have summary boxes there instead, which repeat the story. */
    private boolean isStandfirst(Candidate candidate) {
        int line = candidate.line();
        int size = text.size.ofLine(line);
        return text.headline != Page.NONE
                && line > text.headline
                && line <= text.headline + STANDFIRST_LINES
                && size >= (isNamedLead(candidate) ? SHORTEST_STANDFIRST / 2 : SHORTEST_STANDFIRST)
                && size <= LONGEST_STANDFIRST
                && text.linked.ofLine(line) == 0
                && text.lines.wide(line) == 0
                && !evidence.likenesses.opensAnotherLine(candidate)
                && ((candidate.marks() & Mark.LEAD.bit()) != 0
                        || text.wordings.opensLikeDescription(line)
                        || isPairedWithHeadline(line));
    }

    private boolean isNamedLead(Candidate candidate) {
        return candidate.line() == text.headline + 1 && (candidate.marks() & Mark.LEAD.bit()) != 0;
    }

    private boolean isPairedWithHeadline(int line) {
        return line == text.headline + 1
                && text.lines.digits(line) < 4
                && page.parent(text.lines.block(line)) == page.parent(text.headlineBlock());
    }

    /** A list, table, listing, quotation or plain paragraph among the story's own. Any links must be too short for headlines. */
    private boolean isPartOfTheFlow(int index) {
        Candidate candidate = evidence.candidates.get(index);
        int branch = candidate.branch();
        boolean isFlow = switch (page.tag(branch)) {
            case UL, OL, DL, TABLE, PRE -> true;
            case BLOCKQUOTE -> text.lines.block(candidate.line()) != branch;
            case P ->
                text.prose.ofLine(candidate.line()) > SHORTEST_STANDFIRST
                        && candidate.wording().noticeWords() == 0
                        && (candidate.marks() & Mark.EMPHASIS) == 0;
            default -> false;
        };
        return isFlow
                && !isListOfHeadlines(branch, candidate.line())
                && anchors.isBetweenParagraphsOf(page.parent(branch), index);
    }

    private boolean isListOfHeadlines(int list, int line) {
        int linked = text.linked.inside(list);
        if (2 * linked < text.size.inside(list)) {
            return false;
        }
        Target target = Target.ofLine(page, line);
        int longest = target == Target.ELSEWHERE ? LONGEST_OUTSIDE_LINK : LONGEST_LINKED_ITEM;
        return target == Target.NOWHERE || linked >= longest * page.lineCount(list);
    }

    /** A listing, or a list or table with no class, that has no link and follows one of the story's paragraphs. */
    private boolean isPlainList(int index) {
        int branch = evidence.candidates.get(index).branch();
        HtmlTag tag = page.tag(branch);
        boolean isList = tag == HtmlTag.UL || tag == HtmlTag.OL || tag == HtmlTag.DL || tag == HtmlTag.TABLE;
        return (tag == HtmlTag.PRE || (isList && page.classNumber(branch) == 0))
                && text.linked.inside(branch) == 0
                && anchors.followsParagraphOf(page.parent(branch), index);
    }
}
