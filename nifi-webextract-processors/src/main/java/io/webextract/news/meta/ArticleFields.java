package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.StructuredData;
import io.webextract.model.Models;
import io.webextract.page.Page;
import io.webextract.setting.FieldSelectors;
import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;
import io.webextract.time.PageTime;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An article's fields other than its body. What the page lacks is null, or an empty list. */
public record ArticleFields(
        @Nullable Headline headline,
        @Nullable String published,
        @Nullable Instant publishedAt,
        @Nullable String publishedFrom,
        @Nullable String modified,
        @Nullable String source,
        List<String> authors,
        @Nullable String description,
        @Nullable String siteName,
        @Nullable String language,
        @Nullable String imageUrl,
        @Nullable String canonicalUrl) {

    public static final Threshold DATE_CERTAINTY = new Threshold(
            "Date Certainty",
            "date-certainty",
            "How likely a date must be to be the article's own. Raise it if undated pages get a date; lower it if dates"
                    + " that stand far from the headline are missed.",
            0.1,
            0,
            1);
    public static final Threshold AUTHOR_CERTAINTY = new Threshold(
            "Author Certainty",
            "author-certainty",
            "How likely a name must be to be the author's. Raise it if unsigned pages get an author; lower it if names"
                    + " with no label are missed.",
            0.2,
            0,
            1);
    public static final List<Threshold> THRESHOLDS = List.of(DATE_CERTAINTY, AUTHOR_CERTAINTY);

    /** Reads the fields of a story. A selector overrides the method where it matches something of use. */
    public static ArticleFields of(Outline bare, FieldSelectors selectors, Settings settings) {
        Page page = bare.page();
        boolean paperOnly = settings.paperOnly();
        Models models = settings.models();
        Headline headline = Selected.headline(page, selectors.title());
        if (headline == null) {
            headline = paperOnly ? PaperMethod.headline(bare) : Headlines.find(bare, models);
        }
        Outline story = bare.with(headline);
        Publication times = paperOnly
                ? new Publication(null, null, null).with(PaperMethod.published(story), "text")
                : Publication.find(story, models, settings.get(DATE_CERTAINTY));
        times = times.with(Selected.time(story, selectors.time()), "selector");
        String source = Selected.source(page, selectors.source());
        if (source == null) {
            source = paperOnly ? PaperMethod.source(story) : Sources.find(story);
        }
        List<String> authors = Selected.authors(page, selectors.authors());
        if (authors.isEmpty()) {
            authors = paperOnly
                    ? CreditLines.authors(story)
                    : Authors.find(story, models, settings.get(AUTHOR_CERTAINTY), source);
        }
        return of(story, times, source, authors);
    }

    private static ArticleFields of(Outline story, Publication times, @Nullable String source, List<String> authors) {
        Page page = story.page();
        StructuredData data = story.data();
        PageTime published = times.published();
        PageTime modified = times.modified();
        String canonical = page.head().link("canonical");
        return new ArticleFields(
                story.headline(),
                published == null ? null : published.iso(),
                published == null ? null : published.instant(),
                times.from(),
                modified == null ? null : modified.iso(),
                source,
                List.copyOf(authors),
                data.description(),
                SiteName.of(story),
                story.language(),
                page.resolve(data.image()),
                page.resolve(canonical != null ? canonical : data.meta("og:url")));
    }

    public @Nullable String title() {
        return headline == null ? null : headline.text();
    }
}
