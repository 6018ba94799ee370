package io.webextract.page;

/**
 * What the words in an element's class, id, role and itemprop suggest. A hint is evidence, never a verdict. There are
 * at most 64, one bit each.
 */
public enum Hint {
    ARTICLE("article artibody story entry hentry news blog detail details artical zhengwen beitrag articulo"),
    CONTENT("content contents cont con contenu contenido inhalt"),
    BODY("body text txt prose richtext rich wysiwyg markdown paragraph editor"),
    MAIN("main primary"),
    LEAD(
            "lead lede intro standfirst summary abstract excerpt subtitle subhead subheadline dek deck chapo description desc"),
    TITLE("title headline heading tit subject titel titre titulo"),
    HEADER("header head masthead banner topbar"),
    FOOTER("footer foot contentinfo colophon"),
    NAVIGATION("nav navi navigation navbar menu menubar submenu subnav dropdown"),
    BREADCRUMB("breadcrumb breadcrumbs crumb crumbs"),
    SIDEBAR("sidebar side aside rail complementary secondary"),
    WIDGET("widget widgets"),
    COMMENT("comment comments cmt disqus respond discussion kommentar kommentare pinglun"),
    RELATED(
            "related recommend recommended recommendation recommendations similar popular trending more hot latest recent rank outbrain taboola"),
    TEASER("teaser card cards tile thumb thumbnail"),
    ADVERT("ad ads adv advert advertisement advertising sponsor sponsored promo adsbygoogle werbung"),
    SHARE("share sharing social sharedaddy bshare bdshare follow facebook whatsapp"),
    SUBSCRIBE("subscribe subscription newsletter signup cta donate"),
    PAYWALL("paywall paywalled premium regwall"),
    LOGIN("login signin register password captcha"),
    CONSENT("cookie cookies consent gdpr privacy"),
    DIALOG("modal popup dialog overlay lightbox tooltip popover"),
    LEGAL("copyright disclaimer disclosure legal statement"),
    CAPTION("caption credit credits figcaption"),
    MEDIA("image img photo picture pic figure gallery video player media slider carousel slideshow"),
    EMBED("embed tweet instagram"),
    AUTHOR("author authors byline writer reporter autor auteur creator by"),
    BIOGRAPHY("bio about biography"),
    USER("user username member poster nick nickname profile"),
    NAME("name fn"),
    AVATAR("avatar gravatar"),
    TIME("date time datetime timestamp dateline datum fecha ago"),
    PUBLISHED("published publish pub pubdate pubtime posted created"),
    MODIFIED("modified updated update edited edit lastedit"),
    SOURCE("source origin from laiyuan"),
    META("meta info metadata"),
    TAGS("tag tags category categories keywords topics"),
    CONTENTS_LIST("toc"),
    PAGER("pagination pager paging pages pagenav pagenavi"),
    NEXT("next"),
    PREVIOUS("prev previous"),
    POST("post postbit message msg floor"),
    REPLY("reply replies answer answers"),
    THREAD("thread threads topic forum bbs question"),
    QUOTE("quote blockquote quoted"),
    SIGNATURE("signature sig sign"),
    PINNED("sticky stickthread pinned announce announcement"),
    ACTION("button buttons btn action actions toolbar tools controls vote like likes reaction reactions rating print"),
    SEARCH("search"),
    PRODUCT("product products price cart shop"),
    LIST("list listing feed archive grid"),
    ITEM("item row"),
    HIDDEN("hidden hide none invisible collapse collapsed"),
    MOBILE("mobile"),
    QUESTIONS("faq faqs accordion collapsible"),
    REVIEW("review reviews testimonial testimonials"),
    FILTER("filter filters facet facets sort sorting refinement refinements"),
    /** Set by {@code aria-hidden="true"}, which hides from screen readers only. */
    ARIA_HIDDEN("");

    private final String words;

    Hint(String words) {
        this.words = words;
    }

    public long bit() {
        return 1L << ordinal();
    }

    /** The bits of several hints, to test against {@link Page#hints(int)} at once. */
    public static long mask(Hint... hints) {
        long mask = 0;
        for (Hint hint : hints) {
            mask |= hint.bit();
        }
        return mask;
    }

    String words() {
        return words;
    }
}
