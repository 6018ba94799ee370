package io.webextract.page;

import java.util.BitSet;
import org.jsoup.nodes.Attributes;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What each element's attributes say, and what it takes over from its ancestors. */
final class Traits {
    final String[] classNames;
    final ClassNames classes;
    final int[] classNumbers;
    final String[] ids;
    final long[] hints;
    final long[] inheritedHints;
    final int[] depths;
    final int[] links;
    final int[] hiders;
    final Hiding[] hidings;
    final BitSet removed = new BitSet();
    final boolean[] textless;

    Traits(Tree tree, Head head, @Nullable CssSelector remove) {
        classNames = new String[tree.size];
        classes = new ClassNames(tree.size);
        classNumbers = new int[tree.size];
        ids = new String[tree.size];
        hints = new long[tree.size];
        inheritedHints = new long[tree.size];
        depths = new int[tree.size];
        links = new int[tree.size];
        hiders = new int[tree.size];
        hidings = new Hiding[tree.size];
        textless = new boolean[tree.size];
        if (remove != null) {
            for (int e : tree.select(remove)) {
                removed.set(e, tree.ends[e]);
            }
        }
        for (int e = 0; e < tree.size; e++) {
            read(tree, e);
        }
        HidingCheck.applySheets(tree, head, this);
        for (int e = 0; e < tree.size; e++) {
            hiders[e] = hidings[e] != Hiding.NONE ? e : e == 0 ? Page.NONE : hiders[tree.parents[e]];
        }
    }

    private void read(Tree tree, int e) {
        HtmlTag tag = tree.tags[e];
        int parent = tree.parents[e];
        boolean isRoot = parent == Page.NONE;
        classNames[e] = "";
        ids[e] = "";
        textless[e] = tag.isTextless() || (!isRoot && textless[parent]) || removed.get(e);
        depths[e] = isRoot ? 0 : depths[parent] + 1;
        links[e] = tag == HtmlTag.A && tree.hasHref(e) ? e : isRoot ? Page.NONE : links[parent];
        boolean hasMore = readUsualAttributes(tree, e);
        hidings[e] = Hiding.NONE;
        if (!textless[e]) {
            Element element = tree.elements[e];
            hints[e] = classes.hints[classNumbers[e]] | HintWords.of(ids[e]) | (hasMore ? roleHints(element) : 0);
            if (hasMore
                    || tag == HtmlTag.NOSCRIPT
                    || tag == HtmlTag.DIALOG
                    || classes.forScreenReaders[classNumbers[e]]) {
                hidings[e] = HidingCheck.of(element, tag, classNames[e]);
            }
        }
        // The classes of html and body describe the site's theme, not what lies inside.
        inheritedHints[e] = isRoot || tag == HtmlTag.BODY ? 0 : hints[e] | inheritedHints[parent];
    }

    /** Returns whether the element has others beside class and id. Most have not. */
    private boolean readUsualAttributes(Tree tree, int e) {
        int unread = tree.attributeCounts[e];
        if (unread == 0) {
            return false;
        }
        Attributes attributes = tree.elements[e].attributes();
        classNumbers[e] = classes.numberOf(attributes.get("class"));
        classNames[e] = classes.names[classNumbers[e]];
        unread -= classNumbers[e] == 0 ? 0 : 1;
        if (unread > 0) {
            ids[e] = attributes.get("id");
            unread -= ids[e].isEmpty() ? 0 : 1;
        }
        return unread > 0;
    }

    private static long roleHints(Element element) {
        Attributes attributes = element.attributes();
        return HintWords.of(attributes.get("role"))
                | HintWords.of(attributes.get("itemprop"))
                | (attributes.get("aria-hidden").equals("true") ? Hint.ARIA_HIDDEN.bit() : 0);
    }
}
