package io.webextract.css;

import org.jsoup.nodes.Element;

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

    /** With all its attributes, which can cost more than any of the above. */
    Element element(int e);
}
