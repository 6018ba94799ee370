package io.webextract.time;

import static io.webextract.time.PrintedDay.ABSENT;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** Checks printed years, months and days, and turns the Thai and Persian calendars into the Gregorian. */
final class Calendars {
    private static final int REPUBLIC_ERA = 1911;
    private static final int BUDDHIST_ERA = 543;
    private static final int FIRST_SOLAR_YEAR = 1370;
    private static final int LAST_SOLAR_YEAR = 1415;
    private static final LocalDate FIRST_SOLAR_DAY = LocalDate.of(1991, 3, 21);

    private Calendars() {}

    /** The Gregorian year for one of four digits, or {@link PrintedDay#ABSENT} if no web page would print it. */
    static int fullYear(int printed) {
        if (printed >= 2530 && printed < 2600) {
            return printed - BUDDHIST_ERA;
        }
        return printed >= 1900 && printed < 2100 ? printed : ABSENT;
    }

    /** The Gregorian year for one of three digits in Taiwan's era, or {@link PrintedDay#ABSENT}. */
    static int republicYear(int printed) {
        return printed >= 100 && printed < 140 ? REPUBLIC_ERA + printed : ABSENT;
    }

    static int twoDigitYear(int printed) {
        return printed + (printed < 70 ? 2000 : 1900);
    }

    /** Whether the day exists. Without a year, 29 February does. */
    static boolean exists(int year, int month, int day) {
        return month >= 1
                && month <= 12
                && day >= 1
                && day <= Month.of(month).length(year == ABSENT || Year.isLeap(year));
    }

    static PrintedDay.@Nullable Ordered day(int year, int month, int day) {
        return exists(year, month, day) ? new PrintedDay.Ordered(year, month, day) : null;
    }

    /** A day of the Persian calendar, by the 33-year cycle of leap years. */
    static PrintedDay.@Nullable Ordered solar(int year, int month, int day) {
        if (year < FIRST_SOLAR_YEAR || year > LAST_SOLAR_YEAR || month < 1 || month > 12 || day < 1 || day > 31) {
            return null;
        }
        int dayOfYear = (month - 1) * 30 + Math.min(month - 1, 6) + day - 1;
        LocalDate date =
                FIRST_SOLAR_DAY.plusDays(solarDaysBefore(year) - solarDaysBefore(FIRST_SOLAR_YEAR) + dayOfYear);
        return new PrintedDay.Ordered(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }

    private static long solarDaysBefore(int year) {
        return 365L * year + (8 * year + 21) / 33;
    }
}
