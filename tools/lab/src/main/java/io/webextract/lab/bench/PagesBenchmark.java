package io.webextract.lab.bench;

import io.webextract.lab.corpus.Corpus;
import io.webextract.text.TextFormat;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One operation is one pass of a subject over a slice of a set. */
@State(Scope.Benchmark)
public class PagesBenchmark {
    @Param("")
    public String corpus = "";

    @Param("")
    public String set = "";

    @Param
    public Slice slice = Slice.ALL;

    @Param
    public Subject subject = Subject.PARSE;

    @Param
    public TextFormat format = TextFormat.PLAIN;

    private List<Sample> samples = List.of();
    private Subject.Work work = sample -> sample;

    @Setup
    public void load() throws ReflectiveOperationException {
        samples = slice.of(Corpus.at(Path.of(corpus)), set);
        work = subject.work(format);
    }

    @Benchmark
    public void pass(Blackhole results) throws ReflectiveOperationException {
        for (Sample sample : samples) {
            results.consume(work.on(sample));
        }
    }
}
