package io.webextract.time;

import static io.webextract.time.PrintedDay.ABSENT;

import io.webextract.time.PageTime.Precision;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a page's dates are read against: its language, its other dates, the fetch time and the site's zone. */
public final class TimeContext {
    /** Where the day starts first. A time with no zone is after the fetch only if it is so even there. */
    private static final ZoneOffset EARLIEST_ZONE = ZoneOffset.ofHours(14);

    private static final int LEAP_CYCLE = 8;

    private final String language;
    private final @Nullable DateOrder custom;
    private final @Nullable DateOrder proven;
    private final @Nullable Instant fetchedAt;
    private final @Nullable ZoneId zone;

    private TimeContext(
            String language,
            @Nullable DateOrder custom,
            @Nullable DateOrder proven,
            @Nullable Instant fetchedAt,
            @Nullable ZoneId zone) {
        this.language = language;
        this.custom = custom;
        this.proven = proven;
        this.fetchedAt = fetchedAt;
        this.zone = zone;
    }

    /** The context for a page. The language is a tag such as {@code en-GB} or {@code zh_CN}. */
    public static TimeContext of(@Nullable String languageTag, @Nullable Instant fetchedAt, @Nullable ZoneId zone) {
        String tag = languageTag == null
                ? ""
                : languageTag.strip().toLowerCase(Locale.ROOT).replace('_', '-');
        int dash = tag.indexOf('-');
        String language = dash < 0 ? tag : tag.substring(0, dash);
        String region = dash < 0 ? "" : tag.substring(dash + 1);
        return new TimeContext(language, DateOrder.customOf(language, region), null, fetchedAt, zone);
    }

    /** Learns the order of day and month from dates such as 25/03/2020, if they all agree. It beats the language. */
    public TimeContext withEvidence(Iterable<PrintedTime> pageTimes) {
        Set<DateOrder> agreed = null;
        for (PrintedTime time : pageTimes) {
            if (time.day() instanceof PrintedDay.Numbers numbers && numbers.first() < 100) {
                agreed = agreed == null ? EnumSet.allOf(DateOrder.class) : agreed;
                agreed.retainAll(DateOrder.possible(numbers));
            }
        }
        if (agreed == null) {
            return this;
        }
        if (custom != DateOrder.YEAR_FIRST && agreed.size() > 1) {
            agreed.remove(DateOrder.YEAR_FIRST);
        }
        return agreed.size() == 1
                ? new TimeContext(language, custom, agreed.iterator().next(), fetchedAt, zone)
                : this;
    }

    /**
     * The moment, or null if that would be a guess: day and month in an unsettled order, a relative or yearless time
     * with no fetch time, a bare clock, or a time after the fetch.
     */
    public @Nullable PageTime resolve(PrintedTime time) {
        List<PageTime> readings = readings(time, true);
        return readings.size() == 1 ? readings.get(0) : null;
    }

    /** Every moment that the text can mean, whatever the page's order, for checking against other evidence. */
    public List<PageTime> readings(PrintedTime time) {
        return readings(time, false);
    }

    private List<PageTime> readings(PrintedTime time, boolean settle) {
        if (!(time.day() instanceof PrintedDay.Numbers numbers)) {
            PageTime only = read(time.day(), time.clock());
            return only == null ? List.of() : List.of(only);
        }
        if (numbers.first() >= 100 && !language.equals("zh")) {
            return List.of();
        }
        Set<DateOrder> orders = DateOrder.possible(numbers);
        DateOrder settled = settle ? settledOrder(numbers, orders) : null;
        if (settled != null) {
            orders = EnumSet.of(settled);
        } else if (custom != DateOrder.YEAR_FIRST && orders.size() > 1) {
            orders.remove(DateOrder.YEAR_FIRST);
        }
        List<PageTime> readings = new ArrayList<>(2);
        for (DateOrder order : orders) {
            PageTime reading = read(order.read(numbers), time.clock());
            if (reading != null && !readings.contains(reading)) {
                readings.add(reading);
            }
        }
        return readings;
    }

    private @Nullable DateOrder settledOrder(PrintedDay.Numbers numbers, Set<DateOrder> possible) {
        if (proven != null && possible.contains(proven)) {
            return proven;
        }
        // No country writes the month first with dots, whatever language a theme declares.
        boolean yearFirst = custom == DateOrder.YEAR_FIRST && possible.contains(custom);
        DateOrder order = numbers.separator() == '.' && !yearFirst ? DateOrder.DAY_FIRST : custom;
        // Chinese, Japanese and Korean never put the day before the month, even when software puts the year last.
        if (order == DateOrder.YEAR_FIRST
                && !yearFirst
                && (language.equals("zh") || language.equals("ja") || language.equals("ko"))) {
            order = DateOrder.MONTH_FIRST;
        }
        return order != null && possible.contains(order) ? order : null;
    }

