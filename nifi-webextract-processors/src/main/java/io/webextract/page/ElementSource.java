package io.webextract.page;

import java.nio.charset.Charset;
import java.util.List;
import org.jsoup.nodes.Attributes;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Has jsoup parse what the {@link Trimmer} postponed, for the few elements that a stage asks about. */
final class ElementSource {
    static final int COMPLETE = -1;

    private static final int LONGEST_SEARCHED = 512;

    private final byte[] page;
    private final Charset charset;
    private final List<Postponed> postponed;
    /** The parser copies a link that a block interrupts, and the copies share these. */
    private final @Nullable Attributes[] parsed;

    private final Parser parser = Parser.htmlParser();

    ElementSource(byte[] page, Charset charset, List<Postponed> postponed) {
        this.page = page;
        this.charset = charset;
        this.postponed = postponed;
        parsed = new Attributes[postponed.size()];
    }

    /** The number of what the element with these attributes lacks, or {@link #COMPLETE}. */
    int lackOf(Attributes attributes) {
        String mark = attributes.get(Postponed.MARK);
        int number = 0;
        for (int i = 0; i < mark.length() && number < parsed.length; i++) {
            int digit = mark.charAt(i) - '0';
            number = digit >= 0 && digit <= 9 ? 10 * number + digit : parsed.length;
        }
        return mark.isEmpty() || number >= parsed.length ? COMPLETE : number;
    }

    /** A postponed attribute's value, or "". */
    String attribute(int lack, String name) {
        return mayHave(lack, name) ? attributes(lack).get(name) : "";
    }

    boolean hasAttribute(int lack, String name) {
        return mayHave(lack, name) && attributes(lack).hasKey(name);
    }

    /** A Bloom filter of the postponed attributes' names. */
    long names(int lack) {
        return postponed.get(lack).names();
    }

    /** A look at a short tag's bytes spares a parse where the filter errs. */
    private boolean mayHave(int lack, String name) {
        Postponed part = postponed.get(lack);
        if (!part.mayHave(name)) {
            return false;
        }
        if (parsed[lack] != null || name.charAt(0) >= 0x80 || part.text() - part.attributes() > LONGEST_SEARCHED) {
            return true;
        }
        int first = name.charAt(0) | 0x20;
        for (int at = part.attributes(); at + name.length() <= part.text(); at++) {
            if ((page[at] | 0x20) == first && startsWith(at, name)) {
                return true;
            }
        }
        return false;
    }

    /** Errs towards yes, and leaves names beyond ASCII to the parser. */
    private boolean startsWith(int at, String name) {
        for (int i = 1; i < name.length() && name.charAt(i) < 0x80; i++) {
            if ((page[at + i] | 0x20) != (name.charAt(i) | 0x20)) {
                return false;
            }
        }
        return true;
    }

    /** The postponed text of a style sheet or of JSON-LD, or "". */
    String text(int lack) {
        Postponed part = postponed.get(lack);
        return new String(page, part.text(), part.end() - part.text(), charset);
    }

    /** Makes the element what a parse of the whole page would have made it. */
    void complete(Element element, int lack) {
        element.attributes().remove(Postponed.MARK);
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
