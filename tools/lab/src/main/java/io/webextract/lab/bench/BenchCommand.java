package io.webextract.lab.bench;

import io.webextract.lab.corpus.CorpusOption;
import io.webextract.row.Column;
import io.webextract.text.TextFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints a table for each set, slice and text format. */
@Command(name = "bench", description = "Times each job beside Jsoup.parse and the JVM peers.")
public final class BenchCommand implements Callable<Integer> {
    @Mixin
    private CorpusOption corpus = new CorpusOption();

    @Option(names = "--set", split = ",", description = "Default: ${DEFAULT-VALUE}.")
    private List<String> sets = List.of("publishers", "wcxb", "zh-news", "forum52", "forum-wild", "layout");

    @Option(
            names = "--subject",
            split = ",",
            description = "Of ${COMPLETION-CANDIDATES}. Default: the set's job, the parse and the peers.")
    private List<Subject> subjects = List.of();

    @Option(names = "--slice", split = ",", description = "Of ${COMPLETION-CANDIDATES}. Default: ALL.")
    private List<Slice> slices = List.of(Slice.ALL);

    @Option(names = "--text-format", split = ",", description = "Of ${COMPLETION-CANDIDATES}. Default: PLAIN.")
    private List<TextFormat> formats = List.of(TextFormat.PLAIN);

    @Option(names = "--threads", description = "Threads that share the pages, but not page by page. Default: 1.")
    private int threads = 1;

    @Option(
            names = "--rounds",
            description = "Seconds of JMH, or else passes over the pages, for each subject. Default: ${DEFAULT-VALUE}.")
    private int rounds = 40;

    @Option(
            names = "--page-by-page",
            description = "Use the CPU clock on each page in place of JMH, which also gives the spread.")
    private boolean pageByPage;

    @Option(names = "--command-line", description = "Also time the set's job through ./webextract, and its start.")
    private boolean commandLine;

    @Option(names = "--nifi", description = "Also time the set's job as a processor in a real NiFi.")
    private boolean nifi;

    @Override
    public Integer call() throws ReflectiveOperationException, RunnerException, IOException, InterruptedException {
        for (String set : sets) {
            for (Slice slice : slices) {
                for (TextFormat format : formats) {
                    measure(set, slice, format);
                }
            }
        }
        return 0;
    }

    private void measure(String set, Slice slice, TextFormat format)
            throws ReflectiveOperationException, RunnerException, IOException, InterruptedException {
        List<Sample> samples = slice.of(corpus.open(), set);
        Subject job = jobOf(set);
        List<Subject> timed = subjects.isEmpty() ? comparedWith(job) : subjects;
        List<Cost> costs = new ArrayList<>(
                pageByPage
                        ? PageByPage.measure(timed, format, samples, rounds)
                        : new Jmh(corpus.open(), set, slice, format, threads, rounds).measure(timed, samples.size()));
        if (commandLine) {
            costs.add(new Launcher(job, format, samples).commandLine(rounds, threads));
        }
        Cost.print(String.join(", ", set, Column.code(slice), Column.code(format), samples.size() + " pages"), costs);
        if (commandLine) {
            new Launcher(job, format, samples).printStart();
        }
        if (nifi) {
            new Launcher(job, format, samples).printInNifi();
        }
    }

    private static Subject jobOf(String set) {
        if (set.equals("layout") || set.equals("segments")) {
            return Subject.BLOCKS;
        }
        return set.contains("forum") ? Subject.FORUM : Subject.NEWS;
    }

    private static List<Subject> comparedWith(Subject job) {
        return switch (job) {
            case NEWS -> List.of(Subject.PARSE, Subject.BOILERPIPE, Subject.CRUX, Subject.READABILITY4J, job);
            case FORUM -> List.of(Subject.PARSE, Subject.BOILERPIPE, Subject.CRUX, job, Subject.FORUM_TEMPLATE);
            default -> List.of(Subject.PARSE, job);
        };
    }
}
