package io.webextract.page;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MimeTypes;
import org.apache.tika.parser.ParseContext;
import org.jspecify.annotations.Nullable;

/** Tells a page from what is not one, and names the latter. */
final class ContentCheck {
    enum Form {
        HTML,
        MHTML,
        /** RSS, Atom or a sitemap. */
        FEED
    }

    private static final int HEAD_BYTES = 8192;
    private static final int ROOT_BYTES = 2048;
    private static final int FEW_LOST = 16;
    private static final String REROUTE = "Route it elsewhere by its MIME type.";
    private static final Set<String> FEED_ROOTS = Set.of("rss", "feed", "rdf:rdf", "urlset", "sitemapindex");
    private static final Pattern TAG = Pattern.compile("<(?:[a-zA-Z][\\w:-]*+[\\s>/]|/[a-zA-Z]|!)");
    private static final Pattern JSON = Pattern.compile("\\{\\s*+[\"}]|\\[\\s*+(?:[\\[{\"\\]]|-?[\\d.]++\\s*+,)");
    private static final Pattern ROOT = Pattern.compile("(?s)(?:\\s++|<\\?.*?>|<!--.*?-->|<![^>]*+>)*+<([\\w:]++)");

    private static final Pattern XML_ENCODING = Pattern.compile("<\\?xml[^>]*encoding=[\"']([\\w-]+)");

    private ContentCheck() {}

    static Form formOf(byte[] bytes) {
        int start = 0;
        while (start < bytes.length && isPadding(bytes[start])) {
            start++;
        }
        if (start == bytes.length) {
            throw new Refusal(Reason.EMPTY, "The content is empty. Check the step that fetched or read it.");
        }
        return bytes[start] == '<' ? byRoot(bytes, start) : identify(bytes, start);
    }

    /** A feed's Content-Type. Where the header names no charset, the XML declaration does, which Tika does not read. */
    static @Nullable String feedType(byte[] bytes, @Nullable String header) {
        Matcher declared = XML_ENCODING.matcher(ascii(bytes, 0, ROOT_BYTES));
        boolean hasCharset = header != null && header.toLowerCase(Locale.ROOT).contains("charset");
        return hasCharset || !declared.find() ? header : "text/xml; charset=" + declared.group(1);
    }

    /** Markup read in the wrong width has NUL between its letters, or no tags at all. */
    static void requireTags(String text, Charset charset) {
        int tag = text.indexOf('<');
        if (tag < 0 || (text.startsWith("\0", tag + 1) && text.startsWith("\0", tag + 3))) {
            throw notHtml(
                    "garbled text when read as " + charset,
                    "If it is UTF-16 with no byte order mark, name its charset: UTF-16LE or UTF-16BE.");
        }
    }

    /** A wrong label turns most of a Chinese or Russian text into U+FFFD. A few such marks leave it readable. */
    static void requireLegible(String markup, Page page) {
        if (markup.indexOf('\ufffd') < 0) {
            return;
        }
        long lost = IntStream.range(0, page.runs().count())
                .filter(run -> !page.isHidden(page.runs().owner(run)))
                .flatMap(run -> page.runs().raw(run).chars())
                .filter(c -> c == '\ufffd')
                .count();
        if (lost > FEW_LOST && lost > page.textLength(0) / 3) {
            throw notHtml("garbled text when read as " + page.charset(), "Name the page's real charset.");
        }
    }

    private static Form byRoot(byte[] bytes, int start) {
        Matcher root = ROOT.matcher(ascii(bytes, start, ROOT_BYTES));
        String name = root.lookingAt() ? root.group(1).toLowerCase(Locale.ROOT) : "";
        if (name.equals("svg")
                && ascii(bytes, Math.max(0, bytes.length - 64), 64)
                        .stripTrailing()
                        .endsWith("</svg>")) {
            throw notHtml("an image (image/svg+xml)", REROUTE);
        }
        return FEED_ROOTS.contains(name) ? Form.FEED : Form.HTML;
    }

    /** Enough to read markup by, in any charset. */
    private static String ascii(byte[] bytes, int start, int most) {
        return new String(bytes, start, Math.min(bytes.length - start, most), StandardCharsets.ISO_8859_1)
                .replace("\0", "");
    }

    /** White space, or a byte of a byte order mark or of UTF-16's ASCII. */
    private static boolean isPadding(byte b) {
        return switch (b & 0xff) {
            case 0, ' ', '\t', '\n', '\r', '\f', 0xef, 0xbb, 0xbf, 0xfe, 0xff -> true;
            default -> false;
        };
    }

    private static Form identify(byte[] bytes, int start) {
        String head = ascii(bytes, start, HEAD_BYTES);
        if (JSON.matcher(head).lookingAt()) {
            throw notHtml("JSON", "Fetch the page's own address, or take the HTML out of the JSON first.");
        }
        String type = magicType(bytes);
        if (type.startsWith("multipart/") || type.startsWith("message/")) {
            return Form.MHTML;
        }
        if (type.contains("zip") || type.contains("compress")) {
            throw notHtml("a compressed file (" + type + ")", "Unpack it first, as CompressContent does.");
        }
        if (type.startsWith("image/")) {
            throw notHtml("an image (" + type + ")", REROUTE);
        }
        if (type.endsWith("/pdf")) {
            throw notHtml("a PDF document", REROUTE);
        }
        boolean isText = type.startsWith("text/") || type.contains("html");
        if (isText && TAG.matcher(head).find()) {
            return Form.HTML;
        }
        throw notHtml(isText ? "text with no tags" : "binary data (" + type + ")", "Check what was fetched.");
    }

    private static Refusal notHtml(String what, String advice) {
        return new Refusal(Reason.NOT_HTML, "The content looks like " + what + ", not HTML. " + advice);
    }

    private static String magicType(byte[] bytes) {
        try (TikaInputStream in = TikaInputStream.get(bytes)) {
            return MimeTypes.getDefaultMimeTypes()
                    .detect(in, new Metadata(), new ParseContext())
                    .toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
