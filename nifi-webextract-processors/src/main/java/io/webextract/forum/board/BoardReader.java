package io.webextract.forum.board;

import io.webextract.fields.Language;
import io.webextract.fields.NextPage;
import io.webextract.fields.StoredUrl;
import io.webextract.fields.Uid;
import io.webextract.forum.BoardPage;
import io.webextract.forum.BoardThread;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.repeat.LinkRow;
import io.webextract.repeat.LinkTitle;
import io.webextract.repeat.RowTimes;
import io.webextract.repeat.TitleRows;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a board into its threads. */
public final class BoardReader {
    private record Row(LinkRow place, String title, List<PrintedTime> times) {}

    private BoardReader() {}

    /** The board's threads in page order, each once. Refuses a page that lists none. */
    public static BoardPage read(Page page) {
        List<LinkRow> places = TitleRows.of(page);
        if (FrontPage.isOne(page, places)) {
            throw new Refusal(
                    Reason.NO_POSTS,
                    "The page lists a forum's boards, not threads. Fetch one of those boards instead.");
        }
        List<Row> rows = places.stream().map(place -> row(page, place)).toList();
        TimeContext context = TimeContext.of(Language.of(page), page.fetchedAt(), page.zone())
                .withEvidence(rows.stream().flatMap(row -> row.times().stream()).toList());
        var links = new ThreadLinks(page, places);
        var pins = new Pins(page, places);
        Map<String, BoardThread> threads = new LinkedHashMap<>();
        for (Row row : rows) {
            String href = links.hrefOf(row.place());
            if (href != null && !row.title().isEmpty()) {
                BoardThread thread = thread(page, row, href, context, pins.isPinned(row.place()));
                threads.putIfAbsent(thread.uid(), thread);
            }
        }
        if (threads.isEmpty()) {
            throw new Refusal(Reason.NO_POSTS, "The page has no posts and lists no threads.");
        }
        return new BoardPage(titleOf(page), NextPage.of(page), List.copyOf(threads.values()));
    }

    /** The board's name: a heading that the title tag repeats, else the title tag. */
    private static @Nullable String titleOf(Page page) {
        String title = page.head().title();
        for (int e = 0; e < page.size(); e++) {
            if (page.tag(e) == HtmlTag.H1
                    && page.textLength(e) > 0
                    && (title == null || title.startsWith(page.text(e)))) {
                return page.text(e);
            }
        }
        return title;
    }

    private static Row row(Page page, LinkRow place) {
        String title = LinkTitle.of(page, place.link());
        return new Row(place, title, RowTimes.of(page, place, title));
    }

    private static BoardThread thread(Page page, Row row, String href, TimeContext context, boolean pinned) {
        String url = StoredUrl.ofPage(page, href);
        return new BoardThread(
                url == null ? Uid.ofPart(href, row.title()) : Uid.ofThreadAddress(url),
                row.title(),
                url,
                Starter.of(page, row.place(), row.title()),
                ReplyCount.of(page, row.place(), row.title()),
                lastPost(row.times(), context),
                pinned);
    }

    /** The latest time in the row. If that is only a day, an earlier exact time is the first post's and no answer. */
    private static @Nullable Instant lastPost(List<PrintedTime> times, TimeContext context) {
        return times.stream()
                .flatMap(time -> Stream.ofNullable(context.resolve(time)))
                .max(Comparator.comparing(PageTime::date)
                        .thenComparing(time -> time.instant() != null)
                        .thenComparing(PageTime::local))
                .map(PageTime::instant)
                .orElse(null);
    }
}
