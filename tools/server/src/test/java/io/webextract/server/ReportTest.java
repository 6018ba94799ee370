package io.webextract.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Instant ROUND_START = Instant.ofEpochMilli(1000);

    private Database database;

    @BeforeEach
    void makeTables(@TempDir Path folder) {
        database = Database.sqlite(folder.resolve("rows.db")).createTables(Checkout.find());
    }

    @Test
    void printsARowOnOneLineWithNoControlCodes() {
        database.update("INSERT INTO articles (uid, title, text) VALUES ('1', ?, ?)", "A\033[2J\nB", "🍞".repeat(61));
        assertThat(printed()).contains("articles: 1 row ", "  A [2J B | - | - | - | " + "🍞".repeat(60) + "...");
    }

    @Test
    void listsOnlyTheFailuresOfThisRound() {
        failure("old.html", 999);
        failure("new.html", 1000);
        assertThat(printed()).contains("failures: 2 rows", "new.html").doesNotContain("old.html");
    }

    @Test
    void knowsWhenEveryInputFailed() {
        failure("http://a.example/", 1000);
        var report = new Report(database, ROUND_START);
        assertThat(report.allFailed(List.of("http://a.example/"))).isTrue();
        assertThat(report.allFailed(List.of("http://a.example/", "http://b.example/")))
                .isFalse();
        assertThat(report.allFailed(List.of())).isFalse();
    }

    @Test
    void knowsAFailedInputThatWasGivenWithCredentials() {
        failure("http://a.example/", 1000);
        assertThat(new Report(database, ROUND_START).allFailed(List.of("http://me:secret@a.example/")))
                .isTrue();
    }

    private void failure(String address, long time) {
        database.update("INSERT INTO failures (uid, address, failed_at) VALUES (?, ?, ?)", address, address, time);
    }

    private String printed() {
        var text = new StringWriter();
        new Report(database, ROUND_START).print(new PrintWriter(text));
        return text.toString();
    }
}
