package io.webextract.time;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A moment, exactly as precise as the page.
 *
 * @param local the start of the period; parts finer than the precision mean nothing
 * @param offset null unless the time of day and its zone are both known
 */
public record PageTime(
        LocalDateTime local, Precision precision, @Nullable ZoneOffset offset) {
    /** The finest part that is known. */
    public enum Precision {
        YEAR,
        MONTH,
        DAY,
        MINUTE,
        SECOND
    }

    /** ISO 8601, from {@code 2020} to {@code 2020-03-05T21:14:05+08:00}. */
    public String iso() {
        String day = local.toLocalDate().toString();
        if (!hasClock()) {
            int cut = precision == Precision.YEAR ? "-03-05".length() : "-05".length();
            return precision == Precision.DAY ? day : day.substring(0, day.length() - cut);
        }
        var iso = new StringBuilder(day).append('T').append(local.toLocalTime());
        if (precision == Precision.SECOND && local.getSecond() == 0) {
            iso.append(":00");
        }
        if (offset != null) {
            iso.append(offset.getTotalSeconds() == 0 ? "+00:00" : offset.getId());
        }
        return iso.toString();
    }

    /** The timestamp, or null unless time and zone are both known. */
    public @Nullable Instant instant() {
        return offset == null ? null : local.toInstant(offset);
    }

    public LocalDate date() {
        return local.toLocalDate();
    }

    /** Whether the zone is known and is not UTC, which systems write wherever the site is. */
    public boolean hasLocalZone() {
        return offset != null && offset.getTotalSeconds() != 0;
    }

    public boolean hasClock() {
        return precision.compareTo(Precision.MINUTE) >= 0;
    }
}
