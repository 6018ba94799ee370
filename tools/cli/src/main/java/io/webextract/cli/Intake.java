package io.webextract.cli;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.setting.Typed;
import java.io.IOException;

/**
 * Reads a source into a page.
 *
 * @param defaults what the flags say of every page; a manifest's line overrules it
 */
record Intake(PageReader reader, PageInput defaults) {
    Page read(Source source) throws IOException {
        return reader.read(new PageInput(
                source.read(reader.maxBytes()),
                source.url() != null ? Typed.address(source.url()) : defaults.url(),
                source.contentType(),
                defaults.charset(),
                source.fetched() != null ? Typed.instant(source.fetched()) : defaults.fetchedAt(),
                defaults.zone(),
                defaults.remove()));
    }
}
