package io.webextract.visual;

import io.webextract.layout.PageLayout;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.text.Selection;
import io.webextract.text.TextFormat;
import io.webextract.visual.vbpa.PageView;
import io.webextract.visual.vips.Region;
import java.util.Arrays;
import java.util.List;

/** Gathers what shows in some regions. */
final class ShownText {
    private static final float WORD_GAP = 4;

    private final Page page;
    private final PageLayout layout;
    private final Selection selection;

    ShownText(PageView view) {
        page = view.page();
        layout = view.layout();
        selection = new Selection(page);
    }

    /** Adds those of the regions that are a piece of text or an image. */
    ShownText add(List<Region> regions) {
        for (Region region : regions) {
            if (region.isText()) {
                for (int run = region.text().firstRun(); run < region.text().endRun(); run++) {
                    if (layout.textShown(run)) {
                        selection.addRun(run);
                    }
                }
            } else if (isImage(region)) {
                selection.addImage(region.innerElement());
            }
        }
        return this;
    }

    /** Adds those images that stand between the first and the last of these texts. */
    ShownText addPicturesAmong(List<Region> regions, List<Region> texts) {
        int first = texts.getFirst().content().firstRun();
        int last = texts.getLast().content().firstRun();
        for (Region part : regions) {
            if (isImage(part) && page.firstRun(part.element()) > first && page.firstRun(part.element()) <= last) {
                selection.addImage(part.innerElement());
            }
        }
        return this;
    }

    private boolean isImage(Region region) {
        return region.innerElement() != Page.NONE && page.tag(region.innerElement()) == HtmlTag.IMG;
    }

    String render(TextFormat format) {
        int[] runs = selection.runs();
        for (int i = 1; i < runs.length; i++) {
            if (standApart(runs[i - 1], runs[i])) {
                selection.spaceBefore(runs[i]);
            }
        }
        return format.render(selection);
    }

    /** Two runs of one line that the markup may join, but that a reader sees as separate words: a menu's links. */
    private boolean standApart(int before, int after) {
        Runs runs = page.runs();
        // A run that only the full cascade shows has no line.
        boolean startsLine = runs.line(before) != runs.line(after) && runs.line(after) != Page.NONE;
        if (startsLine || runs.isPreformatted(after)) {
            return false;
        }
        int first = runs.owner(before);
        int second = runs.owner(after);
        boolean hasGap =
                layout.textBounds(after).left() - layout.textBounds(before).right() >= WORD_GAP;
        if (page.link(first) != page.link(second) && page.link(first) != Page.NONE && page.link(second) != Page.NONE) {
            return hasGap
                    || !layout.styled()
                    || layout.textBounds(after).left()
                            <= layout.textBounds(before).left();
        }
        int firstBox = layout.owner(first);
        int secondBox = layout.owner(second);
        boolean isDropCap = runs.length(before) == 1 && layout.floats(firstBox);
        boolean inLine = layout.display(firstBox).isInlineLevel()
                || layout.display(secondBox).isInlineLevel();
        return firstBox != secondBox && !isDropCap && (hasGap || !inLine);
    }

    /** The elements that own the text, in document order. */
    int[] owners() {
        int[] owners = selection.runs();
        for (int i = 0; i < owners.length; i++) {
            owners[i] = layout.owner(page.runs().owner(owners[i]));
        }
        Arrays.sort(owners);
        int count = 0;
        for (int owner : owners) {
            if (count == 0 || owners[count - 1] != owner) {
                owners[count++] = owner;
            }
        }
        return Arrays.copyOf(owners, count);
    }
}
