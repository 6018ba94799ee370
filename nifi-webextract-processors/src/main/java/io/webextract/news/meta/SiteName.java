package io.webextract.news.meta;

import io.webextract.fields.Address;
import io.webextract.fields.Letters;
import io.webextract.fields.Site;
import io.webextract.fields.Stems;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The site's name as the page states it, or else as the title tag gives it among sections and keywords. */
final class SiteName {
    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_TITLE = 400;
    private static final int SHORTEST_DOMAIN = 4;
    private static final Stems ENDINGS = new Stems("网|網|网站|網站|报|報|博客");

    private SiteName() {}

    static @Nullable String of(Outline story) {
        String stated = story.data().siteName();
        String title = story.page().head().title();
        if (stated != null || title == null || title.length() > LONGEST_TITLE) {
            return stated;
        }
        if (story.site().isTitledByName()) {
            return title;
        }
        // With the headline out of the way, a hyphen in a Chinese title is a separator too, and so is a colon before
        // it.
        boolean unspaced = story.isChinese() && !story.title().isEmpty();
        List<String> parts = Site.parts(
                unspaced
                        ? title.replace(story.title(), "|#|").replace('-', '|')
                        : title.replace(": " + story.title(), "|" + story.title()));
        String headline = Letters.of(story.title());
        for (String part : parts.reversed()) {
            if (mayBeName(part, headline)
                    && (ENDINGS.endText(part) || holdsDomain(story.page().host(), part))) {
                return part;
            }
        }
        boolean opens = headline.contains(Letters.of(parts.getFirst()));
        boolean closes = headline.contains(Letters.of(parts.getLast()));
        String far = opens ? parts.getLast() : parts.getFirst();
        return opens != closes && mayBeName(far, headline) && !(unspaced && isSubject(story, title, far)) ? far : null;
    }

    private static boolean mayBeName(String part, String headline) {
        return part.length() <= LONGEST_NAME && !headline.contains(Letters.of(part));
    }

    private static boolean holdsDomain(@Nullable String host, String part) {
        String site = host == null ? "" : new Address(host, "", List.of()).site();
        int dot = site.indexOf('.');
        return dot >= SHORTEST_DOMAIN && Letters.of(part).contains(Letters.of(site.substring(0, dot)));
    }

    /** Whether the part of a Chinese title is one of the story's keywords, or the section above its headline. */
    private static boolean isSubject(Outline story, String title, String part) {
        String keywords = story.data().meta("keywords");
        String above = story.page().lines().text(Math.max(0, story.anchor() - 1));
        return (keywords != null && keywords.contains(part) && title.contains("_" + part))
                || above.endsWith("> " + part);
    }
}
