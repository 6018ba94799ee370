package io.webextract.fields;

import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;

/** Reads what a link says of itself, by its words, its number and its markup, without resolving its address. */
final class PagerLinks {
    private static final int LONGEST_NUMBER = 6;
    private static final int LONGEST_PLACE = 4;
    private static final int SERIES_STEM = 4;
    private static final int LONGEST_PAGER = 150;
    private static final int NO_NUMBER = -1;

    private final Page page;

    PagerLinks(Page page) {
        this.page = page;
    }

    boolean mayBePager(int link) {
        return page.textLength(link) <= PagerLabel.LONGEST && !isWordy(link) && !page.isRemoved(link);
    }

    /** The number that is all of the link's label, or a negative one. */
    int numberOf(int link) {
        return page.textLength(link) <= LONGEST_NUMBER ? numberIn(textOf(link)) : NO_NUMBER;
    }

    PagerLabel labelOf(int link) {
        String text = textOf(link);
        PagerLabel label = PagerLabel.of(text);
        return label == PagerLabel.OTHER ? labelInMarkup(link, text) : label;
    }

    private String textOf(int link) {
        int runs = page.endRun(link) - page.firstRun(link);
        return runs == 0 ? "" : runs == 1 ? page.runs().raw(page.firstRun(link)) : page.text(link);
    }

    /** Told by the counts of a line that is all this link, which spares teasers the reading of their text. */
    private boolean isWordy(int link) {
        int line = page.firstLine(link);
        return page.textLength(link) > PagerLabel.MOST_WORDS
                && page.lines().words(line) > PagerLabel.MOST_WORDS
                && page.lines().length(line) == page.textLength(link)
                && !isInPager(link);
    }

    /** For an icon, or words in a language that we lack. */
    private PagerLabel labelInMarkup(int link, String text) {
        boolean isWordless = page.textLength(link) <= 1 && Phrases.hash(text) == Phrases.NO_LETTERS;
        boolean isClassed = page.has(link, Hint.NEXT) || page.has(page.parent(link), Hint.NEXT);
        // Most wordless links are pictures and icons for sharing, whose labels are slow to read.
        if (!isWordless || !(isClassed || isInPager(link) || mayBeInSeries(page.href(link)))) {
            return (isClassed || isInPager(link)) && page.attr(link, "rel").contains("next")
                    ? PagerLabel.NEXT
                    : PagerLabel.OTHER;
        }
        boolean isImage = page.end(link) > link + 1 && page.tag(link + 1) == HtmlTag.IMG;
        String spoken = isImage ? page.attr(link + 1, "alt") : "";
        spoken = spoken.isEmpty() ? page.attr(link, "aria-label") : spoken;
        spoken = spoken.isEmpty() ? page.attr(link, "title") : spoken;
        PagerLabel label = spoken.length() <= 2 * PagerLabel.LONGEST ? PagerLabel.of(spoken) : PagerLabel.OTHER;
        return label == PagerLabel.OTHER && (isClassed || page.attr(link, "rel").contains("next"))
                ? PagerLabel.NEXT
                : label;
    }

    /** A cheap look at an unresolved link: it ends in a small number, and its last segment opens as one of the page's does. */
    private boolean mayBeInSeries(String href) {
        if (!Paging.endsInNumber(href, LONGEST_PLACE)) {
            return false;
        }
        String url = page.url();
        int leaf = href.lastIndexOf('/') + 1;
        int stem = Math.min(leaf + SERIES_STEM, href.length());
        return url == null
                || href.indexOf('?') == 0
                || href.contains("page")
                || href.startsWith("index", leaf)
                || stem - leaf < SERIES_STEM
                || url.contains(href.substring(leaf, stem));
    }

    boolean isInPager(int link) {
        return link != Page.NONE && (page.inheritedHints(link) & Hint.PAGER.bit()) != 0;
    }

    /** A pager's numbers have little text around them, unlike a board's counts of replies or a footnote. */
    boolean mayCountPages(int link) {
        int around = page.parent(link);
        while (around > 0 && page.textLength(around) <= page.textLength(link)) {
            around = page.parent(around);
        }
        return page.textLength(around) <= LONGEST_PAGER;
    }

    /** The number that a label such as {@code 2}, {@code [2]} or {@code 第2页} gives. */
    private static int numberIn(String text) {
        int number = NO_NUMBER;
        for (int index = 0; index < text.length() && number < 1_000_000; index++) {
            char character = text.charAt(index);
            if (Character.isDigit(character)) {
                number = Math.max(number, 0) * 10 + Character.digit(character, 10);
            } else if (Character.isLetter(character) && "第页頁".indexOf(character) < 0) {
                return NO_NUMBER;
            }
        }
        return number;
    }
}
