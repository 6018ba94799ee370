package io.webextract.news.body;

import io.webextract.page.Chars;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/**
 * What is known of stories that the corpus teaches badly, because it has too few cases or its labels disagree. Amounts
 * are log odds, so strong evidence from the models still wins.
 */
final class Priors {
    private static final float POINTER = 2.5f;
    private static final float NOTICE_WORD = 0.7f;
    private static final float LINK_AT_AN_END = 1;
    private static final float CLOSING_LIST = 1;
    private static final float TEASER_AT_AN_END = 2.5f;
    private static final float NOTICE_ABOVE_HEADLINE = 2.5f;
    private static final float LABEL = 2;
    private static final float COMMENT = 4;

    private static final float STANDFIRST = 1.5f;

    private static final float PLAIN_PARAGRAPH = 1.5f;

    private static final float LEAST_CHANCE_IN_THE_FLOW = 0.65f;
    private static final int LONGEST_POINTER = 220;
    private static final int LONGEST_LINKED_ITEM = 16;
    private static final int LONGEST_LABEL = 90;
    private static final int SHORTEST_STANDFIRST = 40;
    private static final int LONGEST_STANDFIRST = 500;
    private static final int STANDFIRST_LINES = 6;
    private static final int FEWEST_HIDDEN_PARAGRAPHS = 2;
    private static final long STRUCTURE = Mark.TABLE.bit() | Mark.CODE.bit() | Mark.LIST_ITEM.bit();
    private static final long NOT_RUNNING_TEXT = Mark.NOISE
            | Mark.CAPTION.bit()
            | Mark.MEDIA.bit()
            | Mark.META.bit()
            | Mark.CONTROL.bit()
            | Mark.CONTENTS_LIST.bit();

    private final Context context;
    private final LineEvidence evidence;
    private final Prose text;
    private final Page page;

    Priors(Context context) {
        this.context = context;
        evidence = context.evidence;
        text = evidence.text;
        page = text.page;
    }

    float adjust(int index, float chance) {
        Candidate candidate = evidence.candidates.get(index);
        int line = candidate.line();
        if (isConcealed(line)) {
            return 0;
        }
        float doubt = doubt(candidate);
        if (doubt > 0 || (candidate.marks() & NOT_RUNNING_TEXT) != 0) {
            return shifted(chance, -doubt);
        }
        if (isPartOfTheFlow(index)) {
            return Math.max(chance, LEAST_CHANCE_IN_THE_FLOW);
        }
        if (isPlainParagraph(candidate)) {
            return Math.max(
                    shifted(chance, PLAIN_PARAGRAPH),
                    evidence.region.chanceInside(line) > 0.5f ? LEAST_CHANCE_IN_THE_FLOW : 0);
        }
        return shifted(chance, isStandfirst(candidate) ? STANDFIRST : isClosingList(index) ? CLOSING_LIST : 0);
    }

    private float doubt(Candidate candidate) {
        int line = candidate.line();
        return (isPointer(candidate) ? POINTER : 0)
                + NOTICE_WORD * Math.clamp(text.wordings.siteVoice(line) - 2, 0, 6)
                + (line < text.headline && candidate.wording().noticeWords() > 0 ? NOTICE_ABOVE_HEADLINE : 0)
                + (isLabel(candidate) ? LABEL : 0)
                + (isComment(candidate) ? COMMENT : 0)
                + (isAtAnEnd(line) ? doubtAtAnEnd(candidate) : 0);
    }

    private float doubtAtAnEnd(Candidate candidate) {
        int line = candidate.line();
        if (text.teasers.ofLine(line) > 0) {
            return TEASER_AT_AN_END;
        }
        return 2 * text.linked.ofLine(line) > text.size.ofLine(line) && !isPlainParagraph(candidate)
                ? LINK_AT_AN_END
                : 0;
    }

    private static float shifted(float chance, float logOdds) {
        if (logOdds == 0) {
            return chance;
        }
        float odds = chance * (float) StrictMath.exp(logOdds);
        return odds / (odds + 1 - chance);
    }

    /** Marked as a comment, and after some of the story. Long threads of them outweigh it in the models' eyes. */
    private boolean isComment(Candidate candidate) {
        return (candidate.farMarks() & Mark.COMMENT.bit()) != 0
                && text.clean.between(text.headline + 1, candidate.line()) > 0;
    }

