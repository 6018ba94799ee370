package io.webextract.news.meta;

import io.webextract.news.meta.Sighting.Origin;
import io.webextract.page.Chars;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.PrintedTime.Form;
import io.webextract.time.TimeScanner;
import java.util.List;

/** The dates that one line prints, each with its label. */
final class LineDates {
    static final int LONGEST_LINE = 220;
    static final int DATELINE = 60;
    static final int LONGEST_LABEL = 32;

    private static final int COMPACT = "20200305".length();
    private static final int CALENDAR_LEAF = 12;
    private static final int LONGEST_GAP_TO_CLOCK = 8;

    private final Outline story;
    private final Page page;
    private final Lines lines;
    private final MarkupDates markup;
    private final List<Mention> found;

    LineDates(Outline story, MarkupDates markup, List<Mention> found) {
        this.story = story;
        this.markup = markup;
        this.found = found;
        page = story.page();
        lines = page.lines();
    }

    /** Whether the line is worth a scan. Once the story is {@code dated}, only a rival or an update is of interest. */
    boolean mayBeIn(int line, boolean dated) {
        // A date with few digits is relative or has no year, and means nothing without the fetch time.
        boolean partial = page.fetchedAt() != null
                && lines.length(line) <= DATELINE
                && lines.linkLength(line) < LONGEST_LABEL
                && (!dated || lines.digits(line) > 0);
        boolean numerals = lines.wide(line) > 0 && lines.lastChar(line) == '日';
        // Only a calendar leaf, or a year of a Japanese era, has fewer digits than 5 May 2020.
        boolean brief = lines.length(line) <= CALENDAR_LEAF || (lines.wide(line) > 0 && !story.isChinese());
        if ((lines.digits(line) < (brief || lines.wide(line) == 0 ? 3 : 5) && !partial && !numerals)
                || (story.isHeadline(line) && lines.endRun(line) - lines.firstRun(line) == 1)) {
            return false;
        }
        if (lines.weight(line) > LONGEST_LINE) {
            return !dated && (found.isEmpty() || line == story.first());
        }
        boolean fewRuns = lines.endRun(line) - lines.firstRun(line) <= 2;

        boolean prose = lines.weight(line) > DATELINE
                && fewRuns
                && (Chars.isStop(lines.lastChar(line)) || lines.digits(line) < 5);
        return !dated || !prose;
    }

    void add(int line) {
        boolean paragraph = lines.weight(line) > LONGEST_LINE;
        String text = paragraph ? lines.text(line).substring(0, DATELINE) : LineText.withEdges(page, line);
        List<PrintedTime> times = text.contains("版权所有") ? List.of() : TimeScanner.findAll(text);
        // After a Chinese page's only time, 更新 is a stock word for its going online.
        DateLabel closing = lines.wide(line) == 0 || times.isEmpty()
                ? DateLabel.NONE
                : DateLabel.after(text, times.getLast().end());
        boolean labelsFollow = closing == DateLabel.PUBLISHED
                || (closing == DateLabel.MODIFIED && (times.size() > 1 || !story.isChinese()));
        for (int i = 0; i < times.size(); i++) {
            PrintedTime time = times.get(i);
            // A paper's own day of issue, after the story's: 来源：《澜溪日报》2020年3月4日.
            boolean ofIssue = i > 0 && text.startsWith("》", time.start() - 1);
            if (!ofIssue
                    && namesDay(line, text, time)
                    && (!paragraph || (time.form() == Form.DATE && time.end() < text.length()))) {
                var place = new Place(LineText.ownerAt(page, line, text, time.start()), line);
                DateLabel label = labelsFollow
                        ? DateLabel.after(text, time.end())
                        : label(line, text, i == 0 ? 0 : times.get(i - 1).end(), time);
                add(withNearClock(times, i, line), text, place, label);
            } else if (i > 0 && time.form() == Form.CLOCK) {
                addUpdateOnSameDay(line, text, times.get(i - 1), time);
            }
        }
        if (lines.length(line) <= CALENDAR_LEAF
                && (times.isEmpty() || times.getFirst().form() != Form.DATE)) {
            addCalendarLeaf(line);
        }
        if (times.isEmpty() && lines.digits(line) >= COMPACT) {
            addCompact(line, text);
        }
    }

    /** Eight digits are a day only right after a label: 日期：20200305. */
    private void addCompact(int line, String text) {
        int start = text.indexOf("20");
        if (start < 2 || Character.isDigit(text.charAt(start - 1)) || start + COMPACT > text.length()) {
            return;
        }
        PrintedTime time = TimeScanner.inAttribute(text.substring(start));
        DateLabel label = DateLabel.before(text.substring(Math.max(0, start - LONGEST_GAP_TO_CLOCK), start));
        if (time != null && time.form() == Form.DATE && label != DateLabel.NONE) {
            found.add(new Mention(
                    time, Origin.TEXT, label, new Place(lines.owner(line), line), lines.weight(line) - COMPACT));
        }
    }

    private void add(PrintedTime time, String text, Place place, DateLabel inWords) {
        int line = place.line();
        DateLabel label = inWords == DateLabel.NONE ? markup.labelOf(place.element()) : inWords;
        int otherText =
                Math.max(lines.weight(line), text.length() + 2 * lines.wide(line)) - (time.end() - time.start());
        boolean inBody = line >= story.first() && (line <= story.last() || lines.linkLength(line) == 0);
        boolean sentence = lines.weight(line) > LONGEST_LINE
                || (inBody && Chars.isStop(lines.lastChar(line)) && otherText > LONGEST_LABEL)
                || (label == DateLabel.NONE && endsPhrase(text, time.start()));
        boolean dateline = sentence && isDateline(text, time) && !endsPhrase(text, time.start());
        if (!sentence || dateline || label != DateLabel.NONE || markup.isTime(place.element())) {
            Origin origin = time.form() == Form.DATE ? Origin.TEXT : Origin.PARTIAL_TEXT;
            boolean opensStory = dateline && line == story.first();
            found.add(new Mention(time, origin, label, place, opensStory ? DATELINE + 1 : otherText));
        }
    }

