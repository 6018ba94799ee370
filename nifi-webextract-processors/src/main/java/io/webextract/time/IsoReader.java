package io.webextract.time;

import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** A short cut for the commonest time of all: ISO 8601, by fixed positions, where it ends its text. */
final class IsoReader {
    private static final int DAY = "2020-03-05".length();
    private static final int MINUTE = "2020-03-05T21:14".length();
    private static final int OFFSET = "+08:00".length();

    private IsoReader() {}

    /** What {@link PhraseReader} would read at this position, or null to leave the text to it. */
    static @Nullable PrintedTime read(String text, int start) {
        int length = text.length() - start;
        if (length < DAY || text.charAt(start + 4) != '-' || text.charAt(start + 7) != '-') {
            return null;
        }
        int century = pair(text, start);
        int year = pair(text, start + 2);
        PrintedDay day = century != 20 || year < 0 || (start > 0 && text.charAt(start - 1) > ' ')
                ? null
                : Calendars.day(2000 + year, pair(text, start + 5), pair(text, start + 8));
        if (day == null || length == DAY) {
            return day == null ? null : new PrintedTime(start, text.length(), day, null);
        }
        Clock clock = length < MINUTE ? null : clock(text, start + DAY);
        return clock == null ? null : new PrintedTime(start, text.length(), day, clock);
    }

    private static @Nullable Clock clock(String text, int from) {
        int hour = pair(text, from + 1);
        int minute = text.charAt(from + 3) == ':' ? pair(text, from + 4) : -1;
        int at = from + "T21:14".length();
        boolean hasSeconds = text.startsWith(":", at);
        int second = hasSeconds ? pair(text, at + 1) : 0;
        at += hasSeconds ? ":05".length() : 0;
        if (hasSeconds && text.startsWith(".", at) && pair(text, at + 1) >= 0 && pair(text, at + 2) >= 0) {
            at += ".000".length();
        }
        boolean joined = text.charAt(from) == 'T' || text.charAt(from) == ' ';
        ZoneOffset offset = hasSeconds ? offset(text, at) : null;
        boolean valid = (hour | minute | second) >= 0 && hour < 24 && minute < 60 && second < 60;
        return joined && valid && (offset != null || at == text.length())
                ? new Clock(LocalTime.of(hour, minute, second), hasSeconds, offset)
                : null;
    }

    /** Only whole hours: the few other zones take the long way. */
    private static @Nullable ZoneOffset offset(String text, int at) {
        if (at + 1 == text.length() && text.charAt(at) == 'Z') {
            return ZoneOffset.UTC;
        }
        int hours = at + OFFSET == text.length() && text.endsWith(":00") ? pair(text, at + 1) : -1;
        if (hours < 0 || hours > ZoneReader.LARGEST_OFFSET || (text.charAt(at) != '+' && text.charAt(at) != '-')) {
            return null;
        }
        return ZoneOffset.ofHours(text.charAt(at) == '+' ? hours : -hours);
    }

    /** The value of two digits, or a negative number. */
    private static int pair(String text, int at) {
        if (at + 2 > text.length()) {
            return -1;
        }
        char tens = (char) (text.charAt(at) - '0');
        char units = (char) (text.charAt(at + 1) - '0');
        return tens < 10 && units < 10 ? 10 * tens + units : -1;
    }
}
