package io.webextract.news.meta;

import io.webextract.model.Models;
import io.webextract.news.meta.Sighting.Origin;
import io.webextract.time.PageTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When an article was first published and last changed, each as precise as the page's best mention of it.
 *
 * @param from where the day of publication was found
 */
record Publication(
        @Nullable PageTime published,
        @Nullable String from,
        @Nullable PageTime modified) {

    private static final int LONGEST_BYLINE = 100;
    private static final int LONGEST_SIGNATURE = 12;

    static Publication find(Outline story, Models models, double least) {
        List<Sighting> all = Sightings.of(story);
        var days = new Days(story, all);
        Sighting best = undisputed(story, days);
        if (best == null && !all.isEmpty()) {
            best = days.best(days.probabilities(models.get(Days.MODEL)), least);
        }
        for (int i = 0; best == null && i < all.size(); i++) {
            best = all.get(i).label() != DateLabel.MODIFIED
                            && Teasers.isOwn(story, all.get(i).place())
                    ? all.get(i)
                    : null;
        }
        PageTime published = best == null ? null : ClockChoice.mostPrecise(story, best, all);
        return new Publication(
                published, best == null ? null : best.origin().fieldValue(), modified(story, all, published));
    }

    /** This with a time of publication that was found another way, if one was. */
    Publication with(@Nullable PageTime other, String otherFrom) {
        return other == null ? this : new Publication(other, otherFrom, modified);
    }

    /** A stated time of publication or a date that heads or signs the body, if nothing else that may be the story's names another day. */
    private static @Nullable Sighting undisputed(Outline story, Days days) {
        List<Sighting> all = days.values();
        Sighting plain = null;
        for (int i = 0; plain == null && i < all.size(); i++) {
            plain = isPlain(story, all.get(i)) && days.isPossible(i) ? all.get(i) : null;
        }
        for (int i = 0; plain != null && i < all.size(); i++) {
            boolean rival = !all.get(i).time().date().equals(plain.time().date()) && days.isPossible(i);
            plain = rival ? null : plain;
        }
        return plain;
    }

    private static boolean isPlain(Outline story, Sighting sighting) {
        Place place = sighting.place();
        if (!place.isOnPage() || sighting.label() == DateLabel.MODIFIED) {
            return sighting.label() != DateLabel.MODIFIED;
        }
        boolean signs = place.line() >= story.last()
                && place.line() <= story.last() + 2
                && sighting.otherText() <= LONGEST_SIGNATURE;
        boolean heads = story.isInByline(place.line()) && sighting.otherText() <= LONGEST_BYLINE;
        return (heads || signs) && !place.isForeign(story);
    }

    /** The first update, as exactly as an attribute in its line gives it. */
    private static @Nullable PageTime modified(Outline story, List<Sighting> all, @Nullable PageTime published) {
        Sighting found = null;
        for (Sighting other : all) {
            boolean refines = found != null
                    && found.origin().isPrinted()
                    && other.origin() == Origin.ATTRIBUTE
                    && other.time().hasClock()
                    && other.place().line() == found.place().line()
                    && (found.origin() == Origin.PARTIAL_TEXT || !found.time().hasClock());
            if (other.label() == DateLabel.MODIFIED
                    && (published == null || !other.time().date().plusDays(1).isBefore(published.date()))
                    && (found == null ? other.belongsTo(story) : refines)) {
                found = other;
            }
        }
        return found == null ? null : found.time();
    }
}
