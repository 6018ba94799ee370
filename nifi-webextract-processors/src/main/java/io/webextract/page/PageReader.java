package io.webextract.page;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.parser.Tag;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into a {@link Page}, or refuses them. Safe to share between threads.
 *
 * @param maxBytes larger input is refused
 * @param acceptsFeeds whether RSS, Atom and sitemaps are read or refused
 */
public record PageReader(long maxBytes, boolean acceptsFeeds) {
    public static final int DEFAULT_MAX_BYTES = 16 << 20;
    public static final int MAX_ELEMENTS = 600_000;
    public static final int MAX_ATTRIBUTES = 2_000_000;

    /** The parser reopens up to twelve formatting elements for a tag, so fewer tags than this cannot pass the limit. */
    private static final int SAFE_TAGS = MAX_ELEMENTS / 16;

    public static PageReader standard() {
        return new PageReader(DEFAULT_MAX_BYTES, false);
    }

    public PageReader acceptingFeeds() {
        return new PageReader(maxBytes, true);
    }

    /** Refuses an input by its size alone, so that callers need not read it first. */
    public void checkSize(long bytes) {
        if (bytes > maxBytes) {
            throw new Refusal(
                    Reason.TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "The page is over the limit of %,d bytes. Raise the maximum page size to read it.",
                            maxBytes));
        }
    }

    /** Reads a page that is already text and has no address. */
    public Page read(String html) {
        return read(PageInput.of(html));
    }

    public Page read(PageInput input) {
        checkSize(input.bytes().length);
        return switch (ContentCheck.formOf(input.bytes())) {
            case HTML -> readHtml(input, Unpacked.plain(input));
            case MHTML -> readHtml(input, Unpacked.fromMhtml(input.bytes()));
            case FEED -> readFeed(input);
        };
    }

    private static Page readHtml(PageInput input, Unpacked source) {
        Trimmer.Trimmed trimmed = Trimmer.trim(source.html());
        Decoded html = decode(trimmed.bytes(), source.contentType(), input.charset());
        Charset charset = html.charset();
        var provenance = new Provenance(charset, html.source(), false, source.url(), source.sheets());
        if (!Trimmer.suits(charset)) {
            trimmed = Trimmer.trim(Decoded.as(charset, source.html()).text().getBytes(StandardCharsets.UTF_8));
            html = Decoded.as(StandardCharsets.UTF_8, trimmed.bytes());
        }
        ContentCheck.requireTags(html.text(), charset);
        Parser parser = Parser.htmlParser();
        String type = source.contentType();
        if (html.text().startsWith("<?xml", html.text().indexOf('<')) || (type != null && type.contains("xhtml"))) {
            parser.tagSet().onNewTag(tag -> tag.set(Tag.SelfClose));
        }
        var tree = new Tree(
                parse(parser, html.text(), trimmed.widestTag()),
                new ElementSource(trimmed, html.charset()),
                Math.min(trimmed.tags() + 16, MAX_ELEMENTS));
        Page page = new Page(input, provenance, tree);
        ContentCheck.requireLegible(html.text(), page);
        return page;
    }

    private Page readFeed(PageInput input) {
        if (!acceptsFeeds) {
            throw new Refusal(
                    Reason.NOT_HTML,
                    "The content is a feed or a sitemap, not a page. Extract its links, then fetch those pages.");
        }
        Decoded xml = decode(input.bytes(), ContentCheck.feedType(input.bytes(), input.contentType()), input.charset());
        Document document = parse(Parser.xmlParser(), xml.text(), 0);
        if (document.childrenSize() == 0) {
            throw new Refusal(Reason.NOT_HTML, "The content looks like a feed that was cut short. Fetch it again.");
        }
        var tree = new Tree(document, new ElementSource(Trimmer.Trimmed.NOTHING, xml.charset()), 256);
        return new Page(input, new Provenance(xml.charset(), xml.source(), true, null, Map.of()), tree);
    }

    private static Decoded decode(byte[] bytes, @Nullable String contentType, @Nullable Charset charset) {
        return charset == null ? Decoded.of(bytes, contentType) : Decoded.as(charset, bytes);
    }

    private static Document parse(Parser parser, String text, int widestTag) {
        int tags = mostTags(text);
        boolean isSafe = tags < SAFE_TAGS && 2L * tags * widestTag < MAX_ATTRIBUTES;
        return isSafe ? parser.parseInput(text, "") : parseCounting(parser, text);
    }

    private static int mostTags(String text) {
        if (text.length() / "<p>".length() < SAFE_TAGS) {
            return text.length() / "<p>".length();
        }
        int tags = 0;
        for (int at = text.indexOf('<'); at >= 0 && tags < SAFE_TAGS; at = text.indexOf('<', at + 1)) {
            tags++;
        }
        return tags;
    }

    /** Slower than a plain parse, but stops before the tree outgrows the heap. */
    private static Document parseCounting(Parser parser, String text) {
        try (StreamParser stream = new StreamParser(parser).parse(text, "")) {
            int elements = 0;
            int attributes = 0;
            for (Iterator<Element> each = stream.iterator(); each.hasNext(); ) {
                attributes += each.next().attributesSize();
                if (++elements > MAX_ELEMENTS || attributes > MAX_ATTRIBUTES) {
                    throw new Refusal(
                            Reason.TOO_COMPLEX,
                            String.format(
                                    Locale.ROOT,
                                    "The page has more than %,d elements or %,d attributes.",
                                    MAX_ELEMENTS,
                                    MAX_ATTRIBUTES));
                }
            }
            return stream.document();
        }
    }
}
