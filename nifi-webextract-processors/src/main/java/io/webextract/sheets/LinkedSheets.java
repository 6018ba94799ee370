package io.webextract.sheets;

import io.webextract.css.ParsedSheets;
import io.webextract.css.StyleSheets;
import io.webextract.fetch.StyleSheetFetcher;
import io.webextract.fetch.WebClient;
import io.webextract.page.Decoded;
import io.webextract.page.Page;
import org.jspecify.annotations.Nullable;

/** The sheets saved in a page's MHTML file and, given a client, those on the web. Safe to share between threads. */
public final class LinkedSheets {
    private final ParsedSheets parsed = new ParsedSheets();
    private final @Nullable StyleSheetFetcher fetcher;

    /** With no client, no host is contacted. */
    public LinkedSheets(@Nullable WebClient client) {
        fetcher = client == null ? null : new StyleSheetFetcher(client, StyleSheetFetcher.Limits.DEFAULT);
    }

    /** The sheets of one page, for one thread. */
    public StyleSheets of(Page page) {
        return of(page, StyleSheets.NONE);
    }

    /** The same, where the sheets that lie beside the page's file come first. */
    public StyleSheets of(Page page, StyleSheets beside) {
        StyleSheetFetcher.Visit web = fetcher == null ? null : fetcher.forPage(page.givenUrl());
        return parsed.over(address -> {
            String saved = page.savedSheets().get(address);
            saved = saved != null ? saved : beside.text(address);
            return saved != null || web == null
                    ? saved
                    : web.get(address)
                            .map(sheet -> Decoded.of(sheet.body(), sheet.contentType())
                                    .text())
                            .orElse(null);
        });
    }
}
