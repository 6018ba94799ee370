package io.webextract.repeat;

import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;

/** The title on a link, apart from the badges, dates and summaries that the link may also wrap. */
public final class LinkTitle {
    private static final int SHORTEST_TITLE_LINE = 18;
    private static final int LONGEST_BADGE = 16;
    private static final String BADGE_CLASS = ".{0,60}(?:label|badge|prefix|tag|kicker).{0,60}";
    private static final int LONGEST_DATE = 30;
    private static final int MOST_ELEMENTS = 200;

    private LinkTitle() {}

    /** The title, or "" where the link has no text. */
    public static String of(Page page, int link) {
        int inner = headingIn(page, link);
        if (inner != Page.NONE) {
            return withoutBadges(page, inner);
        }
        Lines lines = page.lines();
        if (page.lineCount(link) < 2) {
            return whole(page, link, withoutBadges(page, link));
        }
        int best = page.firstLine(link);
        for (int line = best; line < page.endLine(link) && weight(lines, best) < SHORTEST_TITLE_LINE; line++) {
            best = weight(lines, line) > weight(lines, best) ? line : best;
        }
        return lines.breaksBefore(page.firstLine(link) + 1) > 0 && page.lineCount(link) == 2
                ? page.text(link)
                : lines.text(best);
    }

    /** The first heading in an element, else the first part that its class calls a title, else {@link Page#NONE}. */
    public static int headingIn(Page page, int element) {
        int titled = Page.NONE;
        for (int e = element + 1; e < Math.min(page.end(element), element + MOST_ELEMENTS); e++) {
            if (page.textLength(e) > 0 && page.hider(e) == page.hider(element)) {
                if (page.tag(e).headingLevel() > 0) {
                    return e;
                }
                boolean isBetter = titled == Page.NONE
                        || (page.contains(titled, e) && 2 * page.textLength(e) > page.textLength(titled));
                titled = page.has(e, Hint.TITLE) && isBetter ? e : titled;
            }
        }
        return titled;
    }

    /** A badge is a short, styled part at the start, such as "Solved" or [公告], set off from the words after it. */
    private static String withoutBadges(Page page, int element) {
        String text = withoutDate(page, element);
        for (int run = page.firstRun(element); run < page.endRun(element) - 1; run++) {
            int owner = page.runs().owner(run);
            String badge = TextJoiner.clean(page.runs().raw(run));
            boolean isStyled = owner != element
                    && page.tag(owner) == HtmlTag.SPAN
                    && !page.className(owner).isEmpty();
            if (!isStyled
                    || badge.isEmpty()
                    || badge.startsWith("#")
                    || !text.startsWith(badge)
                    || badge.length() > LONGEST_BADGE
                    || text.length() < badge.length() + 2) {
                break;
            }
            boolean isBracketed = badge.endsWith("]") || badge.endsWith("】");
            boolean restIsWrapped =
                    page.runs().owner(run + 1) != element && isTiny(badge) && 2 * badge.length() <= text.length();
            if (!isBracketed && !restIsWrapped && !page.className(owner).matches(BADGE_CLASS)) {
                break;
            }
            text = text.substring(badge.length()).strip();
        }
        return text;
    }

    private static boolean isTiny(String badge) {
        return badge.length() <= (Chars.isWide(badge.charAt(0)) ? 3 : 9);
    }

    /** Some lists put the date inside the link, in an element of its own. */
    private static String withoutDate(Page page, int element) {
        String text = page.text(element);
        int runs = page.endRun(element) - page.firstRun(element);
        for (int run : runs < 2 ? new int[0] : new int[] {page.endRun(element) - 1, page.firstRun(element)}) {
            String part = page.runs().length(run) < LONGEST_DATE
                    ? TextJoiner.clean(page.runs().raw(run))
                    : "";
            PrintedTime time = TimeScanner.first(part);
            if (time != null && time.end() - time.start() >= part.length() - 2 && part.length() < text.length()) {
                if (text.endsWith(part)) {
                    return text.substring(0, text.length() - part.length()).strip();
                }
                return text.startsWith(part) ? text.substring(part.length()).strip() : text;
            }
        }
        return text;
    }

    /** Lists cut long titles short and keep the whole in the tooltip. */
    private static String whole(Page page, int link, String text) {
        int cut = text.endsWith("…") ? 1 : 0;
        while (cut < text.length() && text.charAt(text.length() - 1 - cut) == '.') {
            cut++;
        }
        if (cut < 2 && !text.endsWith("…")) {
            return text;
        }
        String tooltip = TextJoiner.clean(page.attr(link, "title"));
        String stem = text.substring(0, text.length() - cut).strip();
        return tooltip.length() > stem.length() && tooltip.startsWith(stem) ? tooltip : text;
    }

    /** Dates and counts weigh little, and a Chinese or Japanese character as much as three letters. */
    private static int weight(Lines lines, int line) {
        return lines.isHidden(line) ? 0 : lines.weight(line) - 2 * lines.digits(line);
    }
}