    private @Nullable PageTime read(@Nullable PrintedDay day, @Nullable Clock clock) {
        if (day instanceof PrintedDay.Ordered parts && parts.year() != ABSENT) {
            return inYear(parts.year(), parts, clock);
        }
        if (day == null || fetchedAt == null) {
            return null;
        }
        ZonedDateTime now = fetchedAt.atZone(countingZone(clock));
        if (day instanceof PrintedDay.Ago ago) {
            return before(now, ago);
        }
        if (day instanceof PrintedDay.Ordered parts) {
            return inLatestYear(now.plusDays(1).getYear(), parts, clock);
        }
        if (day instanceof PrintedDay.Weekday weekday) {
            return at(now.toLocalDate().with(TemporalAdjusters.previous(weekday.day())), clock);
        }
        LocalDate date = now.toLocalDate().minusDays(((PrintedDay.DaysBack) day).days());
        PageTime time = at(date, clock);
        // "Today 23:10" at 03:00 UTC can only come from a site where it is still the day before.
        return time == null && zone == null ? at(date.minusDays(1), clock) : time;
    }

    /** The zone in which "today" is counted. Unless it is the site's own, it never reaches the result. */
    private ZoneId countingZone(@Nullable Clock clock) {
        ZoneId known = clock != null && clock.zone() != null ? clock.zone() : zone;
        if (known != null) {
            return known;
        }
        return switch (language) {
            case "zh" -> ZoneOffset.ofHours(8);
            case "ja", "ko" -> ZoneOffset.ofHours(9);
            default -> ZoneOffset.UTC;
        };
    }

    private @Nullable PageTime inLatestYear(int latest, PrintedDay.Ordered parts, @Nullable Clock clock) {
        PageTime time = null;
        for (int year = latest; time == null && year >= latest - LEAP_CYCLE; year--) {
            time = inYear(year, parts, clock);
        }
        return time;
    }

    private @Nullable PageTime inYear(int year, PrintedDay.Ordered parts, @Nullable Clock clock) {
        int month = language.equals("hr") ? parts.croatianMonth() : parts.month();
        if (parts.day() == ABSENT) {
            return unlessAfterFetch(new PageTime(LocalDate.of(year, month, 1).atStartOfDay(), Precision.MONTH, null));
        }
        return Calendars.exists(year, month, parts.day()) ? at(LocalDate.of(year, month, parts.day()), clock) : null;
    }

    private @Nullable PageTime at(LocalDate date, @Nullable Clock clock) {
        if (clock == null) {
            return unlessAfterFetch(new PageTime(date.atStartOfDay(), Precision.DAY, null));
        }
        LocalDateTime local = date.atTime(clock.time());
        ZoneId known = clock.zone() == null ? zone : clock.zone();
        ZoneOffset offset = known instanceof ZoneOffset fixed
                ? fixed
                : known == null ? null : known.getRules().getOffset(local);
        return unlessAfterFetch(new PageTime(local, clock.hasSeconds() ? Precision.SECOND : Precision.MINUTE, offset));
    }

    private @Nullable PageTime unlessAfterFetch(PageTime time) {
        if (fetchedAt == null) {
            return time;
        }
        ZoneId known = time.offset() != null ? time.offset() : zone != null ? zone : EARLIEST_ZONE;
        long second = known instanceof ZoneOffset fixed
                ? time.local().toEpochSecond(fixed)
                : time.local().atZone(known).toEpochSecond();
        return second > fetchedAt.getEpochSecond() ? null : time;
    }

    private static @Nullable PageTime before(ZonedDateTime now, PrintedDay.Ago ago) {
        Duration length = ago.length();
        if (length.toDays() > 365 * 100) {
            return null;
        }
        if (ago.unit().isTimeBased()) {
            ZonedDateTime then = now.minus(length).truncatedTo(ChronoUnit.MINUTES);
            return new PageTime(then.toLocalDateTime(), Precision.MINUTE, then.getOffset());
        }
        LocalDate today = now.toLocalDate();
        LocalDate month = today.minusMonths(length.dividedBy(ChronoUnit.MONTHS.getDuration()));
        return switch (ago.unit()) {
            case YEARS -> new PageTime(month.withDayOfYear(1).atStartOfDay(), Precision.YEAR, null);
            case MONTHS -> new PageTime(month.withDayOfMonth(1).atStartOfDay(), Precision.MONTH, null);
            default -> new PageTime(today.minusDays(length.toDays()).atStartOfDay(), Precision.DAY, null);
        };
    }
}
