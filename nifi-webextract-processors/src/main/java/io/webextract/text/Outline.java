package io.webextract.text;

import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.page.TextJoiner;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Rebuilds a selection as a document of paragraphs, headings and code, from which Markdown and HTML are written. */
final class Outline {
    private final Page page;
    private final Runs runs;
    private final Document document = new Document();
    private final OpenBlocks openBlocks;
    private final TextJoiner text = new TextJoiner(256);
    private @Nullable Node leaf;
    private @Nullable Inlines inlines;
    private int leafBlock = Page.NONE;
    private int line = Page.NONE;

    private Outline(Page page, int root) {
        this.page = page;
        runs = page.runs();
        openBlocks = new OpenBlocks(page, root, document);
    }

    static Node of(Selection selection) {
        Page page = selection.page();
        int[] runs = selection.runs();
        int[] images = selection.images();
        Outline outline = new Outline(page, rootOf(page, runs, images));
        int image = 0;
        for (int run : runs) {
            for (; image < images.length && page.firstRun(images[image]) <= run; image++) {
                outline.addImage(images[image]);
            }
            if (selection.hasSpaceBefore(run)) {
                outline.text.append(" ");
            }
            outline.addRun(run);
        }
        for (; image < images.length; image++) {
            outline.addImage(images[image]);
        }
        outline.endLeaf();
        return outline.document;
    }

    private static int rootOf(Page page, int[] runs, int[] images) {
        int root = runs.length > 0 ? page.runs().owner(runs[0]) : images.length > 0 ? images[0] : 0;
        if (runs.length > 0) {
            root = page.commonAncestor(root, page.runs().owner(runs[runs.length - 1]));
        }
        if (images.length > 0) {
            root = page.commonAncestor(page.commonAncestor(root, images[0]), images[images.length - 1]);
        }
        return page.block(root);
    }

    private void addRun(int run) {
        int next = runs.line(run) == Page.NONE ? line : runs.line(run);
        if (runs.isPreformatted(run)) {
            addCode(run, next);
        } else {
            Inlines target = inlinesFor(runs.owner(run), next);
            target.addText(runs.owner(run), text.append(runs, run).take());
        }
        line = next;
    }

    private void addCode(int run, int next) {
        int pre = runs.owner(run);
        while (!page.tag(pre).isPreformatted()) {
            pre = page.parent(pre);
        }
        if (pre != leafBlock || !(leaf instanceof FencedCodeBlock)) {
            endLeaf();
            leaf = new FencedCodeBlock();
            leafBlock = pre;
            openBlocks.enter(pre).appendChild(leaf);
        } else if (next != line) {
            text.separate('\n');
        }
        text.append(runs, run);
    }

    private void addImage(int img) {
        String address = Images.address(page, img);
        if (address != null) {
            Image image = new Image(address, null);
            image.appendChild(new Text(TextJoiner.clean(page.attr(img, "alt"))));
            inlinesFor(img, line).add(img, image);
        }
    }

    /** Goes on in the open paragraph, after a line break if need be, or starts the next one. */
    private Inlines inlinesFor(int element, int nextLine) {
        int block = page.block(element);
        boolean startsLine =
                nextLine != line && line != Page.NONE && page.lines().block(line) == block;
        if (inlines != null && block == leafBlock) {
            if (!startsLine) {
                return inlines;
            }
            if (page.lines().breaksBefore(nextLine) == 1 && leaf instanceof Paragraph) {
                text.separate(' ');
                inlines.addBreak(new HardLineBreak());
                return inlines;
            }
        }
        endLeaf();
        Node container = openBlocks.enter(block);
        Node started = container instanceof TableCell ? container : paragraphFor(block);
        if (started != container) {
            if (container.getLastChild() instanceof Paragraph && container.getParent() instanceof ListBlock list) {
                // A tight list runs an item's paragraphs together.
                list.setTight(false);
            }
            container.appendChild(started);
        } else if (container.getFirstChild() != null) {
            container.appendChild(new Text(" "));
        }
        leaf = started;
        leafBlock = block;
        inlines = new Inlines(page, started);
        return inlines;
    }

    private Node paragraphFor(int block) {
        HtmlTag tag = page.tag(block);
        if (tag.headingLevel() == 0) {
            return new Paragraph();
        }
        Heading heading = new Heading();
        heading.setLevel(tag.headingLevel());
        return heading;
    }

    private void endLeaf() {
        if (leaf instanceof FencedCodeBlock code) {
            code.setLiteral(text.separate('\n').take());
        }
        text.separate(' ');
        leaf = null;
        inlines = null;
    }
}
