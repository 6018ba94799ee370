package io.webextract.nifi;

import io.webextract.news.Article;
import io.webextract.news.NewsExtractor;
import io.webextract.nifi.SiteProperty.BySite;
import io.webextract.page.CssSelector;
import io.webextract.setting.FieldSelectors;
import io.webextract.setting.Settings;
import java.util.List;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.MultiProcessorUseCase;
import org.apache.nifi.annotation.documentation.ProcessorConfiguration;
import org.apache.nifi.annotation.documentation.SeeAlso;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.documentation.UseCase;
import org.apache.nifi.processor.ProcessContext;

/** Gives the article on a page. */
@Tags({"html", "web", "news", "article", "extract", "text", "chinese"})
@CapabilityDescription(
        "Extracts the title, time, source, authors and body of the article on an HTML page, in any language and with no rules for the site. Index pages, forum threads, login walls and script-only shells go to failure with the reason. It contacts no host.")
@SeeAlso({FetchWebPage.class, ExtractArticleLinks.class, ExtractForumPosts.class, SegmentVisualBlocks.class})
@WritesAttributes({
    @WritesAttribute(
            attribute = "news.uid",
            description = "The key for upserts: the same for this article at each fetch."),
    @WritesAttribute(attribute = "news.page.url", description = "The page's address."),
    @WritesAttribute(attribute = "news.host", description = "The page's host."),
    @WritesAttribute(attribute = "news.fetched.at", description = "The fetch time, in ISO 8601."),
    @WritesAttribute(attribute = "news.title", description = "The headline that the reader sees."),
    @WritesAttribute(
            attribute = "news.published",
            description = "The time of publication, in ISO 8601, exactly as precise as the page."),
    @WritesAttribute(
            attribute = "news.published.at",
            description = "The time as an instant, when both time and zone are known."),
    @WritesAttribute(
            attribute = "news.published.from",
            description = "Where the day was found: json_ld, meta, address, attribute, text or selector."),
    @WritesAttribute(
            attribute = "news.modified",
            description = "The time of the last update, in ISO 8601, exactly as precise as the page."),
    @WritesAttribute(attribute = "news.source", description = "The outlet credited as the source (来源)."),
    @WritesAttribute(attribute = "news.authors", description = "The names in the byline, separated by semicolons."),
    @WritesAttribute(attribute = "news.text", description = "The body, in the Text Format."),
    @WritesAttribute(attribute = "news.description", description = "The page's own summary."),
    @WritesAttribute(attribute = "news.site.name", description = "The site's name."),
    @WritesAttribute(attribute = "news.language", description = "The page's language tag."),
    @WritesAttribute(attribute = "news.image.url", description = "The lead picture's address."),
    @WritesAttribute(attribute = "news.canonical.url", description = "The address that the page names as its own."),
    @WritesAttribute(attribute = "news.next.url", description = "The next page of an article that runs over several."),
    @WritesAttribute(
            attribute = "news.confidence",
            description = "From 0 to 1: how likely it is that the body is the page's main text."),
    @WritesAttribute(attribute = "mime.type", description = "The content's type, unless it is Unchanged."),
    @WritesAttribute(attribute = "record.count", description = "How many records the content holds."),
    @WritesAttribute(
            attribute = "webextract.omitted",
            description = "The attributes left out for their length, separated by commas."),
    @WritesAttribute(attribute = "webextract.charset", description = "The charset that the page was read in."),
    @WritesAttribute(
            attribute = "webextract.charset.source",
            description = "How it was known: set, declared or guessed."),
    @WritesAttribute(attribute = "webextract.error", description = "On failure: a code, such as not_html."),
    @WritesAttribute(attribute = "webextract.error.message", description = "On failure: the reason, in a sentence.")
})
@UseCase(
        description = "Turn a fetched article into Markdown",
        keywords = {"markdown", "text", "llm"},
        configuration = """
        Set "Output Content" to `Text Only` and "Text Format" to `Markdown`.
        The content is the body, and the headline is in the attribute `news.title`.
        """)
@UseCase(
        description = "Correct one site's articles without changing the others",
        keywords = {"selector", "override"},
        configuration = """
        Upstream, put a CSS selector in an attribute such as `site.body` for that site's pages alone.
        Set "Body Selector" to `${site.body}`. Pages without the attribute are extracted as before.
        """)
@MultiProcessorUseCase(
        description = "Store articles in a database, once each",
        keywords = {"database", "upsert", "sql"},
        notes = "The template pages-to-database.json is this flow, and templates/sql has the table.",
        configurations = {
            @ProcessorConfiguration(
                    processorClass = FetchWebPage.class,
                    configuration = "Connect \"success\" to ExtractNews."),
            @ProcessorConfiguration(
                    processorClass = ExtractNews.class,
                    configuration = "Needs no property. Connect \"success\" to PutDatabaseRecord."),
            @ProcessorConfiguration(
                    processorClassName = "org.apache.nifi.processors.standard.PutDatabaseRecord",
                    configuration = """
            Give it a JsonTreeReader. Set "Statement Type" to `UPSERT`, "Update Keys" to `uid`, the table to \
            `articles`, and "Database Type" to `PostgreSQL`, which also suits SQLite.
            """)
        })
public final class ExtractNews extends PageProcessor {
    static final SiteProperty<CssSelector> TITLE_SELECTOR = selector("Title Selector", "headline");
    static final SiteProperty<CssSelector> TIME_SELECTOR = selector("Time Selector", "time of publication");
    static final SiteProperty<CssSelector> SOURCE_SELECTOR = selector("Source Selector", "source");
    static final SiteProperty<CssSelector> AUTHOR_SELECTOR = selector("Author Selector", "authors");
    static final SiteProperty<CssSelector> BODY_SELECTOR = selector("Body Selector", "body");

    static final Rows<Article> ARTICLES = Rows.of("news", Article.class, Article::text);

    public ExtractNews() {
        super(new Form(
                List.of(PageProperties.OUTPUT_CONTENT, PageProperties.TEXT_FORMAT),
                NewsExtractor.THRESHOLDS,
                List.of(TITLE_SELECTOR, TIME_SELECTOR, SOURCE_SELECTOR, AUTHOR_SELECTOR, BODY_SELECTOR),
                List.of(),
                false));
    }

    @Override
    Job job(ProcessContext context, Settings settings) {
        NewsExtractor news = new NewsExtractor(settings);
        BySite<CssSelector> title = TITLE_SELECTOR.in(context);
        BySite<CssSelector> time = TIME_SELECTOR.in(context);
        BySite<CssSelector> source = SOURCE_SELECTOR.in(context);
        BySite<CssSelector> author = AUTHOR_SELECTOR.in(context);
        BySite<CssSelector> body = BODY_SELECTOR.in(context);
        return (page, attributes, session) -> {
            FieldSelectors selectors = new FieldSelectors(
                    title.of(attributes),
                    time.of(attributes),
                    source.of(attributes),
                    author.of(attributes),
                    body.of(attributes));
            return new Result<>(SUCCESS, ARTICLES, List.of(news.extract(page, selectors)), none -> {});
        };
    }

    private static SiteProperty<CssSelector> selector(String name, String field) {
        return SiteProperty.of(
                name,
                "A CSS selector for the " + field + ". Where it matches, it overrides the method.",
                CssSelector::parse);
    }
}
