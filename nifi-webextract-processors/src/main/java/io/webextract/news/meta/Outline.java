package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.Language;
import io.webextract.fields.Site;
import io.webextract.fields.StructuredData;
import io.webextract.page.Page;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an article before its fields are read.
 *
 * @param first the body's first line
 * @param last the body's last line
 * @param headline at first the one found with no model, then the chosen one
 */
public record Outline(
        Page page,
        StructuredData data,
        Site site,
        @Nullable String language,
        int first,
        int last,
        @Nullable Headline headline) {

    private static final int LINES_ABOVE_HEADLINE = 6;
    private static final int LINES_BELOW_HEADLINE = 16;
    private static final int LINES_ABOVE_BODY = 10;
    private static final int LINES_ABOVE_ROW = 3;
    private static final int LINES_IN_ROW = 8;
    private static final int LINES_AT_BODY_EDGE = 4;
    private static final int LINES_BELOW_BODY = 10;

    /** The story whose body runs over these lines of a page that has text. */
    public static Outline of(Page page, StructuredData data, @Nullable Headline headline, int first, int last) {
        return new Outline(page, data, data.site(), Language.of(page), Math.max(0, first), Math.max(0, last), headline);
    }

    public Outline with(@Nullable Headline found) {
        return new Outline(page, data, site, language, first, last, found);
    }

    /** The headline's last line, or failing that the body's first: bylines are measured from here. */
    int anchor() {
        return headline == null || headline.lastLine() == Page.NONE ? first : headline.lastLine();
    }

    /** The headline's text, or "". */
    String title() {
        return headline == null ? "" : headline.text();
    }

    boolean isHeadline(int line) {
        return headline != null && headline.covers(line);
    }

    /** Whether the line stands close below the headline, and no further down than the body's first. */
    boolean isInByline(int line) {
        return line > anchor() && line <= Math.max(first, anchor() + 1) && line <= anchor() + LINES_IN_ROW;
    }

    boolean isInRow(int line) {
        return line >= anchor() - LINES_ABOVE_ROW && line <= anchor() + LINES_IN_ROW;
    }

    boolean isChinese() {
        return language != null && language.startsWith("zh");
    }

    /** The lines where most bylines stand. The others are read only if these settle nothing. */
    BitSet rowLines() {
        var lines = new BitSet();
        mark(
                lines,
                anchor() - LINES_ABOVE_ROW,
                anchor() + LINES_IN_ROW,
                page.lines().count());
        return lines;
    }

    /** The lines where a byline can stand: around the headline, and at both ends of the body. */
    BitSet bylineLines() {
        var lines = new BitSet();
        int count = page.lines().count();
        mark(lines, anchor() - LINES_ABOVE_HEADLINE, anchor() + LINES_BELOW_HEADLINE, count);
        mark(lines, Math.max(first - LINES_ABOVE_BODY, Math.min(first, anchor())), first + LINES_AT_BODY_EDGE, count);
        mark(lines, last - LINES_AT_BODY_EDGE, last + LINES_BELOW_BODY, count);
        return lines;
    }

    private static void mark(BitSet lines, int from, int to, int count) {
        lines.set(Math.max(0, from), Math.min(count, to + 1));
    }
}
