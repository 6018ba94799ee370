package io.webextract.news.body;

import io.webextract.page.Chars;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/** The {@link Priors} that speak against a line, in log odds. */
final class Doubts {
    private static final float COMMENT = 4;
    private static final float STOCK_BOX = 4;
    private static final float POINTER = 3.5f;
    private static final float ABOVE_THE_STORY = 2.5f;
    private static final float TEASER_AT_AN_END = 2.5f;
    private static final float LABEL = 3.5f;
    private static final float GIVEN_AWAY = 8;
    private static final float SIGN_OFF = 4;
    private static final float INSET_TEASER = 1.5f;
    private static final float HEADLINES = 1;
    private static final float CAPTION = 1.5f;
    private static final float LONE_LINK = 1.2f;
    private static final float NOTICE_WORD = 0.7f;

    private static final int LONGEST_POINTER = 220;
    private static final int SHORTEST_HEADLINE = 35;
    private static final int MOST_LINES_OF_A_BOX = 5;
    private static final int LONGEST_LABEL = 90;
    private static final int LONGEST_NOTICE = 420;
    private static final int LONGEST_CAPTION = 250;

    private static final long STRUCTURE = Mark.mask(Mark.TABLE, Mark.CODE, Mark.LIST_ITEM);

    private final LineEvidence evidence;
    private final Prose text;
    private final Page page;

    Doubts(LineEvidence evidence) {
        this.evidence = evidence;
        text = evidence.text;
        page = text.page;
    }

    float about(Candidate candidate) {
        int line = candidate.line();
        return (isPointer(candidate) ? POINTER : 0)
                + NOTICE_WORD * Math.clamp(text.wordings.siteVoice(line) - 2, 0, 6)
                + (isAboveTheStory(candidate) ? ABOVE_THE_STORY : 0)
                + (isCaption(candidate) ? CAPTION : 0)
                + (isLabel(candidate) ? LABEL : 0)
                + (isInStockBox(candidate) || isAppSlogan(line) ? STOCK_BOX : 0)
                + (isLinkedHeadline(line) && (isLinkedHeadline(line - 1) || isLinkedHeadline(line + 1)) ? HEADLINES : 0)
                + (isGivenAway(line) ? GIVEN_AWAY : 0)
                + (isSignOff(candidate) ? SIGN_OFF : 0)
                + (isInsetTeaser(candidate) ? INSET_TEASER : 0)
                + (isLoneLink(candidate) ? LONE_LINK : 0)
                + (isComment(candidate) ? COMMENT : 0)
                + (isAtAnEnd(line) && isTeaserOrAside(candidate) ? TEASER_AT_AN_END : 0);
    }

    /** Such as "Read also:" and another story's headline. */
    private boolean isPointer(Candidate candidate) {
        int line = candidate.line();
        int size = text.size.ofLine(line);
        int linked = text.linked.ofLine(line);
        if (size > LONGEST_POINTER || (candidate.marks() & STRUCTURE) != 0) {
            return false;
        }
        Wording wording = candidate.wording();
        if (linked == 0) {
            // A story that was copied from another site keeps its pointers and loses their links.
            return wording.startsWith(Cue.RELATED)
                    && wording.colons() > 0
                    && Character.isLetterOrDigit(text.lines.lastChar(line))
                    && page.headingLevel(line) == 0;
        }
        if (wording.startsWith(Cue.RELATED)
                || wording.startsWith(Cue.APPEAL)
                || (wording.has(Cue.RELATED) && wording.colons() > 0 && 2 * linked > size)) {
            return 4 * linked > size;
        }
        return wording.colons() > 0 && 2 * size > LONGEST_LABEL && 4 * linked > 3 * size && linked < size;
    }

    /** A notice, or any line outside the container, that comes before a headline which has a story under it. */
    private boolean isAboveTheStory(Candidate candidate) {
        int container = evidence.region.container;
        return candidate.line() < text.headline
                && (candidate.wording().noticeWords() > 0 || candidate.line() < page.firstLine(container))
                && text.clean.between(text.headline, page.endLine(container)) > 0;
    }

    /** Where there is no other prose, the captions are the story. */
    private boolean isCaption(Candidate candidate) {
        boolean isUnderMedia = ((candidate.marks() & Mark.MEDIA.bit()) != 0
                        || (text.size.ofLine(candidate.line()) < LONGEST_CAPTION && evidence.followsPicture(candidate)))
                && (candidate.marks() & (STRUCTURE | Mark.QUOTE.bit() | Mark.EMBED.bit())) == 0
                && page.lineCount(candidate.branch()) <= 2
                && !evidence.likenesses.isInMainStyle(candidate);
        return ((candidate.marks() & Mark.CAPTION.bit()) != 0 || isUnderMedia)
                && text.clean.inside(evidence.region.container) > 0;
    }

