package io.webextract.forum.survey;

import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A time that stands by itself or with a short label, as a post's does.
 *
 * @param run where its text starts, or the next run where it has no text
 * @param text as printed, or as the datetime attribute of an empty element gives it
 * @param exact what an attribute says
 */
public record Stamp(
        int element,
        int run,
        @Nullable String text,
        @Nullable PrintedTime printed,
        @Nullable PrintedTime exact,
        StampLabel label) {

    private static final TimeContext ANY = TimeContext.of(null, null, null);

    /** For comparing stamps. Null where it would take the fetch time or the page's language to tell. */
    @Nullable
    public LocalDateTime moment() {
        PrintedTime time = exact != null ? exact : printed;
        PageTime resolved = time == null ? null : ANY.resolve(time);
        return resolved == null ? null : resolved.local();
    }

    public boolean isOnlyMonth() {
        return exact == null && printed != null && printed.form() == PrintedTime.Form.MONTH;
    }

    public boolean hasClock() {
        return (printed != null && printed.hasClock()) || (exact != null && exact.hasClock());
    }
}
