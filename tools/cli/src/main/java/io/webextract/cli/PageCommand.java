package io.webextract.cli;

import io.webextract.model.Models;
import io.webextract.page.CssSelector;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;
import io.webextract.setting.Typed;
import io.webextract.text.TextFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The inputs and flags that all page commands share. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 110)
abstract class PageCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description = "Saved pages, or folders of them. - is standard input. A name ending in .gz is unzipped.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--manifest",
            paramLabel = "FILE",
            description = "JSON lines of id, file, and optionally url, content_type and fetched.")
    @Nullable
    Path manifest;

    @Option(names = "--url", paramLabel = "URL", description = "The page's address, where the manifest gives none.")
    @Nullable
    String url;

    @Option(names = "--charset", paramLabel = "NAME", description = "Overrules what the page and its header declare.")
    @Nullable
    String charset;

    @Option(names = "--fetched", paramLabel = "TIME", description = "Relative times count from it (ISO 8601).")
    @Nullable
    String fetched;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description = "The zone of times printed without one, such as Asia/Shanghai.")
    @Nullable
    String zone;

    @Option(names = "--text-format", paramLabel = "FORMAT", description = "plain (default), markdown or html.")
    TextFormat textFormat = TextFormat.PLAIN;

    @Option(names = "--remove", paramLabel = "CSS", description = "Parts of the page to leave out.")
    @Nullable
    String remove;

    @Option(names = "--max-page-size", paramLabel = "BYTES", description = "Default: ${DEFAULT-VALUE}.")
    int maxPageSize = PageReader.DEFAULT_MAX_BYTES;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--models", paramLabel = "DIR", description = "Weights to use in place of the bundled ones.")
    @Nullable
    Path models;

    @Option(names = "--paper-only", description = "Run the paper's method alone, with no trained model.")
    boolean paperOnly;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final Map<Threshold, OptionSpec> flags = new LinkedHashMap<>();
    private OutputStream out = OutputStream.nullOutputStream();

    abstract List<Threshold> thresholds();

    abstract PageJob job(Settings settings) throws IOException;

    PageReader reader() {
        return new PageReader(maxPageSize, false);
    }

    /** True where a page's result can depend on the earlier pages of its site. */
    boolean learns() {
        return false;
    }

    final void attach(CommandSpec spec, OutputStream results) {
        out = results;
        for (Threshold threshold : thresholds()) {
            String about = threshold.description() + " Default: " + threshold.defaultText() + ".";
            OptionSpec flag = OptionSpec.builder("--" + threshold.flag())
                    .type(String.class)
                    .paramLabel("N")
                    .description(about.replace("%", "%%"))
                    .build();
            spec.addOption(flag);
            flags.put(threshold, flag);
        }
    }

    @Override
    public final Integer call() throws IOException {
        if (files.isEmpty() && manifest == null) {
            throw new Refusal(Reason.BAD_PROPERTY, "Name a file, a folder, --manifest FILE, or - for standard input.");
        }
        if (threads < 1 || maxPageSize < 1) {
            throw new Refusal(Reason.BAD_PROPERTY, "--threads and --max-page-size must be 1 or more.");
        }
        if (models != null && !Files.isDirectory(models)) {
            throw new Refusal(Reason.BAD_PROPERTY, "There is no folder " + models + " for --models.");
        }
        PageInput defaults = new PageInput(
                new byte[0],
                parsed(url, Typed::address),
                null,
                parsed(charset, Typed::charset),
                parsed(fetched, Typed::instant),
                parsed(zone, Typed::zone),
                parsed(remove, CssSelector::parse));
        try (Stream<Source> sources = Sources.of(files, manifest)) {
            return run(sources, new Intake(reader(), defaults), settings(), out);
        }
    }

    int run(Stream<Source> sources, Intake intake, Settings settings, OutputStream results) throws IOException {
        return new Batch(intake, job(settings), learns(), threads).run(sources, results) ? 0 : 1;
    }

    static <T> @Nullable T parsed(@Nullable String typed, Function<String, T> parser) {
        return typed == null || typed.isBlank() ? null : parser.apply(typed);
    }

    private Settings settings() {
        Settings settings = Settings.defaults().withTextFormat(textFormat).withPaperOnly(paperOnly);
        for (var flag : flags.entrySet()) {
            String typed = flag.getValue().getValue();
            if (typed != null) {
                settings = settings.with(flag.getKey(), flag.getKey().parse(typed));
            }
        }
        return models == null ? settings : settings.withModels(Models.in(models));
    }
}
