package io.webextract.text;

import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Fills one paragraph with text, inside the links and emphasis that the page gives it. */
final class Inlines {
    /** Formatting is looked for this many elements up, so that deep nesting costs no more. */
    private static final int REACH = 12;

    /** Joining pieces copies the span, so a longer one goes on as text. */
    private static final int LONGEST_CODE = 2000;

    private final Page page;
    private final Node paragraph;
    private final List<Open> open = new ArrayList<>();

    private enum Style {
        LINK,
        STRONG,
        EMPHASIS
    }

    private record Mark(Style style, @Nullable String address) {}

    private record Open(Mark mark, Node node) {}

    Inlines(Page page, Node paragraph) {
        this.page = page;
        this.paragraph = paragraph;
    }

    /** Adds text. A space in front stays outside new emphasis, where Markdown needs it. */
    void addText(int owner, String text) {
        boolean spaced = text.startsWith(" ");
        String words = spaced ? text.substring(1) : text;
        if (!words.isEmpty()) {
            List<Mark> marks = marksOf(owner);
            closeBeyond(marks);
            if (spaced) {
                innermost().appendChild(new Text(" "));
            }
            Node holder = openUpTo(marks);
            if (!isCode(owner)) {
                holder.appendChild(new Text(words));
            } else if (holder.getLastChild() instanceof Code before) {
                // The backticks of two spans side by side would fuse, and let what follows out as markup.
                if (before.getLiteral().length() < LONGEST_CODE) {
                    before.setLiteral(before.getLiteral() + words);
                } else {
                    holder.appendChild(new Text(words));
                }
            } else {
                holder.appendChild(new Code(words));
            }
        }
    }

    void add(int owner, Node node) {
        List<Mark> marks = marksOf(owner);
        closeBeyond(marks);
        openUpTo(marks).appendChild(node);
    }

    void addBreak(Node lineBreak) {
        open.clear();
        paragraph.appendChild(lineBreak);
    }

    private boolean isCode(int owner) {
        for (int e = owner, steps = 0; page.block(e) != e && steps < REACH; e = page.parent(e), steps++) {
            switch (page.tag(e)) {
                case CODE, KBD, TT -> {
                    return true;
                }
                default -> {}
            }
        }
        return false;
    }

    private List<Mark> marksOf(int owner) {
        List<Mark> marks = new ArrayList<>(3);
        for (int e = owner, steps = 0; page.block(e) != e && steps < REACH; e = page.parent(e), steps++) {
            Mark mark = switch (page.tag(e)) {
                case B, STRONG -> new Mark(Style.STRONG, null);
                case I, EM -> new Mark(Style.EMPHASIS, null);
                default -> e == page.link(e) ? linkMark(e) : null;
            };
            if (mark != null && marks.stream().noneMatch(inner -> inner.style() == mark.style())) {
                marks.addFirst(mark);
            }
        }
        return marks;
    }

    private @Nullable Mark linkMark(int link) {
        String address = page.address(link, "href");
        return address == null ? null : new Mark(Style.LINK, address);
    }

    private void closeBeyond(List<Mark> marks) {
        int shared = 0;
        while (shared < open.size()
                && shared < marks.size()
                && open.get(shared).mark().equals(marks.get(shared))) {
            shared++;
        }
        open.subList(shared, open.size()).clear();
    }

    private Node openUpTo(List<Mark> marks) {
        for (Mark mark : marks.subList(open.size(), marks.size())) {
            Node node = switch (mark.style()) {
                case LINK -> new Link(mark.address(), null);
                case STRONG -> new StrongEmphasis();
                case EMPHASIS -> new Emphasis();
            };
            innermost().appendChild(node);
            open.add(new Open(mark, node));
        }
        return innermost();
    }

    private Node innermost() {
        return open.isEmpty() ? paragraph : open.getLast().node();
    }
}
