package io.webextract.layout;

import io.webextract.css.Display;
import io.webextract.css.Keyword;
import io.webextract.css.Length;
import io.webextract.css.Position;
import io.webextract.css.Property;
import io.webextract.css.Style;
import io.webextract.css.Value;
import io.webextract.css.Viewport;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides what can be seen: not what is invisible, transparent, clipped away, or off the page's top or left. */
final class Visibility {
    /** Less than this many pixels either way is not seen. */
    private static final float SPECK = 2;

    private static final Rect PAGE = new Rect(0, 0, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY);
    private static final Rect NOWHERE = new Rect(0, 0, 0, 0);

    /** Where an element's descendants can be seen: those in the flow, the absolute ones and the fixed ones. */
    private record Areas(Rect flow, Rect absolute, Rect fixed) {}

    final BitSet elements = new BitSet();
    final BitSet runs = new BitSet();

    /** The rectangles of elements and runs, less what is clipped away. */
    final @Nullable Rect[] seenElements;

    final @Nullable Rect[] seenRuns;

    /** The far edges of all that shows. */
    float right = Viewport.WIDTH;

    float bottom = Viewport.HEIGHT;

    private final Page page;
    private final Looks looks;
    private final @Nullable Areas[] areas;

    Visibility(Page page, Looks looks, Positioning places) {
        this.page = page;
        this.looks = looks;
        areas = new Areas[page.size()];
        seenElements = places.elements.clone();
        seenRuns = places.runs.clone();
        var everywhere = new Areas(PAGE, PAGE, PAGE);
        for (int e = 0; e < page.size(); ) {
            Look look = looks.of(e);
            if (hidesAll(look)) {
                e = page.end(e);
            } else {
                visit(e, look, places.elements[e], e == 0 ? everywhere : Objects.requireNonNull(areas[page.parent(e)]));
                e++;
            }
        }
        for (int run = 0; run < places.runs.length; run++) {
            int owner = page.runs().owner(run);
            Areas around = areas[owner];
            Rect rect = places.runs[run];
            if (around != null && rect != null) {
                seenRuns[run] = rect.within(around.flow());
                runs.set(run, show(owner, rect.within(around.flow())));
            }
        }
    }

    private static boolean hidesAll(Look look) {
        Style style = look.style;
        boolean shrunk = look.holdsFixed
                && (style.is(Property.SCALE, Keyword.HIDDEN)
                        || (style.get(Property.TRANSFORM) instanceof Value.Shift shift && shift.vanishes()));
        return look.display == Display.NONE
                || shrunk
                || (look.display != Display.CONTENTS
                        && (style.number(Property.OPACITY) <= 0 || style.is(Property.CLIP_PATH, Keyword.HIDDEN)));
    }

    private void visit(int e, Look look, @Nullable Rect rect, Areas outer) {
        Style style = look.style;
        Position position = style.position();
        Rect own = position == Position.ABSOLUTE
                ? outer.absolute()
                : position == Position.FIXED ? outer.fixed() : outer.flow();
        Rect clip = look.outOfFlow && rect != null ? clip(style, rect) : null;
        own = clip == null ? own : own.cut(clip);
        if (rect != null) {
            seenElements[e] = rect.within(own);
            show(e, rect.within(own));
        }
        boolean clips =
                !(style.is(Property.OVERFLOW_X, Keyword.VISIBLE) && style.is(Property.OVERFLOW_Y, Keyword.VISIBLE))
                        && look.display.ownsText()
                        && e != 0
                        && page.tag(e) != HtmlTag.BODY;
        if (look.display == Display.CONTENTS || (!clips && position == Position.STATIC && !look.holdsFixed)) {
            areas[e] = outer;
            return;
        }
        Rect flow = clips ? contentArea(style, own, own.cut(rect == null ? NOWHERE : rect)) : own;
        Rect fixed = clip == null ? outer.fixed() : outer.fixed().cut(clip);
        areas[e] = new Areas(
                flow,
                look.holdsFixed || position != Position.STATIC ? flow : outer.absolute(),
                look.holdsFixed ? flow : fixed);
    }

    private static @Nullable Rect clip(Style style, Rect box) {
        if (!(style.get(Property.CLIP) instanceof Value.ClipRect(List<Value> edges))) {
            return null;
        }
        return new Rect(
                box.left() + edge(edges.get(3), 0),
                box.top() + edge(edges.get(0), 0),
                box.left() + edge(edges.get(1), box.width()),
                box.top() + edge(edges.get(2), box.height()));
    }

    private static float edge(Value value, float automatic) {
        return value instanceof Length length ? length.resolve(0) : automatic;
    }

    /** A box that scrolls hides nothing of its contents, unless it is itself hidden. */
    private static Rect contentArea(Style style, Rect area, Rect seen) {
        Keyword across = style.keyword(Property.OVERFLOW_X);
        Keyword down = style.keyword(Property.OVERFLOW_Y);
        Rect x = across == Keyword.VISIBLE ? area : seen;
        Rect y = down == Keyword.VISIBLE ? area : seen;
        return new Rect(
                x.left(),
                y.top(),
                across == Keyword.SCROLL && seen.width() >= SPECK ? Float.POSITIVE_INFINITY : x.right(),
                down == Keyword.SCROLL && seen.height() >= SPECK ? Float.POSITIVE_INFINITY : y.bottom());
    }

    /** If enough is left to be seen, marks the element and its ancestors as shown. */
    private boolean show(int element, Rect seen) {
        float least = page.tag(element) == HtmlTag.HR ? 1 : SPECK;
        if (seen.width() < least
                || seen.height() < least
                || !looks.of(element).style.is(Property.VISIBILITY, Keyword.VISIBLE)) {
            return false;
        }
        right = Math.max(right, seen.right());
        bottom = Math.max(bottom, seen.bottom());
        for (int e = element; e >= 0 && !elements.get(e); e = page.parent(e)) {
            elements.set(e);
        }
        return true;
    }
}
