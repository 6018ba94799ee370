package io.webextract.news.meta;

import io.webextract.time.PageTime;

/**
 * One mention of a day.
 *
 * @param otherText how many characters of its line are not the date
 */
public record Sighting(PageTime time, Origin origin, DateLabel label, Place place, int otherText) {
    static final int NOT_ON_PAGE = 10_000;

    /** A line above the headline counts as further off, since mastheads print today's date there. */
    int linesFromHeadline(Outline story) {
        int lines = place.line() - story.anchor();
        return !place.isOnPage() ? NOT_ON_PAGE : lines >= 0 ? lines : -2 * lines;
    }

    /** Whether the date is the story's own: stated, or shown where a byline can stand. */
    boolean belongsTo(Outline story) {
        return !place.isOnPage()
                || Math.abs(place.line() - story.anchor()) <= 1
                || ((story.isInRow(place.line()) || story.bylineLines().get(place.line()))
                        && !place.isForeign(story)
                        && !CommentSection.holds(story, place));
    }

    /** Whether the date is a comment's, a teaser's, a picture's, an event's or the masthead's. */
    boolean isOfSomethingElse(Outline story) {
        return place.isOnPage()
                && (place.isAnothers(story)
                        || Particulars.hold(story.page().lines(), place.line())
                        || (label == DateLabel.NONE
                                && (Masthead.shows(story, place, time) || place.isInCaption(story))));
    }

    /** Where a date is read from. */
    public enum Origin {
        JSON_LD,
        /** OpenGraph's or microdata's own key. */
        STANDARD_META,
        OTHER_META,
        ADDRESS,
        /** An element's {@code datetime} or the like. */
        ATTRIBUTE,
        TEXT,
        /** Text that is counted from the fetch, or that lacks its year. */
        PARTIAL_TEXT;

        /** What users see in {@code published_from}. */
        String fieldValue() {
            return switch (this) {
                case JSON_LD -> "json_ld";
                case STANDARD_META, OTHER_META -> "meta";
                case ADDRESS -> "address";
                case ATTRIBUTE -> "attribute";
                case TEXT, PARTIAL_TEXT -> "text";
            };
        }

        public boolean isPrinted() {
            return this == TEXT || this == PARTIAL_TEXT;
        }
    }
}