    /** A small box under a heading such as "About the author", or with a form or an appeal to fill in a field. */
    private boolean isInStockBox(Candidate candidate) {
        int box = candidate.branch();
        int first = page.firstLine(box);
        int end = page.endLine(box);
        if (end - first < 2 || end - first > MOST_LINES_OF_A_BOX || page.contains(box, evidence.region.container)) {
            return false;
        }
        Wording title = text.wordings.of(first);
        boolean hasControl = evidence.controlsIn(box) > 0;
        boolean isStock =
                (title.startsWith(Cue.BIOGRAPHY) && title.isMostlyStock()) || (hasControl && isSignUp(candidate, box));
        for (int line = first; line < end && !isStock; line++) {
            isStock = (hasControl && line <= first + 1 && text.wordings.of(line).has(Cue.APPEAL))
                    || (isGivenAway(line)
                            && (hasControl || line == first)
                            && text.size.inside(box) < 2 * LONGEST_NOTICE
                            && !evidence.likenesses.isInMainStyle(candidate));
        }
        return isStock;
    }

    private boolean isSignUp(Candidate candidate, int box) {
        int e = box;
        while (e < page.end(box) && page.tag(e) != HtmlTag.FORM && !isMailField(e)) {
            e++;
        }
        return e < page.end(box)
                && text.paragraphs.inside(box) <= 1
                && !page.contains(box, text.headlineBlock())
                && !evidence.likenesses.isInMainStyle(candidate);
    }

    private boolean isMailField(int e) {
        return page.tag(e) == HtmlTag.INPUT && page.attr(e, "type").equalsIgnoreCase("email");
    }

    private boolean isGivenAway(int line) {
        return text.size.ofLine(line) <= LONGEST_NOTICE && text.wordings.isGivenAway(line);
    }

    /** One of the last lines, set apart by italics or brackets and worded as the site's, or a name and an address. */
    private boolean isSignOff(Candidate candidate) {
        int line = candidate.line();
        Wording wording = candidate.wording();
        if (wording.stockWords() == 0
                || text.size.ofLine(line) > LONGEST_NOTICE
                || wording.has(Cue.SPEECH)
                || (candidate.marks() & STRUCTURE) != 0
                || text.clean.between(line + 1, page.endLine(evidence.region.container))
                        > Math.min(LONGEST_NOTICE, text.clean.between(text.headline + 1, line))) {
            return false;
        }
        boolean isSetApart = (candidate.nearMarks() & Mark.ITALIC.bit()) != 0
                || wording.firstChar() == '('
                || wording.firstChar() == '（';
        if (isSetApart || (wording.colons() > 0 && wording.startsWith(Cue.LEGAL))) {
            return wording.noticeWords() > 0 || wording.has(Cue.SOCIAL);
        }
        boolean isBare = text.size.ofLine(line) < LONGEST_LABEL / 2 && !Chars.isStop(text.lines.lastChar(line));
        return (isBare || wording.has(Cue.CONTACT)) && text.lines.text(line).indexOf('@') > 0;
    }

    /** In a box of its own between the story's paragraphs. */
    private boolean isInsetTeaser(Candidate candidate) {
        return text.teasers.ofLine(candidate.line()) > 0
                && candidate.branch() != text.lines.block(candidate.line())
                && 2 * text.teasers.inside(evidence.region.container) < text.prose.inside(evidence.region.container)
                && !evidence.likenesses.isInMainStyle(candidate);
    }

    private boolean isLinkedHeadline(int line) {
        return line >= 0
                && line < text.lines.count()
                && text.linked.ofLine(line) >= SHORTEST_HEADLINE
                && 4 * text.linked.ofLine(line) > 3 * text.size.ofLine(line)
                && Target.ofLine(page, line) == Target.WITHIN_SITE;
    }

    /** A paragraph that is nothing but a link to another of the site's pages. */
    private boolean isLoneLink(Candidate candidate) {
        int line = candidate.line();
        return text.linked.ofLine(line) == text.size.ofLine(line)
                && (candidate.marks() & STRUCTURE) == 0
                && Target.ofLine(page, line) == Target.WITHIN_SITE;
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

    /** Marked as a comment, and after some of the story. Long threads of them outweigh it in the models' eyes. */
    private boolean isComment(Candidate candidate) {
        return (candidate.farMarks() & (Mark.COMMENT.bit() | Mark.QUESTIONS.bit())) == Mark.COMMENT.bit()
                && text.clean.between(text.headline + 1, candidate.line()) > 0;
    }

    /** With none of the container's clean prose before it, or none after. */
    private boolean isAtAnEnd(int line) {
        int container = evidence.region.container;
        return text.clean.between(page.firstLine(container), line) <= 0
                || text.clean.between(line, page.endLine(container)) <= 0;
    }

    /** Chinese sites close a story with a slogan for their app: no sentence, and its name last. */
    private boolean isAppSlogan(int line) {
        return text.lines.wide(line) > 0
                && text.lines.stops(line) == 0
                && text.lines.commas(line) > 0
                && line + MOST_LINES_OF_A_BOX >= page.endLine(evidence.region.container)
                && (text.lines.text(line).endsWith("APP")
                        || text.lines.text(line).endsWith("客户端"));
    }

    private boolean isTeaserOrAside(Candidate candidate) {
        return text.teasers.ofLine(candidate.line()) > 0
                || isLoneLink(candidate)
                || ((candidate.farMarks() & Mark.SIDEBAR.bit()) != 0
                        && text.clean.inside(evidence.region.container) > 0);
    }
}
