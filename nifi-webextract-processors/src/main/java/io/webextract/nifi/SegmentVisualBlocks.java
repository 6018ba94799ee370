package io.webextract.nifi;

import io.webextract.fetch.WebClient;
import io.webextract.row.Column;
import io.webextract.row.Origin;
import io.webextract.setting.Settings;
import io.webextract.sheets.LinkedSheets;
import io.webextract.visual.Block;
import io.webextract.visual.BlockPicture;
import io.webextract.visual.BlockSegmenter;
import io.webextract.visual.Segmentation;
import io.webextract.visual.Topic;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.SeeAlso;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.documentation.UseCase;
import org.apache.nifi.annotation.lifecycle.OnStopped;
import org.apache.nifi.components.AllowableValue;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.ValidationContext;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.context.PropertyContext;
import org.apache.nifi.processor.ProcessContext;
import org.jspecify.annotations.Nullable;

/** Gives the blocks that a reader sees on a page. */
@Tags({"html", "web", "segment", "layout", "vips", "blocks", "css"})
@CapabilityDescription(
        "Lays an HTML page out as a browser would, cuts it into the tree of blocks that a reader sees (VIPS), and finds the block that holds the headline and body, or the blocks of a thread's posts (VBPA). It contacts no host unless Style Sheets is set to Fetch.")
@SeeAlso({FetchWebPage.class, ExtractNews.class, ExtractForumPosts.class})
@WritesAttributes({
    @WritesAttribute(
            attribute = "block.uid",
            description = "The key for upserts: the same for this block at each fetch."),
    @WritesAttribute(attribute = "block.page.url", description = "The page's address."),
    @WritesAttribute(attribute = "block.host", description = "The page's host."),
    @WritesAttribute(attribute = "block.fetched.at", description = "The fetch time, in ISO 8601."),
    @WritesAttribute(attribute = "block.path", description = "The block's place in the tree."),
    @WritesAttribute(attribute = "block.parent.path", description = "The path of the block's parent."),
    @WritesAttribute(attribute = "block.x", description = "The block's left edge, in CSS pixels."),
    @WritesAttribute(attribute = "block.y", description = "The block's top edge."),
    @WritesAttribute(attribute = "block.width", description = "The block's width."),
    @WritesAttribute(attribute = "block.height", description = "The block's height."),
    @WritesAttribute(attribute = "block.coherence", description = "The block's degree of coherence, from 1 to 10."),
    @WritesAttribute(
            attribute = "block.role",
            description = "topic, post, header, navigation, sidebar, footer or other."),
    @WritesAttribute(
            attribute = "block.text",
            description = "The text of a leaf, topic or post block, in the Text Format."),
    @WritesAttribute(attribute = "block.image.count", description = "How many images the block holds."),
    @WritesAttribute(
            attribute = "block.center.offset.x",
            description = "How far the block's centre lies from its parent's, across."),
    @WritesAttribute(
            attribute = "block.center.offset.y",
            description = "How far the block's centre lies from its parent's, down."),
    @WritesAttribute(attribute = "block.area.share", description = "The block's area over the page's."),
    @WritesAttribute(attribute = "block.text.density", description = "The block's plain text over its area."),
    @WritesAttribute(attribute = "block.link.density", description = "The block's link text over its area."),
    @WritesAttribute(attribute = "blocks.count", description = "How many blocks the page has."),
    @WritesAttribute(
            attribute = "blocks.geometry",
            description = "styled, or estimated when the page's linked style sheets were not at hand."),
    @WritesAttribute(attribute = "blocks.topic.title", description = "The topic block's headline."),
    @WritesAttribute(
            attribute = "blocks.topic.*",
            description =
                    "The topic block's fields, named as under block. The text is the body, without the headline."),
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
        description = "See how a page is cut, and tune the thresholds",
        keywords = {"picture", "svg", "tune"},
        configuration = """
        Set "Output Content" to `Picture`, and send a page through. List the "success" queue and view the content.
        Turn a threshold and send the page again to see what moved.
        """)
public final class SegmentVisualBlocks extends PageProcessor {
    static final AllowableValue FETCH = new AllowableValue(
            "Fetch",
            "Fetch",
            "Fetches linked sheets, at most 40 and 4 MB in 10 seconds for a page, and caches them. Private addresses other than the page's own origin are refused.");

    static final PropertyDescriptor STYLE_SHEETS = new PropertyDescriptor.Builder()
            .name("Style Sheets")
            .description(
                    "Whether to fetch the style sheets that a page links. Without them the geometry is estimated from the page's structure. A sheet that fails costs only its rules.")
            .required(true)
            .allowableValues(new AllowableValue("Off", "Off", "Uses only the styles within the page."), FETCH)
            .defaultValue("Off")
            .build();

    static final Rows<Block> BLOCKS = Rows.of("block", Block.class, Block::text);

    private static final Rows<Block> TOPIC = Rows.of("blocks.topic", Block.class, Block::text);

    private volatile @Nullable WebClient client;

    public SegmentVisualBlocks() {
        super(new Form(
                List.of(
                        PageProperties.outputContent(OutputContent.values()),
                        PageProperties.outputStrategy(PageProperties.PER_PAGE),
                        PageProperties.TEXT_FORMAT),
                BlockSegmenter.THRESHOLDS,
                List.of(),
                Stream.concat(
                                Stream.of(STYLE_SHEETS),
                                HttpProperties.dependingOn(STYLE_SHEETS, FETCH.getValue()).stream())
                        .toList(),
                false));
    }

    @Override
    protected Collection<ValidationResult> customValidate(ValidationContext context) {
        return waitsForHosts(context) ? HttpProperties.validate(context) : List.of();
    }

    @Override
    Job job(ProcessContext context, Settings settings) {
        WebClient web = waitsForHosts(context) ? HttpProperties.client(context) : null;
        client = web;
        LinkedSheets sheets = new LinkedSheets(web);
        return (page, attributes, session) -> {
            Segmentation found = new BlockSegmenter(settings, sheets.of(page)).segment(page);
            return new Result<>(
                    SUCCESS,
                    BLOCKS,
                    found.blocks(),
                    out -> describe(found, Origin.of(page), out),
                    () -> BlockPicture.svg(found));
        };
    }

    @Override
    Set<String> ownAttributes() {
        Set<String> names = super.ownAttributes();
        names.addAll(TOPIC.attributeNames());
        return names;
    }

    @OnStopped
    public void closeClient() {
        WebClient web = client;
        if (web != null) {
            web.close();
        }
    }

    @Override
    boolean waitsForHosts(PropertyContext context) {
        return FETCH.getValue().equals(context.getProperty(STYLE_SHEETS).getValue());
    }

    private static void describe(Segmentation found, Origin origin, Attributes out) {
        out.put("blocks.count", found.blocks().size());
        out.put("blocks.geometry", Column.code(found.geometry()));
        Topic topic = found.topic();
        if (topic != null) {
            TOPIC.putAttributes(topic.block(), origin, out);
            out.put("blocks.topic.title", topic.title());
            out.put("blocks.topic.text", topic.text());
        }
    }
}