    /** With none of the container's clean prose before it, or none after. */
    private boolean isAtAnEnd(int line) {
        int container = evidence.region.container;
        return text.clean.between(page.firstLine(container), line) <= 0
                || text.clean.between(line, page.endLine(container)) <= 0;
    }

    /** Such as "Read also:" and a link. */
    private boolean isPointer(Candidate candidate) {
        int size = text.size.ofLine(candidate.line());
        int linked = text.linked.ofLine(candidate.line());
        if (linked == 0 || size > LONGEST_POINTER || (candidate.marks() & STRUCTURE) != 0) {
            return false;
        }
        Wording wording = candidate.wording();
        if (wording.startsWith(Cue.RELATED) || wording.startsWith(Cue.APPEAL)) {
            return 4 * linked > size;
        }
        return wording.colons() > 0 && 2 * size > LONGEST_LABEL && 4 * linked > 3 * size && linked < size;
    }

    /** Such as "Advertisement" or "Editor: Ann Lee". */
    private boolean isLabel(Candidate candidate) {
        Wording wording = candidate.wording();
        boolean names = wording.colons() > 0 && (wording.startsWith(Cue.BYLINE) || wording.startsWith(Cue.CREDIT));
        boolean isAllStock = wording.words() > 0 && 3 * wording.stockWords() >= 2 * wording.words();
        return (names || isAllStock)
                && text.size.ofLine(candidate.line()) <= LONGEST_LABEL
                && (candidate.marks() & STRUCTURE) == 0;
    }

    /** Hidden text counts only where it could be the rest of the story behind a "more" button. */
    private boolean isConcealed(int line) {
        int hider = text.lines.hider(line);
        return evidence.isHidden(line)
                && (text.paragraphs.inside(hider) < FEWEST_HIDDEN_PARAGRAPHS
                        || (Mark.of(page, hider) & Mark.NOISE) != 0);
    }

    /** Chinese pages have summary boxes there instead, which repeat the story. */
    private boolean isStandfirst(Candidate candidate) {
        int line = candidate.line();
        int size = text.size.ofLine(line);
        return text.headline != Page.NONE
                && line > text.headline
                && line <= text.headline + STANDFIRST_LINES
                && size >= SHORTEST_STANDFIRST
                && size <= LONGEST_STANDFIRST
                && text.linked.ofLine(line) == 0
                && text.lines.wide(line) == 0
                && !evidence.likenesses.opensAnotherLine(candidate)
                && ((candidate.marks() & Mark.LEAD.bit()) != 0
                        || text.wordings.opensLikeDescription(line)
                        || isPairedWithHeadline(line));
    }

    private boolean isPairedWithHeadline(int line) {
        return line == text.headline + 1
                && text.lines.digits(line) < 4
                && page.parent(text.lines.block(line)) == page.parent(text.headlineBlock());
    }

    /** A list, table or listing that stands among the story's own paragraphs. Its links must be too short for headlines. */
    private boolean isPartOfTheFlow(int index) {
        int branch = evidence.candidates.get(index).branch();
        boolean isStructure = switch (page.tag(branch)) {
            case UL, OL, DL, TABLE, PRE -> true;
            default -> false;
        };
        int linked = text.linked.inside(branch);
        return isStructure
                && (2 * linked < text.size.inside(branch)
                        || (linked < LONGEST_LINKED_ITEM * (page.endLine(branch) - page.firstLine(branch))
                                && Target.ofLine(page, evidence.line(index)) != Target.NOWHERE))
                && context.isBetweenParagraphsOf(page.parent(branch), index);
    }

    private boolean isClosingList(int index) {
        int branch = evidence.candidates.get(index).branch();
        HtmlTag tag = page.tag(branch);
        return (tag == HtmlTag.UL || tag == HtmlTag.OL || tag == HtmlTag.TABLE)
                && text.linked.inside(branch) == 0
                && page.classNumber(branch) == 0
                && context.followsParagraphOf(page.parent(branch), index);
    }

    private boolean isPlainParagraph(Candidate candidate) {
        int line = candidate.line();
        boolean isSentence = (text.linked.ofLine(line) == 0 && text.paragraphs.ofLine(line) > 0)
                || (Chars.isStop(text.lines.lastChar(line)) && Target.ofLine(page, line) == Target.NO_LINK);
        return isSentence
                && candidate.wording().stockWords() == 0
                && (candidate.marks() & (Mark.BOLD.bit() | Mark.ITALIC.bit())) == 0
                && evidence.likenesses.isInMainStyle(candidate);
    }
}
