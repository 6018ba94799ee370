package io.webextract.page;

import io.webextract.css.Elements;
import org.jsoup.nodes.Element;

/** The page as style sheets see it. */
record StyledElements(Tree tree, Traits traits) implements Elements {
    @Override
    public int size() {
        return tree.size;
    }

    @Override
    public int parent(int e) {
        return tree.parents[e];
    }

    @Override
    public int end(int e) {
        return tree.ends[e];
    }

    @Override
    public String tagName(int e) {
        return tree.elements[e].normalName();
    }

    @Override
    public String className(int e) {
        return traits.classNames[e];
    }

    @Override
    public int classNumber(int e) {
        return traits.classNumbers[e];
    }

    @Override
    public int classCount() {
        return traits.classes.count;
    }

    @Override
    public String id(int e) {
        return traits.ids[e];
    }

    @Override
    public String attr(int e, String name) {
        return tree.attribute(e, name);
    }

    @Override
    public Element element(int e) {
        return tree.complete(e);
    }
}
