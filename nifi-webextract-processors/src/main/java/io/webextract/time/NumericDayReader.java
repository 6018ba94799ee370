package io.webextract.time;

import static io.webextract.time.Cursor.NONE;
import static io.webextract.time.PrintedDay.ABSENT;

import org.jspecify.annotations.Nullable;

/** Reads a day in numbers alone: 2020-03-05, 5.3.2020, 03/05/20, 03-05. */
final class NumericDayReader {
    private static final String SEPARATORS = "-/.–‑－／";

    private final Cursor in;
    private final ClockReader clocks;

    NumericDayReader(Cursor in, ClockReader clocks) {
        this.in = in;
        this.clocks = clocks;
    }

    /** On failure the cursor is left anywhere. */
    @Nullable
    PrintedDay read() {
        int start = in.at;
        if (continuesCode()) {
            return null;
        }
        int first = in.number(4);
        int firstDigits = in.digits;
        char separator = separator();
        if (separator == 0 && firstDigits == 4) {
            return underYear(Calendars.fullYear(first));
        }
        int second = separator == 0 ? NONE : in.number(2);
        if (first == NONE || second == NONE) {
            return null;
        }
        if (firstDigits == 3) {
            return inRepublicEra(first, second, separator);
        }
        boolean padded = firstDigits == 2 && in.digits == 2;
        int afterSecond = in.at;
        if (separator() == separator) {
            PrintedDay day = firstDigits == 4 ? yearFirst(first, second) : yearLast(first, second, separator, padded);
            if (day != null) {
                return in.peek(0) == separator && in.digitAt(1) && !clockAt(in.at + 1) ? null : day;
            }
        }
        in.at = afterSecond;
        boolean closed = separator != '.' || in.take(".");
        boolean alone = padded && in.isWhole(start);
        return firstDigits <= 2 && closed && (alone || clockFollows())
                ? numbers(first, second, ABSENT, separator)
                : null;
    }

    /** Case numbers, phone numbers, versions and addresses hold runs that look like dates. */
    private boolean continuesCode() {
        char before = in.peek(-1);
        boolean joined = before == '-' || before == '.' || before == '/';
        boolean afterClock = in.peek(-4) == ':';
        return (joined && in.digitAt(-2) && !afterClock)
                || before == '#'
                || before == '+'
                || (before == '-' && isCapital(in.peek(-2)))
                || (isCapital(before) && isCapital(in.peek(-2)) && in.peek(-1) != 'M');
    }

    private static boolean isCapital(char c) {
        return c >= 'A' && c <= 'Z';
    }

    private char separator() {
        in.skipSpaces();
        char separator = in.peek(0);
        if (!in.take(SEPARATORS)) {
            return 0;
        }
        in.skipSpaces();
        return separator;
    }

    /** A year set apart from its day, which only a clock ties to it: 2020 03/05 21:14. */
    private @Nullable PrintedDay underYear(int year) {
        int month = in.number(2);
        int day = in.digits == 2 && separator() == '/' ? in.number(2) : NONE;
        return year != ABSENT && clockFollows() ? Calendars.day(year, month, day) : null;
    }

    /** Taiwan's 109-03-05. Only its padding tells it from a code. */
    private @Nullable PrintedDay inRepublicEra(int year, int month, char separator) {
        boolean padded = in.digits == 2;
        int day = padded && separator() == separator ? in.number(2) : NONE;
        return day != NONE && in.digits == 2 && in.peek(0) != separator && Calendars.republicYear(year) != ABSENT
                ? numbers(year, month, day, separator)
                : null;
    }

    private @Nullable PrintedDay yearFirst(int printedYear, int month) {
        int day = lastOfTwoDigits();
        int year = Calendars.fullYear(printedYear);
        return year == ABSENT ? Calendars.solar(printedYear, month, day) : Calendars.day(year, month, day);
    }

    private @Nullable PrintedDay yearLast(int first, int second, char separator, boolean padded) {
        int start = in.at;
        int year = in.leadingDigits(4);
        if (in.digits == 4 && Calendars.fullYear(year) != ABSENT && (!in.digitAt(0) || clockAt(in.at))) {
            return numbers(first, second, Calendars.fullYear(year), separator);
        }
        in.at = start;
        boolean twoDigits = in.digitAt(1);
        int third = lastOfTwoDigits();
        if (third == NONE || in.peek(0) == ':') {
            return null;
        }
        // "1.2.13" is a version and "4-3-12" a score, unless a clock says otherwise.
        boolean likely = twoDigits && in.text.charAt(start - 1) == separator && (padded || separator == '/');
        return likely || clockFollows() ? numbers(first, second, third, separator) : null;
    }

    /** Inline elements often join a day to its clock with no space: 2020-03-0512:30. */
    private int lastOfTwoDigits() {
        int value = in.leadingDigits(2);
        return in.digitAt(0) && !clockAt(in.at) ? NONE : value;
    }

    /** A weekday in brackets may stand between: 6/18(木) 16:42. */
    private boolean clockFollows() {
        int start = in.at;
        if (!(in.takeSpaced("(（") && (in.takeWord(Role.WEEKDAY) || in.takeWord(Role.SHORT_WEEKDAY)) && in.take(")）"))) {
            in.at = start;
        }
        in.skipFillers(Role.CLOCK_FILLER, ",");
        int clockStart = in.at;
        in.at = start;
        return clockStart > start && clockAt(clockStart);
    }

    private boolean clockAt(int position) {
        int start = in.at;
        in.at = position;
        boolean found = clocks.read(false) != null;
        in.at = start;
        return found;
    }

    private static @Nullable PrintedDay numbers(int first, int second, int third, char separator) {
        var numbers = new PrintedDay.Numbers(first, second, third, separator);
        return DateOrder.possible(numbers).isEmpty() ? null : numbers;
    }
}
