package io.webextract.nifi;

import io.webextract.fields.NextPage;
import io.webextract.links.Link;
import io.webextract.links.LinkExtractor;
import io.webextract.setting.Settings;
import java.util.List;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.SeeAlso;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.documentation.UseCase;
import org.apache.nifi.processor.ProcessContext;

/** Gives the stories that a page lists. */
@Tags({"html", "web", "news", "links", "rss", "atom", "sitemap", "crawl"})
@CapabilityDescription(
        "Extracts the addresses and headlines of the stories on a section or front page, without menus, tags or adverts. It also reads RSS, Atom and sitemaps. It contacts no host.")
@SeeAlso({FetchWebPage.class, ExtractNews.class})
@WritesAttributes({
    @WritesAttribute(
            attribute = "link.uid",
            description = "The key for upserts: the same for this address at each fetch."),
    @WritesAttribute(attribute = "link.page.url", description = "The page's address."),
    @WritesAttribute(attribute = "link.host", description = "The page's host."),
    @WritesAttribute(attribute = "link.fetched.at", description = "The fetch time, in ISO 8601."),
    @WritesAttribute(attribute = "link.url", description = "The story's address."),
    @WritesAttribute(attribute = "link.title", description = "The story's headline."),
    @WritesAttribute(
            attribute = "link.published",
            description = "The story's time, in ISO 8601, exactly as precise as the page."),
    @WritesAttribute(
            attribute = "link.sitemap",
            description = "Whether the address is a further sitemap, to fetch and send here again."),
    @WritesAttribute(attribute = "links.count", description = "How many links the page has."),
    @WritesAttribute(attribute = "links.next.url", description = "The section's next page."),
    @WritesAttribute(
            attribute = "fragment.identifier",
            description = "Shared by a page's FlowFiles, when each holds one record."),
    @WritesAttribute(attribute = "fragment.index", description = "The record's place on its page, from 0."),
    @WritesAttribute(attribute = "fragment.count", description = "How many records the page gave."),
    @WritesAttribute(attribute = "segment.original.filename", description = "The input's filename."),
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
        description = "List the stories on a section page",
        keywords = {"section", "front page", "feed"},
        configuration = """
        Send it a fetched page, feed or sitemap. Each FlowFile on "success" has one story's address in `link.url`.
        The page's own address must be known, as it is behind FetchWebPage, or relative links cannot be resolved.
        """)
public final class ExtractArticleLinks extends PageProcessor {
    static final Rows<Link> LINKS = Rows.of("link", Link.class, Link::url);

    public ExtractArticleLinks() {
        super(new Form(
                List.of(PageProperties.OUTPUT_CONTENT, PageProperties.OUTPUT_STRATEGY),
                LinkExtractor.THRESHOLDS,
                List.of(),
                List.of(),
                true));
    }

    @Override
    Job job(ProcessContext context, Settings settings) {
        LinkExtractor extractor = new LinkExtractor(settings);
        return (page, attributes, session) -> {
            List<Link> links = extractor.extract(page);
            return new Result<>(SUCCESS, LINKS, links, out -> {
                out.put("links.count", links.size());
                out.put("links.next.url", page.isFeed() ? null : NextPage.of(page));
            });
        };
    }
}
