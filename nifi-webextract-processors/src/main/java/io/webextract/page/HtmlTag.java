package io.webextract.page;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The tags that some stage tells apart. Any other is {@link #OTHER}, and inline, as in a browser. */
public enum HtmlTag {
    OTHER,
    A,
    ABBR,
    B,
    BIG,
    BR,
    BUTTON,
    CITE,
    CODE,
    DEL,
    EM,
    FONT,
    I,
    IMG,
    INPUT,
    INS,
    KBD,
    LABEL,
    MARK,
    MATH,
    NOSCRIPT,
    PICTURE,
    Q,
    S,
    SMALL,
    SOURCE,
    SPAN,
    STRIKE,
    STRONG,
    SUB,
    SUP,
    TIME,
    TT,
    U,
    WBR,

    ADDRESS,
    ARTICLE,
    ASIDE,
    BLOCKQUOTE,
    BODY,
    CAPTION,
    CENTER,
    DD,
    DETAILS,
    DIALOG,
    DIR,
    DIV,
    DL,
    DT,
    FIELDSET,
    FIGCAPTION,
    FIGURE,
    FOOTER,
    FORM,
    H1,
    H2,
    H3,
    H4,
    H5,
    H6,
    HEADER,
    HGROUP,
    HR,
    HTML,
    LEGEND,
    LI,
    MAIN,
    MARQUEE,
    MENU,
    NAV,
    OL,
    P,
    PRE,
    SECTION,
    SUMMARY,
    TABLE,
    TBODY,
    TD,
    TFOOT,
    TH,
    THEAD,
    TR,
    UL,
    XMP,

    ANNOTATION,
    AUDIO,
    BASE,
    CANVAS,
    DATALIST,
    EMBED,
    FRAMESET,
    HEAD,
    IFRAME,
    LINK,
    META,
    NOEMBED,
    NOFRAMES,
    OBJECT,
    RP,
    RT,
    SCRIPT,
    SELECT,
    STYLE,
    SVG,
    TEMPLATE,
    TEXTAREA,
    TITLE,
    VIDEO;

    private static final Map<String, HtmlTag> BY_NAME = new HashMap<>(512);

    static {
        for (HtmlTag tag : values()) {
            // Interned like jsoup's own names, so that a lookup compares no characters.
            BY_NAME.put(tag.name().toLowerCase(Locale.ROOT).intern(), tag);
        }
    }

    static HtmlTag of(String normalName) {
        return BY_NAME.getOrDefault(normalName, OTHER);
    }

    /** Starts a new line under a browser's default styles. */
    public boolean isBlock() {
        return ordinal() >= ADDRESS.ordinal() && ordinal() <= XMP.ordinal();
    }

    /** Holds code, a control's values or a fallback, none of which is the page's text. */
    public boolean isTextless() {
        return ordinal() >= ANNOTATION.ordinal();
    }

    /** From 1 to 6 for a heading, else 0. */
    public int headingLevel() {
        int level = ordinal() - H1.ordinal() + 1;
        return level >= 1 && level <= 6 ? level : 0;
    }

    public boolean isCell() {
        return this == TD || this == TH;
    }

    public boolean isPreformatted() {
        return this == PRE || this == XMP;
    }
}
