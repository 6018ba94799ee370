package io.webextract.news.meta;

import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PageTime;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks stated times against the byline by its numbers alone, which spares most pages the reading of their dates. */
final class Confirmation {
    private static final int DIGITS_IN_DATE = "52020".length();
    private static final int DIGITS_IN_DAY = "05032020".length();
    private static final int DIGITS_IN_MOMENT = "050320202114".length();
    private static final int LONGEST_LINE = 100;

    private Confirmation() {}

    /**
     * Whether the page has nothing to add: both times are stated, the first with its zone, and the first dated line by
     * the headline prints the day and year of one of them.
     */
    static boolean isComplete(Outline story, PageTime published, List<Sighting> stated) {
        LocalDate modified = modifiedDay(stated);
        if (modified == null || published.offset() == null || story.isChinese()) {
            return false;
        }
        Page page = story.page();
        Lines lines = page.lines();
        for (int line = Math.max(0, story.anchor() - 1); story.isInRow(line) && line < lines.count(); line++) {
            if (lines.digits(line) >= DIGITS_IN_DATE && lines.length(line) <= LONGEST_LINE && !story.isHeadline(line)) {
                String text = lines.text(line);
                // Of two dates in one line, one may be a first publication that the metadata has forgotten.
                boolean single = lines.digits(line) <= DIGITS_IN_MOMENT || !modified.equals(published.date());
                // A printed clock shows the zone that UTC hides.
                boolean zoned =
                        published.hasLocalZone() || (lines.digits(line) <= DIGITS_IN_DAY && text.indexOf(':') < 0);
                return single && zoned && (prints(text, published.date()) || prints(text, modified));
            }
        }
        return false;
    }

    private static @Nullable LocalDate modifiedDay(List<Sighting> stated) {
        for (Sighting sighting : stated) {
            if (sighting.label() == DateLabel.MODIFIED) {
                return sighting.time().date();
            }
        }
        return null;
    }

    private static boolean prints(String text, LocalDate day) {
        boolean dayFound = false;
        boolean yearFound = false;
        int number = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : ' ';
            if (c >= '0' && c <= '9') {
                number = 10 * number + c - '0';
            } else {
                dayFound |= number == day.getDayOfMonth() && c != ':';
                yearFound |= number == day.getYear();
                number = 0;
            }
        }
        return dayFound && yearFound;
    }
}
