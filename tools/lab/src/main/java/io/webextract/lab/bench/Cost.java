package io.webextract.lab.bench;

import io.webextract.row.Column;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a subject costs a page.
 *
 * @param spread the 99th percentile of time per byte over its median; NaN where pages were not timed one by one
 */
record Cost(String subject, double millis, double kilobytes, double spread) {
    static void print(String title, List<Cost> costs) {
        double parse = fastest(costs, Subject.PARSE);
        double peer = fastest(costs, Subject.BOILERPIPE, Subject.CRUX, Subject.READABILITY4J);
        System.out.printf(
                Locale.ROOT,
                "%n%-42s %9s %9s %9s %11s %8s%n",
                title,
                "ms a page",
                "kB a page",
                "x parse",
                "peer / this",
                "p99/p50");
        for (Cost cost : costs) {
            String row = String.format(
                    Locale.ROOT,
                    "  %-40s %9.3f %9.0f %9.2f %11.2f %8.1f",
                    cost.subject(),
                    cost.millis(),
                    cost.kilobytes(),
                    cost.millis() / parse,
                    peer / cost.millis(),
                    cost.spread());
            System.out.println(row.replace("NaN", "  -"));
        }
    }

    private static double fastest(List<Cost> costs, Subject... among) {
        List<String> names = Stream.of(among).map(Column::code).toList();
        return costs.stream()
                .filter(cost -> names.contains(cost.subject()))
                .mapToDouble(Cost::millis)
                .min()
                .orElse(Double.NaN);
    }
}
