package io.webextract.server.measure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.webextract.server.Await;
import io.webextract.server.Flow;
import io.webextract.server.NiFiServer;
import io.webextract.server.RunException;
import io.webextract.server.Sample;
import io.webextract.text.TextFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A long run of mixed pages, chained as in pages-to-database, that looks for lost FlowFiles and a growing heap. */
final class Soak {
    private static final int ROUNDS = 10;
    private static final int TASKS = 4;
    private static final int BAD_ONE_IN = 20;
    /** Caches and NiFi's indexes fill in the first half. After that the heap may wander by this much. */
    private static final double FLAT = 1.1;

    /** Ten thousand hosts, and no address twice, so that a cache without a limit shows. */
    private static final String URL = "https://site${random():mod(10000)}.example/${nextInt()}";

    private final NiFiServer server;
    private final Path folder;
    private final int total;

    Soak(NiFiServer server, Path scratch, int total) {
        if (total <= 0 || total % (ROUNDS * Sketch.MOST_PAGES) != 0) {
            throw new RunException("--pages must be a multiple of " + ROUNDS * Sketch.MOST_PAGES + ".");
        }
        this.server = server;
        this.folder = scratch.resolve("pages");
        this.total = total;
    }

    boolean run() throws IOException {
        stagePages();
        Flow flow = sketch().upload(server.api()).start();
        List<Long> heaps = new ArrayList<>();
        System.out.println("Pages sent  Live heap (MB)");
        for (int round = 1; round <= ROUNDS; round++) {
            if (round > 1) {
                flow.runOnce(Sketch.SOURCE);
            }
            Await.within(Duration.ofSeconds(30), () -> !flow.progress().idle());
            flow.awaitIdle(Duration.ofHours(1));
            heaps.add(liveHeap());
            System.out.printf("%10d  %.1f%n", total / ROUNDS * round, heaps.getLast() / 1e6);
        }
        Map<String, Long> counters = Counters.of(server);
        counters.forEach((name, count) -> System.out.printf("%10d  %s%n", count, name));
        int bad = total / BAD_ONE_IN;
        List<Boolean> verdicts = List.of(
                verdict("every good page gave a result", counters.getOrDefault("extracted", 0L) == total - bad),
                verdict("every bad page was refused", counters.getOrDefault("refused", 0L) == bad),
                verdict("no internal error", counters.keySet().stream().noneMatch(name -> name.endsWith("internal"))),
                verdict("the heap is flat", heaps.getLast() <= FLAT * heaps.get(ROUNDS / 2 - 1)));
        return !verdicts.contains(false);
    }

    private static boolean verdict(String claim, boolean holds) {
        System.out.println((holds ? "Passed: " : "FAILED: ") + claim);
        return holds;
    }

    private void stagePages() throws IOException {
        List<byte[]> good = Pages.samples();
        List<byte[]> bad = Stream.concat(
                        Stream.of(Sample.SCRIPT_SHELL.bytes()),
                        Stream.of("", "\u0089PNG\r\n\032\n\0\0\0\rIHDR", "{\"error\": 404}", "<div>".repeat(600))
                                .map(text -> text.getBytes(ISO_8859_1)))
                .toList();
        for (int n = 0; n < Sketch.MOST_PAGES; n++) {
            if (n % BAD_ONE_IN == 0) {
                Pages.stage(folder, n, bad.get(n / BAD_ONE_IN), "UTF-8");
            } else {
                byte[] page = good.get((n - n / BAD_ONE_IN) % good.size());
                Pages.stage(folder, n, page, Pages.charset(page));
            }
        }
    }

    private Sketch sketch() {
        var sketch = new Sketch();
        // A class name of its own makes each page's bytes new. Latin-1 leaves the other bytes as they are.
        Sketch.Step vary = sketch.add(
                        "vary",
                        Sketch.STANDARD + "ReplaceText",
                        Map.of(
                                "Replacement Strategy", "Literal Replace",
                                "Evaluation Mode", "Entire text",
                                "Character Set", "ISO-8859-1",
                                "Regular Expression", "<body>",
                                "Replacement Value", "<body class=\"page-${uuid}\">"))
                .drop("failure");
        Sketch.Step blocks =
                Job.BLOCKS.addTo(sketch, TextFormat.PLAIN).tasks(TASKS).drop(Job.BLOCKS.results());
        Sketch.Step news = Job.NEWS.addTo(sketch, TextFormat.PLAIN).tasks(TASKS).drop(Job.NEWS.results());
        Sketch.Step forum =
                Job.FORUM.addTo(sketch, TextFormat.PLAIN).tasks(TASKS).drop(Job.FORUM.results());
        Sketch.Step extracted = counter(sketch, "extracted");
        sketch.feed(folder, total / ROUNDS / Sketch.MOST_PAGES, URL)
                .to(vary, "success")
                .to(blocks, "success")
                .to(news, "original", "failure")
                .to(forum, "failure")
                .to(counter(sketch, "refused"), "failure");
        news.to(extracted, "original");
        forum.to(extracted, "original");
        return sketch;
    }

    private static Sketch.Step counter(Sketch sketch, String name) {
        return sketch.add(name, Sketch.STANDARD + "UpdateCounter", Map.of("counter-name", name, "delta", "1"))
                .drop("success");
    }

    /** The histogram follows a full collection, and its last figure is the total. */
    private long liveHeap() {
        String histogram = server.diagnose("GC.class_histogram").strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1));
    }
}
