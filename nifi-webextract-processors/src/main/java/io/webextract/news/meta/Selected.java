package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.Names;
import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads fields where an operator's selectors point. An element with no text, such as a meta tag, gives its content. */
final class Selected {
    private static final int MOST_MATCHES = 20;

    private Selected() {}

    static @Nullable Headline headline(Page page, @Nullable CssSelector selector) {
        for (int e : matches(page, selector)) {
            String text = textOf(page, e);
            if (!text.isEmpty()) {
                boolean wholeLines = page.textLength(e) > 0
                        && page.textLength(e) >= page.lines().length(page.firstLine(e));
                return wholeLines
                        ? new Headline(text, page.firstLine(e), page.endLine(e) - 1)
                        : new Headline(text, Page.NONE, Page.NONE);
            }
        }
        return null;
    }

    static @Nullable PageTime time(Outline story, @Nullable CssSelector selector) {
        for (int e : matches(story.page(), selector)) {
            PrintedTime printed = MarkupDates.inAttributes(story.page(), e);
            printed = printed != null ? printed : TimeScanner.first(textOf(story.page(), e));
            PageTime time = printed == null ? null : Sightings.contextOf(story).resolve(printed);
            if (time != null) {
                return time;
            }
        }
        return null;
    }

    static @Nullable String source(Page page, @Nullable CssSelector selector) {
        for (int e : matches(page, selector)) {
            String text = textOf(page, e);
            if (!text.isEmpty()) {
                return SourceLabel.withoutLabel(text);
            }
        }
        return null;
    }

    static List<String> authors(Page page, @Nullable CssSelector selector) {
        Set<String> names = new LinkedHashSet<>();
        for (int e : matches(page, selector)) {
            names.addAll(Names.in(textOf(page, e)));
        }
        return List.copyOf(names);
    }

    private static List<Integer> matches(Page page, @Nullable CssSelector selector) {
        if (selector == null) {
            return List.of();
        }
        List<Integer> matches = new ArrayList<>();
        for (int e : page.select(selector)) {
            if (!page.isRemoved(e) && matches.size() < MOST_MATCHES) {
                matches.add(e);
            }
        }
        return matches;
    }

    private static String textOf(Page page, int e) {
        if (page.textLength(e) > 0) {
            return page.text(e);
        }
        String content = page.attr(e, "content");
        return TextJoiner.clean(content.isEmpty() ? page.element(e).ownText() : content);
    }
}
