package io.webextract.lab.bench;

import com.sun.management.ThreadMXBean;
import io.webextract.row.Column;
import io.webextract.text.TextFormat;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Times each page by the thread's CPU clock, with the subjects taking turns in one JVM. Unlike JMH it sees single pages,
 * and other load disturbs it little, but it leaves out the collector's time.
 */
final class PageByPage {
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private PageByPage() {}

    /** A page's time is its least over the rounds, so the early rounds only warm up. */
    static List<Cost> measure(List<Subject> subjects, TextFormat format, List<Sample> samples, int rounds)
            throws ReflectiveOperationException {
        List<Subject.Work> works = new ArrayList<>();
        long[][] nanos = new long[subjects.size()][samples.size()];
        long[] allocated = new long[subjects.size()];
        for (Subject subject : subjects) {
            Arrays.fill(nanos[works.size()], Long.MAX_VALUE);
            works.add(subject.work(format));
        }
        for (int round = 0; round < rounds; round++) {
            for (int s = 0; s < works.size(); s++) {
                long before = THREAD.getCurrentThreadAllocatedBytes();
                for (int page = 0; page < samples.size(); page++) {
                    long start = THREAD.getCurrentThreadCpuTime();
                    Objects.requireNonNull(works.get(s).on(samples.get(page)));
                    nanos[s][page] = Math.min(nanos[s][page], THREAD.getCurrentThreadCpuTime() - start);
                }
                allocated[s] = THREAD.getCurrentThreadAllocatedBytes() - before;
            }
        }
        return IntStream.range(0, subjects.size())
                .mapToObj(s -> new Cost(
                        Column.code(subjects.get(s)),
                        Arrays.stream(nanos[s]).sum() / 1e6 / samples.size(),
                        allocated[s] / 1e3 / samples.size(),
                        spread(nanos[s], samples)))
                .toList();
    }

    private static double spread(long[] nanos, List<Sample> samples) {
        double[] perByte = IntStream.range(0, nanos.length)
                .mapToDouble(page -> (double) nanos[page] / samples.get(page).bytes().length)
                .sorted()
                .toArray();
        return perByte[(perByte.length - 1) * 99 / 100] / perByte[perByte.length / 2];
    }
}
