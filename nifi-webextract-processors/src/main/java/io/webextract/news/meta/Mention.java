package io.webextract.news.meta;

import io.webextract.news.meta.Sighting.Origin;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;

/** A date as found, before the page's other dates have settled what it means and made it a {@link Sighting}. */
record Mention(PrintedTime time, Origin origin, DateLabel label, Place place, int otherText) {
    Sighting as(PageTime reading) {
        return new Sighting(reading, origin, label, place, otherText);
    }
}
