package io.webextract.news.meta;

import io.webextract.model.Models;
import io.webextract.time.PageTime;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** When an article was first published and last changed, each as precise as the page's best mention of it. */
record Publication(@Nullable PageTime published, @Nullable PageTime modified) {
    private static final int ZONE_STEP_MINUTES = 30;
    private static final int HALF_DAY_MINUTES = 12 * 60;
    private static final int LINES_IN_BYLINE = 6;
    private static final int LONGEST_BYLINE = 100;
    private static final int LARGEST_OFFSET_MINUTES = 14 * 60;

    static Publication find(Outline story, Models models, double least) {
        List<Sighting> all = Sightings.of(story);
        Sighting best = undisputed(story, all);
        best = best != null ? best : likeliest(story, all, models, least);
        PageTime published = best == null ? null : mostPrecise(story, best, all);
        return new Publication(published, modified(story, all, published));
    }

    /** A stated time of publication or a date in the byline, if no mention but an update's names another day. */
    private static @Nullable Sighting undisputed(Outline story, List<Sighting> all) {
        Sighting plain = null;
        LocalDate day = null;
        for (Sighting sighting : all) {
            if (sighting.label() == DateLabel.MODIFIED) {
                continue;
            }
            if (day != null && !day.equals(sighting.time().date())) {
                return null;
            }
            day = sighting.time().date();
            plain = plain == null && isPlain(story, sighting) ? sighting : plain;
        }
        return plain;
    }

    private static boolean isPlain(Outline story, Sighting sighting) {
        Place place = sighting.place();
        if (!place.isOnPage()) {
            return sighting.label() == DateLabel.PUBLISHED;
        }
        return story.isInByline(place.line())
                && sighting.otherText() <= LONGEST_BYLINE
                && !place.isForeign(story)
                && !place.isAnothers(story);
    }

    private static @Nullable Sighting likeliest(Outline story, List<Sighting> all, Models models, double least) {
        var days = new Days(story, all);
        float[] probabilities = days.probabilities(models.get(Days.MODEL));
        for (int i = 0; i < probabilities.length; i++) {
            // An update's day never stands in for that of publication, which is often years earlier.
            if (all.get(i).label() == DateLabel.MODIFIED || isOfSomethingElse(story, all.get(i))) {
                probabilities[i] = -1;
            }
        }
        Sighting best = days.best(probabilities, least);
        for (int i = 0; best != null && i < probabilities.length; i++) {
            boolean inByline = probabilities[i] >= least && all.get(i).linesFromHeadline(story) <= LINES_IN_BYLINE;
            best = inByline && precedesUpdate(all.get(i), best, all) ? all.get(i) : best;
        }
        return best;
    }

    private static boolean isOfSomethingElse(Outline story, Sighting sighting) {
        Place place = sighting.place();
        return place.isAnothers(story)
                || (sighting.label() == DateLabel.NONE
                        && (place.isInMasthead(story) || place.showsToday(story, sighting.time())));
    }

    /** Some systems restamp a story at each update, so a day called both loses to an earlier one called published. */
    private static boolean precedesUpdate(Sighting earlier, Sighting best, List<Sighting> all) {
        LocalDate day = best.time().date();
        if (earlier.label() != DateLabel.PUBLISHED
                || !earlier.time().date().plusDays(1).isBefore(day)) {
            return false;
        }
        return all.stream()
                .anyMatch(other -> other.label() == DateLabel.MODIFIED
                        && other.time().date().equals(day));
    }

    private static @Nullable PageTime modified(Outline story, List<Sighting> all, @Nullable PageTime published) {
        for (Sighting sighting : all) {
            boolean tooEarly =
                    published != null && sighting.time().date().plusDays(1).isBefore(published.date());
            if (sighting.label() == DateLabel.MODIFIED && !tooEarly && belongsTo(story, sighting)) {
                return sighting.time();
            }
        }
        return null;
    }

    private static boolean belongsTo(Outline story, Sighting sighting) {
        Place place = sighting.place();
        return !place.isOnPage()
                || ((story.isInRow(place.line()) || story.bylineLines().get(place.line()))
                        && !place.isForeign(story)
                        && !CommentSection.holds(story, place));
    }

    /** The forest picks the day. Its clock and zone come from whichever mentions of that day have them. */
    private static PageTime mostPrecise(Outline story, Sighting best, List<Sighting> all) {
        Sighting shown = null;
        PageTime stated = null;
        for (Sighting other : all) {
            if (isTwin(story, other, best) && other.origin().isPrinted()) {
                shown = shown == null || other.linesFromHeadline(story) < shown.linesFromHeadline(story)
                        ? other
                        : shown;
            } else if (isTwin(story, other, best) && (stated == null || knowsZoneBetter(other.time(), stated))) {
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
                && (other.place().equals(best.place()) || belongsTo(story, other));
    }

    /** Metadata in UTC is often on another day than the clock that the page prints. */
    private static boolean isSameMoment(Sighting other, Sighting best) {
        return !best.origin().isPrinted() && best.time().hasClock() && merge(other.time(), best.time()) != null;
    }

    /** The printed time with the stated one's seconds and zone, if they are one moment; else null. */
    private static @Nullable PageTime merge(PageTime printed, PageTime stated) {
        LocalDateTime minute = stated.local().truncatedTo(ChronoUnit.MINUTES);
        long ahead = Duration.between(minute, printed.local().truncatedTo(ChronoUnit.MINUTES))
                .toMinutes();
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
}
