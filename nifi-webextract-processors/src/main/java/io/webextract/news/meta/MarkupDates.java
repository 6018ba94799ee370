package io.webextract.news.meta;

import io.webextract.news.meta.Sighting.Origin;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.PrintedTime.Form;
import io.webextract.time.TimeScanner;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dates in elements' attributes, and what the markup calls a date. */
final class MarkupDates {
    private static final long TIME_HINTS = Hint.mask(Hint.TIME, Hint.PUBLISHED, Hint.MODIFIED);
    private static final List<String> ATTRIBUTES =
            List.of("datetime", "content", "title", "data-time", "data-timestamp", "data-date", "data-datetime");

    private static final int LINES_TO_RIVAL = 3;

    private final Outline story;
    private final Page page;
    private final Lines lines;
    private final List<Mention> found;

    MarkupDates(Outline story, List<Mention> found) {
        this.story = story;
        page = story.page();
        this.found = found;
        lines = page.lines();
    }

    /** The first date in an element's attributes that hold times. */
    static @Nullable PrintedTime inAttributes(Page page, int element) {
        for (String name : ATTRIBUTES) {
            String value = page.attr(element, name);
            boolean possible = !value.isEmpty() && value.length() <= LineDates.DATELINE;
            PrintedTime time = possible ? TimeScanner.inAttribute(value) : null;
            if (time != null && time.form() == Form.DATE) {
                return time;
            }
        }
        return null;
    }

    boolean isTime(int element) {
        return page.tag(element) == HtmlTag.TIME
                || page.tag(element) == HtmlTag.ABBR
                || (page.hints(element) & TIME_HINTS) != 0;
    }

    /** Adds the dates of the elements in these lines. */
    void add(BitSet chosen) {
        int from = chosen.nextSetBit(0) <= 0 ? page.body() : lines.owner(chosen.nextSetBit(0) - 1);
        int to = chosen.length() < lines.count()
                ? page.end(page.runs().owner(lines.firstRun(chosen.length())))
                : page.size();
        for (int e = from; e < to && found.size() < ShownDates.MOST_MENTIONS; e++) {
            if (!isTime(e) || page.isRemoved(e)) {
                continue;
            }
            Place place = Place.of(page, e);
            PrintedTime time = chosen.get(place.line()) ? inAttributes(page, e) : null;
            if (time != null) {
                DateLabel label = page.textLength(e) == 0 ? DateLabel.NONE : labelOfWords(place);
                int otherText = lines.length(place.line()) - page.textLength(e);
                found.add(new Mention(
                        time, Origin.ATTRIBUTE, label == DateLabel.NONE ? labelOf(e) : label, place, otherText));
            }
        }
    }

    /** Themes give the time of publication the class "updated", so that class says little unless it has a rival. */
    DateLabel labelOf(int element) {
        if (page.has(element, Hint.PUBLISHED)) {
            return DateLabel.PUBLISHED;
        }
        if (!page.has(element, Hint.MODIFIED)) {
            return DateLabel.NONE;
        }
        return hasRival(element) || page.attr(element, "itemprop").contains("dateModified")
                ? DateLabel.MODIFIED
                : DateLabel.NONE;
    }

    /** Whether another date stands close by, on the same side of the headline. */
    private boolean hasRival(int element) {
        int line = page.firstLine(element);
        for (Mention mention : found) {
            Place other = mention.place();
            if (!page.contains(element, other.element())
                    && Math.abs(other.line() - line) <= LINES_TO_RIVAL
                    && (other.line() < story.anchor()) == (line < story.anchor())) {
                return true;
            }
        }
        return false;
    }

    /** An attribute has the label of the words that its element shows or follows. */
    private DateLabel labelOfWords(Place place) {
        int element = place.element();
        for (Mention mention : found) {
            if (page.contains(element, mention.place().element())) {
                return mention.label();
            }
        }
        if (Math.max(lines.length(place.line()), page.textLength(element)) > LineDates.LONGEST_LINE) {
            return DateLabel.NONE;
        }
        String text = lines.text(place.line());
        int end = Math.min(text.length(), Math.max(0, text.indexOf(page.text(element))) + page.textLength(element));
        return DateLabel.before(text.substring(Math.max(0, end - 2 * LineDates.LONGEST_LABEL), end));
    }
}
