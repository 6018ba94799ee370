package io.webextract.nifi;

import io.webextract.nifi.SiteProperty.BySite;
import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Typed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/** Reads a FlowFile into a page, with what its attributes and the properties say about it. */
final class PageIntake {
    private final PageReader reader;
    private final BySite<String> url;
    private final BySite<Charset> charset;
    private final BySite<Instant> fetched;
    private final BySite<ZoneId> zone;
    private final BySite<CssSelector> remove;

    PageIntake(PageReader reader, ProcessContext context) {
        this.reader = reader;
        url = PageProperties.PAGE_URL.in(context);
        charset = PageProperties.CHARACTER_SET.in(context);
        fetched = PageProperties.FETCH_TIME.in(context);
        zone = PageProperties.TIME_ZONE.in(context);
        remove = PageProperties.REMOVE_SELECTOR.in(context);
    }

    Page parse(PageInput input) {
        return reader.read(input);
    }

    PageInput read(ProcessSession session, FlowFile flowFile) throws IOException {
        reader.checkSize(flowFile.getSize());
        Map<String, String> attributes = flowFile.getAttributes();
        String address = url.of(attributes);
        Instant time = fetched.of(attributes);
        PageInput input = new PageInput(
                new byte[(int) flowFile.getSize()],
                address != null ? address : first(attributes, FetchWebPage.URL, "invokehttp.response.url"),
                attributes.get("mime.type"),
                charset.of(attributes),
                time != null ? time : fetchTime(attributes),
                zone.of(attributes),
                remove.of(attributes));
        try (InputStream content = session.read(flowFile)) {
            content.readNBytes(input.bytes(), 0, input.bytes().length);
        }
        return input;
    }

    /** HTTP/2 sends header names in lower case. A site's malformed Date costs only the fetch time. */
    private static @Nullable Instant fetchTime(Map<String, String> attributes) {
        String time = first(attributes, FetchWebPage.TIME, "Date", "date");
        try {
            return time == null ? null : Typed.instant(time);
        } catch (Refusal malformed) {
            return null;
        }
    }

    private static @Nullable String first(Map<String, String> attributes, String... names) {
        for (String name : names) {
            String value = attributes.get(name);
            if (value != null && !value.isBlank()) {
                return value;
            }
        }
        return null;
    }
}
