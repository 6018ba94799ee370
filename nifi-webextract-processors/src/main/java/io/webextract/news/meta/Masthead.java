package io.webextract.news.meta;

import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PageTime;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Knows the top of a site's page, which prints today's date and not the story's. */
final class Masthead {
    private static final int MENU_LINKS = 6;
    private static final int ZONE_STEP_MINUTES = 30;
    private static final int MINUTES_TO_FETCH = 2;
    private static final ZoneOffset WESTMOST = ZoneOffset.ofHours(-10);
    private static final ZoneOffset EASTMOST = ZoneOffset.ofHours(13);

    private Masthead() {}

    /** Whether a time printed at this place, with no label, is the masthead's. */
    static boolean shows(Outline story, Place place, PageTime time) {
        return place.line() < story.anchor()
                && (isInHeader(story, place) || (isNow(story.page(), time) && !isInStory(story, place)));
    }

    /** In the site's header, or above its menu. */
    private static boolean isInHeader(Outline story, Place place) {
        Page page = story.page();
        int anchor = page.lines().owner(story.anchor());
        int links = 0;
        for (int e = place.element(); e < anchor && links < MENU_LINKS; e++) {
            links += page.link(e) == e && page.textLength(e) > 0 ? 1 : 0;
        }
        int holder = page.commonAncestor(place.element(), anchor);
        // Right above the headline a "header" may be the story's, and the fetch time then tells.
        boolean besideStory = page.depth(holder) <= page.depth(page.body()) + 1
                && (page.fetchedAt() == null || place.line() < story.anchor() - 1);
        return links >= MENU_LINKS || (besideStory && (place.foreignHints(story) & Hint.HEADER.bit()) != 0);
    }

    private static boolean isInStory(Outline story, Place place) {
        Page page = story.page();
        Lines lines = page.lines();
        int container = page.commonAncestor(lines.owner(story.anchor()), lines.owner(story.last()));
        for (int e = container; e > page.body(); e = page.parent(e)) {
            if ((e == container || page.tag(e) == HtmlTag.ARTICLE) && page.contains(e, place.element())) {
                return true;
            }
        }
        return false;
    }

    /** With the site's zone unknown, any day and clock count that it then was somewhere. */
    private static boolean isNow(Page page, PageTime time) {
        Instant fetch = page.fetchedAt();
        if (fetch == null) {
            return false;
        }
        ZoneId zone = page.zone();
        int minutes = fetch.atOffset(ZoneOffset.UTC).getMinute() - time.local().getMinute();
        return !time.date().isBefore(LocalDate.ofInstant(fetch, zone == null ? WESTMOST : zone))
                && !time.date().isAfter(LocalDate.ofInstant(fetch, zone == null ? EASTMOST : zone))
                && (!time.hasClock() || Math.floorMod(minutes, ZONE_STEP_MINUTES) <= MINUTES_TO_FETCH);
    }
}
