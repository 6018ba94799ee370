package io.webextract.server.measure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.webextract.page.PageInput;
import io.webextract.refusal.Refusal;
import io.webextract.server.Await;
import io.webextract.server.Flow;
import io.webextract.server.NiFiServer;
import io.webextract.server.QueuedFlowFile;
import io.webextract.server.RunException;
import io.webextract.text.TextFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Times one job three ways on the same pages: as {@link CallLibrary}, as its processor, and as {@link
 * ReplayOutput}. All are thread CPU time, which leaves out garbage collection and other load on the machine.
 */
final class Overhead {
    /** Each page has a host of its own, or each would count as a redesign of the one before. */
    private static final String ADDRESS = "https://site%s.example/";

    private static final String ADDRESS_BY_NAME = ADDRESS.formatted("${filename:substringBefore('.')}");
    private static final String LIBRARY = "library";
    private static final String LIBRARY_ALONE = "library alone";
    private static final String BASELINE = "baseline";
    private static final String CALL_LIBRARY = "io.webextract.server.measure.CallLibrary";
    private static final int WARM_UP_PASSES = 7;
    private static final int TIMED_PASSES = 5;
    private static final int MOST_PAGES_A_PASS = 1000;
    private static final long MOST_BYTES_A_PASS = 150_000_000;
    private static final Duration LIMIT = Duration.ofMinutes(30);
    private static final Pattern FLOW_THREAD =
            Pattern.compile("\"Timer-Driven Process Thread.* cpu=([\\d.,]+)ms.* allocated=(\\d+)([BKMG])");
    private static final Set<String> NOT_OUTPUT = Set.of("uuid", "path", "filename", "absolute.path", "fetch.url");

    private final NiFiServer server;
    private final Path pageFolder;
    private final Path outputFolder;
    private final Job job;
    private final TextFormat format;
    private final boolean labelled;
    private final Consumer<PageInput> library;
    private final List<PageInput> inputs = new ArrayList<>();
    private final Map<String, Spent> counted = new HashMap<>();

    private record Pass(Spent library, Spent processor, Spent baseline) {}

    private record Spent(double micros, double kilobytes) {
        Spent plus(Spent other) {
            return new Spent(micros + other.micros, kilobytes + other.kilobytes);
        }

        Spent minus(Spent other) {
            return new Spent(micros - other.micros, kilobytes - other.kilobytes);
        }

        Spent per(int pages) {
            return new Spent(micros / pages, kilobytes / pages);
        }
    }

    /** With {@code labelled}, each page's header names its charset. */
    Overhead(NiFiServer server, Path scratch, Job job, TextFormat format, boolean labelled) {
        this.server = server;
        this.pageFolder = scratch.resolve("pages");
        this.outputFolder = scratch.resolve("outputs");
        this.job = job;
        this.format = format;
        this.labelled = labelled;
        this.library = job.library(format);
    }

    void run(List<byte[]> pages) throws IOException {
        useOneThread();
        stageThoseWithAResult(pages);
        recordOutputs();
        long bytes = inputs.stream().mapToLong(input -> input.bytes().length).sum();
        int times = Math.clamp(MOST_BYTES_A_PASS / bytes, 1, MOST_PAGES_A_PASS / inputs.size());
        List<Pass> passes = passes(times).subList(WARM_UP_PASSES, WARM_UP_PASSES + TIMED_PASSES);
        System.out.printf(
                Locale.ROOT,
                "%s in NiFi, %d pages of %.0f kB: library %s, processor %s, baseline %s;"
                        + " (processor - library) / baseline = %.2f%n",
                job,
                inputs.size(),
                bytes / 1e3 / inputs.size(),
                describe(passes, Pass::library),
                describe(passes, Pass::processor),
                describe(passes, Pass::baseline),
                median(
                        passes,
                        pass -> (pass.processor().micros() - pass.library().micros())
                                / pass.baseline().micros()));
    }

    private static String describe(List<Pass> passes, Function<Pass, Spent> way) {
        return String.format(
                Locale.ROOT,
                "%.0f us and %.0f kB",
                median(passes, pass -> way.apply(pass).micros()),
                median(passes, pass -> way.apply(pass).kilobytes()));
    }

    private void stageThoseWithAResult(List<byte[]> pages) throws IOException {
        for (int n = 0; n < pages.size() && inputs.size() < Sketch.MOST_PAGES; n++) {
            try {
                String charset = labelled ? Pages.charset(pages.get(n)) : Pages.NO_CHARSET;
                PageInput input = PageInput.of(pages.get(n))
                        .withContentType(labelled ? Pages.HTML + charset : "text/html")
                        .withUrl(ADDRESS.formatted(n));
                library.accept(input);
                Pages.stage(pageFolder, n, input.bytes(), charset);
                inputs.add(input);
            } catch (Refusal refusal) {
                // A refused page has no output to compare.
            }
        }
        if (inputs.isEmpty()) {
            throw new RunException("The " + job + " job refuses every one of these pages.");
        }
    }

