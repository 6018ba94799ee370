package io.webextract.page;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** The one walk of jsoup's tree: its elements and text nodes, numbered in document order. */
final class Tree {
    /** As the parser made them, without what was postponed. */
    Element[] elements;

    HtmlTag[] tags;
    int[] parents;
    int[] ends;
    /** A Bloom filter of the names of each element's attributes. */
    long[] attributeNames;

    int size;

    TextNode[] texts;
    /** Read during the walk, while the node is in the processor's cache. */
    String[] rawTexts;

    int[] textOwners;
    /** For each text node, how many elements start before it. */
    int[] textPositions;

    int textCount;

    final Document document;
    private final ElementSource source;
    /** For each element, what it lacks. */
    private int[] lacks;
    /** Filled on demand. */
    private final @Nullable String[] hrefs;

    Tree(Document document, ElementSource source, int expectedSize) {
        this.document = document;
        this.source = source;
        lacks = new int[expectedSize];
        elements = new Element[expectedSize];
        tags = new HtmlTag[expectedSize];
        parents = new int[expectedSize];
        ends = new int[expectedSize];
        attributeNames = new long[expectedSize];
        texts = new TextNode[expectedSize];
        rawTexts = new String[expectedSize];
        textOwners = new int[expectedSize];
        textPositions = new int[expectedSize];
        walk(document.child(0));
        hrefs = new String[size];
    }

    private void walk(Element root) {
        int open = add(root, Page.NONE);
        int[] nextChild = new int[64];
        int depth = 0;
        while (open != Page.NONE) {
            Element parent = elements[open];
            if (nextChild[depth] == parent.childNodeSize()) {
                ends[open] = size;
                open = parents[open];
                depth--;
                continue;
            }
            Node node = parent.childNode(nextChild[depth]++);
            if (node instanceof Element child) {
                int added = add(child, open);
                if (child.childNodeSize() > 0 && tags[added] != HtmlTag.SVG && tags[added] != HtmlTag.TEMPLATE) {
                    open = added;
                    if (++depth == nextChild.length) {
                        nextChild = Arrays.copyOf(nextChild, 2 * depth);
                    }
                    nextChild[depth] = 0;
                }
            } else if (node instanceof TextNode text) {
                add(text, open);
            }
        }
    }

    private int add(Element element, int parent) {
        if (size == elements.length) {
            elements = Arrays.copyOf(elements, 2 * size);
            tags = Arrays.copyOf(tags, 2 * size);
            lacks = Arrays.copyOf(lacks, 2 * size);
            parents = Arrays.copyOf(parents, 2 * size);
            ends = Arrays.copyOf(ends, 2 * size);
            attributeNames = Arrays.copyOf(attributeNames, 2 * size);
        }
        elements[size] = element;
        tags[size] = HtmlTag.of(element.normalName());
        int attributes = element.attributesSize();
        lacks[size] = attributes == 0 ? ElementSource.COMPLETE : source.lackOf(element.attributes());
        attributeNames[size] = lacks[size] >= 0 ? source.names(lacks[size]) : attributes == 0 ? 0 : namesOf(element);
        parents[size] = parent;
        ends[size] = size + 1;
        return size++;
    }

    private static long namesOf(Element element) {
        long names = 0;
        for (Attribute attribute : element.attributes()) {
            names |= Postponed.bitOf(attribute.getKey());
        }
        return names;
    }

    private void add(TextNode text, int owner) {
        if (textCount == texts.length) {
            texts = Arrays.copyOf(texts, 2 * textCount);
            rawTexts = Arrays.copyOf(rawTexts, 2 * textCount);
            textOwners = Arrays.copyOf(textOwners, 2 * textCount);
            textPositions = Arrays.copyOf(textPositions, 2 * textCount);
        }
        texts[textCount] = text;
        rawTexts[textCount] = text.getWholeText();
        textOwners[textCount] = owner;
        textPositions[textCount++] = size;
    }

    String attribute(int e, String name) {
        return attribute(e, name, Integer.MAX_VALUE);
    }

    /** A postponed value of more bytes than {@code longest} need not be decoded, and may count as empty. */
    String attribute(int e, String name, int longest) {
        if (!mayHave(e, name)) {
            return "";
        }
        return lacks[e] >= 0
                ? source.attribute(lacks[e], name, longest)
                : elements[e].attributes().get(name);
    }

    boolean hasAttribute(int e, String name) {
        return mayHave(e, name)
                && (lacks[e] >= 0
                        ? source.hasAttribute(lacks[e], name)
                        : elements[e].attributes().hasKey(name));
    }

    private boolean mayHave(int e, String name) {
        return (attributeNames[e] & Postponed.bitOf(name)) != 0;
    }

    String className(int e) {
        return lacks[e] >= 0 ? source.className(lacks[e]) : attribute(e, "class");
    }

    boolean hasHref(int e) {
        return lacks[e] >= 0 ? source.hasHref(lacks[e]) : hasAttribute(e, "href");
    }

    String href(int e) {
        String href = hrefs[e];
        if (href == null) {
            href = attribute(e, "href");
            hrefs[e] = href;
        }
        return href;
    }

    /** The text of a script or a style element. */
    String data(int e) {
        return lacks[e] >= 0 ? source.text(lacks[e]) : elements[e].data();
    }

    /** About how many bytes that text has, found without decoding it. */
    int dataSize(int e) {
        return lacks[e] >= 0 ? source.textSize(lacks[e]) : elements[e].data().length();
    }

    Element complete(int e) {
        if (lacks[e] >= 0) {
            source.complete(elements[e], lacks[e]);
            lacks[e] = ElementSource.COMPLETE;
        }
        return elements[e];
    }

    Document completeDocument() {
        for (int e = 0; e < size; e++) {
            complete(e);
        }
        for (Element unnumbered : document.select("svg *, template *")) {
            int lack = source.lackOf(unnumbered.attributes());
            if (lack >= 0) {
                source.complete(unnumbered, lack);
            }
        }
        return document;
    }

    /** The numbers of the elements that a selector matches, in document order. */
    int[] select(CssSelector selector) {
        var matches = Collections.newSetFromMap(new IdentityHashMap<Element, Boolean>());
        if (selector.readsAttributes()) {
            completeDocument();
        }
        for (int e = 0; e < size; e++) {
            if (lacks[e] >= 0) {
                lendNames(e);
            }
        }
        matches.addAll(elements[0].select(selector.evaluator()));
        return IntStream.range(0, size)
                .filter(e -> matches.contains(elements[e]))
                .toArray();
    }

    /** Far quicker than to complete the element. */
    private void lendNames(int e) {
        for (String name : List.of("class", "id")) {
            if (hasAttribute(e, name)) {
                elements[e].attributes().put(name, attribute(e, name));
            }
        }
    }
}
