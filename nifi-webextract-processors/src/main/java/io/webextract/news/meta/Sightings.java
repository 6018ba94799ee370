package io.webextract.news.meta;

import io.webextract.news.meta.Sighting.Origin;
import io.webextract.page.Page;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers every day that a page states or shows, and settles what each means. */
public final class Sightings {
    /** Earlier days in metadata are a system's zero, not a publication on the web. */
    private static final int FIRST_STATED_YEAR = 1991;

    private static final Set<String> DAY_FIRST_DOMAINS = Set.of("uk", "au", "nz", "ie", "in", "sg", "ng", "pk");

    private Sightings() {}

    public static List<Sighting> of(Outline story) {
        TimeContext context = contextOf(story);
        List<Sighting> sightings = new ArrayList<>();
        PageTime stated = null;
        boolean inAddress = false;
        for (Mention mention : StatedDates.of(story.page(), story.data())) {
            boolean added = add(mention, context, sightings);
            stated = stated == null && added && mention.label() == DateLabel.PUBLISHED
                    ? sightings.getLast().time()
                    : stated;
            inAddress |= added && mention.origin() == Origin.ADDRESS;
        }
        if (stated != null && Confirmation.isComplete(story, stated, sightings)) {
            return sightings;
        }
        return withShown(story, context, sightings, stated, inAddress);
    }

    private static List<Sighting> withShown(
            Outline story, TimeContext bare, List<Sighting> sightings, @Nullable PageTime stated, boolean inAddress) {
        boolean dated = inAddress || stated != null;
        List<Mention> shown = ShownDates.of(story, stated);
        List<PrintedTime> printed = new ArrayList<>(shown.size());
        boolean partial = false;
        for (Mention mention : shown) {
            printed.add(mention.time());
            partial |= mention.origin() == Origin.PARTIAL_TEXT;
        }
        for (int i = 0; partial && !dated && i < shown.size(); i++) {
            dated = isFullDateInByline(story, shown.get(i), bare);
        }
        TimeContext context = bare.withEvidence(printed);
        List<Mention> unsettled = new ArrayList<>(0);
        for (Mention mention : shown) {
            if (counts(story, mention, dated)
                    && !add(mention, context, sightings)
                    && mention.time().isAmbiguous()) {
                unsettled.add(mention);
            }
        }
        for (Mention mention : unsettled) {
            if (!add(mention, context, sightings)) {
                addByMonthInAddress(story.page().url(), mention, context, sightings);
            }
        }
        return sightings;
    }

    /** A blog's /2020/03/ tells which way round 03/04/2020 is. */
    private static void addByMonthInAddress(
            @Nullable String url, Mention mention, TimeContext context, List<Sighting> sightings) {
        for (PageTime reading : context.readings(mention.time())) {
            String month =
                    reading.date().toString().substring(0, "2020-03-".length()).replace('-', '/');
            if (url != null && url.contains(month)) {
                sightings.add(mention.as(reading));
            }
        }
    }

    /** "3 hours ago" and "5 March" say less than any full date of the story, and mislead in a copy fetched late. */
    private static boolean counts(Outline story, Mention mention, boolean hasFullDate) {
        if (mention.origin() != Origin.PARTIAL_TEXT || mention.label() == DateLabel.MODIFIED) {
            return mention.label() != DateLabel.OTHER;
        }
        return !hasFullDate
                && (mention.label() == DateLabel.PUBLISHED
                        || (mention.label() == DateLabel.NONE
                                && story.isInRow(mention.place().line())));
    }

    private static boolean isFullDateInByline(Outline story, Mention mention, TimeContext context) {
        boolean full = mention.origin() != Origin.PARTIAL_TEXT
                && mention.label() != DateLabel.MODIFIED
                && story.isInRow(mention.place().line());
        List<PageTime> readings = full ? context.readings(mention.time()) : List.of();
        return !readings.isEmpty() && !mention.as(readings.getFirst()).isOfSomethingElse(story);
    }

    static TimeContext contextOf(Outline story) {
        Page page = story.page();
        return TimeContext.of(withRegion(story.language(), page.host()), page.fetchedAt(), page.zone());
    }

    /** Themes declare plain or American English everywhere, so a country's domain knows its customs better. */
    private static @Nullable String withRegion(@Nullable String language, @Nullable String host) {
        boolean unsure = host != null && ("en".equals(language) || "en-US".equals(language));
        String domain = host == null || !unsure ? "" : host.substring(host.lastIndexOf('.') + 1);
        return DAY_FIRST_DOMAINS.contains(domain) ? "en-GB" : language;
    }

    /** False if the mention settles on no day. */
    private static boolean add(Mention mention, TimeContext context, List<Sighting> sightings) {
        List<PageTime> readings = context.readings(mention.time());
        PageTime time = readings.size() == 1 ? readings.getFirst() : context.resolve(mention.time());
        for (int i = 0; readings.size() > 1 && i < readings.size(); i++) {
            PageTime reading = readings.get(i);
            time = isAmong(reading, sightings, time == null || mention.time().isAmbiguous()) ? reading : time;
        }
        if (time == null || time.precision().compareTo(PageTime.Precision.DAY) < 0) {
            return false;
        }
        if (!mention.origin().isPrinted()) {
            if (time.date().getYear() < FIRST_STATED_YEAR) {
                return false;
            }
            time = withoutFalseMidnight(time);
        }
        return sightings.add(mention.as(time));
    }

    /** Metadata or the address can tell which way round 03/04/2020 is. Only a time of publication overrules dots. */
    private static boolean isAmong(PageTime reading, List<Sighting> sightings, boolean doubtful) {
        for (Sighting known : sightings) {
            if (known.origin() != Origin.PARTIAL_TEXT
                    && (doubtful || known.label() == DateLabel.PUBLISHED)
                    && known.time().date().equals(reading.date())) {
                return true;
            }
        }
        return false;
    }

    /** A system that stores only the day writes it as midnight. */
    private static PageTime withoutFalseMidnight(PageTime time) {
        boolean midnight = time.local().toLocalTime().equals(LocalTime.MIDNIGHT)
                || time.local().toLocalTime().equals(LocalTime.of(23, 59, 59));
        return midnight ? new PageTime(time.date().atStartOfDay(), PageTime.Precision.DAY, null) : time;
    }
}
