package io.webextract.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.webextract.Samples;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.Map;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.reporting.InitializationException;
import org.apache.nifi.serialization.record.MockRecordWriter;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Also covers what all extractors share. */
class ExtractNewsTest {
    private static final Map<String, String> FETCHED =
            Map.of("fetch.url", "https://news.example/a/1.html", "fetch.time", "2026-03-01T08:00:00Z");

    private final TestRunner runner = TestRunners.newTestRunner(ExtractNews.class);

    private MockFlowFile run(String page, Map<String, String> attributes, Relationship expected) {
        runner.enqueue(page.getBytes(UTF_8), attributes);
        runner.run();
        runner.assertTransferCount(expected, 1);
        return runner.getFlowFilesForRelationship(expected).getFirst();
    }

    private MockFlowFile article(Map<String, String> attributes) {
        return run(Samples.ARTICLE, attributes, PageProcessor.SUCCESS);
    }

    @Test
    void writesARecordThatADatabaseTakes() throws IOException {
        runner.setProperty("Time Zone", "Asia/Shanghai");
        JsonNode record = new ObjectMapper().readTree(article(FETCHED).toByteArray());
        assertThat(record.get("title").textValue()).isEqualTo("跨江轮渡下月复航");
        assertThat(record.get("authors").textValue()).isEqualTo("林一帆; 周可");
        assertThat(record.get("host").textValue()).isEqualTo("news.example");
        assertThat(record.get("published_at").longValue())
                .isEqualTo(Instant.parse("2026-03-01T01:30:00Z").toEpochMilli());
        assertThat(record.get("next_url").isNull()).isTrue();
        runner.assertTransferCount(PageProcessor.ORIGINAL, 1);
    }

    @Test
    void readsWhatInvokeHttpWrites() {
        runner.enqueue(
                Samples.ARTICLE.getBytes(Charset.forName("GBK")),
                Map.of(
                        "mime.type",
                        "text/html; charset=GBK",
                        "invokehttp.response.url",
                        "https://news.example/b",
                        "Date",
                        "Sun, 01 Mar 2026 08:00:00 GMT"));
        runner.run();
        assertThat(runner.getFlowFilesForRelationship(PageProcessor.SUCCESS)
                        .getFirst()
                        .getAttributes())
                .containsEntry("news.source", "江城晚报")
                .containsEntry("news.page.url", "https://news.example/b")
                .containsEntry("news.fetched.at", "2026-03-01T08:00:00Z")
                .containsEntry("mime.type", "application/json");
    }

    @Test
    void takesSeveralPagesAtOnceAndRefusesEachByItself() {
        runner.setProperty("Time Zone", "${zone}");
        runner.enqueue(Samples.ARTICLE.getBytes(UTF_8), Map.of("turn", "1"));
        runner.enqueue(Samples.ARTICLE.getBytes(UTF_8), Map.of("zone", "Nowhere"));
        runner.enqueue("{\"a\": 1}");
        runner.enqueue(Samples.ARTICLE.getBytes(UTF_8), Map.of("turn", "2"));
        runner.run(1);
        assertThat(runner.getFlowFilesForRelationship(PageProcessor.SUCCESS))
                .extracting(result -> result.getAttribute("turn"))
                .containsExactly("1", "2");
        assertThat(runner.getFlowFilesForRelationship(PageProcessor.FAILURE))
                .extracting(refused -> refused.getAttribute("webextract.error"))
                .containsExactly("bad_property", "not_html");
        runner.assertTransferCount(PageProcessor.ORIGINAL, 2);
        assertThat(runner.getCounterValue("Pages")).isEqualTo(4);
    }

    @Test
    void leavesPagesPastTheSizeOfABatchForTheNextRun() {
        byte[] large = (Samples.ARTICLE + " ".repeat(9 << 20)).getBytes(UTF_8);
        runner.enqueue(large);
        runner.enqueue(large);
        runner.run(1);
        runner.assertTransferCount(PageProcessor.SUCCESS, 1);
        assertThat(runner.getQueueSize().getObjectCount()).isEqualTo(1);
    }

    @Test
    void survivesASitesMalformedDate() {
        article(Map.of("Date", "soon")).assertAttributeNotExists("news.fetched.at");
    }

    @Test
    void inheritsNoFieldThatThePageLacks() {
        MockFlowFile result = article(Map.of("news.modified", "1999", "webextract.error", "no_posts", "site", "kept"));
        assertThat(result.getAttributes())
                .doesNotContainKeys("news.modified", "webextract.error")
                .containsKey("site");
    }

