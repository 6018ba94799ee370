package io.webextract.news.body;

import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.List;

/** What an element's tag and names say about the text inside it, in the groups that matter to a body. */
enum Mark {
    ARTICLE(List.of(), Hint.ARTICLE),
    CONTENT(List.of(), Hint.CONTENT),
    BODY(List.of(), Hint.BODY),
    MAIN(List.of(HtmlTag.MAIN), Hint.MAIN),
    ARTICLE_TAG(List.of(HtmlTag.ARTICLE)),
    HEADER(List.of(HtmlTag.HEADER, HtmlTag.HGROUP), Hint.HEADER),
    FOOTER(List.of(HtmlTag.FOOTER, HtmlTag.ADDRESS), Hint.FOOTER),
    NAVIGATION(List.of(HtmlTag.NAV), Hint.NAVIGATION, Hint.BREADCRUMB, Hint.PAGER, Hint.NEXT, Hint.PREVIOUS),
    SIDEBAR(List.of(HtmlTag.ASIDE), Hint.SIDEBAR),
    COMMENT(List.of(), Hint.COMMENT, Hint.REPLY),
    RELATED(List.of(), Hint.RELATED),
    TEASER(List.of(), Hint.TEASER),
    PROMOTION(List.of(), Hint.ADVERT, Hint.SUBSCRIBE, Hint.PAYWALL, Hint.SHARE),
    NOTICE(List.of(HtmlTag.DIALOG), Hint.CONSENT, Hint.DIALOG, Hint.LOGIN, Hint.LEGAL),
    AUTHOR(List.of(), Hint.AUTHOR, Hint.BIOGRAPHY, Hint.AVATAR, Hint.SIGNATURE),
    PRODUCT(List.of(), Hint.PRODUCT),
    POST(List.of(), Hint.POST, Hint.THREAD),
    LIST(List.of(), Hint.LIST, Hint.ITEM),
    CONTROL(List.of(HtmlTag.FORM, HtmlTag.BUTTON, HtmlTag.LABEL, HtmlTag.FIELDSET), Hint.ACTION, Hint.SEARCH),
    QUESTIONS(List.of(HtmlTag.DETAILS), Hint.QUESTIONS),
    REVIEW(List.of(), Hint.REVIEW),
    MEMBER(List.of(), Hint.USER, Hint.SIGNATURE),

    LEAD(List.of(), Hint.LEAD),
    TITLE(List.of(), Hint.TITLE),
    CAPTION(List.of(HtmlTag.FIGCAPTION), Hint.CAPTION),
    MEDIA(List.of(HtmlTag.FIGURE, HtmlTag.PICTURE), Hint.MEDIA),
    EMBED(List.of(), Hint.EMBED),
    META(List.of(HtmlTag.TIME), Hint.TIME, Hint.PUBLISHED, Hint.MODIFIED, Hint.SOURCE, Hint.META, Hint.TAGS),
    CONTENTS_LIST(List.of(), Hint.CONTENTS_LIST),
    CONCEALED(List.of(), Hint.HIDDEN, Hint.MOBILE, Hint.ARIA_HIDDEN),
    QUOTE(List.of(HtmlTag.BLOCKQUOTE), Hint.QUOTE),
    LIST_ITEM(List.of(HtmlTag.LI, HtmlTag.DL)),
    TABLE(List.of(HtmlTag.TABLE, HtmlTag.TR)),
    CODE(List.of(HtmlTag.PRE, HtmlTag.CODE)),
    BOLD(List.of(HtmlTag.B, HtmlTag.STRONG)),
    ITALIC(List.of(HtmlTag.I, HtmlTag.EM, HtmlTag.SMALL, HtmlTag.CITE)),
    ANCHOR(List.of(HtmlTag.A)),
    SPAN(List.of(HtmlTag.SPAN, HtmlTag.FONT));

    /** The marks of parts that are seldom the story. */
    static final long NOISE = mask(FOOTER, NAVIGATION, SIDEBAR, COMMENT, RELATED, TEASER, PROMOTION, NOTICE, AUTHOR);

    static final long EMPHASIS = mask(BOLD, ITALIC);

    private static final Mark[] ALL = values();
    private static final long NOISY_HINTS = hintsOf(NOISE);
    private static final long[] BY_TAG = new long[HtmlTag.values().length];
    private static final long[] BY_HINT = new long[Long.SIZE];

    static {
        for (Mark mark : ALL) {
            for (HtmlTag tag : mark.tags) {
                BY_TAG[tag.ordinal()] |= mark.bit();
            }
            for (long rest = mark.hints; rest != 0; rest &= rest - 1) {
                BY_HINT[Long.numberOfTrailingZeros(rest)] |= mark.bit();
            }
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<HtmlTag> tags;

    private final long hints;

    Mark(List<HtmlTag> tags, Hint... hints) {
        this.tags = tags;
        this.hints = Hint.mask(hints);
    }

    private static long hintsOf(long marks) {
        long hints = 0;
        for (Mark mark : ALL) {
            hints |= (marks & mark.bit()) == 0 ? 0 : mark.hints;
        }
        return hints;
    }

    long bit() {
        return 1L << ordinal();
    }

    /** The bits of an element's own marks. */
    static long of(Page page, int element) {
        HtmlTag tag = page.tag(element);
        long marks = BY_TAG[tag.ordinal()];
        // The classes of html and body describe the site's theme.
        long hints = tag == HtmlTag.BODY || element == 0 ? 0 : page.hints(element);
        for (; hints != 0; hints &= hints - 1) {
            marks |= BY_HINT[Long.numberOfTrailingZeros(hints)];
        }
        return marks;
    }

    /** Whether an element below the body has one of the marks of {@link #NOISE}. */
    static boolean isNoise(Page page, int element) {
        return ((page.hints(element) & NOISY_HINTS) | (BY_TAG[page.tag(element).ordinal()] & NOISE)) != 0;
    }

    /** Adds a column for each of the marks: 2 where it is among the near ones, 1 among the far ones only. */
    static void describe(long marks, long near, long far, FeatureRow row) {
        long any = near | far;
        for (long rest = marks; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            row.add(ALL[i].name(), (int) ((near >>> i & 1) + (any >>> i & 1)));
        }
    }

    static long mask(Mark... marks) {
        long mask = 0;
        for (Mark mark : marks) {
            mask |= mark.bit();
        }
        return mask;
    }
}
