package io.webextract.layout;

import io.webextract.css.Budget;
import io.webextract.css.Display;
import io.webextract.css.Elements;
import io.webextract.css.Keyword;
import io.webextract.css.PresentationalHints;
import io.webextract.css.Property;
import io.webextract.css.Style;
import io.webextract.css.Value;
import io.webextract.layout.Box.Kind;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Builds the tree of boxes from a styled page. */
final class BoxBuilder {
    /** Deeper elements get no box, and their contents flow in the box around them. This bounds layout's recursion. */
    private static final int MAX_DEPTH = 160;

    /** A page with more boxes and texts is refused. */
    private static final int MAX_ITEMS = 600_000;

    private static final int MAX_SPAN = 1000;

    /** An element whose children are being read. */
    private static final class Open {
        final int element;
        final Look look;
        final Box container;
        /** In closed details, only the first summary shows. */
        final boolean onlySummary;

        boolean summarized;

        // How far relative positions move the inline elements from the container down to this one.
        float shiftX;
        float shiftY;

        int node;
        int nextElement;
        int nextRun;

        Open(Page page, int element, Look look, Box container) {
            this.element = element;
            this.look = look;
            this.container = container;
            onlySummary =
                    page.tag(element) == HtmlTag.DETAILS && !page.asElements().hasAttr(element, "open");
            nextElement = element + 1;
            nextRun = page.firstRun(element);
        }
    }

    private final Page page;
    private final Elements elements;
    private final Looks looks;
    private final Budget budget;
    private final AnonymousBoxes anonymous;
    private final TextMeasurer measurer = new TextMeasurer();
    private final Deque<Open> open = new ArrayDeque<>();
    private int items;

    BoxBuilder(Page page, Looks looks, Budget budget) {
        this.page = page;
        elements = page.asElements();
        this.looks = looks;
        this.budget = budget;
        anonymous = new AnonymousBoxes(looks);
    }

    /** The box that stands for the window and holds the root element's. */
    Box build() {
        Box window = anonymous.box(looks.of(0), -1, Display.BLOCK);
        enter(0, window);
        while (!open.isEmpty()) {
            Open parent = open.getFirst();
            Node element = elements.node(parent.element);
            if (parent.node == element.childNodeSize()) {
                leave(open.removeFirst());
            } else {
                read(element.childNode(parent.node++), parent);
            }
        }
        return window;
    }

    private void read(Node node, Open parent) {
        if (node instanceof Element) {
            int child = parent.nextElement;
            parent.nextElement = page.end(child);
            parent.nextRun = page.endRun(child);
            boolean summary = !parent.summarized && page.tag(child) == HtmlTag.SUMMARY;
            parent.summarized |= summary;
            if (!parent.onlySummary || summary) {
                enter(child, parent.container);
            }
        } else if (node instanceof TextNode text) {
            boolean isRun = parent.nextRun < page.runs().count()
                    && text.equals(page.runs().node(parent.nextRun));
            int run = isRun ? parent.nextRun++ : -1;
            if (!parent.onlySummary) {
                addText(text.getWholeText(), parent.look, parent.element, run, parent.container);
            }
        }
    }

    private void enter(int e, Box container) {
        Look look = looks.of(e);
        HtmlTag tag = page.tag(e);
        if (look.display == Display.NONE || tag == HtmlTag.TEMPLATE) {
            return;
        }
        if (tag == HtmlTag.BR) {
            add(new Mark(look, e, true, 0), container);
            return;
        }
        Replaced replaced = Replaced.of(page, e, look);
        if (replaced != null && look.display == Display.CONTENTS) {
            return;
        }
        boolean button = tag == HtmlTag.BUTTON && look.display != Display.CONTENTS;
        Box inner = container;
        if (replaced != null || ((look.display.ownsText() || button) && container.depth < MAX_DEPTH)) {
            inner = boxOf(e, look, replaced);
            add(inner, container);
        } else {
            addEdge(look, e, true, container);
        }
        if (replaced == null && (inner.element != e || look.style.is(Property.CONTENT_VISIBILITY, Keyword.VISIBLE))) {
            var opened = new Open(page, e, look, inner);
            if (inner.element != e && !open.isEmpty()) {
                opened.shiftX = open.getFirst().shiftX + Positioning.relativeShift(look, container, true, 0);
                opened.shiftY = open.getFirst().shiftY + Positioning.relativeShift(look, container, false, 0);
            }
            open.addFirst(opened);
            generate(looks.cascade.before(e), e, inner);
        }
    }

