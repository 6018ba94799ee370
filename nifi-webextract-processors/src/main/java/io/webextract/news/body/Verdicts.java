package io.webextract.news.body;

import io.webextract.kind.Kind;
import io.webextract.kind.Verdict;
import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;
import io.webextract.page.Chars;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.BitSet;
import java.util.HashMap;

/** Each candidate line's final chance of being in the body. */
public final class Verdicts {
    private static final int ROUNDS = 4;
    private static final int FEWEST_ITEMS = 3;
    private static final int LONGEST_REFRAIN = 50;
    private static final float SURE = 0.9f;
    private static final double LEAST_F1_BESIDE_A_SURE_LINE = 0.7;

    private static final long MAY_REPEAT = Mark.mask(Mark.TABLE, Mark.CODE);

    private final LineEvidence evidence;
    private final Prose text;
    private final float[] chances;

    Verdicts(LineEvidence evidence, Forest lineModel) {
        this.evidence = evidence;
        text = evidence.text;
        chances = Chances.of(evidence, lineModel);
    }

    LineEvidence evidence() {
        return evidence;
    }

    /**
     * The lines that are likely enough. A line is worth taking when its chance is above half of the F1 that the page
     * can expect, so the bar is lower on a page that is doubtful throughout.
     */
    BitSet lines(double cut) {
        double expected = bestExpectedF1();
        // A short story that is sure must not be padded with a long feed that is unlikely.
        double least = cut * (hasSureParagraph() ? Math.max(expected, LEAST_F1_BESIDE_A_SURE_LINE) : expected);
        var chosen = new BitSet();
        for (int i = 0; i < chances.length; i++) {
            chosen.set(evidence.line(i), chances[i] >= least && !text.wordings.repeatsHeadline(evidence.line(i)));
        }
        dropCopies(chosen);
        if (evidence.region.reading.isStory()) {
            dropLooseEnds(chosen);
            addSubheadings(chosen);
        }
        return chosen;
    }

    /** A heading or a term goes with the line under it, unless it is a teaser's title, a label or the headline again. */
    private void addSubheadings(BitSet chosen) {
        int first = chosen.nextSetBit(0);
        for (Candidate candidate : evidence.candidates) {
            int line = candidate.line();
            HtmlTag tag = text.page.tag(text.lines.block(line));
            if (line > first
                    && chosen.get(line + 1)
                    && (tag.headingLevel() > 1 || tag == HtmlTag.DT)
                    && (text.linked.ofLine(line) == 0
                            || Target.ofLine(text.page, line) == Target.ELSEWHERE
                            || headsItemOfBriefing(candidate))
                    && text.lines.hider(line) == text.lines.hider(line + 1)
                    && (candidate.marks() & Mark.NOISE) == 0
                    && !candidate.wording().isMostlyStock()
                    && !text.wordings.repeatsHeadline(line)) {
                chosen.set(line);
            }
        }
    }

    /** A briefing links the heading of every paragraph or two, where a story has a link to another only now and then. */
    private boolean headsItemOfBriefing(Candidate heading) {
        int parent = text.page.parent(text.lines.block(heading.line()));
        int headings = evidence.likenesses.linesInStyleOf(heading);
        return headings >= FEWEST_ITEMS
                && parent == text.page.parent(text.lines.block(heading.line() + 1))
                && 2 * headings >= text.paragraphs.inside(Math.max(0, parent));
    }

    /** A heading with nothing under it belongs to what was left out, and so does a link such as "Back to top". */
    private void dropLooseEnds(BitSet chosen) {
        int first = chosen.nextSetBit(0);
        int last = chosen.length() - 1;
        while (last > first && text.paragraphs.ofLine(last) == 0 && (isHeading(last) || isStockLink(last))) {
            chosen.clear(last);
            last = chosen.length() - 1;
        }
    }

