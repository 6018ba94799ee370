package io.webextract.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    @ParameterizedTest
    @CsvSource({"?password=a%26b,''", "?password=x&user=me,?user=me", "?user=me&password=x,?user=me"})
    void takesThePasswordOutOfTheAddress(String given, String kept) {
        String base = "jdbc:postgresql://db.example/pages";
        assertThat(Database.at(base + given).parameters()).containsEntry("Database URL", base + kept);
    }

    @Test
    void resolvesARelativeSqliteFileHereAndNotInNiFi() {
        assertThat(Database.at("jdbc:sqlite:rows.db"))
                .hasToString(Path.of("rows.db").toAbsolutePath().toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:sqlite::memory:",
                "jdbc:sqlite:",
                "jdbc:h2:rows",
                "rows.db",
                "jdbc:postgresql://db.example/pages?password=100%"
            })
    void refusesWhatTheFlowCouldNotWriteTo(String url) {
        assertThatThrownBy(() -> Database.at(url)).isInstanceOf(RunException.class);
    }
}
