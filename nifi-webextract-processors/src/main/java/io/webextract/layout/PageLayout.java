package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.Cascade;
import io.webextract.css.Display;
import io.webextract.css.Keyword;
import io.webextract.css.Mode;
import io.webextract.css.PageSheets;
import io.webextract.css.Position;
import io.webextract.css.Property;
import io.webextract.css.Side;
import io.webextract.css.Style;
import io.webextract.css.StyleSheets;
import io.webextract.css.Value;
import io.webextract.page.Page;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a desktop browser would put a page's elements and text, and which of them it would show. Elements and text
 * runs go by their numbers in the {@link Page}. Lengths are CSS pixels from the page's top left corner. Immutable.
 */
public final class PageLayout {
    private static final Rect NO_PLACE = new Rect(0, 0, 0, 0);

    private final Page page;
    private final boolean styled;
    private final Style[] styles;
    private final int[] owners;
    private final @Nullable Rect[] boxes;
    private final @Nullable Rect[] elements;
    private final @Nullable Rect[] runs;
    private final BitSet shownElements;
    private final BitSet shownRuns;
    private final Rect extent;

    private PageLayout(Page page, boolean styled, Cascade cascade, Positioning places, Visibility visibility) {
        this.page = page;
        this.styled = styled;
        boxes = places.elements;
        elements = visibility.seenElements;
        runs = visibility.seenRuns;
        shownElements = visibility.elements;
        shownRuns = visibility.runs;
        extent = Rect.sized(0, 0, visibility.right, visibility.bottom);
        styles = new Style[page.size()];
        owners = new int[page.size()];
        for (int e = 0; e < page.size(); e++) {
            Style style = cascade.style(e);
            styles[e] = style == null ? styles[page.parent(e)] : style;
            owners[e] = e == 0 || styles[e].display().ownsText() ? e : owners[page.parent(e)];
        }
    }

    /**
     * Lays the page out in a window of 1366 by 768 pixels.
     *
     * @param sheets supplies the sheets that the page links or imports
     * @throws Refusal as too complex, if the page passes a limit on rules, styles, boxes or work
     */
    public static PageLayout of(Page page, StyleSheets sheets) {
        return of(page, sheets, e -> false);
    }

    /**
     * The same, as if a script had shown some elements.
     *
     * @param revealed picks the elements whose own ways of hiding are ignored
     */
    public static PageLayout of(Page page, StyleSheets sheets, IntPredicate revealed) {
        var budget = new Budget();
        Mode mode = Mode.of(page.doctype());
        var pageSheets = new PageSheets(page.head().styles(), page::resolve, sheets);
        var cascade = new Cascade(page.asElements(), pageSheets, mode, revealed, budget);
        var looks = new Looks(cascade);
        Box window = new BoxBuilder(page, looks, budget).build();
        var places = new Positioning(page, looks, new Engine(budget, mode), window);
        return new PageLayout(page, pageSheets.isComplete(), cascade, places, new Visibility(page, looks, places));
    }

    /** False if a linked sheet was missing, so that the geometry is only an estimate. */
    public boolean styled() {
        return styled;
    }

    /** All that shows, and at least the window. */
    public Rect extent() {
        return extent;
    }

    /** Whether the element, or anything inside it, can be seen. */
    public boolean shown(int e) {
        return shownElements.get(e);
    }

    public boolean textShown(int run) {
        return shownRuns.get(run);
    }

    /** The nearest element at or above this one that is not inline: the one whose box its text belongs to. */
    public int owner(int e) {
        return owners[e];
    }

    /** The border box, or for an inline element the bounds of its contents, less what is clipped away. */
    public Rect box(int e) {
        return rect(elements, e);
    }

    /** The bounds of a run's lines, less what is clipped away. */
    public Rect textBounds(int run) {
        return rect(runs, run);
    }

    /** Also {@link Display#NONE} for all that lies inside such an element. */
    public Display display(int e) {
        return styles[e].display();
    }

    public Position position(int e) {
        return styles[e].position();
    }

    public boolean floats(int e) {
        return !styles[e].is(Property.FLOAT, Keyword.NONE);
    }

    public float fontSize(int e) {
        return styles[e].fontSize();
    }

    public int fontWeight(int e) {
        return (int) styles[e].number(Property.FONT_WEIGHT);
    }

    /** The element's own background colour as ARGB; 0 if it is transparent. */
    public int background(int e) {
        return ((Value.Color) styles[e].get(Property.BACKGROUND_COLOR)).argb();
    }

    /** The width of a border; 0 if there is none. */
    public float border(int e, Side side) {
        return styles[e].border(side);
    }

    /** Whether the element has a box shadow. */
    public boolean shadowed(int e) {
        return !styles[e].is(Property.BOX_SHADOW, Keyword.NONE);
    }

    /** The whole border box of each element that owns text that shows, in document order. */
    public List<TextBox> textBoxes() {
        var owning = new BitSet();
        shownRuns.stream()
                .filter(run -> page.runs().length(run) > 0)
                .forEach(run -> owning.set(owner(page.runs().owner(run))));
        return owning.stream().mapToObj(this::textBox).toList();
    }

    private TextBox textBox(int e) {
        Rect box = rect(boxes, e);
        return new TextBox(e, box.left(), box.top(), box.width(), box.height());
    }

    private static Rect rect(@Nullable Rect[] rects, int index) {
        Rect rect = rects[index];
        return rect == null ? NO_PLACE : rect;
    }
}