    /** A bold line is one too where a link follows it. */
    private boolean isHeading(int line) {
        HtmlTag tag = text.page.tag(text.lines.owner(line));
        boolean headsLink = line + 1 < text.lines.count() && text.linked.ofLine(line + 1) == text.size.ofLine(line + 1);
        return text.page.headingLevel(line) > 0 || (headsLink && (tag == HtmlTag.B || tag == HtmlTag.STRONG));
    }

    private boolean isStockLink(int line) {
        return text.linked.ofLine(line) == text.size.ofLine(line)
                && text.wordings.of(line).isMostlyStock();
    }

    private boolean hasSureParagraph() {
        for (int i = 0; i < chances.length && evidence.region.reading.isStory(); i++) {
            if (chances[i] > SURE && text.paragraphs.ofLine(evidence.line(i)) > 0) {
                return true;
            }
        }
        return false;
    }

    private double bestExpectedF1() {
        double best = 0;
        for (int round = 0; round < ROUNDS; round++) {
            double hits = 0;
            double total = 0;
            for (int i = 0; i < chances.length; i++) {
                int size = text.size.ofLine(evidence.line(i));
                boolean taken = chances[i] >= best / 2;
                hits += taken ? chances[i] * size : 0;
                total += (chances[i] + (taken ? 1 : 0)) * size;
            }
            best = 2 * hits / Math.max(1, total);
        }
        return best;
    }

    /** Of a sentence in two boxes or styles, keeps the copy in the story's own, or the first. A refrain stays. */
    private void dropCopies(BitSet chosen) {
        var firstCopies = new HashMap<String, Candidate>();
        for (Candidate copy : evidence.candidates) {
            int line = copy.line();
            boolean isSentence = text.paragraphs.ofLine(line) > 0 || Chars.isStop(text.lines.lastChar(line));
            if (isSentence
                    && chosen.get(line)
                    && (copy.marks() & MAY_REPEAT) == 0
                    && evidence.likenesses.isRepeated(copy)) {
                Candidate first = firstCopies.putIfAbsent(text.lines.text(line), copy);
                if (first != null && areCopies(first, copy)) {
                    boolean isBetter =
                            evidence.likenesses.isInMainStyle(copy) && !evidence.likenesses.isInMainStyle(first);
                    firstCopies.put(text.lines.text(line), isBetter ? copy : first);
                    chosen.clear(isBetter ? first.line() : line);
                }
            }
        }
    }

    /** Short sentences, such as "Yes.", come back by chance among a story's own lines. */
    private boolean areCopies(Candidate first, Candidate second) {
        Page page = text.page;
        boolean areSiblings =
                page.parent(text.lines.block(first.line())) == page.parent(text.lines.block(second.line()));
        return first.style() != second.style() || (!areSiblings && text.size.ofLine(second.line()) > LONGEST_REFRAIN);
    }

    /** Fills a row for the confidence model. */
    public void describe(BitSet chosen, Verdict kind, FeatureRow row) {
        float hits = 0;
        float expected = 0;
        float inside = 0;
        float doubt = 0;
        int size = 0;
        int prose = 0;
        int clean = 0;
        int linked = 0;

        for (int i = 0; i < chances.length; i++) {
            int line = evidence.line(i);
            int lineSize = text.size.ofLine(line);
            expected += chances[i] * lineSize;
            doubt += Math.min(chances[i], 1 - chances[i]) * lineSize;
            if (chosen.get(line)) {
                hits += chances[i] * lineSize;
                inside += evidence.region.chanceInside(line) * lineSize;
                size += lineSize;
                prose += text.prose.ofLine(line);
                clean += text.clean.ofLine(line);
                linked += text.linked.ofLine(line);
            }
        }
        row.addShare("expected F1", 2 * hits, size + expected);
        row.addShare("expected precision", hits, size);
        row.addShare("doubt", doubt, size);
        row.addShare("chance inside", inside, size);
        row.add("size", size);
        row.addShare("prose density", prose, size);
        row.addShare("link density", linked, size);
        row.addShare("of page's clean prose", clean, text.clean.all());
        row.add("page is an article", (float) kind.probability(Kind.ARTICLE));
    }
}
