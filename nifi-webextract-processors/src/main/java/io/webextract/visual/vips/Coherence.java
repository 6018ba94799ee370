package io.webextract.visual.vips;

import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The degree of coherence: how much a region is one thing, from 1 to 10. */
public final class Coherence {
    public static final int LOWEST = 1;
    public static final int HIGHEST = 10;
    /** The highest degree at which people would rather divide a region than not. */
    public static final int DIVISIBLE = 5;

    private static final Cue[] CUES = Cue.values();
    private static final double SCORE_PER_DEGREE = 1.2;
    private static final long LANDMARKS = Hint.mask(Hint.HEADER, Hint.NAVIGATION, Hint.SIDEBAR, Hint.FOOTER);
    private static final int LONGEST_BOLD_HEADING = 80;

    private final Page page;
    private final Region root;
    private final double[] values = new double[CUES.length];

    public Coherence(Page page, Region root) {
        this.page = page;
        this.root = root;
    }

    /** Never below the parent's degree, which is {@link #LOWEST} for the root. */
    public int of(Region region, int ofParent) {
        if (region.children.isEmpty()) {
            return HIGHEST;
        }
        if (isWhole(region)) {
            return HIGHEST - 1;
        }
        if (followsParent(region)) {
            return ofParent;
        }
        double[] cues = cues(region);
        double score = 0;
        for (Cue cue : CUES) {
            score += cue.weight() * cues[cue.ordinal()];
        }
        return Math.clamp((long) Math.ceil(DIVISIBLE - score / SCORE_PER_DEGREE), ofParent, HIGHEST - 1);
    }

    /** Lines of one paragraph, or pictures with at most one text: whatever their size, they are one thing. */
    public static boolean isWhole(Region region) {
        return region.inlineOnly || region.content().pieces() < 2;
    }

    /** The page itself, and a header or a menu that is merged with its neighbours, are never one thing. */
    public static boolean followsParent(Region region) {
        if (region.element != Page.NONE) {
            return region.parent == null;
        }
        for (Region part : region.parts()) {
            if ((part.hints & LANDMARKS) != 0 && part.content().pieces() > 1) {
                return true;
            }
        }
        return false;
    }

    /** The value of each {@link Cue}, for a region with text. The next call overwrites them. */
    public double[] cues(Region region) {
        Content content = region.content();
        Content whole = root.content();
        Piece opening = Objects.requireNonNull(region.opening);
        Arrays.fill(values, 0);
        set(Cue.BASE, 1);
        set(Cue.TEXT_SHARE, StrictMath.log((double) content.chars() / whole.chars()));
        set(Cue.PIECE_SHARE, StrictMath.log((double) content.pieces() / whole.pieces()));
        set(Cue.AREA_SHARE, StrictMath.log((1.0 + region.box.area()) / (1 + root.box.area())));
        set(Cue.MERGED, oneIf(region.element == Page.NONE));
        set(Cue.SEPARATOR, Math.min(region.separation, SeparatorWeights.HEAVIEST / 2));
        set(Cue.HEADINGS, StrictMath.log1p(content.headings()));
        set(Cue.LIST, oneIf(isList(tagOf(region.innerElement))));
        set(Cue.HEADED, oneIf(isHeading(opening)));
        set(Cue.ONE_HEADING, oneIf(opening.heading() && content.headings() == 1));
        set(Cue.LINKS, content.linkShare());
        set(Cue.PAINTED, oneIf(region.decor.isPainted()));
        readChildren(region);
        readParts(region);
        return values;
    }

    private void readChildren(Region region) {
        double headed = 0;
        double concentration = 0;
        int count = 0;
        for (Region child : region.children) {
            if (child.opening != null) {
                double share =
                        (double) child.content().chars() / region.content().chars();
                boolean isOnePiece = child.content().pieces() == 1;
                headed += share * oneIf(!isOnePiece && isHeading(child.opening));
                concentration += share * share;
                add(Cue.TITLED, oneIf(count == 0 && isOnePiece && isHeading(child.opening)));
                count++;
            }
        }
        set(Cue.HEADED_CHILDREN, headed * (1 - concentration));
        set(Cue.CHILDREN, StrictMath.log(count));
    }

    private void readParts(Region region) {
        List<Region> parts = region.parts();
        parts.removeIf(part -> part.opening == null);
        set(Cue.PARTS, StrictMath.log(parts.size()));
        double height = 0;
        double pieces = 0;
        for (Region part : parts) {
            Content content = part.content();
            double share = (double) content.chars() / region.content().chars();
            HtmlTag outer = tagOf(part.element);
            HtmlTag inner = tagOf(part.innerElement);
            boolean hasId = part.element != Page.NONE && !page.id(part.element).isEmpty();
            add(
                    Cue.LINK_CONTRAST,
                    share * Math.abs(content.linkShare() - region.content().linkShare()));
            add(Cue.PARTS_WITH_AN_ID, share * oneIf(hasId));
            add(Cue.PARTS_THAT_ARE_CONTAINERS, share * oneIf(isContainer(outer)));
            add(
                    Cue.PARTS_THAT_ARE_LISTS,
                    share * oneIf(isList(inner) || inner == HtmlTag.TABLE || inner == HtmlTag.TBODY));
            add(Cue.PARTS_THAT_ARE_SHORT_ITEMS, share * oneIf(isItem(outer) && content.pieces() < 4));
            add(Cue.PARTS_THAT_ARE_PAINTED, share * oneIf(part.decor.isPainted() && content.pieces() > 1));
            add(
                    Cue.PARTS_THAT_ARE_COLUMNS,
                    share * oneIf(part.box.width() < 0.7 * region.box.width() && part.box.height() > 100));
            height += share * Math.min(part.box.height(), 400);
            pieces += share * Math.min(content.pieces(), 8);
        }
        set(Cue.PART_HEIGHT, StrictMath.log(10 + height));
        set(Cue.PART_PIECES, StrictMath.log(pieces));
    }

    private HtmlTag tagOf(int element) {
        return element == Page.NONE ? HtmlTag.OTHER : page.tag(element);
    }

    private static boolean isHeading(Piece piece) {
        return piece.heading() || (piece.bold() && piece.chars() < LONGEST_BOLD_HEADING);
    }

    private static boolean isList(HtmlTag tag) {
        return tag == HtmlTag.UL || tag == HtmlTag.OL || tag == HtmlTag.DL;
    }

    private static boolean isItem(HtmlTag tag) {
        return tag == HtmlTag.LI || tag == HtmlTag.DD || tag == HtmlTag.DT || tag == HtmlTag.TR;
    }

    private static boolean isContainer(HtmlTag tag) {
        return switch (tag) {
            case DIV, TD, TABLE, SECTION, ARTICLE, ASIDE, MAIN, HEADER, FOOTER, NAV -> true;
            default -> false;
        };
    }

    private static double oneIf(boolean test) {
        return test ? 1 : 0;
    }

    private void set(Cue cue, double value) {
        values[cue.ordinal()] = value;
    }

    private void add(Cue cue, double value) {
        values[cue.ordinal()] += value;
    }
}
