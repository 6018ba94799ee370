package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.model.Forest;
import io.webextract.page.Page;
import java.util.Arrays;

/** The line model's first verdicts, which become evidence about the lines that it was unsure of. */
public final class Context {
    private static final float SURE_OUT = 0.06f;
    private static final float SURE_IN = 0.93f;
    private static final float PLAINLY_IN = 0.98f;
    private static final float ANCHOR = 0.8f;

    final LineEvidence evidence;
    private final Prose text;
    private final Page page;
    private final float[] byLine;
    /** Each line's size times its chance. */
    private final Totals kept;

    private final Tally keptByStyle;
    private final Tally sizeByStyle;
    /** The nearest candidates before and after each that are paragraphs of the body, most likely. */
    private final int[] anchorBefore;

    private final int[] anchorAfter;
    private final int[] sectionEnds;

    Context(LineEvidence evidence, Forest lineModel) {
        this.evidence = evidence;
        text = evidence.text;
        page = evidence.page;
        int count = evidence.count();
        byLine = new float[text.lines.count()];
        keptByStyle = new Tally(count);
        sizeByStyle = new Tally(count);
        var row = new FeatureRow();
        for (int i = 0; i < count; i++) {
            int line = evidence.line(i);
            if (evidence.isPlainlyIn(i)) {
                byLine[line] = PLAINLY_IN;
            } else if (evidence.likenesses.followsItsLike(i)) {
                byLine[line] = byLine[line - 1];
            } else {
                evidence.describe(i, row);
                byLine[line] = lineModel.predict(row.finish());
            }
            keptByStyle.add(evidence.candidates.get(i).style(), byLine[line] * text.size.ofLine(line));
            sizeByStyle.add(evidence.candidates.get(i).style(), text.size.ofLine(line));
        }
        kept = new Totals(page);
        for (int line = 0; line < byLine.length; line++) {
            kept.add(Math.round(byLine[line] * text.size.ofLine(line)));
        }
        anchorBefore = new int[count];
        anchorAfter = new int[count];
        sectionEnds = new int[count];
        Arrays.fill(anchorBefore, Page.NONE);
        Arrays.fill(anchorAfter, Page.NONE);
        Arrays.fill(sectionEnds, count == 0 ? 0 : evidence.line(count - 1) + 1);
        for (int i = 1, j = count - 2; i < count; i++, j--) {
            anchorBefore[i] = isAnchor(i - 1) ? i - 1 : anchorBefore[i - 1];
            anchorAfter[j] = isAnchor(j + 1) ? j + 1 : anchorAfter[j + 1];
            sectionEnds[j] = evidence.heading(j + 1) == j + 1 ? evidence.line(j + 1) : sectionEnds[j + 1];
        }
    }

    public LineEvidence evidence() {
        return evidence;
    }

    /** The line model's chance that a candidate is in the body. */
    public float chance(int index) {
        return index < 0 || index >= evidence.count() ? 0 : byLine[evidence.line(index)];
    }

    /** Whether a candidate deserves the second model. */
    public boolean isUnsure(int index) {
        return chance(index) > SURE_OUT && chance(index) < SURE_IN;
    }

    private boolean isAnchor(int index) {
        return chance(index) >= ANCHOR && text.paragraphs.ofLine(evidence.line(index)) > 0;
    }

    /** Whether the nearest sure paragraphs on both sides are children of this element. */
    boolean isBetweenParagraphsOf(int parent, int index) {
        return isChild(anchorBefore[index], parent) && isChild(anchorAfter[index], parent);
    }

    /** Whether the nearest sure paragraph before is a child of this element. */
    boolean followsParagraphOf(int parent, int index) {
        return isChild(anchorBefore[index], parent);
    }

    private boolean isChild(int index, int parent) {
        if (index == Page.NONE) {
            return false;
        }
        // Bare text has no element of its own.
        int branch = evidence.candidates.get(index).branch();
        return branch == parent || page.parent(branch) == parent;
    }

    /** Fills a row for the context model. */
    public void describe(int index, FeatureRow row) {
        // On other pages the line's own features add nothing to the first verdict.
        if (evidence.region.reading.isStory()) {
            evidence.describe(index, row);
        } else {
            evidence.describeSetting(index, row);
        }
        int line = evidence.line(index);
        row.add("chance", chance(index));
        row.add("chance before", line > 0 ? byLine[line - 1] : 0);
        row.add("chance two before", line > 1 ? byLine[line - 2] : 0);
        row.add("chance after", line + 1 < byLine.length ? byLine[line + 1] : 0);
        row.add("kept before", kept.between(0, line));
        row.add("kept after", kept.between(line + 1, byLine.length));
        row.addShare("share kept after", kept.between(line + 1, byLine.length), kept.all());
        row.addShare("share kept before", kept.between(0, line), kept.all());
        row.addShare("share of all kept", text.size.ofLine(line), kept.all());
        describeGroups(index, row);
        describeAnchor("anchor before", index, anchorBefore[index], row);
        describeAnchor("anchor after", index, anchorAfter[index], row);
    }

    private void describeGroups(int index, FeatureRow row) {
        Candidate candidate = evidence.candidates.get(index);
        int line = candidate.line();
        int parent = Math.max(0, page.parent(text.lines.block(line)));
        row.add(
                "chance in branch",
                chanceOfOthers(line, page.firstLine(candidate.branch()), page.endLine(candidate.branch())));
        row.add("chance in box", chanceOfOthers(line, page.firstLine(candidate.box()), page.endLine(candidate.box())));
        row.add("chance in parent", chanceOfOthers(line, page.firstLine(parent), page.endLine(parent)));
        row.addShare("parent's share of kept", kept.inside(parent), kept.all());
        row.addShare("branch's share of kept", kept.inside(candidate.branch()), kept.all());
        row.add("chance around", chanceOfOthers(line, Math.max(0, line - 5), Math.min(byLine.length, line + 6)));
        row.add("chance in rest of section", chanceOfOthers(line, line, sectionEnds[index]));
        row.add("heading's chance", evidence.heading(index) == Page.NONE ? -1 : chance(evidence.heading(index)));
        row.addShare("style's chance", keptByStyle.get(candidate.style()), sizeByStyle.get(candidate.style()));
        row.addShare("style's share of kept", keptByStyle.get(candidate.style()), kept.all());
    }

    /** The mean chance, by size, of a stretch without this line; -1 if it has no other. */
    private float chanceOfOthers(int line, int first, int end) {
        int size = text.size.between(first, end) - text.size.ofLine(line);
        return size <= 0 ? -1 : (float) (kept.between(first, end) - kept.ofLine(line)) / size;
    }

    private void describeAnchor(String name, int index, int anchor, FeatureRow row) {
        int other = anchor == Page.NONE ? index : anchor;
        int block = text.lines.block(evidence.line(index));
        int otherBlock = text.lines.block(evidence.line(other));
        int common = page.commonAncestor(block, otherBlock);
        row.add(name, anchor == Page.NONE ? 1000 : Math.abs(evidence.line(index) - evidence.line(other)));
        row.add("steps up to anchor", anchor == Page.NONE ? -1 : page.depth(block) - page.depth(common));
        row.add("steps down to anchor", anchor == Page.NONE ? -1 : page.depth(otherBlock) - page.depth(common));
    }
}
