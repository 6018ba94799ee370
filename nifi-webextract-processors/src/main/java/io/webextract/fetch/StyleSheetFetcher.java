package io.webextract.fetch;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import java.time.Duration;
import java.util.Optional;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Fetches the style sheets that pages link, and keeps them for the next page of the same site. A sheet may come from
 * any public host, or from the page's own origin whatever its address. Safe to share.
 */
public final class StyleSheetFetcher {
    private static final int MAX_REDIRECTS = 5;
    private static final long CACHE_BYTES = 32L << 20;
    private static final int ENTRY_BYTES = 512;
    private static final Duration KEEP_SHEET = Duration.ofHours(1);
    private static final Duration KEEP_FAILURE = Duration.ofMinutes(5);
    private static final Headers HEADERS = Headers.of("Accept", "text/css, */*;q=0.1");

    private final WebClient client;
    private final Limits limits;
    private final Cache<Key, Optional<Fetched>> cache = Caffeine.newBuilder()
            .maximumWeight(CACHE_BYTES)
            .<Key, Optional<Fetched>>weigher((key, sheet) -> ENTRY_BYTES + key.length() + size(sheet))
            .expireAfter(Expiry.<Key, Optional<Fetched>>writing(
                    (key, sheet) -> sheet.isPresent() ? KEEP_SHEET : KEEP_FAILURE))
            .build();

    /** What all the sheets of one page may cost together. Cached sheets count too, except in time. */
    public record Limits(int sheets, int bytes, Duration time) {
        public static final Limits DEFAULT = new Limits(40, 4 << 20, Duration.ofSeconds(10));
    }

    /** The origin is part of the key because it decides which private address a sheet may have come from. */
    private record Key(@Nullable HttpUrl origin, HttpUrl url) {
        int length() {
            return url.toString().length();
        }
    }

    public StyleSheetFetcher(WebClient client, Limits limits) {
        this.client = client;
        this.limits = limits;
    }

    /** Starts the budget of one page, whose address may be unknown. */
    public Visit forPage(@Nullable String pageUrl) {
        HttpUrl page = pageUrl == null ? null : HttpUrl.parse(pageUrl);
        return new Visit(page == null ? null : origin(page));
    }

    private static HttpUrl origin(HttpUrl url) {
        return Answer.bare(url).newBuilder().encodedPath("/").query(null).build();
    }

    private static int size(Optional<Fetched> sheet) {
        return sheet.map(found -> found.body().length).orElse(0);
    }

    /** The sheets of one page, for one thread. */
    public final class Visit {
        private final @Nullable HttpUrl origin;
        private int sheetsLeft = limits.sheets();
        private int bytesLeft = limits.bytes();
        private Duration timeLeft = limits.time();

        private Visit(@Nullable HttpUrl origin) {
            this.origin = origin;
        }

        /** The sheet at an absolute address; empty if it is refused, fails, is no style sheet or is past a limit. */
        public Optional<Fetched> get(String address) {
            HttpUrl url = HttpUrl.parse(address);
            if (url == null || sheetsLeft == 0) {
                return Optional.empty();
            }
            sheetsLeft--;
            Optional<Fetched> sheet = cachedOrFetched(new Key(origin, Answer.bare(url)));
            if (size(sheet) > bytesLeft) {
                return Optional.empty();
            }
            bytesLeft -= size(sheet);
            return sheet;
        }

        private Optional<Fetched> cachedOrFetched(Key key) {
            Optional<Optional<Fetched>> cached = Optional.ofNullable(cache.getIfPresent(key));
            if (cached.isPresent() || !timeLeft.isPositive()) {
                return cached.flatMap(sheet -> sheet);
            }
            boolean fairChance = timeLeft.compareTo(limits.time().dividedBy(2)) > 0;
            Optional<Fetched> sheet;
            try {
                Fetched fetched = Redirects.follow(key.url(), Scope.publicWeb(), MAX_REDIRECTS, this::request)
                        .whole();
                sheet = Optional.of(fetched).filter(StyleSheetFetcher::mayBeCss);
            } catch (FetchException e) {
                sheet = Optional.empty();
                if (e.fault() == Fault.TIMEOUT && !fairChance) {
                    return sheet;
                }
            }
            cache.put(key, sheet);
            return sheet;
        }

        private Answer request(HttpUrl url) throws FetchException {
            AddressRange furthest = origin(url).equals(origin) ? Scope.furthestWhenNamed(url) : AddressRange.PUBLIC;
            long start = System.nanoTime();
            try {
                return client.get(url, furthest, HEADERS, limits.bytes(), timeLeft);
            } finally {
                timeLeft = timeLeft.minusNanos(System.nanoTime() - start);
            }
        }
    }

    /** Sites answer a missing sheet with a page, and mislabel real ones in many other ways. */
    private static boolean mayBeCss(Fetched sheet) {
        String type = sheet.contentType();
        return type == null || !type.regionMatches(true, 0, "text/html", 0, "text/html".length());
    }
}
