package io.webextract.news.meta;

import io.webextract.news.meta.Sighting.Origin;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.PrintedTime.Form;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dates in a page's lines and in the attributes of its elements. */
final class ShownDates {
    private static final int LONGEST_LINE = 220;
    private static final int DATELINE = 60;
    private static final int CALENDAR_LEAF = 12;
    private static final int LONGEST_LABEL = 32;
    private static final int MOST_FAR_LINES = 40;
    private static final int MOST_MENTIONS = 48;
    private static final int UNSETTLED = Integer.MAX_VALUE / 2;
    private static final int LINES_TO_UPDATE = 3;
    private static final long TIME_HINTS = Hint.mask(Hint.TIME, Hint.PUBLISHED, Hint.MODIFIED);
    private static final List<String> ATTRIBUTES =
            List.of("datetime", "content", "title", "data-time", "data-timestamp", "data-date", "data-datetime");

    private final Outline story;
    private final Page page;
    private final Lines lines;
    private final boolean stated;
    private final List<Mention> found = new ArrayList<>();
    private int settledLine = UNSETTLED;

    private ShownDates(Outline story, boolean stated) {
        this.stated = stated;
        this.story = story;
        page = story.page();
        lines = page.lines();
    }

    /** Reads outward from the headline, and stops once the page has said when it was published. */
    static List<Mention> of(Outline story, boolean stated) {
        var dates = new ShownDates(story, stated);
        BitSet row = story.rowLines();
        dates.addLines(row);
        if (!stated && dates.settledLine == UNSETTLED) {
            BitSet rest = story.bylineLines();
            dates.markFarLines(rest);
            rest.andNot(row);
            dates.addLines(rest);
        }
        return dates.found;
    }

    private void add(Mention mention) {
        found.add(mention);
        settledLine = settles(mention) ? Math.min(settledLine, mention.place().line()) : settledLine;
    }

    private boolean settles(Mention mention) {
        return mention.time().form() == Form.DATE
                && mention.label() != DateLabel.MODIFIED
                && mention.label() != DateLabel.OTHER
                && story.isInByline(mention.place().line())
                && mention.otherText() <= DATELINE;
    }

    private void markFarLines(BitSet chosen) {
        int marked = 0;
        for (int line = 0; line < lines.count() && marked < MOST_FAR_LINES; line++) {
            boolean dateLike = lines.digits(line) >= 5 || hasTimeMarkup(lines.owner(line));
            if (dateLike && !chosen.get(line) && lines.length(line) <= LONGEST_LINE / 2) {
                chosen.set(line);
                marked++;
            }
        }
    }

    private void addLines(BitSet chosen) {
        for (int line = chosen.nextSetBit(0); line >= 0; line = chosen.nextSetBit(line + 1)) {
            if (line <= settledLine + LINES_TO_UPDATE) {
                addLine(line);
            }
        }
        addElements(chosen);
    }

    /** The first date in an element's attributes that hold times. */
    static @Nullable PrintedTime inAttributes(Page page, int element) {
        for (String name : ATTRIBUTES) {
            String value = page.attr(element, name);
            PrintedTime time = value.isEmpty() || value.length() > DATELINE ? null : TimeScanner.inAttribute(value);
            if (time != null && time.form() == Form.DATE) {
                return time;
            }
        }
        return null;
    }

    private void addElements(BitSet chosen) {
        int from = chosen.nextSetBit(0) <= 0 ? page.body() : lines.owner(chosen.nextSetBit(0) - 1);
        int to = chosen.length() < lines.count()
                ? page.end(page.runs().owner(lines.firstRun(chosen.length())))
                : page.size();
        for (int e = from; e < to && found.size() < MOST_MENTIONS; e++) {
            if (!hasTimeMarkup(e) || page.isRemoved(e)) {
                continue;
            }
            Place place = Place.of(page, e);
            PrintedTime time = chosen.get(place.line()) ? inAttributes(page, e) : null;
            if (time != null) {
                DateLabel label = labelOfTwin(place);
                label = label == DateLabel.NONE || page.textLength(e) == 0 ? labelOfMarkup(e) : label;
                int otherText = lines.length(place.line()) - page.textLength(e);
                add(new Mention(time, Origin.ATTRIBUTE, label, place, otherText));
            }
        }
    }

