package io.webextract.nifi;

import com.fasterxml.jackson.core.JsonGenerator;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.row.JsonRows;
import io.webextract.row.Origin;
import io.webextract.text.TextFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.exception.FlowFileAccessException;
import org.apache.nifi.schema.access.SchemaNotFoundException;
import org.apache.nifi.serialization.RecordSetWriter;
import org.apache.nifi.serialization.RecordSetWriterFactory;
import org.apache.nifi.serialization.WriteResult;
import org.jspecify.annotations.Nullable;

/** Writes the content of a result, in the form that the properties choose. */
record Content(
        OutputContent form, TextFormat textFormat, @Nullable RecordSetWriterFactory writers, ComponentLog log) {
    private static final String MIME_TYPE = "mime.type";
    private static final String RECORD_COUNT = "record.count";

    /**
     * The records for one FlowFile.
     *
     * @param single whether it stands for one record, which in JSON is an object and not an array
     * @param picture the SVG that is written in their place
     */
    record Part<R extends Record>(
            Rows<R> rows,
            List<R> records,
            Origin origin,
            boolean single,
            @Nullable String picture) {
        Part<R> only(R record) {
            return new Part<>(rows, List.of(record), origin, true, null);
        }
    }

    /** Returns the attributes that describe what was written. The given ones serve the Record Writer's properties. */
    <R extends Record> Map<String, String> write(
            Part<R> part, Supplier<Map<String, String>> attributes, OutputStream out) throws IOException {
        String picture = part.picture();
        if (picture != null) {
            out.write(picture.getBytes(StandardCharsets.UTF_8));
            return Map.of(MIME_TYPE, "image/svg+xml");
        }
        if (form == OutputContent.TEXT_ONLY) {
            return text(part, out);
        }
        return writers == null ? json(part, out) : records(writers, part, attributes.get(), out);
    }

    private <R extends Record> Map<String, String> text(Part<R> part, OutputStream out) throws IOException {
        String separator = "";
        for (R record : part.records()) {
            String text = part.rows().text().apply(record);
            if (text != null && !text.isEmpty()) {
                out.write(separator.concat(text).getBytes(StandardCharsets.UTF_8));
                separator = "\n\n";
            }
        }
        String type = switch (textFormat) {
            case PLAIN -> "text/plain";
            case MARKDOWN -> "text/markdown";
            case HTML -> "text/html";
        };
        return Map.of(MIME_TYPE, type + "; charset=UTF-8");
    }

    private static Map<String, String> json(Part<?> part, OutputStream out) throws IOException {
        try (JsonGenerator json = JsonRows.generator(out)) {
            if (part.single()) {
                JsonRows.FLAT.writeRecord(json, part.records().getFirst(), part.origin());
            } else {
                JsonRows.FLAT.writeArray(json, part.records(), part.origin());
            }
        }
        return Map.of(
                MIME_TYPE,
                "application/json",
                RECORD_COUNT,
                Integer.toString(part.records().size()));
    }

    private <R extends Record> Map<String, String> records(
            RecordSetWriterFactory factory, Part<R> part, Map<String, String> attributes, OutputStream out) {
        Rows<R> rows = part.rows();
        try (RecordSetWriter writer =
                factory.createWriter(log, factory.getSchema(attributes, rows.schema()), out, attributes)) {
            writer.beginRecordSet();
            for (R record : part.records()) {
                writer.write(rows.toNifi(record, part.origin()));
            }
            WriteResult written = writer.finishRecordSet();
            Map<String, String> added = new HashMap<>(written.getAttributes());
            added.put(MIME_TYPE, writer.getMimeType());
            added.put(RECORD_COUNT, Integer.toString(written.getRecordCount()));
            return added;
        } catch (FlowFileAccessException e) {
            throw e;
        } catch (SchemaNotFoundException | IOException | RuntimeException e) {
            // The writer's own message can quote the page.
            throw new Refusal(
                    Reason.BAD_PROPERTY,
                    "The Record Writer could not write the records ("
                            + e.getClass().getSimpleName()
                            + "). Let it inherit the record schema, or check its own against the fields.");
        }
    }
}
