package io.webextract.server;

import java.io.PrintWriter;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Prints each table's size and newest rows, and every failure of the round. */
final class Report {
    private static final int ROWS = 10;
    private static final int CELL_LENGTH = 60;
    /** Page text must not reach the terminal as control codes. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\s\\p{Cc}\\p{Cf}]+");

    private final Database database;
    private final List<Map<String, String>> failures;

    Report(Database database, Instant roundStart) {
        this.database = database;
        this.failures = database.rows(
                "SELECT address, code, message FROM failures WHERE failed_at >= ? ORDER BY address",
                // SQLite's own clock gives whole seconds.
                Timestamp.from(roundStart.truncatedTo(ChronoUnit.SECONDS)));
    }

    void print(PrintWriter out) {
        table(out, "articles", List.of("title", "published", "source", "authors", "text"));
        table(out, "posts", List.of("author", "published", "text"));
        table(out, "threads", List.of("title", "author", "replies"));
        table(out, "blocks", List.of("role", "path", "text"));
        heading(out, "failures", "those of this round: " + failures.size());
        failures.forEach(row -> out.println("  " + printable(String.join(" | ", row.values()))));
        out.flush();
    }

    /** Tells whether there were inputs and each of them is among the round's failures. */
    boolean allFailed(Collection<String> inputs) {
        return !inputs.isEmpty()
                && failures.stream()
                        .map(row -> row.getOrDefault("address", ""))
                        .collect(Collectors.toSet())
                        .containsAll(
                                inputs.stream().map(Inputs::withoutCredentials).toList());
    }

    static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ").strip();
    }

    private void table(PrintWriter out, String table, List<String> columns) {
        String storageOrder = database.dialect().equals("sqlite") ? "rowid" : "ctid";
        List<Map<String, String>> rows = database.rows("SELECT %s FROM %s ORDER BY %s DESC LIMIT %s"
                .formatted(String.join(", ", columns), table, storageOrder, ROWS));
        heading(out, table, rows.isEmpty() ? "" : "the newest " + rows.size() + ": " + String.join(" | ", columns));
        for (Map<String, String> row : rows.reversed()) {
            out.println(columns.stream()
                    .map(column -> cell(row.getOrDefault(column, "-")))
                    .collect(Collectors.joining(" | ", "  ", "")));
        }
    }

    private void heading(PrintWriter out, String table, String shown) {
        int count = database.count(table);
        out.println();
        out.println(table + ": " + count + (count == 1 ? " row" : " rows") + (count == 0 ? "" : " (" + shown + ")"));
    }

    private static String cell(String value) {
        String text = printable(value);
        return text.codePointCount(0, text.length()) <= CELL_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(0, CELL_LENGTH)) + "...";
    }
}
