package io.webextract.forum.board;

import io.webextract.fields.LinkShape;
import io.webextract.forum.survey.Name;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import io.webextract.repeat.LinkRow;
import io.webextract.time.TimeScanner;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds who started a thread. A row names the starter before the last poster, and may name only the last. */
final class Starter {
    private static final long PERSON = Hint.mask(Hint.AUTHOR, Hint.USER);
    private static final int LONGEST_NAME = 40;
    private static final int MOST_ELEMENTS = 300;

    private Starter() {}

    static @Nullable String of(Page page, LinkRow row, String title) {
        int end = Math.min(row.end(), row.start() + MOST_ELEMENTS);
        for (int e = row.start(); e < end; e++) {
            int length = page.textLength(e);
            if (length > 0
                    && length <= LONGEST_NAME
                    && page.hider(e) == page.hider(row.link())
                    && !page.contains(e, row.link())
                    && isPerson(page, e)) {
                String name = Name.withoutLabel(page.text(e));
                boolean isInitial = name.length() == 1 && name.charAt(0) < 0x80;
                if (!name.isEmpty()
                        && !isInitial
                        && (page.link(e) == e || name.chars().anyMatch(Character::isLetter))
                        && !name.equals(title)
                        && !isLastPoster(page, row, e)
                        && !holdsTime(page, e, name)) {
                    return name;
                }
            }
        }
        String name = inCellAfterTitle(page, row);
        name = name == null ? onAvatar(page, row, end) : name;
        return name == null ? aboveTime(page, row) : name;
    }

    /** A link to a member, or the innermost element that its class calls one. */
    private static boolean isPerson(Page page, int element) {
        if (page.link(element) == element) {
            return LinkShape.of(page.href(element)).has(LinkShape.Word.USER)
                    || ((page.hints(element) | page.hints(page.parent(element))) & PERSON) != 0;
        }
        for (int e = element + 1; e < page.end(element); e++) {
            if (page.textLength(e) > 0 && (page.link(e) == e || (page.hints(e) & PERSON) != 0)) {
                return false;
            }
        }
        return (page.hints(element) & PERSON) != 0
                || (page.tag(element) == HtmlTag.CITE && page.end(element) == element + 1);
    }

    private static boolean holdsTime(Page page, int element, String text) {
        return !LinkShape.of(page.href(element)).has(LinkShape.Word.USER) && TimeScanner.first(text) != null;
    }

    private static boolean isLastPoster(Page page, LinkRow row, int element) {
        for (int e = element; e > row.start(); e = page.parent(e)) {
            if (!page.contains(e, row.link())
                    && page.className(e).toLowerCase(Locale.ROOT).contains("last")) {
                return true;
            }
        }
        return false;
    }

    /** Plain tables mark nothing, but put the author in the column after the title. */
    private static @Nullable String inCellAfterTitle(Page page, LinkRow row) {
        int cell = page.block(row.link());
        int next = page.tag(cell).isCell() ? page.nextSibling(cell) : Page.NONE;
        if (next == Page.NONE || page.firstLine(next) == page.endLine(next)) {
            return null;
        }
        return nameOn(page, page.firstLine(next));
    }

    /** Some boards show only faces, and name each in its tooltip: "wren - Original Poster". */
    private static @Nullable String onAvatar(Page page, LinkRow row, int end) {
        for (int e = row.start(); e < end; e++) {
            if (page.tag(e) == HtmlTag.IMG && page.link(e) != Page.NONE && isPerson(page, page.link(e))) {
                String tooltip = TextJoiner.clean(page.attr(e, "title"));
                int dash = tooltip.indexOf(" - ");
                return dash <= 0 || dash > LONGEST_NAME ? null : tooltip.substring(0, dash);
            }
        }
        return null;
    }

    /** Where nothing is marked, a starter and a last poster each stand over their time. */
    private static @Nullable String aboveTime(Page page, LinkRow row) {
        int first = page.endLine(row.link());
        for (int line = first; line < Math.min(row.endLine(page) - 1, first + MOST_ELEMENTS); line++) {
            if (page.lines().length(line + 1) <= LONGEST_NAME
                    && TimeScanner.first(page.lines().text(line + 1)) != null) {
                return isLastPoster(page, row, page.lines().owner(line)) ? null : nameOn(page, line);
            }
        }
        return null;
    }

    private static @Nullable String nameOn(Page page, int line) {
        String text = page.lines().text(line);
        boolean isName = text.chars().anyMatch(Character::isLetter) && text.length() <= LONGEST_NAME;
        return isName && TimeScanner.first(text) == null && !ReplyCount.leadsToReplies(text) ? text : null;
    }
}
