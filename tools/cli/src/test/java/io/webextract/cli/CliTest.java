package io.webextract.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    private static final String STORY = """
            <!DOCTYPE html><title>Ferry resumes - Dale News</title><link rel=stylesheet href="./my%20page_files/a.css">
            <article><h1 data-n=1>Ferry resumes</h1><p class=byline data-n=2>By Ana Reyes and Tom Okafor, 1 March 2026 09:30</p>
            <p data-n=3>The river ferry will sail again next month after three years at its berth, the council said on Sunday.</p>
            <p data-n=4>Two electric boats will make twelve crossings a day, and the fare stays as it was before the closure.</p></article>""";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private int run(String... args) {
        return Cli.run(args, out);
    }

    private List<JsonNode> lines() throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(out.toByteArray())
                .readAll();
    }

    private String save(String name, String content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content).toString();
    }

    @Test
    void printsListsAndIsoTimes() throws IOException {
        assertThat(run("news", "--zone", "UTC", save("a.html", STORY))).isZero();
        JsonNode article = lines().getFirst();
        assertThat(article.get("authors")).extracting(JsonNode::textValue).containsExactly("Ana Reyes", "Tom Okafor");
        assertThat(article.get("published_at").textValue()).isEqualTo("2026-03-01T09:30:00Z");
    }

    @Test
    void goesOnPastFailuresInInputOrder() throws IOException {
        String[] args = {
            "news",
            "--threads",
            "3",
            save("a.html", STORY),
            save("b.html", ""),
            folder + "/none.html",
            save("c.html", STORY)
        };
        assertThat(run(args)).isEqualTo(1);
        assertThat(lines())
                .extracting(line -> line.get("id").textValue())
                .containsExactly(args[3], args[4], args[5], args[6]);
        assertThat(lines())
                .extracting(line -> line.path("error").asText())
                .containsExactly("", "empty", "unreadable", "");
    }

    @Test
    void readsAManifestAndGzippedPages() throws IOException {
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.html.gz")))) {
            packed.write(STORY.getBytes(UTF_8));
        }
        String manifest = save(
                "list.jsonl",
                "\ufeff{\"id\": 7, \"file\": \"a.html.gz\", \"url\": \"https://dale.example/a\", \"fetched\": \"2026-03-02T00:00:00Z\"}\r\n\r\n");
        assertThat(run("news", "--manifest", manifest)).isZero();
        assertThat(lines())
                .singleElement()
                .satisfies(line -> assertThat(line.toString())
                        .contains(
                                "\"id\":\"7\"",
                                "\"host\":\"dale.example\"",
                                "\"fetched_at\":\"2026-03-02T00:00:00Z\""));
    }

    @Test
    void takesABlankInAManifestForNoValueAndRefusesAnAddressThatIsNone() throws IOException {
        save("a.html", STORY);
        String manifest = save("list.jsonl", """
                {"file": "a.html", "url": "", "fetched": " "}
                {"file": "a.html", "url": "dale.example/a"}
                {"file": "a\\u0000.html"}""");
        assertThat(run("news", "--manifest", manifest)).isEqualTo(2);
        assertThat(lines()).extracting(line -> line.path("error").asText()).containsExactly("", "bad_property");
    }

    @Test
    void usesTheSheetsSavedBesideAPageAndTakesThemForNoPages() throws IOException {
        save("my page.html", STORY);
        save("my page_files/a.css", ".byline { display: none }");
        assertThat(run("layout", "--key", "data-n", folder.toString())).isZero();
        assertThat(lines())
                .singleElement()
                .satisfies(line ->
                        assertThat(line.get("boxes").findValuesAsText("n")).containsExactly("1", "3", "4"));
    }

    @Test
    void readsAFolderThatLinksToItselfOnce() throws IOException {
        save("a.html", STORY);
        Files.createSymbolicLink(folder.resolve("again"), folder);
        assertThat(run("news", folder.toString())).isZero();
        assertThat(lines()).hasSize(1);
    }

    @Test
    void readsNoSheetOutsideThatFolder() throws IOException {
        save("secret.css", ".byline { display: none }");
        save("my page_files/a.css", "");
        run("layout", "--key", "data-n", save("a.html", STORY.replace("a.css", "..%2Fsecret.css")));
        assertThat(lines().getFirst().get("boxes").findValuesAsText("n")).contains("2");
    }

    @Test
    void drawsAPicture() throws IOException {
        assertThat(run("blocks", "--picture", save("a.html", STORY))).isZero();
        assertThat(out.toString(UTF_8)).contains("<svg", "Ferry resumes");
    }

    @Test
    void listsThresholdsInItsHelp() {
        assertThat(run("news", "--help")).isZero();
        assertThat(out.toString(UTF_8)).contains("--min-confidence", "--manifest");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--min-confidence=7",
                "--zone=Mars",
                "--remove=p[",
                "--threads=0",
                "--manifest=none.jsonl",
                "--models=none",
                "",
                "https://dale.example/a",
                "--nonsense"
            })
    void stopsAtAWrongCall(String flag) throws IOException {
        assertThat(run("news", flag, save("a.html", STORY))).isEqualTo(2);
        assertThat(out.size()).isZero();
    }
}
