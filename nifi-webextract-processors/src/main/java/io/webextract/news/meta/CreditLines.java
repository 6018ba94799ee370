package io.webextract.news.meta;

import io.webextract.fields.CjkCredits;
import io.webextract.page.Chars;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the explicit credits of a Chinese, Japanese or Korean article: in its byline row, opening or close. */
final class CreditLines {
    private static final int OPENING = 50;
    private static final int CLOSE = 40;
    private static final int LONGEST_SIGNATURE = 16;
    private static final int LINES_TO_SQUARE = 3;
    private static final int LINES_BELOW_BODY = 4;

    private CreditLines() {}

    static List<String> authors(Outline story) {
        String language = story.language();
        if (language == null || !(story.isChinese() || language.startsWith("ja") || language.startsWith("ko"))) {
            return List.of();
        }
        Page page = story.page();
        Lines lines = page.lines();
        BitSet near = story.bylineLines();
        Set<String> names = new LinkedHashSet<>();
        int end = Math.min(lines.count() - 1, story.last() + LINES_BELOW_BODY);
        for (int line = story.anchor(); line <= end && (names.isEmpty() || line < story.first()); line++) {
            boolean shown = !lines.isHidden(line) || lines.isHidden(story.first());
            if (shown
                    && (near.get(line) || isSignature(lines, line))
                    && !story.isHeadline(line)
                    && mayCredit(story, line)) {
                List<String> credited = in(story, line);
                var place = new Place(lines.owner(line), line);
                if (!credited.isEmpty()
                        && !place.isForeign(story)
                        && !CommentSection.holds(story, place)
                        && !Particulars.hold(lines, line)) {
                    names.addAll(credited);
                }
            }
        }
        return List.copyOf(names);
    }

    private static boolean isSignature(Lines lines, int line) {
        return lines.length(line) <= LONGEST_SIGNATURE && lines.text(line).startsWith("作者");
    }

    /** Looks at the line's runs as they are, which spares most lines the building of their text. */
    private static boolean mayCredit(Outline story, int line) {
        Lines lines = story.page().lines();
        if (lines.linkLength(line) == lines.length(line) && !story.isInRow(line)) {
            return false;
        }
        boolean marked = (line >= story.last() - 1 && CjkCredits.isClosingBracket(lines.lastChar(line)))
                || isShortAtTop(story, line);
        for (int run = lines.firstRun(line); !marked && run < lines.endRun(line); run++) {
            String raw = story.page().runs().raw(run).strip();
            marked = CjkCredits.mayBeIn(raw, 0, Math.min(raw.length(), OPENING))
                    || CjkCredits.mayBeIn(raw, Math.max(OPENING, raw.length() - CLOSE), raw.length());
        }
        return marked;
    }

    private static List<String> in(Outline story, int line) {
        String text = story.page().lines().text(line);
        List<String> names;
        if (text.length() <= OPENING + CLOSE) {
            names = CjkCredits.in(closedUp(LineText.withEdges(story.page(), line)));
        } else {
            names = CjkCredits.in(text.substring(0, OPENING) + "……" + text.substring(text.length() - CLOSE));
        }
        names = names.isEmpty() && isShortAtTop(story, line) ? CjkCredits.afterSquare(text) : names;
        return names.isEmpty() && line >= story.last() - 1 ? CjkCredits.closing(text) : names;
    }

    /** Further down, a square opens a subheading. */
    private static boolean isShortAtTop(Outline story, int line) {
        Lines lines = story.page().lines();
        return line <= story.anchor() + LINES_TO_SQUARE
                && lines.length(line) <= LONGEST_SIGNATURE
                && lines.length(line) == lines.wide(line) + 1;
    }

    /** Two-character words are often spaced out to the width of three: 作 者：王 明. */
    private static String closedUp(String text) {
        String closed = text;
        for (int at = closed.indexOf(' ', 1); at > 0; at = closed.indexOf(' ', at + 1)) {
            if (isWide(closed, at - 1)
                    && isWide(closed, at + 1)
                    && !isWide(closed, at - 2)
                    && !isWide(closed, at + 2)) {
                closed = closed.substring(0, at) + closed.substring(at + 1);
            }
        }
        return closed;
    }

    private static boolean isWide(String text, int at) {
        return at >= 0 && at < text.length() && Chars.isWide(text.charAt(at)) && text.charAt(at) != '丨';
    }
}
