package io.webextract.news.meta;

import io.webextract.fields.CjkNames;
import io.webextract.fields.HeadlineCandidates;
import io.webextract.fields.Names;
import io.webextract.fields.Names.Credit;
import io.webextract.fields.Names.Name;
import io.webextract.fields.Stems;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.BitSet;

/** Tells by position and markup whether a line, or a name in it, can be part of a byline. */
final class BylineShape {
    private static final int LONGEST_UNMARKED_LINE = 90;
    private static final int MOST_FAR_LINES = 12;
    private static final int LINES_BELOW_BODY = 40;
    static final int UNMARKED_LINES = 8;
    private static final int MOST_WORDS = 6;
    private static final int LONGEST_PEN_NAME = 8;
    private static final int LONGEST_LEAD_IN = 30;
    private static final long BYLINE_HINTS = Hint.mask(Hint.AUTHOR, Hint.META);
    private static final Stems REVIEWS = new Stems("review:|book review|review –|review -");
    private static final Stems PROFILE_PATHS =
            new Stems("author|autor|auteur|/by/|profil|/people|/person|/staff|/team/|contributor|writer|journalist"
                    + "|/user|/@");

    private final Outline story;
    private final Page page;
    private final Lines lines;

    BylineShape(Outline story) {
        this.story = story;
        page = story.page();
        lines = page.lines();
    }

    /** Further off, a line must have an author's class or open with a credit. */
    BitSet farLines(BitSet near) {
        var far = new BitSet();
        int marked = 0;
        for (int e = page.body(); e < page.size() && marked < MOST_FAR_LINES; e++) {
            if (page.has(e, Hint.AUTHOR) && page.textLength(e) > 0 && !near.get(page.firstLine(e))) {
                boolean comment =
                        (page.inheritedHints(e) & Hint.COMMENT.bit()) != 0 && page.firstLine(e) > story.last();
                if (!comment && !far.get(page.firstLine(e))) {
                    far.set(page.firstLine(e), Math.min(page.endLine(e), page.firstLine(e) + 2));
                    marked = far.cardinality();
                }
            }
        }
        for (int line = story.anchor(); line < Math.min(lines.count(), story.last() + LINES_BELOW_BODY); line++) {
            if (lines.words(line) <= 2 * MOST_WORDS
                    && lines.words(line) > 1
                    && lines.linkLength(line) < lines.length(line)
                    && Names.opensWithCredit(page.runs().raw(lines.firstRun(line)))) {
                far.set(line);
            }
        }
        far.andNot(near);
        return far;
    }

    /** A system's own row names whoever posted the story, and a short line just below can credit its writer. */
    static int creditBelow(Outline story, int row) {
        Page page = story.page();
        Lines lines = page.lines();
        for (int line = row + 1; line <= row + 3 && line < lines.count(); line++) {
            if (lines.words(line) > 2
                    && lines.words(line) <= MOST_WORDS
                    && lines.linkLength(line) == 0
                    && Names.opensWithCredit(page.runs().raw(lines.firstRun(line)))) {
                return line;
            }
        }
        return Page.NONE;
    }

    /** What a line that is only a label says of the names in the next. */
    Credit labelIn(int line) {
        boolean isShort = line >= 0
                && lines.length(line) < 20
                && (lines.words(line) <= 3 || lines.lastChar(line) == '人')
                && lines.linkLength(line) == 0;
        return isShort && lines.digits(line) == 0 ? Names.creditOfLabel(lines.text(line)) : Credit.NONE;
    }

    /** An author's card under the headline: a person's name, and in the next line a job title. */
    boolean opensCard(int line) {
        return line > story.anchor()
                && story.isInRow(line)
                && line + 1 < lines.count()
                && lines.words(line) >= 2
                && lines.words(line) <= 3
                && lines.words(line + 1) <= MOST_WORDS
                && lines.linkLength(line + 1) == 0
                && Names.isJobTitle(lines.text(line + 1))
                && !Names.isJobTitle(lines.text(line))
                && page.headingLevel(line) == 0
                && lines.digits(line) == 0
                && Names.everydayWordsIn(lines.text(line)) == 0
                && labelIn(line - 1) == Credit.NONE;
    }

