package io.webextract.css;

import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** A page's elements, numbered in document order from the root, 0. Absent values are empty. */
public interface Elements {
    int size();

    /** -1 for the root. */
    int parent(int e);

    /** The number after the element's last descendant. */
    int end(int e);

    /** In lower case. */
    String tagName(int e);

    String className(int e);

    /** A number below {@link #classCount} that only elements with the same class attribute share. */
    int classNumber(int e);

    int classCount();

    String id(int e);

    String attr(int e, String name);

    boolean hasAttr(int e, String name);

    /** A Bloom filter of the names of the element's attributes, which costs less than asking for one. */
    long attributeFilter(int e);

    /** The one bit that a name sets in such a filter. */
    long attributeBit(String name);

    /** The element, for its children alone. */
    Node node(int e);

    /** With all its attributes, which can cost more than any of the above. */
    Element element(int e);
}
