package io.webextract.lab.bench;

import io.webextract.lab.corpus.Corpus;
import io.webextract.row.Column;
import io.webextract.text.TextFormat;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link PagesBenchmark} for each subject in a JVM of its own.
 *
 * @param seconds for each subject, of which seven tenths warm up
 */
record Jmh(Corpus corpus, String set, Slice slice, TextFormat format, int threads, int seconds) {
    List<Cost> measure(List<Subject> subjects, int pages) throws RunnerException {
        List<Cost> costs = new ArrayList<>();
        for (Subject subject : subjects) {
            RunResult run = run(subject);
            var bytesPerPass = run.getSecondaryResults().get("gc.alloc.rate.norm");
            costs.add(new Cost(
                    Column.code(subject),
                    1e3 / (run.getPrimaryResult().getScore() * pages),
                    bytesPerPass == null ? Double.NaN : bytesPerPass.getScore() / 1e3 / pages,
                    Double.NaN));
        }
        return costs;
    }

    private RunResult run(Subject subject) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(PagesBenchmark.class.getName())
                        .param("corpus", corpus.directory().toString())
                        .param("set", set)
                        .param("slice", slice.name())
                        .param("format", format.name())
                        .param("subject", subject.name())
                        .forks(1)
                        .jvmArgsAppend(
                                "-Xms1g",
                                "-Xmx1g",
                                "--sun-misc-unsafe-memory-access=allow",
                                "-XX:+IgnoreUnrecognizedVMOptions")
                        .threads(threads)
                        .warmupIterations(1)
                        .warmupTime(TimeValue.milliseconds(seconds * 700L))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.milliseconds(seconds * 100L))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
    }
}