    /** The line with its edges. In a review, whoever reviewed is the author, and not a checker of facts. */
    String textOf(int line) {
        String text = LineText.withEdges(page, line);
        boolean review = text.startsWith("Reviewed by") && REVIEWS.occurIn(story.title());
        return review ? "Authored" + text.substring("Reviewed".length()) : text;
    }

    boolean isJoint(int line) {
        return lines.length(line) <= "avec".length() && Names.isJoint(lines.text(line));
    }

    /** Spares sentences, headings and menus the reading of their words. */
    boolean mayHoldByline(int line) {
        int owner = lines.owner(line);
        if (lines.wide(line) > 0 && story.isChinese()) {
            return mayHoldChineseName(line);
        }
        boolean linked = lines.linkLength(line) == lines.length(line);
        boolean menu = linked && (line < story.anchor() || lines.words(line) == 1);
        if ((page.inheritedHints(owner) & BYLINE_HINTS) != 0
                || (!menu && (isBesideDate(line) || standsAlone(line)))
                || (lines.words(line) <= 2 * MOST_WORDS && lines.linkLength(line) > 0 && holdsProfileLink(line))) {
            return true;
        }
        if (linked) {
            return false;
        }
        return Names.opensWithCredit(page.runs().raw(lines.firstRun(line)))
                || (lines.endRun(line) - lines.firstRun(line) > 1 && lines.words(line) <= 2 * MOST_WORDS)
                || LineText.holds(page, line, " by ")
                || LineText.holds(page, line, " von ");
    }

    /** Labelled credits are read by {@link CreditLines}. That leaves marked names, and bare ones under the headline. */
    private boolean mayHoldChineseName(int line) {
        if ((page.inheritedHints(lines.owner(line)) & Hint.AUTHOR.bit()) != 0
                || (lines.words(line) <= 4 * MOST_WORDS && holdsProfileLink(line))) {
            return true;
        }
        if (line <= story.anchor() || line > story.anchor() + 3) {
            return false;
        }
        return lines.length(line) == lines.wide(line)
                ? lines.length(line) <= LONGEST_PEN_NAME
                : lines.length(line) <= LONGEST_UNMARKED_LINE && CjkNames.mayBeIn(lines.text(line));
    }

    private boolean holdsProfileLink(int line) {
        for (int run = lines.firstRun(line); run < lines.endRun(line); run++) {
            int owner = page.runs().owner(run);
            if (page.has(owner, Hint.AUTHOR)
                    || (page.runs().length(run) <= LONGEST_LEAD_IN && linksToProfile(page, owner))) {
                return true;
            }
        }
        return false;
    }

    private boolean isBesideDate(int line) {
        for (int at = Math.max(0, line - 1); at <= line + 2; at++) {
            if (HeadlineCandidates.isDateLine(lines, at)) {
                return Math.abs(line - story.anchor()) <= UNMARKED_LINES || at == line;
            }
        }
        return false;
    }

    /** A short line right by the headline, or at either end of the body, as a signature is. */
    private boolean standsAlone(int line) {
        boolean placed = Math.abs(line - story.anchor()) <= 4
                || Math.abs(line - story.first()) <= 1
                || Math.abs(line - story.last()) <= 1;
        return placed && lines.words(line) <= MOST_WORDS;
    }

    /** "By" and "von" are everyday words: "start by defining the goal", "Von der Idee zum Produkt". */
    boolean isInSentence(Name name, int line) {
        boolean wordy = lines.words(line) > 2 * MOST_WORDS && lines.digits(line) < 4;
        boolean prose = Chars.isStop(lines.lastChar(line)) && lines.words(line) > MOST_WORDS;
        boolean opensWithPerson = name.given()
                && (Names.opensWithCredit(page.runs().raw(lines.firstRun(line)))
                        || LineText.holds(page, line, "written by"));
        if ((wordy && name.start() > LONGEST_LEAD_IN) || (prose && lines.digits(line) < 4 && !opensWithPerson)) {
            return true;
        }
        if (name.given() || name.team()) {
            return false;
        }
        boolean isLogin = name.words() == 1 && lines.lastChar(line) != ':' && lines.words(line) <= 2 * MOST_WORDS;
        return (page.headingLevel(line) > 0 && name.words() > 2)
                || (Character.isLowerCase(name.text().charAt(0)) && !isLogin);
    }

