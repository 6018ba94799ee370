package io.webextract.news.meta;

import io.webextract.fields.Stems;
import io.webextract.model.FeatureRow;
import io.webextract.news.meta.Sighting.Origin;
import io.webextract.time.PageTime;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes each sighting of a day for the forest that picks the day of publication. */
public final class Days implements Candidates<Sighting> {
    public static final String MODEL = "published";

    private static final int NOON = 12;
    private static final int LINES_IN_OPENING = 10;
    private static final int NO_DAY = Integer.MIN_VALUE;
    private static final int UNKNOWN = Sighting.NOT_ON_PAGE;

    static final Stems CREDITS = new Stems("by | by |von | von |来源|作者");

    private final Outline story;
    private final List<Sighting> all;
    private final int[] days;
    private @Nullable PageTime stated;
    private int statedDay = NO_DAY;
    private int modifiedDay = NO_DAY;
    private int addressDay = NO_DAY;
    private int nearestDistance = Integer.MAX_VALUE;

    public Days(Outline story, List<Sighting> all) {
        this.story = story;
        this.all = all;
        days = new int[all.size()];
        for (int i = all.size() - 1; i >= 0; i--) {
            Sighting sighting = all.get(i);
            LocalDate date = sighting.time().date();
            days[i] = (int) date.toEpochDay();
            boolean inHead = !sighting.place().isOnPage();
            if (inHead && sighting.label() == DateLabel.PUBLISHED) {
                stated = sighting.time();
                statedDay = days[i];
            }
            modifiedDay = sighting.label() == DateLabel.MODIFIED ? days[i] : modifiedDay;
            addressDay = sighting.origin() == Origin.ADDRESS ? days[i] : addressDay;
            nearestDistance = Math.min(nearestDistance, sighting.linesFromHeadline(story));
        }
    }

    @Override
    public List<Sighting> values() {
        return all;
    }

    /** An update's day never stands in for that of publication, which is often years earlier. */
    @Override
    public boolean isPossible(int index) {
        Sighting sighting = all.get(index);
        return sighting.label() != DateLabel.MODIFIED
                && !yieldsToStated(index)
                && !isRestamped(index)
                && !yieldsToLabelled(index)
                && !isAfterTaggedDay(index)
                && !isListed(index)
                && !sighting.isOfSomethingElse(story);
    }

    /** Below the byline, dates that stand close together with no label are a timetable or other stories'. */
    private boolean isListed(int index) {
        int line = all.get(index).place().line();
        boolean bare = all.get(index).label() == DateLabel.NONE && line > Math.max(story.first(), story.anchor()) + 1;
        for (int i = 0; bare && i < days.length; i++) {
            Sighting other = all.get(i);
            if (days[i] != days[index]
                    && other.label() == DateLabel.NONE
                    && Math.abs(other.place().line() - line) == 1
                    && !other.isOfSomethingElse(story)) {
                return true;
            }
        }
        return false;
    }

    /** Only a byline can dispute a stated moment, and not with its day in another zone or the next day's edition. */
    private boolean yieldsToStated(int index) {
        Sighting sighting = all.get(index);
        if (stated == null || days[index] == statedDay || !sighting.place().isOnPage()) {
            return false;
        }

        int hour = stated.local().getHour();
        boolean elsewhere = stated.offset() != null
                && !sighting.time().hasClock()
                && days[index] == statedDay + (hour < NOON ? -1 : 1);
        return elsewhere
                || (stated.hasLocalZone() && days[index] == statedDay + 1)
                || (sighting.label() == DateLabel.NONE && sighting.otherText() > LineDates.DATELINE);
    }

    /** In the byline, a day that is called that of publication beats a bare or wordy mention, and of two such days the first counts. */
    private boolean yieldsToLabelled(int index) {
        Sighting sighting = all.get(index);
        boolean weak = sighting.label() == DateLabel.NONE || sighting.otherText() > LineDates.DATELINE;
        for (int i = 0; sighting.place().isOnPage() && i < days.length; i++) {
            Sighting other = all.get(i);
            if (other.label() == DateLabel.PUBLISHED
                    && other.origin() == Origin.TEXT
                    && (weak ? days[i] != days[index] : days[i] < days[index])
                    && story.isInRow(other.place().line())
                    && other.otherText() <= LineDates.DATELINE
                    && !other.isOfSomethingElse(story)) {
                return true;
            }
        }
        return false;
    }

