package io.webextract.news.meta;

import io.webextract.time.PageTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives a chosen day its clock and zone, from whichever mentions of it have them. */
final class ClockChoice {
    private static final int ZONE_STEP_MINUTES = 30;
    private static final int HALF_DAY_MINUTES = 12 * 60;
    private static final int LARGEST_OFFSET_MINUTES = 14 * 60;

    private ClockChoice() {}

    static PageTime mostPrecise(Outline story, Sighting best, List<Sighting> all) {
        Sighting shown = null;
        PageTime stated = null;
        for (Sighting other : all) {
            if (!isTwin(story, other, best)) {
                continue;
            }
            if (other.origin().isPrinted()) {
                boolean nearer = shown == null || other.linesFromHeadline(story) < shown.linesFromHeadline(story);
                shown = nearer ? other : shown;
            } else if (stated == null || knowsZoneBetter(other.time(), stated)) {
                stated = other.time();
            }
        }
        if (shown == null) {
            return stated != null ? stated : best.time();
        }
        PageTime confirmed = confirmed(story, shown.time(), all);
        // Elsewhere a printed clock that no metadata confirms is more often that of an update.
        boolean statedWins = stated != null && stated.offset() != null && !story.isChinese();
        return confirmed != null ? confirmed : statedWins ? Objects.requireNonNull(stated) : shown.time();
    }

    private static boolean knowsZoneBetter(PageTime time, PageTime than) {
        return than.offset() == null
                ? time.offset() != null
                : than.offset().equals(ZoneOffset.UTC) && Objects.equals(time.instant(), than.instant());
    }

    /** The printed time with the seconds and zone of metadata for the same moment, best in the same zone; or null. */
    private static @Nullable PageTime confirmed(Outline story, PageTime printed, List<Sighting> all) {
        PageTime confirmed = null;
        for (Sighting other : all) {
            PageTime stated = other.time();
            boolean usable = !other.origin().isPrinted() && stated.hasClock() && other.label() != DateLabel.MODIFIED;
            PageTime merged = usable ? merge(printed, stated) : null;
            // Chinese systems append a Z to local times.
            if (merged == null || (story.isChinese() && ZoneOffset.UTC.equals(merged.offset()))) {
                continue;
            }
            if (merged.equals(stated) && stated.offset() != null) {
                return merged;
            }
            confirmed = confirmed == null || confirmed.offset() == null ? merged : confirmed;
        }
        return confirmed;
    }

    private static boolean isTwin(Outline story, Sighting other, Sighting best) {
        PageTime time = other.time();
        return time.hasClock()
                && (time.date().equals(best.time().date()) || isSameMoment(other, best))
                && other.label() != DateLabel.MODIFIED
                && (other.place().line() == best.place().line()
                        || other.belongsTo(story)
                        || (story.isInByline(other.place().line()) && !other.isOfSomethingElse(story)));
    }

    /** Metadata in UTC is often on another day than the clock that the page prints. */
    private static boolean isSameMoment(Sighting other, Sighting best) {
        return !best.origin().isPrinted() && best.time().hasClock() && merge(other.time(), best.time()) != null;
    }

    /** The printed time with the stated one's seconds and zone, if they are one moment; else null. */
    private static @Nullable PageTime merge(PageTime printed, PageTime stated) {
        long ahead = minuteOf(printed) - minuteOf(stated);
        ZoneOffset offset = stated.offset();
        if (ahead == 0 && (offset != null || printed.offset() == null)) {
            return offset == null && printed.precision() == PageTime.Precision.SECOND ? printed : stated;
        }
        if (offset == null || ahead % ZONE_STEP_MINUTES != 0) {
            return null;
        }

        // Only UTC can hide the site's zone. Twelve hours apart is a clock printed without "pm".
        if (offset.getTotalSeconds() != 0 || Math.abs(ahead) == HALF_DAY_MINUTES) {
            return Math.abs(ahead) <= HALF_DAY_MINUTES && printed.date().equals(stated.date()) ? stated : null;
        }
        return Math.abs(ahead) > LARGEST_OFFSET_MINUTES
                ? null
                : new PageTime(
                        stated.local().plusMinutes(ahead),
                        stated.precision(),
                        ZoneOffset.ofTotalSeconds((int) ahead * 60));
    }

    private static long minuteOf(PageTime time) {
        return Math.floorDiv(time.local().toEpochSecond(ZoneOffset.UTC), 60);
    }
}
