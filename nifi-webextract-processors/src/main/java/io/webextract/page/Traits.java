package io.webextract.page;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.util.BitSet;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each element's attributes say, and what it takes over from its ancestors. */
final class Traits {
    private static final long TELLING_ATTRIBUTES = Stream.of("style", "role", "itemprop", "hidden", "aria-hidden")
            .mapToLong(Postponed::bitOf)
            .reduce(0, (some, more) -> some | more);

    /** The parser copies an unclosed link or emphasis into each later block, however long its attributes are. */
    private static final int MOST_CHARACTERS = 64_000_000;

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

    private int charactersRead;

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
        classNumbers[e] = classes.numberOf(counted(tree.className(e)));
        classNames[e] = classes.names[classNumbers[e]];
        ids[e] = counted(tree.attribute(e, "id"));
        textless[e] = tag.isTextless() || (!isRoot && textless[parent]) || removed.get(e);
        depths[e] = isRoot ? 0 : depths[parent] + 1;
        links[e] = tag == HtmlTag.A && tree.hasHref(e) ? e : isRoot ? Page.NONE : links[parent];
        boolean hasMore = (tree.attributeNames[e] & TELLING_ATTRIBUTES) != 0;
        hidings[e] = Hiding.NONE;
        if (!textless[e]) {
            hints[e] = classes.hints[classNumbers[e]] | HintWords.of(ids[e]) | (hasMore ? roleHints(tree, e) : 0);
            if (hasMore
                    || tag == HtmlTag.NOSCRIPT
                    || tag == HtmlTag.DIALOG
                    || classes.forScreenReaders[classNumbers[e]]) {
                hidings[e] = HidingCheck.byAttributes(tree, e, classNames[e], counted(tree.attribute(e, "style")));
            }
        }
        // The classes of html and body describe the site's theme, not what lies inside.
        inheritedHints[e] = isRoot || tag == HtmlTag.BODY ? 0 : hints[e] | inheritedHints[parent];
    }

    private long roleHints(Tree tree, int e) {
        return HintWords.of(counted(tree.attribute(e, "role")))
                | HintWords.of(counted(tree.attribute(e, "itemprop")))
                | (tree.attribute(e, "aria-hidden").equals("true") ? Hint.ARIA_HIDDEN.bit() : 0);
    }

    private String counted(String value) {
        charactersRead += value.length();
        if (charactersRead > MOST_CHARACTERS) {
            throw new Refusal(
                    Reason.TOO_COMPLEX,
                    String.format(
                            Locale.ROOT,
                            "The page's classes, ids, roles and styles come to more than %,d characters.",
                            MOST_CHARACTERS));
        }
        return value;
    }
}
