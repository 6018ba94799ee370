package io.webextract.time;

import static io.webextract.time.Cursor.NONE;
import static io.webextract.time.PrintedDay.ABSENT;

import org.jspecify.annotations.Nullable;

/** Reads a day with its month's name: 5 March 2020, March 5th, 2020. március 5., 21-Nov-19, March 2020. */
final class NamedDayReader {
    private static final String GAP = ".,-/،";

    private final Cursor in;
    private int month;
    private int croatianMonth;
    private boolean weakMonth;

    NamedDayReader(Cursor in) {
        this.in = in;
    }

    /** Whether the day just read could be ordinary words, as "2 out" in "2 out of 5", unless a clock follows. */
    boolean isWeak(PrintedDay day) {
        return weakMonth
                && day instanceof PrintedDay.Ordered parts
                && (parts.year() == ABSENT || parts.day() == ABSENT);
    }

    /** On failure the cursor is left anywhere. */
    @Nullable
    PrintedDay read() {
        if (!in.digitAt(0)) {
            return monthFirst();
        }
        int number = in.number(4);
        if (number == NONE) {
            return null;
        }
        return in.digits <= 2 ? dayFirst(number) : yearFirst(Calendars.fullYear(number));
    }

    private @Nullable PrintedDay dayFirst(int day) {
        ordinal();
        in.skipFillers(Role.DATE_FILLER, GAP);
        boolean hyphenated = in.peek(-1) == '-' || in.peek(-1) == '/';
        if (month()) {
            return checked(year(hyphenated), day);
        }
        int solarMonth = in.word(Role.SOLAR_MONTH);
        in.skip(GAP);
        return solarMonth == NONE ? null : Calendars.solar(in.number(4), solarMonth, day);
    }

    private @Nullable PrintedDay monthFirst() {
        if (!month()) {
            return null;
        }
        int afterMonth = in.at;
        in.skip(GAP);
        int day = in.number(2);
        if (day != NONE && isBeforeMonth(afterMonth)) {
            return null;
        }
        if (day != NONE && !(in.peek(0) == ':' && in.digitAt(1))) {
            ordinal();
            return checked(year(false), day);
        }
        in.at = afterMonth;
        int year = year(false);
        return year == ABSENT ? null : new PrintedDay.Ordered(year, month, ABSENT, croatianMonth);
    }

    /** In "Will May, 5 March" and "Will May 5 March 2020" the number belongs to the month after it. */
    private boolean isBeforeMonth(int afterFirstMonth) {
        int end = in.at;
        boolean apart = in.text.charAt(afterFirstMonth) == ',';
        boolean found = in.takeWord(Role.MONTH) && (apart || year(false) != ABSENT);
        in.at = end;
        return found;
    }

    private @Nullable PrintedDay yearFirst(int year) {
        in.takeWord(Role.YEAR_SUFFIX);
        in.skip(GAP);
        if (year == ABSENT || !month()) {
            return null;
        }
        in.skip(GAP);
        int day = in.number(2);
        // In "© 2019 March 5, 2020" the first year belongs to something else.
        return year(false) == ABSENT ? checked(year, day) : null;
    }

    private @Nullable PrintedDay checked(int year, int day) {
        boolean exists = Calendars.exists(year, month, day) || Calendars.exists(year, croatianMonth, day);
        return exists ? new PrintedDay.Ordered(year, month, day, croatianMonth) : null;
    }

    private void ordinal() {
        if (!Lexicon.isSpace(in.peek(0)) || in.peek(1) == 't') {
            in.takeWord(Role.ORDINAL);
        }
    }

    private boolean month() {
        int start = in.at;
        month = in.word(Role.MONTH);
        weakMonth = month == NONE;
        if (weakMonth) {
            month = in.takeWord(Role.NUMBERED_MONTH) ? monthNumber() : in.word(Role.SHORT_MONTH);
        }
        if (month == NONE) {
            return in.backTo(start);
        }
        int end = in.at;
        in.at = start;
        int croatian = in.word(Role.CROATIAN_MONTH);
        croatianMonth = croatian == NONE ? month : croatian;
        in.at = end;
        // The Levant prints both of a month's Arabic names.
        if (!in.takeSpaced("/") || in.word(Role.MONTH) != month) {
            in.at = end;
        }
        return true;
    }

    private int monthNumber() {
        in.skipSpaces();
        int number = in.number(2);
        return number >= 1 && number <= 12 ? number : NONE;
    }

    private int year(boolean hyphenated) {
        int start = in.at;
        in.skipFillers(Role.DATE_FILLER, GAP);
        boolean apostrophe = in.take("'’‘");
        int printed = in.leadingDigits(4);
        int year = ABSENT;
        if (in.digits == 4 && (!in.digitAt(0) || in.peek(1) == ':' || in.peek(2) == ':')) {
            year = Calendars.fullYear(printed);
        } else if (in.digits == 2 && ((apostrophe || hyphenated) ? in.peek(0) != ':' : closesTwoDigitYear())) {
            year = Calendars.twoDigitYear(printed);
        }
        if (year == ABSENT) {
            in.at = start;
        } else {
            in.takeWord(Role.YEAR_SUFFIX);
        }
        return year;
    }

    /** Two digits after a month are a year only before a clock: "22 Apr 22, 09:05", not "22 Apr 22 replies". */
    private boolean closesTwoDigitYear() {
        int start = in.at;
        in.skipFillers(Role.CLOCK_FILLER, ",-");
        boolean clock = in.at > start && in.number(2) != NONE && in.peek(0) == ':';
        in.at = start;
        return clock;
    }
}
