package io.webextract.lab.bench;

import com.fasterxml.jackson.core.JsonGenerator;
import com.sun.management.ThreadMXBean;
import io.webextract.cli.Cli;
import io.webextract.row.Column;
import io.webextract.row.JsonRows;
import io.webextract.text.TextFormat;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** Times a job on some pages through {@code ./webextract}, as users call it. */
final class Launcher {
    private static final Path HOME = Path.of(System.getProperty("webextract.home", "."));
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int STARTS = 11;

    private final Path folder = HOME.resolve("tools/lab/target/bench").toAbsolutePath();
    private final List<Sample> samples;
    private final List<String> files = new ArrayList<>();
    private final String job;
    private final TextFormat format;

    Launcher(Subject job, TextFormat format, List<Sample> samples) throws IOException {
        this.job = Column.code(job);
        this.format = format;
        this.samples = samples;
        Files.createDirectories(folder);
        for (Sample sample : samples) {
            files.add(Files.write(folder.resolve(files.size() + ".html"), sample.bytes())
                    .toString());
        }
    }

    /** One call on so many passes over the pages. Its time includes the JVM's start and warm-up. */
    Cost commandLine(int passes, int threads) throws IOException, InterruptedException {
        List<String> call =
                List.of(job, "--manifest", manifest(passes), "--threads", "" + threads, "--text-format", format.name());
        run(webextract(List.of(job, files.getFirst())));
        double millis = run(webextract(call));
        // Another process's allocation cannot be read, so the same call is made in this one.
        long before = THREADS.getTotalThreadAllocatedBytes();
        Cli.run(call.toArray(String[]::new), OutputStream.nullOutputStream());
        double kilobytes = (THREADS.getTotalThreadAllocatedBytes() - before) / 1e3;
        int pages = passes * samples.size();
        return new Cost(job + ", command line", millis / pages, kilobytes / pages, Double.NaN);
    }

    /** Prints the median time of a call on the first page, beside that of a bare JVM that parses it. */
    void printStart() throws IOException, InterruptedException {
        List<String> bare = bareParse(files.getFirst());
        double[] ours = new double[STARTS];
        double[] theirs = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            ours[i] = run(webextract(List.of(job, files.getFirst())));
            theirs[i] = run(bare);
        }
        Arrays.sort(ours);
        Arrays.sort(theirs);
        System.out.printf(
                Locale.ROOT,
                "  one page of %d kB: %.0f ms, which is %.2f times a bare JVM with one Jsoup.parse%n",
                samples.getFirst().bytes().length / 1000,
                ours[STARTS / 2],
                ours[STARTS / 2] / theirs[STARTS / 2]);
    }

    /** Prints what the job's processor costs in a real NiFi. */
    void printInNifi() throws IOException, InterruptedException {
        List<String> call =
                new ArrayList<>(List.of("measure", "overhead", "--job", job, "--text-format", format.name()));
        if (!samples.getFirst().contentType().contains("charset")) {
            call.add("--no-header");
        }
        call.addAll(files);
        run(new ProcessBuilder(webextract(call)).inheritIO(), 0);
    }

    private String manifest(int passes) throws IOException {
        Path manifest = folder.resolve("manifest.jsonl");
        try (OutputStream out = Files.newOutputStream(manifest);
                JsonGenerator json = JsonRows.generator(out)) {
            for (int line = 0; line < passes * samples.size(); line++) {
                Sample sample = samples.get(line % samples.size());
                json.writeStartObject();
                json.writeStringField("file", files.get(line % samples.size()));
                json.writeStringField("url", sample.url());
                json.writeStringField("content_type", sample.contentType());
                json.writeEndObject();
                json.writeRaw('\n');
            }
        }
        return manifest.toString();
    }

    /** The class is copied out, so that the bare JVM opens no jar but jsoup's. */
    private List<String> bareParse(String page) throws IOException {
        Path copy = folder.resolve(BareParse.class.getName().replace('.', '/') + ".class");
        Files.createDirectories(copy.getParent());
        try (InputStream in = Objects.requireNonNull(BareParse.class.getResourceAsStream("BareParse.class"))) {
            Files.write(copy, in.readAllBytes());
        }
        Path jsoup = Path.of(URI.create(
                Jsoup.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(java, "-cp", folder + File.pathSeparator + jsoup, BareParse.class.getName(), page);
    }

    private static List<String> webextract(List<String> arguments) {
        return Stream.concat(Stream.of(HOME.resolve("webextract").toString()), arguments.stream())
                .toList();
    }

    /** A page command's status is 1 when it refused a page. */
    private static double run(List<String> command) throws IOException, InterruptedException {
        return run(new ProcessBuilder(command).redirectOutput(Redirect.DISCARD).redirectError(Redirect.INHERIT), 1);
    }

    /** Returns the milliseconds that it took. */
    private static double run(ProcessBuilder process, int worstStatus) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = process.start().waitFor();
        if (status > worstStatus) {
            throw new IOException(process.command().getFirst() + " ended with status " + status);
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
