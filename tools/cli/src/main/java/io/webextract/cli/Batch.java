package io.webextract.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import io.webextract.page.Page;
import io.webextract.refusal.Refusal;
import io.webextract.row.Column;
import io.webextract.row.JsonRows;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import okhttp3.HttpUrl;

/** Runs a job over pages on several threads, and writes their lines in input order. */
final class Batch {
    private static final int WAITING_PER_THREAD = 8;
    private static final CompletableFuture<?> NOTHING = CompletableFuture.completedFuture("");

    private final Intake intake;
    private final PageJob job;
    private final boolean siteBySite;
    private final int threads;
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final Progress progress = new Progress();

    private record Line(ByteArrayOutputStream json, boolean failed) {}

    private record Waiting(String site, CompletableFuture<Line> line) {}

    /** With {@code siteBySite}, a site's pages are extracted in input order, so the thread count changes no result. */
    Batch(Intake intake, PageJob job, boolean siteBySite, int threads) {
        this.intake = intake;
        this.job = job;
        this.siteBySite = siteBySite;
        this.threads = threads;
    }

    /** Returns whether every page gave a result. */
    boolean run(Stream<Source> sources, OutputStream out) throws IOException {
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            try {
                for (Iterator<Source> each = sources.iterator(); each.hasNext(); ) {
                    submit(each.next(), pool);
                    writeBeyond(threads * WAITING_PER_THREAD, out);
                }
            } finally {
                writeBeyond(0, out);
                out.flush();
            }
        }
        return progress.finish();
    }

    private void submit(Source source, ExecutorService pool) {
        HttpUrl url = siteBySite && source.url() != null ? HttpUrl.parse(source.url()) : null;
        String site = url == null ? "" : url.host();
        CompletableFuture<?> turn = NOTHING;
        for (Waiting earlier : waiting) {
            turn = siteBySite && earlier.site().equals(site) ? earlier.line() : turn;
        }
        CompletableFuture<?> before = turn;
        waiting.add(new Waiting(site, CompletableFuture.supplyAsync(() -> line(source, before), pool)));
    }

    private void writeBeyond(int kept, OutputStream out) throws IOException {
        while (waiting.size() > kept) {
            Line line = waiting.remove().line().join();
            line.json().writeTo(out);
            out.write('\n');
            progress.count(line.failed());
        }
    }

    private Line line(Source source, CompletableFuture<?> turn) {
        try {
            Page page = intake.read(source);
            // The pool starts tasks in order, so the one waited for is already running.
            turn.join();
            return new Line(object(source, json -> write(page, source, json)), false);
        } catch (IOException e) {
            return failure(source, "unreadable", Source.describe(e));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            Refusal refusal = Refusal.of(e);
            return failure(source, refusal.reason().code(), refusal.getMessage());
        } finally {
            turn.join();
        }
    }

    private void write(Page page, Source source, JsonGenerator json) throws IOException {
        job.write(page, source, json);
        json.writeStringField("charset", page.charset().name());
        json.writeStringField("charset_source", Column.code(page.charsetSource()));
    }

    private static Line failure(Source source, String code, String message) {
        try {
            return new Line(
                    object(source, json -> {
                        json.writeStringField("error", code);
                        json.writeStringField("message", message);
                    }),
                    true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ByteArrayOutputStream object(Source source, Fields fields) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 13);
        try (JsonGenerator json = JsonRows.generator(bytes)) {
            json.writeStartObject();
            json.writeStringField("id", source.id());
            fields.write(json);
            json.writeEndObject();
        }
        return bytes;
    }

    private interface Fields {
        void write(JsonGenerator json) throws IOException;
    }
}