    /** A label's own name can be missing, and the story then follows it. */
    boolean opensSentence(Name name, String text, int line) {
        return lines.words(line) > MOST_WORDS
                && lines.digits(line) < 4
                && Names.everydayWordsIn(text) > 2
                && (name.start() > 0 || !name.given());
    }

    /** Whether so many words are all of the text's last line, or of one beside it, and end no list of names. */
    static boolean closes(Outline story, int words, int line) {
        Lines lines = story.page().lines();
        return line > 0
                && Math.abs(line - story.last()) <= 1
                && lines.words(line) == words
                && lines.words(line - 1) > 3;
    }

    /** Set to the right, a closing name is a signature. */
    boolean signs(Name name, int line) {
        int block = lines.block(line);
        return closes(story, name.words(), line)
                && name.words() > 1
                && !name.topic()
                && lines.linkLength(line) + lines.wide(line) == 0
                && (page.attr(block, "align").equals("right")
                        || page.attr(block, "style").replace(" ", "").contains("align:right"));
    }

    /** With no label, class or link to mark it, a name must look like one and stand in a short line. */
    boolean mayStandUnmarked(Name name, Place place, String text) {
        int line = place.line();
        if (name.topic() || !hasRoomFor(name, line) || Names.isInPhrase(text, name) || place.isInCaption(story)) {
            return false;
        }
        boolean inRow = line > story.anchor() && line <= story.anchor() + 3 && isBesideDate(line);
        if (Chars.isWide(name.text().charAt(0))) {
            return inRow && (line < story.first() || lines.digits(line) > 4) && isSetApart(name, place);
        }
        if ((name.given() && name.words() >= 2) || name.team()) {
            return name.start() <= "-- ".length()
                    ? isBesideDate(line) || standsAlone(line)
                    : inRow || HeadlineCandidates.isDateLine(lines, line);
        }
        return inRow
                && (name.words() == 2 || name.words() == 3)
                && page.headingLevel(line) == 0
                && Character.isUpperCase(name.text().charAt(name.text().lastIndexOf(' ') + 1))
                && Names.holdsGivenName(text.replace(Names.EDGE, ' '));
    }

    /** Whether the line is little more than names and a date, and so no sentence, heading or menu. */
    private boolean hasRoomFor(Name name, int line) {
        boolean dated = lines.digits(line) >= 4;
        int otherWords = lines.words(line) - name.words();
        boolean wordy = lines.wide(line) == 0 && name.rank() == 0 && otherWords > (dated ? 2 * MOST_WORDS : MOST_WORDS);
        boolean sentence = Chars.isStop(lines.lastChar(line)) && lines.words(line) > MOST_WORDS;
        boolean heading = page.headingLevel(line) > 0 && otherWords > 3 && !dated;
        boolean menu = line < story.anchor() && lines.linkLength(line) == lines.length(line);
        return lines.length(line) <= LONGEST_UNMARKED_LINE && !wordy && !sentence && !heading && !menu;
    }

    /** For a Chinese or Japanese name, which no capital marks. */
    private boolean isSetApart(Name name, Place place) {
        int length = name.text().length();
        return name.given()
                ? page.textLength(place.element()) == length || name.start() == 0 || lines.digits(place.line()) > 0
                : story.isChinese()
                        && lines.length(place.line()) == length
                        && !HeadlineCandidates.isDateLine(lines, place.line() - 1)
                        && SourceLabel.mayNameOutlet(name.text());
    }

    static boolean linksToProfile(Page page, int element) {
        int link = page.link(element);
        if (link == Page.NONE) {
            return false;
        }
        return PROFILE_PATHS.occurIn(page.attr(link, "rel")) || PROFILE_PATHS.occurIn(page.href(link));
    }
}
