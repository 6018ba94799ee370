package io.webextract.fields;

import io.webextract.page.Chars;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;

/**
 * Keys for upserts: 32 hexadecimal digits that are the same at each fetch of a thing and differ between things. Where
 * the two aims conflict, the second wins, since a shared key loses a row and a changed one only repeats it.
 */
public final class Uid {
    private static final int BYTES = 16;

    /** Only ever cloned, since looking up a provider costs more than the hash. */
    private static final MessageDigest BLANK_DIGEST = newDigest();

    private Uid() {}

    /** An article or any other single page. Each page of a long article has its own. */
    public static String ofPage(Page page) {
        String url = page.url();
        if (url == null) {
            return ofContent(page);
        }
        Address own = Address.split(url);
        Address canonical = url.equals(page.head().link("canonical")) ? null : Address.canonical(page);
        return hash((canonical != null && Canonical.namesTheSamePage(own, canonical) ? canonical : own).key());
    }

    /** The page that a link leads to. */
    public static String ofAddress(String url) {
        Address address = Address.parse(url);
        return hash(address == null ? url : address.key());
    }

    /** The thread that this page is part of; equal to {@link #ofThreadAddress} for a board's link to it. */
    public static String ofThread(Page page) {
        String url = page.url();
        if (url == null) {
            return ofContent(page);
        }
        Address own = Address.split(url);
        String key = ThreadKey.byId(own);
        Address canonical = key == null ? Address.canonical(page) : null;
        if (canonical != null && !canonical.equals(own) && canonical.site().equals(own.site())) {
            // A link to one post often says nothing of its thread.
            key = ThreadKey.byId(canonical);
        }
        return hash(key == null ? ThreadKey.byPath(own) : key);
    }

    /** The thread that a link leads to, whichever of its pages that is. */
    public static String ofThreadAddress(String url) {
        Address address = Address.parse(url);
        return hash(address == null ? url : ThreadKey.of(address));
    }

    /** A part of something, such as a post of a thread, told from the other parts by the keys. */
    public static String ofPart(String parentUid, String... keys) {
        var joined = new StringBuilder(parentUid);
        for (String key : keys) {
            joined.append(' ').append(key.length()).append(':').append(key);
        }
        return hash(joined.toString());
    }

    /** What the page shows and links to, so that saving it again in another charset or layout changes nothing. */
    private static String ofContent(Page page) {
        var content = new StringBuilder(Objects.requireNonNullElse(page.head().title(), ""));
        for (int run = 0; run < page.runs().count(); run++) {
            char[] text = page.runs().raw(run).toCharArray();
            int length = 0;
            for (char character : text) {
                text[length] = character;
                length += Chars.isSpace(character) || character == '\ufeff' ? 0 : 1;
            }
            content.append(text, 0, length);
        }
        for (int e = 0; e < page.size(); e++) {
            if (page.link(e) == e || page.tag(e) == HtmlTag.IMG) {
                content.append(' ')
                        .append(page.attr(e, page.link(e) == e ? "href" : "src").strip());
            }
        }
        return hash(content.toString());
    }

    private static String hash(String key) {
        MessageDigest digest;
        try {
            digest = (MessageDigest) BLANK_DIGEST.clone();
        } catch (CloneNotSupportedException e) {
            digest = newDigest();
        }
        return HexFormat.of().formatHex(digest.digest(key.getBytes(StandardCharsets.UTF_8)), 0, BYTES);
    }

    private static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
