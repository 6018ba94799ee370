package io.webextract.page;

import io.webextract.css.Elements;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** The page as style sheets see it. */
record StyledElements(Tree tree, Traits traits) implements Elements {
    /** Spares a visit to the element, which has often left the processor's cache. */
    private static final Map<HtmlTag, String> TAG_NAMES = new EnumMap<>(HtmlTag.class);

    static {
        for (HtmlTag tag : HtmlTag.values()) {
            TAG_NAMES.put(tag, tag.name().toLowerCase(Locale.ROOT).intern());
        }
        TAG_NAMES.remove(HtmlTag.OTHER);
    }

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
        String known = TAG_NAMES.get(tree.tags[e]);
        return known == null ? tree.elements[e].normalName() : known;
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
    public boolean hasAttr(int e, String name) {
        return tree.hasAttribute(e, name);
    }

    @Override
    public long attributeFilter(int e) {
        return tree.attributeNames[e];
    }

    @Override
    public long attributeBit(String name) {
        return Postponed.bitOf(name);
    }

    @Override
    public Node node(int e) {
        return tree.elements[e];
    }

    @Override
    public Element element(int e) {
        return tree.complete(e);
    }
}