    /** An attribute has the label of the words that its element shows or follows. */
    private DateLabel labelOfTwin(Place place) {
        for (Mention mention : found) {
            if (mention.place().isOnPage()
                    && page.contains(place.element(), mention.place().element())) {
                return mention.label();
            }
        }
        if (lines.count() == 0
                || lines.length(place.line()) > LONGEST_LINE
                || page.textLength(place.element()) > LONGEST_LINE) {
            return DateLabel.NONE;
        }
        String text = lines.text(place.line());
        int end = Math.min(
                text.length(),
                Math.max(0, text.indexOf(page.text(place.element()))) + page.textLength(place.element()));
        return DateLabel.in(text.substring(Math.max(0, end - 2 * LONGEST_LABEL), end));
    }

    private void addLine(int line) {
        // A date with few digits is relative or has no year, and means nothing without the fetch time.
        boolean partial = page.fetchedAt() != null
                && lines.length(line) <= DATELINE
                && lines.linkLength(line) < LONGEST_LABEL
                && (!stated || lines.digits(line) > 0);
        boolean numerals = lines.wide(line) > 0 && lines.lastChar(line) == '日';
        if ((lines.digits(line) < 3 && !partial && !numerals)
                || story.isHeadline(line)
                || found.size() >= MOST_MENTIONS) {
            return;
        }
        boolean paragraph = lines.length(line) + 2 * lines.wide(line) > LONGEST_LINE;
        boolean prose = Chars.isStop(lines.lastChar(line)) && lines.length(line) + 2 * lines.wide(line) > 2 * DATELINE;
        if ((paragraph || prose) && (stated || settledLine != UNSETTLED || (paragraph && !found.isEmpty()))) {
            return;
        }
        String text = paragraph ? lines.text(line).substring(0, DATELINE) : LineText.withEdges(page, line);
        List<PrintedTime> times = TimeScanner.findAll(text);
        int labelStart = 0;
        for (PrintedTime time : times) {
            // A bare "Today" is more often a menu's entry or a heading than a time.
            boolean bareWord = time.form() == Form.RELATIVE
                    && lines.digits(line) == 0
                    && text.strip().length() == time.end() - time.start()
                    && text.indexOf(' ') < 0
                    && !hasTimeMarkup(lines.owner(line));
            boolean dated = time.form() != Form.CLOCK && time.form() != Form.MONTH && !bareWord;
            if (dated && (!paragraph || (time.form() == Form.DATE && time.end() < text.length()))) {
                Place place = new Place(LineText.ownerAt(page, line, text, time.start()), line);
                Origin origin = time.form() == Form.DATE ? Origin.TEXT : Origin.PARTIAL_TEXT;
                int otherText = (paragraph ? lines.length(line) : text.length())
                        + 2 * lines.wide(line)
                        - (time.end() - time.start());
                DateLabel label = label(place, text, labelStart, time);
                boolean inBody = line >= story.first() && (line <= story.last() || lines.linkLength(line) == 0);
                boolean sentence =
                        paragraph || (inBody && Chars.isStop(lines.lastChar(line)) && otherText > LONGEST_LABEL);
                if (!sentence || label != DateLabel.NONE || isDateline(text, time) || hasTimeMarkup(place.element())) {
                    add(new Mention(withNearClock(time, times, line), origin, label, place, otherText));
                }
            }
            labelStart = time.end();
        }
        if (lines.length(line) <= CALENDAR_LEAF
                && (times.isEmpty() || times.getFirst().form() != Form.DATE)) {
            addCalendarLeaf(line);
        }
    }

