package io.webextract.css;

import org.jsoup.nodes.DocumentType;
import org.jspecify.annotations.Nullable;

/** How many habits of old browsers a page's doctype asks for. */
public enum Mode {
    STANDARD,
    /** A line that holds only images is no taller than they are. */
    LIMITED_QUIRKS,
    /** Also, lengths need no unit and tables do not inherit the font's size. */
    QUIRKS;

    /** The mode of a parsed page. */
    public static Mode of(@Nullable DocumentType doctype) {
        if (doctype == null || !doctype.name().equalsIgnoreCase("html")) {
            return QUIRKS;
        }
        String id = Syntax.lower(doctype.publicId());
        if (!id.contains("transitional") && !id.contains("frameset")) {
            return id.contains("dtd html 3") || id.contains("dtd html 2") ? QUIRKS : STANDARD;
        }
        return id.contains("xhtml")
                        || (id.contains("4.01") && !doctype.systemId().isEmpty())
                ? LIMITED_QUIRKS
                : QUIRKS;
    }
}
