package io.webextract.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pages go through templates/pages-to-database.json in a real NiFi, whose extensions/ holds the NAR alone. */
class PagesToDatabaseIT {
    private static final List<String> TABLES = List.of("articles", "posts", "threads", "blocks", "failures");

    private final Checkout checkout = Checkout.find();
    private final JsonNode definition = new Template(checkout.template(Inbox.FLOW)).definition();
    private final SampleSite site = SampleSite.start(SampleSite.FIRST_PORT);

    @TempDir
    private Path folder;

    private Database database;
    private Flow flow;

    @AfterEach
    void removeFlow() {
        site.close();
        if (flow != null) {
            flow.remove();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql"})
    void fillsEveryTableAndASecondRunAddsNothing(String dialect) {
        start(dialect);
        send(site.addresses());

        assertArticles();
        assertThat(column("SELECT author FROM posts WHERE page_url = ? ORDER BY position", Sample.CHINESE_THREAD))
                .containsExactly("山脚种菜人", "老周爱花", "小满", "山脚种菜人");
        assertThat(column("SELECT text FROM posts WHERE page_url = ? ORDER BY position", Sample.ENGLISH_THREAD))
                .hasSize(4)
                .endsWith("Thank you both. The first loaf came out today 🍞");
        assertThat(column("SELECT title FROM threads WHERE page_url = ?", Sample.BOARD))
                .hasSize(7)
                .contains("Why do my baguettes split at the side?");
        assertThat(column("SELECT text FROM blocks WHERE page_url = ? AND text IS NOT NULL", Sample.CHINESE_ARTICLE))
                .anyMatch(text -> text.contains("糯米汁"));
        assertThat(column("SELECT code FROM failures WHERE address = ?", Sample.SCRIPT_SHELL))
                .containsExactly("script_only");

        List<Integer> counts = counts();
        send(site.addresses());
        assertThat(counts()).isEqualTo(counts);
        assertThat(flow.bulletins()).isEmpty();
        assertThat(flow.progress().parked()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql"})
    void aPageThatShrinksKeepsNoneOfItsOldBlocks(String dialect) {
        String section = "<section><h2>Tides</h2><p>High water is at six, and the ferry waits for it.</p></section>";
        String paths = "SELECT path FROM blocks WHERE page_url LIKE ?";
        try (var changing = new TestSite(StandardCharsets.UTF_8)) {
            changing.html("/front", section.repeat(5));
            changing.html("/other", section.repeat(5));
            start(dialect);
            send(List.of(changing.url("/front"), changing.url("/other")));
            List<Map<String, String>> before = database.rows(paths, "%/other");
            assertThat(database.rows(paths, "%/front")).hasSameSizeAs(before).hasSizeGreaterThan(1);

            // A tracking parameter gives the same page another address.
            changing.html("/front?utm_source=mail", "<p>The ferry is laid up until spring.</p>");
            send(List.of(changing.url("/front?utm_source=mail")));

            assertThat(database.rows(paths, "%/front%")).containsExactly(Map.of("path", "1"));
            assertThat(database.rows(paths, "%/other")).hasSameElementsAs(before);
            assertThat(flow.bulletins()).isEmpty();
        }
    }

    @Test
    void readsSavedPagesAndSaysWhyOtherInputsFailed() throws IOException {
        Path saved = Files.write(folder.resolve("石桥 ${1}.html"), Sample.CHINESE_ARTICLE.bytes());
        Path empty = Files.createFile(folder.resolve("empty.html"));
        Path missing = folder.resolve("missing.html");
        String gone = "127.0.0.1:" + site.port() + "/gone";
        String closed = "http://127.0.0.1:" + Ports.free() + "/";
        start("sqlite");
        send(Stream.of(saved, saved, empty, missing, "http://user:secret@" + gone, closed)
                .map(Object::toString)
                .toList());

        assertThat(database.rows("SELECT source, page_url FROM articles")).containsExactly(Map.of("source", "青岚日报"));
        assertThat(saved).exists();
        assertThat(database.rows("SELECT * FROM failures"))
                .allSatisfy(row -> assertThat(row).containsKeys("uid", "code", "message", "failed_at"))
                .noneMatch(row -> row.toString().contains("secret"))
                .extracting("address", "stage")
                .containsExactlyInAnyOrder(
                        tuple(empty.toString(), "extract"),
                        tuple(missing.toString(), "read"),
                        tuple("http://" + gone, "fetch"),
                        tuple(closed, "fetch"));
    }

    @Test
    void extractsGbkAndEnglishPagesBehindInvokeHttp() {
        fetchWithInvokeHttp();
        start("sqlite");
        send(List.of(site.address(Sample.CHINESE_ARTICLE), site.address(Sample.ENGLISH_ARTICLE)));

        assertArticles();
    }

    @Test
    void parksAResultThatTheDatabaseRefuses() {
        for (JsonNode processor : definition.at("/flowContents/processors")) {
            ((ObjectNode) processor).put("retryCount", 1);
        }
        start("sqlite");
        database.update("CREATE TRIGGER refuse BEFORE INSERT ON articles BEGIN SELECT RAISE(ABORT, 'full'); END");
        send(List.of(site.address(Sample.ENGLISH_ARTICLE)));

        assertThat(flow.progress().parked()).isOne();
        assertThat(flow.bulletins()).isNotEmpty().noneMatch(bulletin -> bulletin.contains("ferry will cross"));
    }

    private void assertArticles() {
        List<Map<String, String>> articles = database.rows("SELECT * FROM articles ORDER BY published");
        assertThat(articles).hasSize(2).allSatisfy(row -> assertThat(row).containsKey("fetched_at"));
        assertThat(articles.getFirst())
                .containsEntry("page_url", site.address(Sample.ENGLISH_ARTICLE))
                .containsEntry("title", "Night ferry returns to Marlow Sound after six years")
                .containsEntry("authors", "Imogen Hale; Tomás Okafor");
        Timestamp published = Timestamp.from(Instant.parse("2026-03-12T18:05:00Z"));
        assertThat(database.rows("SELECT uid FROM articles WHERE published_at = ?", published))
                .hasSize(1);
        assertThat(articles.getFirst().get("text")).contains("£4.50").doesNotContain("Lighthouse");
        // The name holds a character that GBK has and the page's declared gb2312 lacks.
        assertThat(articles.getLast())
                .containsEntry("page_url", site.address(Sample.CHINESE_ARTICLE))
                .containsEntry("title", "青岚镇百年石桥修缮完工 下周一恢复通行")
                .containsEntry("published", "2026-03-14T09:30")
                .containsEntry("source", "青岚日报")
                .containsEntry("authors", "林喆")
                .doesNotContainKey("published_at");
        assertThat(articles.getLast().get("text"))
                .startsWith("3月13日")
                .contains("周明堃")
                .doesNotContain("版权所有");
    }

    /** Puts the stock processor in FetchWebPage's place. */
    private void fetchWithInvokeHttp() {
        var fetch = (ObjectNode) definition
                .at("/flowContents/processors")
                .valueStream()
                .filter(processor -> processor.path("type").asText().endsWith("FetchWebPage"))
                .findFirst()
                .orElseThrow();
        fetch.put("type", "org.apache.nifi.processors.standard.InvokeHTTP");
        fetch.putObject("bundle")
                .put("group", "org.apache.nifi")
                .put("artifact", "nifi-standard-nar")
                .put("version", "2.3.0");
        fetch.putObject("properties").put("HTTP URL", "${address}");
        fetch.putArray("retriedRelationships");
        fetch.putArray("autoTerminatedRelationships")
                .add("Original")
                .add("Retry")
                .add("No Retry");
        for (JsonNode connection : definition.at("/flowContents/connections")) {
            if (connection.at("/source/id").equals(fetch.path("identifier"))) {
                boolean success =
                        connection.at("/selectedRelationships/0").asText().equals("success");
                ((ObjectNode) connection).putArray("selectedRelationships").add(success ? "Response" : "Failure");
            }
        }
    }

    private void start(String dialect) {
        database = Postgres.emptyDatabase(dialect, folder).createTables(checkout);
        Map<String, String> parameters = new HashMap<>(database.parameters());
        parameters.put("Inbox Folder", folder.toString());
        parameters.put("Delay Between Requests", "0 sec");
        flow = Flow.upload(SharedServer.get().api(), definition);
        flow.setParameters(parameters).start();
    }

    private void send(List<String> inputs) {
        var inbox = new Inbox(folder, inputs);
        inbox.submit();
        Await.until("the pages", Duration.ofMinutes(5), () -> flow.staysTrue(inbox::finished));
    }

    private List<String> column(String sql, Sample page) {
        return database.rows(sql, site.address(page)).stream()
                .flatMap(row -> row.values().stream())
                .toList();
    }

    private List<Integer> counts() {
        return TABLES.stream().map(database::count).toList();
    }
}