    /** "Leeds, 5 March 2020 – The mill" dates the story; "On 5 March 2020 the mill" dates an event. */
    private static boolean isDateline(String text, PrintedTime time) {
        String after = text.substring(time.end()).stripLeading();
        boolean closed = after.isEmpty() || "-–—.:|/)]）】电電讯訊·•".indexOf(after.charAt(0)) >= 0;
        return closed && time.start() <= LONGEST_LABEL;
    }

    private boolean hasTimeMarkup(int element) {
        return page.tag(element) == HtmlTag.TIME || (page.hints(element) & TIME_HINTS) != 0;
    }

    /** Themes print a date as a calendar's leaf, with its parts in blocks of their own: "21" above "2024年02月". */
    private void addCalendarLeaf(int line) {
        int leaf = page.parent(lines.block(line));
        int parts = page.endLine(leaf) - page.firstLine(leaf);
        if (parts < 2 || parts > 3 || page.endLine(leaf) != line + 1 || page.textLength(leaf) > 2 * CALENDAR_LEAF) {
            return;
        }
        String last = lines.text(line);
        PrintedTime time = TimeScanner.first(page.text(leaf));
        if (time == null || time.form() != Form.DATE) {
            time = TimeScanner.first(last + (last.endsWith("月") ? "" : "-") + lines.text(line - 1) + " ");
        }
        if (time != null && time.form() == Form.DATE) {
            add(new Mention(time, Origin.TEXT, labelOfMarkup(leaf), new Place(leaf, line), 0));
        }
    }

    /** Some pages print the clock apart from the day, later in its line or alone in the next. */
    private PrintedTime withNearClock(PrintedTime day, List<PrintedTime> inLine, int line) {
        if (day.hasClock() || day.form() == Form.RELATIVE || lines.length(line) > DATELINE) {
            return day;
        }
        int next = inLine.indexOf(day) + 1;
        boolean nextLineIsShort = line + 1 < lines.count() && lines.length(line + 1) <= "12:00:00pm".length();
        List<PrintedTime> later = next < inLine.size() || !nextLineIsShort
                ? inLine.subList(next, inLine.size())
                : TimeScanner.findAll(lines.text(line + 1));
        boolean adjacent = !later.isEmpty() && later.getFirst().start() <= day.end() + 8;
        return adjacent && later.getFirst().form() == Form.CLOCK ? day.withClockOf(later.getFirst()) : day;
    }

    private DateLabel label(Place place, String text, int from, PrintedTime time) {
        String before = text.substring(Math.max(from, time.start() - LONGEST_LABEL), time.start());
        int above = place.line() - 1;
        if (time.start() == 0 && above >= 0 && lines.length(above) < LONGEST_LABEL / 2 && lines.digits(above) == 0) {
            before = lines.text(above);
        }
        DateLabel label = before.length() < 2 ? DateLabel.NONE : DateLabel.in(before);
        if (label == DateLabel.NONE && text.length() - time.end() > 4 && text.lastIndexOf(" am", time.start()) >= 0) {
            // German puts the verb last: "wurde am 5. März 2020 geändert".
            label = DateLabel.in(text.substring(time.end(), Math.min(text.length(), time.end() + LONGEST_LABEL)));
        }
        return label == DateLabel.NONE ? labelOfMarkup(place.element()) : label;
    }

    /** Themes give the time of publication the class "updated", so that class says little unless it has a rival. */
    private DateLabel labelOfMarkup(int element) {
        String property = page.attr(element, "itemprop");
        if (property.contains("datePublished") || page.has(element, Hint.PUBLISHED)) {
            return DateLabel.PUBLISHED;
        }
        boolean rivalled = !found.isEmpty() && page.has(element, Hint.MODIFIED);
        return property.contains("dateModified") || (rivalled && isAnotherElement(element))
                ? DateLabel.MODIFIED
                : DateLabel.NONE;
    }

    private boolean isAnotherElement(int element) {
        return !page.contains(element, found.getFirst().place().element());
    }
}
