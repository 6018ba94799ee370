package io.webextract.page;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.jspecify.annotations.Nullable;

/** A page's HTML, with what a browser's single-file save holds beside it: its address, and style sheets by theirs. */
record Unpacked(
        byte[] html, @Nullable String contentType, @Nullable String url, Map<String, String> sheets) {
    /** Each nested part wraps the stream once more, so their number bounds the stack. */
    private static final int MAX_CONTAINERS = 32;

    static Unpacked plain(PageInput input) {
        return new Unpacked(input.bytes(), input.contentType(), null, Map.of());
    }

    static Unpacked fromMhtml(byte[] bytes) {
        try {
            MimeTokenStream parts = new MimeTokenStream(MimeConfig.PERMISSIVE);
            parts.parse(new ByteArrayInputStream(bytes));
            return read(parts);
        } catch (IOException | MimeException e) {
            throw new Refusal(Reason.NOT_HTML, "The content looks like a damaged MHTML file. Save the page again.");
        }
    }

    private static Unpacked read(MimeTokenStream parts) throws IOException, MimeException {
        Map<String, String> sheets = new HashMap<>();
        Unpacked page = null;
        String location = null;
        String contentType = null;
        int containers = 0;
        for (EntityState state = parts.getState(); state != EntityState.T_END_OF_STREAM; state = parts.next()) {
            if (state == EntityState.T_START_HEADER) {
                location = null;
                contentType = null;
            } else if (state == EntityState.T_FIELD) {
                Field field = parts.getField();
                location = field.getName().equalsIgnoreCase("Content-Location") ? field.getBody() : location;
                contentType = field.getName().equalsIgnoreCase("Content-Type") ? field.getBody() : contentType;
            } else if (state == EntityState.T_BODY) {
                BodyDescriptor body = parts.getBodyDescriptor();
                InputStream content = parts.getDecodedInputStream();
                if (page == null && body.getMimeType().contains("html")) {
                    page = new Unpacked(content.readAllBytes(), contentType, location, sheets);
                } else if (location != null && body.getMimeType().equals("text/css")) {
                    sheets.put(
                            location,
                            Decoded.of(content.readAllBytes(), contentType).text());
                }
            } else if ((state == EntityState.T_START_MULTIPART || state == EntityState.T_START_MESSAGE)
                    && ++containers > MAX_CONTAINERS) {
                throw new Refusal(Reason.TOO_COMPLEX, "The MHTML file has over " + MAX_CONTAINERS + " nested parts.");
            }
        }
        if (page == null) {
            throw new Refusal(Reason.NOT_HTML, "The content looks like an e-mail or MHTML file with no page in it.");
        }
        return page;
    }
}
