package io.webextract.page;

import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a page's markup beside its text.
 *
 * @param savedFrom the address that an MHTML file records
 * @param sheets the style sheets in that file, by address
 */
record Provenance(
        Charset charset,
        CharsetSource charsetSource,
        boolean isFeed,
        @Nullable String savedFrom,
        Map<String, String> sheets) {}
