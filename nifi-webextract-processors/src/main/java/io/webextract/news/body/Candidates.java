package io.webextract.news.body;

import io.webextract.page.Hiding;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Proposes the lines in and around the container. The rest of the page never reaches a model. */
final class Candidates {
    private static final float LIKELY_INSIDE = 0.2f;
    private static final float LIKELY_ON_OTHER_PAGES = 0.06f;
    private static final int FEWEST_HIDDEN_PARAGRAPHS = 2;
    private static final float POSSIBLY_INSIDE = 0.02f;
    /** How far after the headline a standfirst can be. */
    private static final int STANDFIRST_LINES = 12;

    private final Region region;
    private final Prose text;
    private final Page page;
    private final Lines lines;

    private Candidates(Region region) {
        this.region = region;
        text = region.text;
        page = text.page;
        lines = text.lines;
    }

    static List<Candidate> in(Region region) {
        var finder = new Candidates(region);
        var found = new ArrayList<Candidate>();
        for (int line = 0; line < finder.lines.count(); line++) {
            Candidate candidate = finder.isPossible(line) ? finder.place(line) : null;
            if (candidate != null) {
                found.add(candidate);
            }
        }
        return found;
    }

    private boolean isPossible(int line) {
        if (text.story.isHeadline(line)
                || (region.reading.isStory() && (text.foreign.get(line) || isConcealed(line)))
                || (lines.isHidden(line) && page.hiding(lines.hider(line)) == Hiding.CLIPPED)) {
            return false;
        }
        float chance = region.chanceInside(line);
        int first = page.firstLine(region.container);
        if (chance >= (region.reading.isStory() ? LIKELY_INSIDE : LIKELY_ON_OTHER_PAGES)
                || (line >= first && line < page.endLine(region.container))) {
            return true;
        }
        if (line > text.headline && line < first && text.headline != Page.NONE) {
            return text.prose.ofLine(line) > 0
                    && (line - text.headline <= STANDFIRST_LINES || text.clean.ofLine(line) > 0);
        }
        return chance >= POSSIBLY_INSIDE && text.clean.ofLine(line) > 0;
    }

    /** Hidden text counts only where it could be the rest of the story behind a "more" button, or an answer that unfolds. */
    private boolean isConcealed(int line) {
        int hider = lines.hider(line);
        return region.isHidden(line)
                && (page.inheritedHints(hider) & Hint.QUESTIONS.bit()) == 0
                && (text.paragraphs.inside(hider) < FEWEST_HIDDEN_PARAGRAPHS
                        || (text.surroundings.marks(hider) & Mark.NOISE) != 0);
    }

    /** Null for a link in a part marked as noise, of which a story's container holds many. */
    private @Nullable Candidate place(int line) {
        int branch = lines.owner(line);
        int box = Page.NONE;
        long near = 0;
        long far = 0;
        for (int e = branch; !isWrapper(e); e = page.parent(e)) {
            branch = e;
            if (e >= lines.block(line) || page.lineCount(e) == 1) {
                near |= text.surroundings.marks(e);
            } else {
                far |= text.surroundings.marks(e);
                box = box == Page.NONE ? e : box;
            }
        }
        boolean isLink = text.prose.ofLine(line) == 0 && 2 * text.linked.ofLine(line) > text.size.ofLine(line);
        if (region.reading.isStory() && isLink && ((near | far) & Mark.NOISE) != 0) {
            return null;
        }
        int block = lines.block(line);
        int setting = 65_599 * look(Math.max(0, page.parent(block))) + page.depth(block);

        return new Candidate(
                line,
                branch,
                box == Page.NONE ? branch : box,
                near,
                far,
                1_000_003 * setting + look(block),
                setting,
                text.wordings.of(line));
    }

    /** The container, all around it, the pieces of a split story, and whatever holds half of its prose. */
    private boolean isWrapper(int e) {
        return page.contains(e, region.container)
                || (region.reading.isStory()
                        && region.pieces.isPiece(e)
                        && region.chanceInside(page.firstLine(e)) > LIKELY_INSIDE)
                || (2 * text.prose.inside(e) > text.prose.inside(region.container)
                        && text.paragraphs.inside(e) > 1
                        && page.contains(region.container, e));
    }

    private int look(int e) {
        return 4099 * page.classNumber(e) + page.tag(e).ordinal() + 1;
    }
}
