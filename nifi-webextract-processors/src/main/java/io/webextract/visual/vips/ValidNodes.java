package io.webextract.visual.vips;

import io.webextract.layout.PageLayout;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of block extraction that need no region, applied once for all rounds: a node with nothing to show is
 * dropped, and a node with one valid child is passed through.
 */
final class ValidNodes {
    /** A smaller image is an icon: it is counted, but is no block. */
    private static final float SMALLEST_PICTURE = 40;

    private static final int WHITE = 0xffffffff;

    private final Page page;
    private final PageLayout layout;
    private final List<@Nullable List<Region>> waiting;
    private final int[] imagesBefore;
    private final int[] backdrops;

    private ValidNodes(Page page, PageLayout layout) {
        this.page = page;
        this.layout = layout;
        waiting = new ArrayList<>(Collections.nCopies(page.size(), null));
        imagesBefore = new int[page.size() + 1];
        backdrops = new int[page.size()];
        backdrops[0] = WHITE;
        for (int e = 1; e < page.size(); e++) {
            int parent = page.parent(e);
            int painted = layout.shown(parent) ? layout.background(parent) : 0;
            backdrops[e] = painted == 0 ? backdrops[parent] : painted;
            imagesBefore[e + 1] = imagesBefore[e] + (page.tag(e) == HtmlTag.IMG && isShown(e) ? 1 : 0);
        }
    }

    /** The page's regions, nested as their elements are; null when nothing shows. */
    static @Nullable Region of(Page page, PageLayout layout, List<Region> texts) {
        ValidNodes nodes = new ValidNodes(page, layout);
        for (Region text : texts.reversed()) {
            nodes.add(text.text().holder(), text);
        }
        for (int e = page.size() - 1; e > 0; e--) {
            Region region = nodes.regionOf(e);
            if (region != null) {
                nodes.add(page.parent(e), region);
            }
        }
        return nodes.regionOf(0);
    }

    private void add(int element, Region region) {
        List<Region> parts = waiting.get(element);
        if (parts == null) {
            parts = new ArrayList<>(2);
            waiting.set(element, parts);
        }
        parts.add(region);
    }

    private @Nullable Region regionOf(int e) {
        List<Region> parts = waiting.get(e);
        if (parts == null) {
            return isPicture(e) ? wrap(Region.ofPicture(page, e, layout.box(e)), e) : null;
        }
        if (parts.size() == 1) {
            return wrap(parts.getFirst(), e);
        }
        parts.sort(Region::inDocumentOrder);
        return wrap(new Region(parts), e);
    }

    private boolean isShown(int e) {
        return layout.shown(e) && !page.isRemoved(e);
    }

    private boolean isPicture(int e) {
        return switch (page.tag(e)) {
            case IMG, VIDEO, IFRAME, CANVAS, EMBED, OBJECT ->
                isShown(e)
                        && layout.box(e).width() >= SMALLEST_PICTURE
                        && layout.box(e).height() >= SMALLEST_PICTURE;
            default -> false;
        };
    }

    /** A wrapper's box counts where it is the first block around the content, or is painted. */
    private Region wrap(Region region, int e) {
        if (layout.shown(e)) {
            Decor decor = Decor.of(layout, e, backdrops[e]);

            if ((!region.isBlock || decor.isPainted())
                    && layout.box(e).width() > 0
                    && layout.box(e).height() > 0) {
                region.box = layout.box(e).union(region.box);
            }
            region.isBlock |= layout.owner(e) == e;
            region.ink = decor.isPainted() ? region.box : region.ink;
            region.decor = decor.equals(Decor.PLAIN) ? region.decor : region.decor.within(decor);
        }
        region.innerElement = region.element == Page.NONE ? e : region.innerElement;
        region.element = e;
        region.images = imagesBefore[page.end(e)] - imagesBefore[e];
        region.hints |= hintsOf(e);
        return region;
    }

    private long hintsOf(int e) {
        return switch (page.tag(e)) {
            case HTML, BODY -> 0;
            case NAV, MENU -> page.hints(e) | Hint.NAVIGATION.bit();
            case ASIDE -> page.hints(e) | Hint.SIDEBAR.bit();
            case HEADER -> page.hints(e) | Hint.HEADER.bit();
            case FOOTER -> page.hints(e) | Hint.FOOTER.bit();
            case ARTICLE -> page.hints(e) | Hint.ARTICLE.bit();
            case MAIN -> page.hints(e) | Hint.MAIN.bit();
            case FIGURE -> page.hints(e) | Hint.MEDIA.bit();
            case FIGCAPTION -> page.hints(e) | Hint.CAPTION.bit();
            case BLOCKQUOTE -> page.hints(e) | Hint.QUOTE.bit();
            case BUTTON -> page.hints(e) | Hint.ACTION.bit();
            default -> page.hints(e);
        };
    }
}