    private void leave(Open closed) {
        generate(looks.cascade.after(closed.element), closed.element, closed.container);
        if (closed.container.element != closed.element) {
            addEdge(closed.look, closed.element, false, closed.container);
        }
    }

    private Box boxOf(int e, Look look, @Nullable Replaced replaced) {
        Box box = new Box(look, page.parent(e), e, replaced);
        HtmlTag tag = page.tag(e);
        if (tag == HtmlTag.BODY && !looks.of(0).scrolls) {
            // The window takes over the body's overflow.
            box.independent = box.standsAlone();
        }
        box.button = tag == HtmlTag.BUTTON;
        box.independent |= box.button || tag == HtmlTag.FIELDSET || e == 0;
        if (look.display.isTablePart() && elements.attributeFilter(e) != 0) {
            box.columnSpan = Math.max(1, span(e, tag.isCell() ? "colspan" : "span"));
            int rows = span(e, "rowspan");
            box.rowSpan = rows == 0 ? MAX_SPAN : rows;
        }
        return box;
    }

    private int span(int e, String attribute) {
        String value = page.attr(e, attribute);
        float span = value.isEmpty() ? 1 : PresentationalHints.number(value);
        return Float.isNaN(span) ? 1 : Math.min(MAX_SPAN, (int) span);
    }

    /** A generated box that is out of the flow moves nothing and holds none of the page's text. */
    private void generate(@Nullable Style style, int host, Box container) {
        if (style == null || style.display() == Display.NONE || style.position().isOutOfFlow()) {
            return;
        }
        Look look = looks.of(style);
        var given = (Value.Content) style.get(Property.CONTENT);
        String content = given.attribute().isEmpty() ? given.text() : given.text() + page.attr(host, given.attribute());
        budget.spend(20L * content.length());
        if (look.display.ownsText()) {
            Box box = new Box(look, host, -1, null);
            add(box, container);
            addText(content, look, host, -1, box);
        } else {
            addEdge(look, host, true, container);
            addText(content, look, host, -1, container);
            addEdge(look, host, false, container);
        }
    }

    private void addEdge(Look look, int host, boolean start, Box container) {
        if (look.display == Display.INLINE) {
            Span x = look.frame().x();
            float width = start ? x.marginStart() + x.insetStart() : x.marginEnd() + x.insetEnd();
            boolean taller = start
                    && container.kind == Kind.FLOW
                    && look.text().reach.above() > container.look.text().reach.above() + 1;
            if (width != 0 || taller) {
                add(new Mark(look, host, false, width), container);
            }
        }
    }

    private void addText(String text, Look look, int host, int run, Box container) {
        boolean counts = !text.isEmpty()
                && (!isBlank(text)
                        || AnonymousBoxes.endsInLine(container)
                        || (container.kind == Kind.FLOW && look.text().keeps(text)));
        if (counts) {
            budget.spend(text.length());
            add(measurer.measure(text, look, host, run), container);
        }
    }

    private static boolean isBlank(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!TextMeasurer.isSpace(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private void add(Item item, Box container) {
        if (++items + anonymous.count > MAX_ITEMS) {
            throw Budget.exceeded(MAX_ITEMS, "boxes");
        }
        if (!open.isEmpty() && !item.look.outOfFlow) {
            item.shiftX = open.getFirst().shiftX;
            item.shiftY = open.getFirst().shiftY;
        }
        anonymous.parentFor(item, container).add(item);
    }
}
