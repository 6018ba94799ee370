package io.webextract.time;

import static io.webextract.time.PrintedDay.ABSENT;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The order of the numbers in a date such as 03/04/05. */
enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST,
    YEAR_FIRST;

    /** The orders in which the numbers are a real day. */
    static Set<DateOrder> possible(PrintedDay.Numbers numbers) {
        Set<DateOrder> orders = EnumSet.noneOf(DateOrder.class);
        for (DateOrder order : values()) {
            if (order.read(numbers) != null) {
                orders.add(order);
            }
        }
        return orders;
    }

    /** The custom of a language tag in lower case. Plain English has none. */
    static @Nullable DateOrder customOf(String language, String region) {
        return switch (language) {
            case "", "und" -> null;
            case "zh" -> region.endsWith("hk") || region.endsWith("mo") ? null : YEAR_FIRST;
            case "ja", "ko", "hu", "lt", "mn", "sv" -> YEAR_FIRST;
            case "en" ->
                switch (region) {
                    case "us", "ph" -> MONTH_FIRST;
                    case "gb", "uk", "au", "nz", "ie", "in", "sg", "ng", "pk" -> DAY_FIRST;
                    default -> null;
                };
            default -> region.equals("us") ? null : DAY_FIRST;
        };
    }

    PrintedDay.@Nullable Ordered read(PrintedDay.Numbers numbers) {
        int third = numbers.third();
        int firstAsYear = numbers.first() < 100
                ? Calendars.twoDigitYear(numbers.first())
                : Calendars.republicYear(numbers.first());
        int lastAsYear = third == ABSENT || third >= 100 ? third : Calendars.twoDigitYear(third);
        return switch (this) {
            case DAY_FIRST -> Calendars.day(lastAsYear, numbers.second(), numbers.first());
            case MONTH_FIRST -> Calendars.day(lastAsYear, numbers.first(), numbers.second());
            case YEAR_FIRST ->
                third == ABSENT
                        ? Calendars.day(ABSENT, numbers.first(), numbers.second())
                        : Calendars.day(firstAsYear, numbers.second(), third);
        };
    }
}