    @Test
    void omitsALongAttributeAndKeepsItWholeInTheContent() {
        runner.setProperty("Maximum Attribute Length", "64");
        MockFlowFile result = article(FETCHED);
        assertThat(result.getAttributes())
                .doesNotContainKey("news.text")
                .containsEntry("webextract.omitted", "news.text");
        assertThat(result.getContent()).contains(Samples.LEAD);
    }

    @Test
    void writesMarkdownAlone() {
        runner.setProperty("Output Content", "Text Only");
        runner.setProperty("Text Format", "Markdown");
        MockFlowFile result = article(FETCHED);
        assertThat(result.getContent()).startsWith(Samples.LEAD).contains("**试运营**");
        result.assertAttributeEquals("mime.type", "text/markdown; charset=UTF-8");
    }

    @Test
    void leavesContentAndItsTypeUnchanged() {
        runner.setProperty("Output Content", "Unchanged");
        MockFlowFile result = article(Map.of("mime.type", "text/html"));
        result.assertContentEquals(Samples.ARTICLE);
        assertThat(result.getAttributes())
                .containsEntry("mime.type", "text/html")
                .containsKey("news.title");
    }

    @Test
    void writesThroughARecordWriter() throws InitializationException {
        useWriter(new MockRecordWriter(null, false));
        MockFlowFile result = article(FETCHED);
        assertThat(result.getContent()).contains(",https://news.example/a/1.html,news.example,", ",林一帆; 周可,");
        result.assertAttributeEquals("record.count", "1");
    }

    @Test
    void keepsTheInputWhenTheWriterFails() throws InitializationException {
        useWriter(new MockRecordWriter(null, false, 0));
        MockFlowFile failed = run(Samples.ARTICLE, FETCHED, PageProcessor.FAILURE);
        failed.assertContentEquals(Samples.ARTICLE);
        failed.assertAttributeEquals("webextract.error", "bad_property");
        runner.assertAllFlowFilesTransferred(PageProcessor.FAILURE);
    }

    @Test
    void routesBadInputToFailureUnchangedAndCountsIt() {
        MockFlowFile failed = run("%PDF-1.7", FETCHED, PageProcessor.FAILURE);
        failed.assertContentEquals("%PDF-1.7");
        failed.assertAttributeEquals("webextract.error", "not_html");
        assertThat(failed.getAttribute("webextract.error.message")).contains("PDF");
        assertThat(runner.getCounterValue("Failures: not_html")).isEqualTo(1);
        assertThat(runner.getCounterValue("Pages")).isEqualTo(1);
    }

    @Test
    void refusesAPageOverTheMaximumSize() {
        runner.setProperty("Maximum Page Size", "100 B");
        run(Samples.ARTICLE, FETCHED, PageProcessor.FAILURE).assertAttributeEquals("webextract.error", "too_large");
    }

    @Test
    void takesASelectorFromAnAttributeAndAnEmptyOneAsUnset() {
        runner.setProperty("Title Selector", "${site.title}");
        runner.setProperty("Body Selector", "${site.body}");
        assertThat(article(Map.of("site.title", ".footer")).getAttributes())
                .containsEntry("news.title", "江城网 版权所有")
                .hasEntrySatisfying("news.text", text -> assertThat(text).startsWith(Samples.LEAD));
    }

    @Test
    void namesThePropertyThatAnAttributeSpoils() {
        runner.setProperty("Time Zone", "${zone}");
        MockFlowFile failed = run(Samples.ARTICLE, Map.of("zone", "Beijing"), PageProcessor.FAILURE);
        failed.assertAttributeEquals("webextract.error", "bad_property");
        assertThat(failed.getAttribute("webextract.error.message")).startsWith("Time Zone: 'Beijing'");
    }

    @ParameterizedTest
    @CsvSource({
        "Body Selector, div[",
        "Minimum Confidence, 2",
        "Character Set, utf-9",
        "Page URL, news.example/a",
        "Fetch Time, today"
    })
    void isInvalidWithABadValue(String property, String value) {
        runner.setProperty(property, value);
        runner.assertNotValid();
    }

    @Test
    void verifiesSelectorsWithSampleAttributes() {
        runner.setProperty("Title Selector", "${good}");
        runner.setProperty("Body Selector", "${bad}");
        assertThat(((VerifiableProcessor) runner.getProcessor())
                        .verify(runner.getProcessContext(), runner.getLogger(), Map.of("good", "h1", "bad", "p[")))
                .extracting(ConfigVerificationResult::getOutcome)
                .containsExactly(ConfigVerificationResult.Outcome.SUCCESSFUL, ConfigVerificationResult.Outcome.FAILED);
    }

    private void useWriter(MockRecordWriter writer) throws InitializationException {
        runner.addControllerService("writer", writer);
        runner.enableControllerService(writer);
        runner.setProperty("Record Writer", "writer");
    }
}
