package io.webextract.page;

import io.webextract.css.Concealment;
import io.webextract.css.HiddenRules;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Decides cheaply, with no full cascade, whether elements hide themselves. */
final class HidingCheck {
    private static final Pattern READER_CLASS = Pattern.compile(
            "(?i)(?<!\\S)(?!tag-|category-)[\\w-]{0,40}?(?:sr-only|visually-?hidden|screen-reader-(?:text|only))(?!\\S)");
    private static final Pattern SHOWN_AGAIN = Pattern.compile("(?<!focus:|focus-visible:)not-sr-only");

    /** More is a whole site's bundle. It is left unread, as it would be if the page linked it. */
    private static final int MOST_CSS_BYTES = 500_000;

    private HidingCheck() {}

    static Hiding byAttributes(Tree tree, int e, String className, String style) {
        return of(tree, e, className, style.isEmpty() ? null : HiddenRules.byAttribute(style));
    }

    /** Judges anew the elements that the page's embedded sheets name in a hiding rule. */
    static void applySheets(Tree tree, Head head, Traits traits) {
        List<Element> styles = head.embeddedStyles(MOST_CSS_BYTES);
        if (styles.isEmpty()) {
            return;
        }
        HiddenRules.judge(styles, new StyledElements(tree, traits), (e, way) -> {
            if (!traits.textless[e]) {
                traits.hidings[e] = of(tree, e, traits.classNames[e], way);
            }
        });
    }

    private static Hiding of(Tree tree, int e, String className, @Nullable Concealment styled) {
        HtmlTag tag = tree.tags[e];
        if (tag == HtmlTag.NOSCRIPT) {
            return Hiding.NOSCRIPT;
        }
        if (tag == HtmlTag.HTML || tag == HtmlTag.BODY) {
            // A whole page is hidden only until its script has run.
            return Hiding.NONE;
        }
        if (tree.hasAttribute(e, "hidden") || (tag == HtmlTag.DIALOG && !tree.hasAttribute(e, "open"))) {
            return Hiding.NOT_DISPLAYED;
        }
        if (styled == null) {
            return isForScreenReaders(className) ? Hiding.CLIPPED : Hiding.NONE;
        }
        return switch (styled) {
            case DISPLAY -> Hiding.NOT_DISPLAYED;
            case CLIP -> Hiding.CLIPPED;
            case VISIBILITY -> Hiding.INVISIBLE;
            case INDENT -> tag.isBlock() || tag == HtmlTag.BUTTON ? Hiding.CLIPPED : Hiding.NONE;
            case FONT_SIZE -> tree.ends[e] == e + 1 ? Hiding.CLIPPED : Hiding.NONE;
        };
    }

    /** The sheet that defines these classes is usually linked, and so not at hand. */
    static boolean isForScreenReaders(String className) {
        boolean mayBe =
                className.contains("sr-only") || className.contains("isually") || className.contains("-reader-");
        return mayBe
                && READER_CLASS.matcher(className).find()
                && !SHOWN_AGAIN.matcher(className).find();
    }
}
