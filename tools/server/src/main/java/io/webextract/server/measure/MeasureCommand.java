package io.webextract.server.measure;

import io.webextract.server.Checkout;
import io.webextract.server.Database;
import io.webextract.server.Folders;
import io.webextract.server.Inputs;
import io.webextract.server.NiFiServer;
import io.webextract.server.RunException;
import io.webextract.server.ServerOptions;
import io.webextract.text.TextFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code ./webextract measure}. */
@Command(name = "webextract measure", description = "Measures the processors inside a real NiFi.")
public final class MeasureCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new MeasureCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (!(fault instanceof RunException)) {
                        throw fault;
                    }
                    command.getErr().println(fault.getMessage());
                    return 1;
                })
                .execute(args));
    }

    @Command(
            description = "Sends mixed pages, one in twenty bad, through the three extractors on four tasks each. Fails"
                    + " unless every page is accounted for and the heap stays flat.")
    int soak(
            @Option(names = "--pages", paramLabel = "N", defaultValue = "200000", description = "200,000 by default.")
                    int pages)
            throws IOException {
        return measure((server, scratch) -> new Soak(server, scratch, pages).run());
    }

    @Command(description = "Times each extractor beside the library, and a processor that only writes the same output.")
    int overhead(
            @Option(names = "--job", description = "One of ${COMPLETION-CANDIDATES}. All by default.") @Nullable
                    Job only,
            @Option(names = "--text-format", defaultValue = "plain", description = "plain (default), markdown or html.")
                    TextFormat format,
            @Option(names = "--no-header", description = "Send the pages with no charset in their header.")
                    boolean noHeader,
            @Parameters(paramLabel = "FILE", description = "Saved pages or folders. With none, the bundled samples.")
                    @Nullable
                    List<String> inputs)
            throws IOException {
        List<byte[]> pages = inputs == null ? Pages.samples() : Pages.read(Inputs.resolve(inputs));
        return measure((server, scratch) -> {
            for (Job job : only == null ? List.of(Job.values()) : List.of(only)) {
                new Overhead(server, scratch.resolve(job.toString()), job, format, !noHeader).run(pages);
            }
            return true;
        });
    }

    @Command(description = "Runs a monitor flat out on local sites, and gives its CPU time a page.")
    int monitor(
            @Option(names = "--flow", defaultValue = "news-monitor", description = "news-monitor or forum-monitor.")
                    String flow,
            @Option(
                            names = "--database",
                            required = true,
                            paramLabel = "JDBC_URL",
                            description = "An empty PostgreSQL database on this machine.")
                    String jdbcUrl,
            @Parameters(paramLabel = "FILE", arity = "1..*", description = "Saved pages or folders.")
                    List<String> inputs)
            throws IOException {
        List<byte[]> pages = Pages.read(Inputs.resolve(inputs));
        Database database = MonitorCost.requireUnused(Database.at(jdbcUrl));
        return measure((server, scratch) -> {
            new MonitorCost(server, database, flow, pages).run();
            return true;
        });
    }

    private static int measure(Measurement measurement) throws IOException {
        Checkout checkout = Checkout.find();
        Path scratch = Folders.emptied(checkout.root().resolve("tools/server/target/measure"));
        var options = ServerOptions.in(scratch.resolve("nifi")).withJavaOptions(List.of("-Xmx512m"));
        Path extensions = Files.createDirectories(options.folder().resolve("extensions"));
        Files.copy(checkout.serverJar(), extensions.resolve("baseline.nar"));
        try (var server = new NiFiServer(checkout, options)) {
            return measurement.holds(server.start(), scratch) ? 0 : 1;
        } finally {
            // The repositories take gigabytes. The logs stay.
            Folders.emptied(options.folder().resolve("repositories"));
        }
    }

    private interface Measurement {
        boolean holds(NiFiServer server, Path scratch) throws IOException;
    }
}