    /** Past the story's opening, a bare day later than the one in a meta tag announces something. */
    private boolean isAfterTaggedDay(int index) {
        Sighting sighting = all.get(index);
        Sighting first = all.getFirst();
        return first.origin() == Origin.OTHER_META
                && first.label() == DateLabel.NONE
                && sighting.label() == DateLabel.NONE
                && sighting.place().line() >= Math.min(story.last(), story.first() + LINES_IN_OPENING)
                && sighting.otherText() > 0
                && days[index] > days[0];
    }

    /** Many systems show or state the last update as the story's date. The page then names an earlier publication. */
    private boolean isRestamped(int index) {
        boolean updated = false;
        boolean publishedEarlier = false;
        for (int i = 0; i < days.length; i++) {
            Sighting other = all.get(i);
            boolean own =
                    !other.place().isOnPage() || story.isInByline(other.place().line());
            // Two stated days may be one moment in two zones.
            int margin = all.get(index).place().isOnPage() && !other.place().isOnPage() ? 0 : 1;
            updated |= other.label() == DateLabel.MODIFIED && days[i] == days[index];
            publishedEarlier |= own
                    && other.label() == DateLabel.PUBLISHED
                    && days[i] + margin < days[index]
                    && !other.isOfSomethingElse(story);
        }
        return updated && publishedEarlier;
    }

    @Override
    public void describe(int index, FeatureRow row) {
        describeSetting(all.get(index), row);
        describeAgreement(index, row);
    }

    private void describeSetting(Sighting sighting, FeatureRow row) {
        Place place = sighting.place();
        row.add("origin", sighting.origin().ordinal());
        row.add("calledPublished", sighting.label() == DateLabel.PUBLISHED);

        row.add("clock", sighting.time().hasClock());
        row.add("otherText", sighting.otherText());

        row.add("linesBehindNearest", place.isOnPage() ? sighting.linesFromHeadline(story) - nearestDistance : -1);
        place.describe(story, row);
    }

    private void describeAgreement(int index, FeatureRow row) {
        int day = days[index];
        int inHead = 0;
        int shown = 0;
        int published = 0;

        int earlier = 0;
        int rivals = 0;
        int closeRivals = 0;
        int nearest = UNKNOWN;
        for (int i = 0; i < days.length; i++) {
            Sighting other = all.get(i);
            boolean onPage = other.place().isOnPage();
            if (days[i] == day) {
                inHead += onPage ? 0 : 1;
                shown += onPage ? 1 : 0;
                published += other.label() == DateLabel.PUBLISHED ? 1 : 0;

                nearest = Math.min(nearest, other.linesFromHeadline(story));
            } else {
                earlier += days[i] < day && (other.label() == DateLabel.PUBLISHED || other.linesFromHeadline(story) < 8)
                        ? 1
                        : 0;
                rivals += onPage ? 1 : 0;
                closeRivals += onPage
                                && Math.abs(other.place().line()
                                                - all.get(index).place().line())
                                        < 8
                        ? 1
                        : 0;
            }
        }
        row.add("timesStated", inHead);
        row.add("timesShown", shown);
        row.add("timesCalledPublished", published);
        row.add("nearestShowing", nearest);
        row.add("earlierRivals", earlier);
        row.add("shownRivals", rivals);
        row.add("closeRivals", closeRivals);
        row.add("daysAfterStated", statedDay == NO_DAY ? UNKNOWN : Math.clamp(day - statedDay, -999, 999));
        row.add("daysAfterModified", modifiedDay == NO_DAY ? -UNKNOWN : day - modifiedDay);
        row.add("daysFromAddress", addressDay == NO_DAY ? -1 : Math.abs(day - addressDay));
    }
}
