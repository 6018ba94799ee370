package io.webextract.forum.survey;

import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the exact times that attributes state. */
final class StatedTimes {
    private static final int LONGEST_TITLE = 80;
    private static final List<String> ATTRIBUTES =
            List.of("data-timestamp", "data-time", "data-date", "ts", "data-tippy-content", "data-original-title");

    private StatedTimes() {}

    /** Whether the element's tag or class says that it may be a time, whatever it prints. */
    static boolean isMarked(Page page, int e) {
        HtmlTag tag = page.tag(e);
        return tag == HtmlTag.TIME
                || tag == HtmlTag.ABBR
                || (tag == HtmlTag.OTHER && page.tagName(e).indexOf('-') > 0)
                || (page.has(e, Hint.TIME) && tag != HtmlTag.IMG && !tag.isTextless());
    }

    static @Nullable PrintedTime inMarked(Page page, int e) {
        PrintedTime found = in(page.attr(e, "datetime"));
        found = found != null ? found : inTitle(page, e);
        for (int i = 0; found == null && i < ATTRIBUTES.size(); i++) {
            found = in(page.attr(e, ATTRIBUTES.get(i)));
        }
        return found;
    }

    /** A tooltip that is mostly a full date. */
    static @Nullable PrintedTime inTitle(Page page, int e) {
        String title = page.attr(e, "title");
        PrintedTime found = title.isEmpty() || title.length() > LONGEST_TITLE ? null : TimeScanner.first(title);
        return found != null
                        && found.form() == PrintedTime.Form.DATE
                        && 2 * (found.end() - found.start()) > title.length()
                ? found
                : null;
    }

    private static @Nullable PrintedTime in(String value) {
        return value.isEmpty() ? null : TimeScanner.inAttribute(value);
    }
}
