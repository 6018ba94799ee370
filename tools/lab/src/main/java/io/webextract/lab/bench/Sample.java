package io.webextract.lab.bench;

import io.webextract.page.PageInput;
import java.nio.charset.Charset;

/** A page in memory, as a fetch gives it. The peers and the bare parse are told its charset for nothing. */
record Sample(byte[] bytes, String url, Charset charset, String contentType) {
    String text() {
        return new String(bytes, charset);
    }

    PageInput input() {
        return PageInput.of(bytes).withUrl(url).withContentType(contentType);
    }
}
