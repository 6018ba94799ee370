package io.webextract.repeat;

import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.List;

/** The times that a row shows beside its title. A date in the title or in a summary is about something else. */
public final class RowTimes {
    private static final int LONGEST_LINE = 90;
    private static final int MOST_PARTS = 300;
    private static final List<String> EXACT_ATTRIBUTES = List.of("datetime", "data-time", "data-timestamp", "title");

    private RowTimes() {}

    /** Exact values from attributes first, then what is printed. */
    public static List<PrintedTime> of(Page page, LinkRow row, String title) {
        var times = new ArrayList<PrintedTime>();
        for (int e = row.start(); e < Math.min(row.end(), row.start() + MOST_PARTS); e++) {
            if (e != row.link()
                    && page.textLength(e) < LONGEST_LINE
                    && (page.textLength(e) > 0 || page.tag(e) == HtmlTag.TIME)) {
                addExact(page, e, title, times);
            }
        }
        Lines lines = page.lines();
        int end = Math.min(row.endLine(page), row.firstLine(page) + MOST_PARTS);
        for (int line = row.firstLine(page); line < end; line++) {
            if (lines.length(line) <= LONGEST_LINE + title.length()) {
                String text = title.isEmpty()
                        ? textOf(page, line)
                        : textOf(page, line).replace(title, " | ");
                boolean isShort = text.length() + 2 * Math.min(text.length(), lines.wide(line)) <= LONGEST_LINE;
                times.addAll(isShort ? TimeScanner.findAll(text) : List.of());
            }
        }
        return times;
    }

    /** A name that ends in a digit would run into the time after it, where only a style sheet parts them. */
    private static String textOf(Page page, int line) {
        String text = page.lines().text(line);
        String last = page.runs().raw(page.lines().endRun(line) - 1).stripTrailing();
        int edge = text.length() - last.length();
        boolean isGlued = edge > 0 && text.endsWith(last) && Character.isDigit(text.charAt(edge - 1));
        return isGlued && last.length() > "9:30".length() && Character.isDigit(last.charAt(0))
                ? text.substring(0, edge) + " " + last
                : text;
    }

    private static void addExact(Page page, int element, String title, List<PrintedTime> times) {
        for (String name : EXACT_ATTRIBUTES) {
            String value = page.attr(element, name);
            boolean isTooltip = name.equals("title");
            if (!value.isEmpty()
                    && value.length() < LONGEST_LINE
                    && !(isTooltip && !title.isEmpty() && value.contains(title))) {
                PrintedTime time = isTooltip ? TimeScanner.first(value) : TimeScanner.inAttribute(value);
                if (time != null) {
                    times.add(time);
                    return;
                }
            }
        }
    }
}