    /** "5 March 2020, 08:30, updated 11:15". An earlier clock is on some later day. */
    private void addUpdateOnSameDay(int line, String text, PrintedTime day, PrintedTime clock) {
        if (day.form() == Form.DATE
                && !clock.isClockBefore(day)
                && label(line, text, day.end(), clock) == DateLabel.MODIFIED) {
            add(day.withClockOf(clock), text, new Place(lines.owner(line), line), DateLabel.MODIFIED);
        }
    }

    /** Whether two words in lower case lead up to the date, as in "Work starts on", and credit nobody. */
    private static boolean endsPhrase(String text, int start) {
        int last = start < 2 || text.charAt(start - 1) != ' ' ? -1 : text.lastIndexOf(' ', start - 2);
        int earlier = last < 1 ? -1 : text.lastIndexOf(' ', last - 1);
        return earlier >= 0
                && isPlainWord(text, last + 1, start - 1)
                && isPlainWord(text, earlier + 1, last)
                && !Days.CREDITS.occurIn(text);
    }

    private static boolean isPlainWord(String text, int from, int to) {
        return from < to && Character.isLowerCase(text.charAt(from)) && Character.isLetter(text.charAt(to - 1));
    }

    /** A bare "Today" is more often a menu's entry or a heading than a time. */
    private boolean namesDay(int line, String text, PrintedTime time) {
        boolean bareWord = time.form() == Form.RELATIVE
                && lines.digits(line) == 0
                && text.length() == time.end() - time.start()
                && text.indexOf(' ') < 0
                && !markup.isTime(lines.owner(line));
        boolean inHeadline = story.isHeadline(line) && story.title().contains(text.substring(time.start(), time.end()));
        return time.form() != Form.CLOCK && time.form() != Form.MONTH && !bareWord && !inHeadline;
    }

    /** "Leeds, 5 March 2020 – The mill" dates the story; "On 5 March 2020 the mill" dates an event. */
    private static boolean isDateline(String text, PrintedTime time) {
        String after = text.substring(time.end()).stripLeading();
        boolean closed = after.isEmpty() || "-–—.:|/()]）】电電讯訊·•".indexOf(after.charAt(0)) >= 0;
        return closed && time.start() <= LONGEST_LABEL;
    }

    /** Themes print a date as a calendar's leaf, with its parts in blocks of their own: "21" above "2024年02月". */
    private void addCalendarLeaf(int line) {
        int leaf = page.parent(lines.block(line));
        int parts = leaf == Page.NONE ? 0 : page.lineCount(leaf);
        if (parts < 2 || parts > 3 || page.endLine(leaf) != line + 1 || page.textLength(leaf) > 2 * CALENDAR_LEAF) {
            return;
        }
        String last = lines.text(line);
        PrintedTime time = TimeScanner.first(page.text(leaf));
        if (time == null || time.form() != Form.DATE) {
            time = TimeScanner.first(last + (last.endsWith("月") ? "" : "-") + lines.text(line - 1) + " ");
        }
        if (time != null && time.form() == Form.DATE) {
            found.add(new Mention(time, Origin.TEXT, markup.labelOf(leaf), new Place(leaf, line), 0));
        }
    }

    /** Some pages print the clock apart from the day, later in its line or alone in the next. */
    private PrintedTime withNearClock(List<PrintedTime> inLine, int index, int line) {
        PrintedTime day = inLine.get(index);
        if (day.hasClock() || day.form() == Form.RELATIVE || lines.length(line) > DATELINE) {
            return day;
        }
        boolean clockLine = line + 1 < lines.count()
                && lines.digits(line + 1) > 0
                && lines.length(line + 1) <= "12:00:00pm".length();
        List<PrintedTime> later = index + 1 < inLine.size() || !clockLine
                ? inLine.subList(index + 1, inLine.size())
                : TimeScanner.findAll(lines.text(line + 1));
        boolean adjacent = !later.isEmpty() && later.getFirst().start() <= day.end() + LONGEST_GAP_TO_CLOCK;
        return adjacent && later.getFirst().form() == Form.CLOCK ? day.withClockOf(later.getFirst()) : day;
    }

    private DateLabel label(int line, String text, int from, PrintedTime time) {
        String before = text.substring(Math.max(from, time.start() - LONGEST_LABEL), time.start());
        int above = line - 1;
        if (time.start() == 0 && above >= 0 && isLabelLine(above)) {
            before = lines.text(above);
        }
        DateLabel label = before.length() < 2 ? DateLabel.NONE : DateLabel.before(before);
        if (label == DateLabel.NONE && text.length() - time.end() > 4 && text.lastIndexOf(" am", time.start()) >= 0) {
            // German puts the verb last: "wurde am 5. März 2020 geändert".
            return DateLabel.before(text.substring(time.end(), Math.min(text.length(), time.end() + LONGEST_LABEL)));
        }
        return label;
    }

    /** A link such as "Updates" above a date is a section's name. */
    private boolean isLabelLine(int line) {
        return lines.length(line) < (lines.lastChar(line) == ':' ? LONGEST_LABEL : LONGEST_LABEL / 2)
                && lines.digits(line) == 0
                && lines.linkLength(line) == 0
                && !story.isHeadline(line);
    }
}
