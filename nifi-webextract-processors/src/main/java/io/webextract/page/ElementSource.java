package io.webextract.page;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jsoup.nodes.Attributes;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Brings back what the {@link Trimmer} postponed. */
final class ElementSource {
    static final int COMPLETE = -1;

    private static final int MOST_PASSES = 32;
    private static final int SLOT_BITS = 9;

    private final byte[] page;
    private final TagSpan tags;
    private final Charset charset;
    private final List<Postponed> postponed;
    /** The parser copies a link that a block interrupts, and the copies share these. */
    private final @Nullable Attributes[] parsed;

    private final @Nullable Postponed[] lastWithClass = new Postponed[1 << SLOT_BITS];
    private final String[] classNames = new String[1 << SLOT_BITS];

    /** A page can write a stand-in itself, and must not have one long text decoded for each. */
    private final BitSet takenTexts = new BitSet();

    private final Parser parser = Parser.htmlParser();
    private long bytesSearched;

    ElementSource(Trimmer.Trimmed trimmed, Charset charset) {
        this.charset = charset;
        page = trimmed.whole();
        tags = trimmed.spans();
        postponed = trimmed.postponed();
        parsed = new Attributes[postponed.size()];
    }

    /** The number of what the element with these attributes lacks, or {@link #COMPLETE}. */
    int lackOf(Attributes attributes) {
        int number = StandIn.numberIn(attributes);
        if (number < 0 || number >= parsed.length || takenTexts.get(number)) {
            return COMPLETE;
        }
        takenTexts.set(number, textSize(number) > 0);
        return number;
    }

    /** The value of the class attribute, or "". Most elements repeat an earlier one's, which is not decoded again. */
    String className(int lack) {
        Postponed part = postponed.get(lack);
        int length = part.classEnd() - part.classStart();
        if (length == 0) {
            return "";
        }
        int slot = slotOf(part.classStart(), length);
        Postponed last = lastWithClass[slot];
        if (last == null
                || !Arrays.equals(page, last.classStart(), last.classEnd(), page, part.classStart(), part.classEnd())) {
            String plain = References.resolvePlain(new String(page, part.classStart(), length, charset));
            classNames[slot] = plain == null ? attributes(lack).get("class") : plain;
            lastWithClass[slot] = part;
        }
        return classNames[slot];
    }

    private int slotOf(int start, int length) {
        int sample = length << 24 ^ page[start] << 16 ^ page[start + length / 2] << 8 ^ page[start + length - 1];
        return (sample * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
    }

    /** A postponed attribute's value, or "". One of more bytes than {@code longest} may be given as "". */
    String attribute(int lack, String name, int longest) {
        Postponed part = postponed.get(lack);
        if (maySearch(part)) {
            String plain = tags.findAttribute(part.attributes(), name) && tags.valueSize() <= longest
                    ? References.resolvePlain(tags.rawValue(charset))
                    : "";
            if (plain != null) {
                return plain;
            }
        }
        return attributes(lack).get(name);
    }

    boolean hasAttribute(int lack, String name) {
        Postponed part = postponed.get(lack);
        return maySearch(part)
                ? tags.findAttribute(part.attributes(), name)
                : attributes(lack).hasKey(name);
    }

    boolean hasHref(int lack) {
        return postponed.get(lack).hasHref();
    }

    /** A search costs the tag's length each time and a parse only once, so a page that is asked often is parsed. */
    private boolean maySearch(Postponed part) {
        bytesSearched += part.text() - part.attributes();
        return bytesSearched <= (long) MOST_PASSES * page.length;
    }

    /** A Bloom filter of the postponed attributes' names. */
    long names(int lack) {
        return postponed.get(lack).names();
    }

    /** The postponed text of a style sheet or of JSON-LD, or "". */
    String text(int lack) {
        return new String(page, postponed.get(lack).text(), textSize(lack), charset);
    }

    int textSize(int lack) {
        return postponed.get(lack).end() - postponed.get(lack).text();
    }

    /** Makes the element what a parse of the whole page would have made it. */
    void complete(Element element, int lack) {
        element.clearAttributes();
        if (postponed.get(lack).names() != 0) {
            element.attributes().addAll(attributes(lack));
        }
        String text = text(lack);
        if (!text.isEmpty()) {
            element.appendChild(new DataNode(text));
        }
    }

    private Attributes attributes(int lack) {
        Attributes attributes = parsed[lack];
        if (attributes == null) {
            Postponed part = postponed.get(lack);
            attributes = parser.parseAttributes(
                    new String(page, part.attributes(), part.text() - part.attributes(), charset));
            parsed[lack] = attributes;
        }
        return attributes;
    }
}
