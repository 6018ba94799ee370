package io.webextract.page;

import io.webextract.css.Elements;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.Objects;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * One parsed page, whose answers never change. {@link PageReader} makes it, and every job reads it. Parts of it are
 * worked out on demand, so it is for one thread at a time.
 *
 * <p>Elements are numbered in document order from 0, the root, so the subtree of {@code e} is the range from {@code e}
 * to {@code end(e)}. What lies inside {@code svg} and {@code template} has no number. Text is numbered the same way, as
 * {@link Runs} and as {@link Lines}. Lengths count characters other than white space.
 */
public final class Page {
    /** Stands for no element and no line. */
    public static final int NONE = -1;

    private final PageInput input;
    private final Provenance provenance;
    private final Tree tree;
    private final int body;
    private final Head head;
    private final Traits traits;
    private final LineCutter text;
    private final Location location;

    Page(PageInput input, Provenance provenance, Tree tree) {
        this.input = input;
        this.provenance = provenance;
        this.tree = tree;
        body = findBody();
        head = new Head(tree);
        traits = new Traits(tree, head, input.remove());
        text = new LineCutter(tree, traits);
        location = Location.of(input, provenance, head);
    }

    /** The page's http or https address, without credentials. */
    public @Nullable String url() {
        return Objects.toString(location.url(), null);
    }

    /** The address that the caller gave, never one that a saved file claims. Only this one can vouch for a host. */
    public @Nullable String givenUrl() {
        return input.url();
    }

    public @Nullable String host() {
        WebAddress url = location.url();
        return url == null ? null : url.host();
    }

    /**
     * A link's absolute address, or null unless that is http or https. A page with no address resolves against the one
     * that it gives itself.
     */
    public @Nullable String resolve(@Nullable String reference) {
        return Objects.toString(location.resolve(reference), null);
    }

    /** An attribute, resolved. A picture that is written out in it is passed over unread. */
    public @Nullable String address(int e, String attribute) {
        return resolve(tree.attribute(e, attribute, 4 * WebAddress.LONGEST));
    }

    /** As {@link #resolve(String)}, in parts. */
    public @Nullable HttpUrl resolveUrl(@Nullable String reference) {
        return WebAddress.resolve(base(), reference);
    }

    /** What links resolve against. */
    public @Nullable HttpUrl base() {
        WebAddress base = location.base();
        return base == null ? null : base.parts();
    }

    public @Nullable Instant fetchedAt() {
        return input.fetchedAt();
    }

    public @Nullable ZoneId zone() {
        return input.zone();
    }

    public Charset charset() {
        return provenance.charset();
    }

    public CharsetSource charsetSource() {
        return provenance.charsetSource();
    }

    /** The style sheets saved in the same MHTML file, by address. */
    public Map<String, String> savedSheets() {
        return provenance.sheets();
    }

    /** True for RSS, Atom and sitemaps, which are parsed as XML. */
    public boolean isFeed() {
        return provenance.isFeed();
    }

    /** All of jsoup's tree. This parses every attribute, which the jobs avoid. */
    public Document document() {
        return tree.completeDocument();
    }

    public @Nullable DocumentType doctype() {
        return tree.document.documentType();
    }

    public Head head() {
        return head;
    }

    public Runs runs() {
        return text.runs;
    }

    public Lines lines() {
        return text.lines;
    }

    /** The elements as style sheets see them. */
    public Elements asElements() {
        return new StyledElements(tree, traits);
    }

    /** The number of elements. */
    public int size() {
        return tree.size;
    }

    /** The body element, or the root where there is none. */
    public int body() {
        return body;
    }

    private int findBody() {
        for (int e = firstChild(0); e != NONE; e = nextSibling(e)) {
            if (tag(e) == HtmlTag.BODY) {
                return e;
            }
        }
        return 0;
    }

    /** The elements that match, in document order. This walks the whole tree. */
    public int[] select(CssSelector selector) {
        return tree.select(selector);
    }

    /** The element with all its attributes; its relatives may lack some. {@link #attr} is quicker. */
    public Element element(int e) {
        return tree.complete(e);
    }

    /** The tag's name in lower case. */
    public String tagName(int e) {
        return tree.elements[e].normalName();
    }

    public HtmlTag tag(int e) {
        return tree.tags[e];
    }

