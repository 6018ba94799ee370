package io.webextract.news.body;

import io.webextract.fields.Headline;
import io.webextract.fields.StructuredData;
import io.webextract.page.Page;
import org.jspecify.annotations.Nullable;

/** A page, with what is known of its story before the body is found. */
public record Story(
        Page page, StructuredData data, @Nullable Headline headline) {
    public static Story of(Page page) {
        StructuredData data = StructuredData.of(page);
        return new Story(page, data, Headline.of(page, data));
    }

    /** The headline's last line, or {@link Page#NONE}. */
    int headlineEnd() {
        return headline == null ? Page.NONE : headline.lastLine();
    }

    boolean isHeadline(int line) {
        return headline != null && headline.covers(line);
    }
}
