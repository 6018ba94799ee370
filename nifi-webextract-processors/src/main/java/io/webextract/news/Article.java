package io.webextract.news;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One article. What the page lacks is null, or an empty list. */
public record Article(
        String uid,
        @Nullable String title,
        @Nullable String published,
        @Nullable Instant publishedAt,
        @Nullable String publishedFrom,
        @Nullable String modified,
        @Nullable String source,
        List<String> authors,
        String text,
        @Nullable String description,
        @Nullable String siteName,
        @Nullable String language,
        @Nullable String imageUrl,
        @Nullable String canonicalUrl,
        @Nullable String nextUrl,
        double confidence) {}
