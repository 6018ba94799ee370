package io.webextract.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import io.webextract.css.StyleSheets;
import io.webextract.fetch.WebClient;
import io.webextract.page.Page;
import io.webextract.sheets.LinkedSheets;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that lays pages out, and so needs their style sheets. */
abstract class StyledCommand extends PageCommand {
    @Option(
            names = "--key",
            paramLabel = "ATTRIBUTE",
            description = "Names elements in the output by this attribute's value. It changes no result.")
    @Nullable
    String key;

    @Option(
            names = "--style-sheets",
            description =
                    "Fetch the style sheets that a page links. Private addresses other than the page's own are refused.")
    boolean fetchSheets;

    private @Nullable LinkedSheets linked;

    final StyleSheets sheets(Page page, Source source) {
        return linked().of(page, source.file() == null ? StyleSheets.NONE : new SavedSheets(source.file()));
    }

    private synchronized LinkedSheets linked() {
        if (linked == null) {
            linked = new LinkedSheets(fetchSheets ? WebClient.builder().build() : null);
        }
        return linked;
    }

    final boolean hasName(Page page, int element) {
        return key == null || page.element(element).hasAttr(key);
    }

    /** The key's value, as a number where it is one; with no key, the element's place in the document. */
    final void writeName(JsonGenerator json, Page page, int element) throws IOException {
        String name =
                key == null ? Integer.toString(element) : page.element(element).attr(key);
        if (!name.isEmpty() && name.length() < 10 && name.chars().allMatch(c -> c >= '0' && c <= '9')) {
            json.writeNumber(Integer.parseInt(name));
        } else {
            json.writeString(name);
        }
    }
}