    /** The value of the attribute with this lower-case name, or "". */
    public String attr(int e, String name) {
        return tree.attribute(e, name);
    }

    /** The class attribute as written, or "". */
    public String className(int e) {
        return traits.classNames[e];
    }

    /** A number for the class attribute, below {@link #classCount}: the same for the same text, and 0 for none. */
    public int classNumber(int e) {
        return traits.classNumbers[e];
    }

    public int classCount() {
        return traits.classes.count;
    }

    /** The id attribute, or "". */
    public String id(int e) {
        return traits.ids[e];
    }

    /** The element's own href if it is a link, else "". */
    public String href(int e) {
        return link(e) == e ? tree.href(e) : "";
    }

    public int parent(int e) {
        return tree.parents[e];
    }

    /** One past the element's last descendant. */
    public int end(int e) {
        return tree.ends[e];
    }

    public int depth(int e) {
        return traits.depths[e];
    }

    public int firstChild(int e) {
        return end(e) > e + 1 ? e + 1 : NONE;
    }

    public int nextSibling(int e) {
        return e > 0 && end(e) < end(parent(e)) ? end(e) : NONE;
    }

    /** True when {@code e} is {@code ancestor} or lies inside it. */
    public boolean contains(int ancestor, int e) {
        return ancestor <= e && e < end(ancestor);
    }

    /** The deepest element that is or holds both. */
    public int commonAncestor(int a, int b) {
        int common = a;
        while (!contains(common, b)) {
            common = parent(common);
        }
        return common;
    }

    /** The ancestor at this depth, or the element itself if it lies no deeper. */
    public int ancestorAt(int e, int depth) {
        int ancestor = e;
        while (depth(ancestor) > depth) {
            ancestor = parent(ancestor);
        }
        return ancestor;
    }

    /** The element itself if it is a block, else the nearest block around it. */
    public int block(int e) {
        return text.blocks[e];
    }

    /** The nearest {@code a} with an href at or above the element, or {@link #NONE}. */
    public int link(int e) {
        return traits.links[e];
    }

    /** The bits of the element's own {@link Hint}s. */
    public long hints(int e) {
        return traits.hints[e];
    }

    /** The hints of the element and of its ancestors below the body. */
    public long inheritedHints(int e) {
        return traits.inheritedHints[e];
    }

    public boolean has(int e, Hint hint) {
        return (hints(e) & hint.bit()) != 0;
    }

    /** How the element itself hides. */
    public Hiding hiding(int e) {
        return traits.hidings[e];
    }

    /** The nearest element at or above this one that hides, or {@link #NONE}. */
    public int hider(int e) {
        return traits.hiders[e];
    }

    public boolean isHidden(int e) {
        return hider(e) != NONE;
    }

    /** Left out by the operator's selector, with all inside it. It has no runs and no lines. */
    public boolean isRemoved(int e) {
        return traits.removed.get(e);
    }

    /** The text that shows if the element does: hidden descendants do not count. */
    public int textLength(int e) {
        return text.textLengths[e];
    }

    /** The part of {@link #textLength(int)} that is in links. */
    public int linkLength(int e) {
        return text.linkLengths[e];
    }

    public int firstRun(int e) {
        return text.firstRuns[e];
    }

    /** One past the last run inside the element. */
    public int endRun(int e) {
        return text.endRuns[e];
    }

    /** The first line with text of this element's. An inline element can share it with its neighbours. */
    public int firstLine(int e) {
        return text.firstLines[e];
    }

    /** One past the last such line; equal to {@link #firstLine(int)} when there is none. */
    public int endLine(int e) {
        return text.endLines[e];
    }

    public int lineCount(int e) {
        return endLine(e) - firstLine(e);
    }

    /** From 1 to 6 for a line whose block is a heading, else 0. */
    public int headingLevel(int line) {
        return tag(lines().block(line)).headingLevel();
    }

    /** The element's text on one line, without its hidden descendants. */
    public String text(int e) {
        Runs runs = runs();
        TextJoiner joiner = new TextJoiner(textLength(e) * 5 / 4 + 16);
        int line = NONE;
        for (int run = firstRun(e); run < endRun(e); run++) {
            if (hider(runs.owner(run)) == hider(e)) {
                if (runs.line(run) != line) {
                    joiner.separate(' ');
                    line = runs.line(run);
                }
                joiner.append(runs, run);
            }
        }
        return joiner.toString();
    }
}