    private void recordOutputs() throws IOException {
        var sketch = new Sketch();
        sketch.feed(pageFolder, 1, ADDRESS_BY_NAME)
                .to(job.addTo(sketch, format).drop("original", "failure"), "success")
                .to(sketch.funnel("outputs"), job.results());
        Flow flow = sketch.upload(server.api()).start();
        Await.until("the outputs", LIMIT, () -> flow.progress().parked() == inputs.size());
        Files.createDirectories(outputFolder);
        for (QueuedFlowFile output : flow.queued("outputs")) {
            String name = output.attributes().getOrDefault("fetch.url", "").replaceAll("\\D", "");
            var attributes = new Properties();
            output.attributes().forEach((key, value) -> {
                if (!NOT_OUTPUT.contains(key) && !key.startsWith("file.")) {
                    attributes.setProperty(key, value);
                }
            });
            Files.write(outputFolder.resolve(name), output.content());
            try (OutputStream out = Files.newOutputStream(outputFolder.resolve(name + ReplayOutput.ATTRIBUTES))) {
                attributes.store(out, null);
            }
        }
        flow.remove();
    }

    private List<Pass> passes(int times) {
        var sketch = new Sketch();
        Sketch.Step feed = sketch.feed(pageFolder, times, ADDRESS_BY_NAME);
        feed.to(job.addTo(sketch, format).drop(job.results()).drop("original", "failure"), "success");
        feed.to(
                sketch.add(
                                BASELINE,
                                "io.webextract.server.measure.ReplayOutput",
                                Map.of("Folder", outputFolder.toString()))
                        .drop("success", "original"),
                "success");
        Map<String, String> call = Map.of("Job", job.name(), "Text Format", format.name());
        feed.to(sketch.add(LIBRARY, CALL_LIBRARY, call), "success");
        feed.to(sketch.add(LIBRARY_ALONE, CALL_LIBRARY, call), "success");
        Flow flow = sketch.upload(server.api());
        List<Pass> passes = new ArrayList<>();
        while (passes.size() < WARM_UP_PASSES + TIMED_PASSES) {
            passes.add(pass(flow, times * inputs.size()));
        }
        flow.remove();
        return passes;
    }

    /** The library and the processor take turns on one thread, so that a drift in the machine's speed cancels. */
    private Pass pass(Flow flow, int pages) {
        Set<String> timed = Set.of(LIBRARY, LIBRARY_ALONE, job.toString(), BASELINE);
        flow.startExcept(timed);
        Await.until("the pages", LIMIT, () -> flow.progress().queued() == timed.size() * pages);
        flow.stop();
        Spent aroundLibrary = drain(flow, LIBRARY_ALONE).minus(takeCounters(LIBRARY_ALONE));
        Spent both = drain(flow, LIBRARY, job.toString());
        Spent library = takeCounters(LIBRARY);
        return new Pass(
                library.per(pages),
                both.minus(library).minus(aroundLibrary).per(pages),
                drain(flow, BASELINE).per(pages));
    }

    private Spent drain(Flow flow, String... processors) {
        Spent before = flowThreads();
        for (String processor : processors) {
            flow.setProcessor(processor, "RUNNING");
        }
        for (String processor : processors) {
            Await.until(processor, LIMIT, () -> flow.waiting(processor) == 0);
        }
        flow.stop();
        return flowThreads().minus(before);
    }

    /** What the library has spent in this processor since the last call. */
    private Spent takeCounters(String processor) {
        Map<String, Long> counters = Counters.of(server);
        var total = new Spent(
                counters.getOrDefault(processor + ": " + CallLibrary.NANOS, 0L) / 1e3,
                counters.getOrDefault(processor + ": " + CallLibrary.BYTES, 0L) / 1e3);
        Spent earlier = counted.put(processor, total);
        return earlier == null ? total : total.minus(earlier);
    }

    private void useOneThread() {
        var config = (ObjectNode) server.api().get("/controller/config");
        config.withObjectProperty("component").put("maxTimerDrivenThreadCount", 1);
        server.api().put("/controller/config", config);
    }

    private Spent flowThreads() {
        return FLOW_THREAD
                .matcher(server.diagnose("Thread.print -e"))
                .results()
                .map(thread -> new Spent(
                        1e3 * Double.parseDouble(thread.group(1).replace(',', '.')),
                        Long.parseLong(thread.group(2)) * Math.pow(1024, "BKMG".indexOf(thread.group(3))) / 1e3))
                .reduce(new Spent(0, 0), Spent::plus);
    }

    private static double median(List<Pass> passes, ToDoubleFunction<Pass> figure) {
        return passes.stream().mapToDouble(figure).sorted().toArray()[passes.size() / 2];
    }
}
