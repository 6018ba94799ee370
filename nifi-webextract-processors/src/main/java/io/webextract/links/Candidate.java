package io.webextract.links;

import io.webextract.fields.Address;
import io.webextract.fields.LinkShape;
import io.webextract.fields.LinkShape.Word;
import io.webextract.fields.Phrases;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import io.webextract.repeat.LinkRow;
import io.webextract.repeat.LinkTitle;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One link that may be a story's, with the evidence of its own words, address and place. Evidence is in log odds.
 *
 * @param titleRank how fit the title is to be the story's, where several links lead to one address
 */
record Candidate(LinkRow row, String url, Address address, String title, int titleRank, double evidence) {
    private static final Phrases BUTTONS =
            Phrases.of("read more|more|continue reading|full story|learn more|read article"
                    + "|weiterlesen|mehr|lire la suite|leer más|lees verder|lees meer|leia mais|подробнее|更多|详细|详情|全文"
                    + "|阅读全文|查看详情|查看全文|閱讀全文|続きを読む");
    private static final Pattern NO_HEADLINE = Pattern.compile(
            "^\\W*(?:(?:more|all|view|see|show|browse) (?:from|in|on|like|all|more|stories|news|posts)\\b|\\d+ comments?$"
                    + "|skip to|sign up|subscribe|https?:|www\\.|更多|进入)|ICP[备证]|网安备|许可证",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern FILE = Pattern.compile(
            ".*\\.(?:jpe?g|png|gif|webp|svg|pdf|zip|exe|apk|mp3|mp4|xml|rss|docx?|xlsx?)", Pattern.CASE_INSENSITIVE);
    private static final long MENUS =
            Hint.mask(Hint.NAVIGATION, Hint.FOOTER, Hint.BREADCRUMB, Hint.CONSENT, Hint.PAGER);
    private static final long LABELS = Hint.mask(Hint.AUTHOR, Hint.TAGS, Hint.SHARE);
    private static final int LONGEST_HEADLINE = 300;
    /** A row longer than this is a column of the page, whose dates belong to other stories. */
    static final int MOST_LINES_IN_ROW = 14;

    private static final int MOST_RISE = 4;

    static Candidate of(Page page, LinkRow row, String url, Address address, LinkShape shape) {
        int link = row.link();
        String text = LinkTitle.of(page, link);
        boolean isHeading =
                page.tag(page.block(link)).headingLevel() > 0 || LinkTitle.headingIn(page, link) != Page.NONE;
        boolean isOwn = !text.isEmpty() && !BUTTONS.contains(text);
        String title = isOwn ? text : borrowedTitle(page, link);
        int rank = (isOwn ? 2 : 0)
                + (isOwn && (isHeading || page.has(link, Hint.TITLE)) ? 2 : 0)
                + (words(title) >= 3 ? 3 : 0);
        double evidence = ofTitle(title)
                + (isHeading ? 0.7 : 0)
                + ofAddress(address, shape)
                + ofPlace(page, link)
                + (isDated(page, row) ? 1.5 : 0);
        return new Candidate(row, url, address, title, rank, evidence);
    }

    /** Whether the link is the main one of a small row that also has the digits of a date. */
    private static boolean isDated(Page page, LinkRow row) {
        int first = row.firstLine(page);
        int end = row.endLine(page);
        int digits = 0;
        for (int line = first; end - first <= MOST_LINES_IN_ROW && line < end; line++) {
            boolean isBesideLink = page.lines().length(line) - page.lines().linkLength(line) >= 4;
            digits = Math.max(
                    digits,
                    isBesideLink && page.lines().length(line) < 100
                            ? page.lines().digits(line)
                            : 0);
        }
        return digits >= 4 && 2 * page.textLength(row.link()) > page.linkLength(row.start());
    }

    /** A picture, a "read more" or an empty link laid over a card takes the card's heading, or its own label. */
    private static String borrowedTitle(Page page, int link) {
        int card = link;
        for (int rise = 0; rise < MOST_RISE && page.depth(card) > 2; rise++) {
            card = page.parent(card);
            int heading = LinkTitle.headingIn(page, card);
            if (heading != Page.NONE) {
                boolean isLoneTitle = page.linkLength(heading) == 0 && page.textLength(card) < 2 * LONGEST_HEADLINE;
                if (isLoneTitle && page.end(card) - card < 60 && words(page.text(heading)) >= 3) {
                    return page.text(heading);
                }
                break;
            }
        }
        String label = page.attr(link, "aria-label");
        label = label.isBlank() ? page.attr(link, "title") : label;
        for (int e = link + 1; e < page.end(link) && label.isBlank(); e++) {
            label = page.tag(e) == HtmlTag.IMG ? page.attr(e, "alt") : label;
        }
        return TextJoiner.clean(label);
    }

    private static double ofTitle(String title) {
        if (title.length() > 2 * LONGEST_HEADLINE || NO_HEADLINE.matcher(title).find()) {
            return -4;
        }
        return title.isEmpty() ? -3 : Math.min(2, (words(title) - 4) * 0.7);
    }

    /** Chinese and Japanese words have about two characters, and Thai ones about five. */
    private static double words(String title) {
        double words = 0;
        boolean inWord = false;
        for (int index = 0; index < title.length(); index++) {
            char character = title.charAt(index);
            boolean isThai = character >= 0xe00 && character < 0xf00;
            if (Chars.isWide(character) || isThai) {
                words += isThai ? 0.2 : 0.5;
                inWord = false;
            } else if (Chars.isSpace(character)) {
                inWord = false;
            } else if (!inWord && Character.isLetterOrDigit(character)) {
                words++;
                inWord = true;
            }
        }
        return words;
    }

    private static double ofAddress(Address address, LinkShape shape) {
        if (address.isHome() || FILE.matcher(address.leaf()).matches()) {
            return -5;
        }
        boolean hasSlug = shape.slugWords() >= 4;
        boolean hasId = shape.idLength() >= 5;
        double evidence = (hasSlug ? 1.5 : 0) + (hasId ? 1.2 : 0) + (shape.dated() ? 0.8 : 0);
        evidence = evidence == 0 && shape.idLength() == 0 ? -1.2 : Math.min(2, evidence);
        evidence += shape.has(Word.STORY) ? 0.4 : 0;
        evidence -= shape.has(Word.USER) ? (shape.has(Word.STORY) || shape.dated() ? 1 : 3) : 0;
        evidence -= shape.has(Word.LIST) ? (shape.dated() || (hasId && hasSlug) ? 0.5 : 2.2) : 0;
        evidence -= shape.has(Word.SITE) ? 2.5 : 0;
        evidence -= shape.has(Word.SHOP) ? 1.5 : 0;
        return evidence;
    }

    /** Publishers call their own teasers promos. */
    private static boolean isPromo(Page page, int element) {
        return (page.className(element) + page.id(element))
                .toLowerCase(Locale.ROOT)
                .contains("promo");
    }

    private static double ofPlace(Page page, int link) {
        double evidence = ((page.hints(link) | page.hints(page.parent(link))) & LABELS) != 0 ? -1 : 0;
        String relation = page.attr(link, "rel");
        if (relation.contains("sponsored") || relation.contains("tag") || relation.contains("author")) {
            return -5;
        }
        boolean inMenu = false;
        // A class on a wrapper of most of the page, such as "with-nav", says nothing of one link.
        for (int e = link; e > 0 && 2 * page.textLength(e) <= page.textLength(page.body()); e = page.parent(e)) {
            if (page.has(e, Hint.ADVERT) && !page.has(e, Hint.TEASER) && !isPromo(page, e)) {
                // A class such as "hide-ad" on a whole list says less than one on a single link's box.
                return page.linkLength(e) <= 3 * page.textLength(link) + 40 ? -6 : -1.5;
            }
            boolean isPagesFooter = page.tag(e) == HtmlTag.FOOTER && page.tag(page.parent(e)) != HtmlTag.ARTICLE;
            inMenu |= (page.hints(e) & MENUS) != 0 || page.tag(e) == HtmlTag.NAV || isPagesFooter;
        }
        return evidence + (inMenu ? -3.8 : 0);
    }
}
