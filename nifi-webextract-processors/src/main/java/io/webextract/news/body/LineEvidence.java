package io.webextract.news.body;

import io.webextract.kind.Sentences;
import io.webextract.model.FeatureRow;
import io.webextract.page.Chars;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.List;

/** The evidence for each candidate line, from the line itself and its place on the page. */
public final class LineEvidence {
    private static final int PLAIN_PARAGRAPH = 60;
    private static final float SURELY_INSIDE = 0.8f;

    private static final long STORY_MARKS =
            Mark.mask(Mark.COMMENT, Mark.CONTROL, Mark.LEAD, Mark.CAPTION, Mark.MEDIA, Mark.META, Mark.LIST_ITEM);
    private static final long OTHER_MARKS = STORY_MARKS
            | Mark.mask(Mark.NAVIGATION, Mark.FOOTER, Mark.SIDEBAR, Mark.NOTICE, Mark.TEASER, Mark.CONCEALED)
            | Mark.mask(Mark.CONTENT, Mark.BODY, Mark.ARTICLE_TAG, Mark.HEADER, Mark.TITLE, Mark.CODE)
            | Mark.mask(Mark.PRODUCT, Mark.REVIEW, Mark.LIST, Mark.QUESTIONS, Mark.MEMBER);

    /** The picture of a caption may stand this many elements before the first candidate. */
    private static final int ELEMENTS_BEFORE = 12;

    final Region region;
    final Prose text;
    final Page page;
    final List<Candidate> candidates;
    final Likenesses likenesses;
    private final Furniture furniture;
    private final Lines lines;
    /** The last heading at or before each candidate, as an index among the candidates. */
    private final int[] headings;

    public LineEvidence(Region region) {
        this.region = region;
        text = region.text;
        page = text.page;
        lines = text.lines;
        candidates = Candidates.in(region);
        likenesses = new Likenesses(region, candidates);
        furniture = furnitureOfCandidates();
        headings = new int[candidates.size()];
        for (int i = 0; i < headings.length; i++) {
            headings[i] = isHeading(candidates.get(i)) ? i : i == 0 ? Page.NONE : headings[i - 1];
        }
    }

    private Furniture furnitureOfCandidates() {
        int start = page.size();
        int end = 0;
        for (Candidate candidate : candidates) {
            start = Math.min(start, candidate.branch());
            end = Math.max(end, page.end(candidate.branch()));
        }
        return new Furniture(page, Math.clamp(start - ELEMENTS_BEFORE, 0, end), end);
    }

    public int count() {
        return candidates.size();
    }

    /** The page's number for a candidate's line. */
    public int line(int index) {
        return candidates.get(index).line();
    }

    private boolean isHeading(Candidate candidate) {
        boolean standsOut = (candidate.nearMarks() & (Mark.BOLD.bit() | Mark.TITLE.bit())) != 0;
        return page.headingLevel(candidate.line()) > 0 || (standsOut && text.paragraphs.ofLine(candidate.line()) == 0);
    }

    boolean followsPicture(Candidate candidate) {
        return furniture.pictures(candidate.branch(), lines.owner(candidate.line())) > 0;
    }

    int controlsIn(int element) {
        return furniture.controls(element, page.end(element));
    }

    /** A sentence in the story's own style, with no stock phrase. */
    boolean isPlainSentence(Candidate candidate) {
        int line = candidate.line();
        boolean isSentence = (text.linked.ofLine(line) == 0 && text.paragraphs.ofLine(line) > 0)
                || (text.clean.ofLine(line) > 0 && lines.commas(line) > 1 && lines.wide(line) > 0)
                || (Chars.isStop(lines.lastChar(line)) && Target.ofLine(page, line) == Target.NO_LINK);
        return isSentence
                && candidate.wording().stockWords() == 0
                && (candidate.marks() & Mark.EMPHASIS) == 0
                && likenesses.isInMainStyle(candidate);
    }

    /** Running text in the story's own style, well inside the container: no model need look at it. */
    boolean isPlainlyIn(int index) {
        Candidate candidate = candidates.get(index);
        int line = candidate.line();
        if (!region.reading.isStory()
                || text.clean.ofLine(line) == 0
                || text.signed.ofLine(line) > 0
                || region.chanceInside(line) <= SURELY_INSIDE) {
            return false;
        }
        return (line > text.headline && (candidate.marks() & ~Mark.SPAN.bit()) == 0 && isPlainSentence(candidate))
                || isEarlyParagraph(candidate);
    }

    /** A long paragraph may have a few links, if much of the story is still to come. */
    private boolean isEarlyParagraph(Candidate candidate) {
        int line = candidate.line();
        int size = text.size.ofLine(line);
        return size >= PLAIN_PARAGRAPH
                && 3 * text.clean.ofLine(line) > 2 * size
                && candidate.wording().stockWords() == 0
                && candidate.branch() == lines.block(line)
                && 10 * text.prose.between(line + 1, page.endLine(region.container))
                        > text.prose.inside(region.container)
                && likenesses.isInMainStyle(candidate);
    }

    /** Fills a row for the line model. */
    public void describe(int index, FeatureRow row) {
        Candidate candidate = candidates.get(index);
        describeText(candidate.line(), row);
        describeWording(index, row);
        describeMarkup(candidate, row);
        likenesses.describe(index, row);
        describeBranch(candidate, row);
        region.reading.describeKind(row);
        describePlace(candidate.line(), row);
        describeNeighbours(candidate.line(), row);
        if (!region.reading.isStory()) {
            new Neighbourhood(this, candidate).describe(row);
        }
    }

