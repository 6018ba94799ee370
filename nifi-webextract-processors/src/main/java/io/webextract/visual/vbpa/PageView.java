package io.webextract.visual.vbpa;

import io.webextract.fields.Headline;
import io.webextract.layout.PageLayout;
import io.webextract.page.Page;
import io.webextract.time.TimeScanner;
import io.webextract.visual.vips.Piece;
import io.webextract.visual.vips.Region;
import io.webextract.visual.vips.RegionTree;
import org.jspecify.annotations.Nullable;

/** What VBPA looks at: a page, its boxes, its VIPS tree and its headline. */
public final class PageView {
    private static final int LONGEST_BYLINE = 120;

    private final Page page;
    private final PageLayout layout;
    private final RegionTree tree;
    private final @Nullable Headline headline;
    private final @Nullable Region titleRegion;
    final PieceTotals words;
    final PieceTotals prose;

    public PageView(Page page, PageLayout layout) {
        this.page = page;
        this.layout = layout;
        tree = RegionTree.of(page, layout);
        headline = printedLargest(Headline.of(page));
        words = new PieceTotals(page);
        prose = new PieceTotals(page);
        Region title = null;
        for (Region text : tree.texts()) {
            words.add(text.text(), text.text().words());
            prose.add(text.text(), text.text().prose());
            title = title == null && isOf(headline, text) ? text : title;
        }
        titleRegion = title;
    }

    /** A breadcrumb or a sticky bar can repeat the headline. The real one is in the largest type. */
    private @Nullable Headline printedLargest(@Nullable Headline found) {
        if (found == null) {
            return null;
        }
        Headline best = found;
        float largest = 0;
        for (Region text : tree.texts()) {
            largest = isOf(found, text) ? Math.max(largest, text.text().fontSize()) : largest;
        }
        for (Region text : tree.texts()) {
            Piece piece = text.text();
            if (piece.fontSize() > largest && repeats(piece.line(), found.text())) {
                best = new Headline(found.text(), piece.line(), piece.line());
                largest = piece.fontSize();
            }
        }
        return best;
    }

    private boolean repeats(int line, String title) {
        int length = line == Page.NONE ? 0 : page.lines().length(line);
        return 4 * length >= 3 * title.length()
                && length <= 2 * title.length()
                && page.lines().text(line).contains(title);
    }

    public Page page() {
        return page;
    }

    public PageLayout layout() {
        return layout;
    }

    public RegionTree tree() {
        return tree;
    }

    public @Nullable Headline headline() {
        return headline;
    }

    /** Where the headline shows, if it does. */
    public @Nullable Region titleRegion() {
        return titleRegion;
    }

    /** The shown words before a run. */
    public int wordsBefore(int run) {
        return words.between(0, run);
    }

    /** Hints that the headline lies under say nothing against other text: they are a wrapper's, as "with-sidebar". */
    long hintsAroundTitle() {
        return titleRegion == null ? 0 : page.inheritedHints(titleRegion.text().holder());
    }

    /** True for a short line with a date in it. */
    boolean printsTime(Piece piece) {
        int line = piece.line();
        return line != Page.NONE
                && page.lines().digits(line) > 0
                && page.lines().length(line) <= LONGEST_BYLINE
                && TimeScanner.first(page.lines().text(line)) != null;
    }

    /** True for a piece of the headline. */
    boolean isTitle(Region text) {
        return isOf(headline, text);
    }

    private static boolean isOf(@Nullable Headline headline, Region text) {
        return headline != null && headline.covers(text.text().line());
    }

    public FiveFeatures features(Region region) {
        return FiveFeatures.of(region, tree.root());
    }
}
