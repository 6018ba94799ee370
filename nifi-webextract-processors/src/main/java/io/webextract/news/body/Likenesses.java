package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.List;

/** Which candidates are set alike or worded alike. A story's paragraphs share a style, and its surroundings do not. */
final class Likenesses {
    private static final int LONGEST_SHARED_RUN = 12;
    private static final int FEWEST_RECURRING = 6;
    private static final int FARTHEST_LEADER = 30;

    private final Prose text;
    private final Page page;
    private final Lines lines;
    private final int container;
    private final List<Candidate> candidates;
    private final SumsByKey proseByStyle;
    private final SumsByKey linesByStyle;
    private final SumsByKey proseBySetting;
    private final SumsByKey copies;
    private final SumsByKey openings;

    /** For each candidate, an earlier one whose verdict it takes, or itself. */
    private final int[] leaders;

    Likenesses(Region region, List<Candidate> candidates) {
        this.candidates = candidates;
        text = region.text;
        page = text.page;
        lines = text.lines;
        container = region.container;
        int count = candidates.size();
        proseByStyle = new SumsByKey(count);
        linesByStyle = new SumsByKey(count);
        proseBySetting = new SumsByKey(count);
        copies = new SumsByKey(count);
        openings = new SumsByKey(count);

        leaders = new int[count];
        for (int i = 0; i < count; i++) {
            tally(i);
        }
        findLeaders();
    }

    /** Whether another candidate may have the same words. */
    boolean isRepeated(Candidate candidate) {
        return copies.get(text.wordings.key(candidate.line())) > 1;
    }

    /** A summary is often the first paragraph again, cut short. */
    boolean opensAnotherLine(Candidate candidate) {
        return openings.get(candidate.wording().opening()) > 1;
    }

    int linesInStyleOf(Candidate candidate) {
        return (int) linesByStyle.get(candidate.style());
    }

    /** Set like most of the container's prose. Outside the container it takes a class to tell so. */
    boolean isInMainStyle(Candidate candidate) {
        int parent = Math.max(0, page.parent(lines.block(candidate.line())));
        return 2 * proseByStyle.get(candidate.style()) > text.prose.inside(container)
                && (page.contains(container, lines.owner(candidate.line())) || page.classNumber(parent) != 0);
    }

    /** The candidate whose verdict this one takes, which spares the models many cells, items and paragraphs. */
    int leader(int index) {
        return leaders[index];
    }

    void describe(int index, FeatureRow row) {
        Candidate candidate = candidates.get(index);
        int prose = text.prose.inside(container);
        float styleProse = proseByStyle.get(candidate.style());
        float styleLines = linesByStyle.get(candidate.style());
        row.addShare("style's prose", styleProse, prose);
        row.addShare("setting's prose", proseBySetting.get(candidate.setting()), prose);
        row.add("style's lines", styleLines);
        row.addShare("style's prose a line", styleProse, styleLines);
        row.add("opens another line", opensAnotherLine(candidate));
        row.add("copies", copies.get(text.wordings.key(candidate.line())));
    }

    private void tally(int index) {
        Candidate candidate = candidates.get(index);
        int line = candidate.line();
        if (page.contains(container, lines.owner(line))) {
            proseByStyle.add(candidate.style(), text.prose.ofLine(line));
            proseBySetting.add(candidate.setting(), text.prose.ofLine(line));
        }
        linesByStyle.add(candidate.style(), 1);
        openings.add(candidate.wording().opening(), 1);

        copies.add(text.wordings.key(candidate.line()), 1);
    }

    /** Of a run of like lines, the first two and the last are judged, since they often differ, and one in a dozen. */
    private void findLeaders() {
        int run = 0;
        for (int i = 1; i < leaders.length; i++) {
            run = areAlike(candidates.get(i - 1), candidates.get(i)) ? run + 1 : 0;
            leaders[i - 1] = run > 0 ? leaders[i - 1] : i - 1;
            leaders[i] = run > 1 && run % LONGEST_SHARED_RUN != 0 && i + 1 < leaders.length ? leaders[i - 1] : i;
        }
        for (int i = 0; i < leaders.length; i++) {
            leaders[i] = leaders[i] == i ? likeLabelBefore(i) : leaders[leaders[i]];
        }
    }

    /** The short lines of cards, rows and posts recur in turn, and matter little each. */
    private int likeLabelBefore(int index) {
        Candidate candidate = candidates.get(index);
        if (text.prose.ofLine(candidate.line()) > 0 || linesByStyle.get(candidate.style()) < FEWEST_RECURRING) {
            return index;
        }
        for (int before = index - 1; before >= Math.max(0, index - LONGEST_SHARED_RUN); before--) {
            Candidate other = candidates.get(before);
            if (other.style() == candidate.style()
                    && text.prose.ofLine(other.line()) == 0
                    && areSetAlike(other, candidate)) {
                return candidate.line() - candidates.get(leaders[before]).line() < FARTHEST_LEADER
                        ? leaders[before]
                        : index;
            }
        }
        return index;
    }

    private boolean areAlike(Candidate before, Candidate next) {
        return before.line() == next.line() - 1
                && lines.hider(before.line()) == lines.hider(next.line())
                && areSetAlike(before, next)
                && (before.branch() == next.branch()
                        || page.parent(lines.block(before.line())) == page.parent(lines.block(next.line())));
    }

    private boolean areSetAlike(Candidate one, Candidate other) {
        return one.style() == other.style()
                && one.marks() == other.marks()
                && lines.isHidden(one.line()) == lines.isHidden(other.line())
                && shapeOf(one) == shapeOf(other);
    }

    /** What else the models go by, coarsely. */
    private int shapeOf(Candidate candidate) {
        int line = candidate.line();
        Wording wording = candidate.wording();
        boolean isLinked = 2 * text.linked.ofLine(line) > text.size.ofLine(line);
        boolean isStock = wording.noticeWords() > 0 || 4 * wording.stockWords() > wording.words();
        boolean isParagraph = text.paragraphs.ofLine(line) > 0 && (candidate.marks() & Mark.TABLE.bit()) == 0;
        return (isParagraph ? 1 : 0) | (isLinked ? 2 : 0) | (isStock ? 4 : 0);
    }
}