    private void describeText(int line, FeatureRow row) {
        int size = text.size.ofLine(line);
        row.add("size", size);
        row.addShare("link density", text.linked.ofLine(line), size);
        row.addShare("clean part", text.clean.ofLine(line), size);
        row.add("stops", lines.stops(line));
        row.add("ending", signClass(lines.lastChar(line)));
        row.add("ends in link", Target.ofLine(page, line).ordinal());
        row.add("hidden", region.isHidden(line) ? page.hiding(lines.hider(line)).ordinal() : 0);
        row.add("page is Chinese or Japanese", text.isWide);
    }

    /** Orders first and last characters from the most like a story's to the least. */
    private static int signClass(char c) {
        return switch (c) {
            case '"', '”', '“', '„', '’', '«', '」', '「' -> 1;
            case '?', '？', '!', '！' -> 2;
            case ':', '：', ',', '，', ';', '；' -> 3;
            case ')', '）', '(', '（' -> 7;
            case '…', ']', '[', '】', '【' -> 8;
            default ->
                Chars.isStop(c) || Sentences.isThaiOrLao(c)
                        ? 0
                        : Character.isLowerCase(c) ? 4 : Character.isLetter(c) ? 5 : Character.isDigit(c) ? 6 : 9;
        };
    }

    private void describeWording(int index, FeatureRow row) {
        Wording wording = candidates.get(index).wording();
        int line = line(index);
        boolean isLabelled = wording.colons() > 0 || text.paragraphs.ofLine(line) == 0;
        row.add("stock label", isLabelled && (wording.leadingCues() & Wording.STOCK) != 0);
        row.add("stock words", wording.stockWords());
        row.addShare("stock density", wording.stockWords(), wording.words());
        row.addShare("capitals a word", wording.capitals(), wording.words());
        row.add("topic words", wording.topicWords());
        row.add("beginning", signClass(wording.firstChar()));
        row.add("opens like description", text.wordings.opensLikeDescription(line));

        int heading = headings[index];
        row.add("lines from heading", heading == Page.NONE ? -1 : index - heading);
        row.add("heading's stock density", stockDensity(heading));
    }

    private float stockDensity(int index) {
        if (index == Page.NONE) {
            return -1;
        }
        Wording wording = candidates.get(index).wording();
        return (float) wording.stockWords() / Math.max(1, wording.words());
    }

    private void describeMarkup(Candidate candidate, FeatureRow row) {
        int block = lines.block(candidate.line());
        HtmlTag tag = page.tag(block);
        Mark.describe(
                region.reading.isStory() ? STORY_MARKS : OTHER_MARKS, candidate.nearMarks(), candidate.farMarks(), row);
        row.add("noise", Long.bitCount(candidate.marks() & Mark.NOISE));
        row.add("div tag", tag == HtmlTag.DIV);
        row.add("heading level", tag.headingLevel());
        row.add("has class", page.classNumber(block) != 0);
    }

    private void describeBranch(Candidate candidate, FeatureRow row) {
        int branch = candidate.branch();
        int box = candidate.box();
        row.add("depth in branch", page.depth(lines.block(candidate.line())) - page.depth(branch));
        row.add("branch's lines", page.lineCount(branch));
        row.addShare("branch's prose", text.prose.inside(branch), text.prose.inside(region.container));
        row.addShare("branch's link density", text.linked.inside(branch), text.size.inside(branch));
        row.addShare("branch's prose density", text.prose.inside(branch), text.size.inside(branch));
        row.addShare("branch's size an element", text.size.inside(branch), page.end(branch) - branch);
        row.add("branch's pictures", furniture.pictures(branch, page.end(branch)));
        row.add("branch's controls", controlsIn(branch));
        row.addShare("branch's stock part", text.stock.inside(branch), text.prose.inside(branch));
        row.addShare("branch's teaser part", text.teasers.inside(branch), text.prose.inside(branch));
        row.add("signed", text.signed.ofLine(candidate.line()) > 0);
        row.add("box's size", text.size.inside(box));
        row.addShare("box's link density", text.linked.inside(box), text.size.inside(box));
    }

    private void describePlace(int line, FeatureRow row) {
        int container = region.container;
        int first = page.firstLine(container);
        int end = page.endLine(container);
        int prose = text.prose.inside(container);
        row.add("stock headings from headline", text.stockHeadings.between(text.headline + 1, line + 1));
        row.add("chance inside", region.chanceInside(line));
        row.add("lines from start", line - first);
        row.add("lines to end", end - 1 - line);
        row.add("clean prose to end", text.clean.between(line + 1, end));
        row.addShare("prose from start", text.prose.between(first, line), prose);
        row.addShare("prose to end", text.prose.between(line + 1, end), prose);
        row.add("lines from headline", text.headline == Page.NONE ? 1000 : line - text.headline);
        row.add("clean prose from headline", text.clean.between(text.headline + 1, line));
    }

    private void describeNeighbours(int line, FeatureRow row) {
        int before = Math.max(0, line - 1);
        int after = Math.min(lines.count() - 1, line + 1);
        int from = page.runs().owner(lines.endRun(before) - 1);
        int start = page.runs().owner(lines.firstRun(line));

        row.addShare("link density after", text.linked.ofLine(after), text.size.ofLine(after));
        row.add("elements before", start - from);
        row.add("pictures before", furniture.pictures(from, start));
    }
}
