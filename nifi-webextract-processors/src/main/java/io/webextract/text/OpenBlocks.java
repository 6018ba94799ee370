package io.webextract.text;

import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.BulletList;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.jspecify.annotations.Nullable;

/** The quotations, lists and tables that are open around the text being written. */
final class OpenBlocks {
    /** Deeper structure is flattened: the renderers recurse, and indent each line once a level. */
    private static final int MAX_NESTING = 16;

    private final Page page;
    private final int root;
    private final List<Open> open = new ArrayList<>();
    private @Nullable Grid grid;

    /** An element on the way to the last block, and the node that its text goes into. */
    private record Open(int element, Node node, int nesting) {}

    OpenBlocks(Page page, int root, Node document) {
        this.page = page;
        // A list or table that holds the whole selection is its structure; any other such element is only its frame.
        this.root = switch (page.tag(root)) {
            case UL, OL, TABLE -> page.parent(root);
            case TBODY -> page.parent(page.parent(root));
            default -> root;
        };
        open.add(new Open(this.root, document, 0));
    }

    /** Opens what lies around a block, and returns the node that takes its text. */
    Node enter(int block) {
        while (open.size() > 1 && !page.contains(open.getLast().element(), block)) {
            open.removeLast();
        }
        List<Integer> path = new ArrayList<>();
        for (int e = block; e > open.getLast().element() && e > root; e = page.parent(e)) {
            path.add(e);
        }
        for (int e : path.reversed()) {
            Open around = open.getLast();
            Node node = around.nesting() < MAX_NESTING ? nodeFor(e, around.node()) : null;
            open.add(
                    node == null
                            ? new Open(e, around.node(), around.nesting())
                            : new Open(e, node, around.nesting() + 1));
        }
        return textHolder(open.getLast().node());
    }

    private @Nullable Node nodeFor(int e, Node around) {
        HtmlTag tag = page.tag(e);
        if (grid != null && page.contains(grid.table(), e)) {
            return grid.cell(e);
        }
        if (tag == HtmlTag.TABLE && Grid.holdsData(page, e)) {
            grid = new Grid(page, e, textHolder(around));
            return null;
        }
        Node node = switch (tag) {
            case BLOCKQUOTE -> new BlockQuote();
            case UL -> bullets();
            case OL -> numbers(page.attr(e, "start"));
            case LI -> around instanceof ListBlock ? new ListItem() : null;
            default -> null;
        };
        if (node != null) {
            (node instanceof ListItem ? around : textHolder(around)).appendChild(node);
        }
        return node;
    }

    /** A list takes only items, so loose content in one joins its last item. */
    private static Node textHolder(Node node) {
        if (!(node instanceof ListBlock)) {
            return node;
        }
        if (node.getLastChild() == null) {
            node.appendChild(new ListItem());
        }
        return node.getLastChild();
    }

    private static Node bullets() {
        BulletList list = new BulletList();
        list.setMarker("-");
        list.setTight(true);
        return list;
    }

    private static Node numbers(String start) {
        OrderedList list = new OrderedList();
        list.setMarkerStartNumber(start.matches("\\d{1,6}") ? Integer.parseInt(start) : 1);
        list.setTight(true);
        return list;
    }
}
