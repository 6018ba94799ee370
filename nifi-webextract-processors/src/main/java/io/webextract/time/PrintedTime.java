package io.webextract.time;

import static io.webextract.time.PrintedDay.ABSENT;

import org.jspecify.annotations.Nullable;

/** A date or time as it stands in a text. {@link TimeContext#resolve} says which moment it is. */
public final class PrintedTime {
    /** How much of the day is printed. */
    public enum Form {
        /** Year, month and day. */
        DATE,
        /** Year and month: "March 2020". */
        MONTH,
        /** Month and day: "5 March", "03-05 21:14". */
        NO_YEAR,
        /** Counted from the fetch: "yesterday 21:14", "Monday at 9:14", "3 hours ago", "2h". */
        RELATIVE,
        /** A time of day with no day, which never resolves alone. */
        CLOCK
    }

    private final int start;
    private final int end;
    private final @Nullable PrintedDay day;
    private final @Nullable Clock clock;

    PrintedTime(int start, int end, @Nullable PrintedDay day, @Nullable Clock clock) {
        this.start = start;
        this.end = end;
        this.day = day;
        this.clock = clock;
    }

    /** The index of the first character. */
    public int start() {
        return start;
    }

    /** The index after the last character. */
    public int end() {
        return end;
    }

    public Form form() {
        if (day instanceof PrintedDay.Ordered parts) {
            if (parts.year() == ABSENT) {
                return Form.NO_YEAR;
            }
            return parts.day() == ABSENT ? Form.MONTH : Form.DATE;
        }
        if (day instanceof PrintedDay.Numbers numbers) {
            return numbers.third() == ABSENT ? Form.NO_YEAR : Form.DATE;
        }
        return day == null ? Form.CLOCK : Form.RELATIVE;
    }

    /** Whether the numbers alone leave it open which is the day and which the month, as in 03/04/2020. */
    public boolean isAmbiguous() {
        return day instanceof PrintedDay.Numbers numbers
                && numbers.separator() != '.'
                && numbers.first() != numbers.second()
                && Math.max(numbers.first(), numbers.second()) <= 12;
    }

    /** Whether the page's language can change what this means. It cannot for a full date in a certain order. */
    public boolean needsLanguage() {
        return !(day instanceof PrintedDay.Ordered parts
                && parts.year() != ABSENT
                && parts.month() == parts.croatianMonth());
    }

    public boolean hasClock() {
        return clock != null;
    }

    public boolean hasZone() {
        return clock != null && clock.zone() != null;
    }

    /** Whether both have a clock, and this one's is the earlier. */
    public boolean isClockBefore(PrintedTime other) {
        return clock != null && other.clock != null && clock.time().isBefore(other.clock.time());
    }

    /** This day with the clock of another, for pages that print the two apart. The span stays this one's. */
    public PrintedTime withClockOf(PrintedTime other) {
        return new PrintedTime(start, end, day, other.clock);
    }

    @Nullable
    PrintedDay day() {
        return day;
    }

    @Nullable
    Clock clock() {
        return clock;
    }
}
