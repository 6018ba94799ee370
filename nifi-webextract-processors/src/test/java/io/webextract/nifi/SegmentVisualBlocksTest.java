package io.webextract.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import io.webextract.Samples;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SegmentVisualBlocksTest {
    private static final String LINKING =
            Samples.ARTICLE.replace("</head>", "<link rel=stylesheet href=/site.css></head>");

    private final TestRunner runner = TestRunners.newTestRunner(SegmentVisualBlocks.class);
    private final AtomicInteger requests = new AtomicInteger();
    private HttpServer site;

    @BeforeEach
    void serveTheSheet() throws IOException {
        site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.createContext("/site.css", exchange -> {
            requests.incrementAndGet();
            byte[] sheet = ".footer { display: none }".getBytes(UTF_8);
            exchange.sendResponseHeaders(200, sheet.length);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(sheet);
            }
        });
        site.start();
    }

    @AfterEach
    void stopServing() {
        site.stop(0);
    }

    private List<MockFlowFile> segment(int pages) {
        for (int i = 0; i < pages; i++) {
            runner.enqueue(
                    LINKING.getBytes(UTF_8),
                    Map.of("fetch.url", "http://127.0.0.1:" + site.getAddress().getPort() + "/" + i));
        }
        runner.run(pages);
        return runner.getFlowFilesForRelationship(PageProcessor.SUCCESS);
    }

    @Test
    void givesAllBlocksInOneFlowFileAndContactsNoHost() throws IOException {
        MockFlowFile page = segment(1).getFirst();
        assertThat(page.getAttributes())
                .containsEntry(
                        "blocks.count",
                        Integer.toString(
                                new ObjectMapper().readTree(page.toByteArray()).size()))
                .containsEntry("blocks.geometry", "estimated")
                .containsEntry("blocks.topic.title", "跨江轮渡下月复航")
                .containsEntry("blocks.topic.role", "topic");
        assertThat(page.getAttribute("blocks.topic.text"))
                .contains(Samples.LEAD)
                .doesNotContain("跨江轮渡下月复航");
        assertThat(requests).hasValue(0);
    }

    @Test
    void fetchesASitesSheetOnceWhenAsked() {
        runner.setProperty("Style Sheets", "Fetch");
        assertThat(segment(2)).hasSize(2).allSatisfy(page -> {
            page.assertAttributeEquals("blocks.geometry", "styled");
            assertThat(page.getContent()).doesNotContain("版权所有");
        });
        assertThat(requests).hasValue(1);
    }

    @Test
    void takesOnePageAtATimeWhenItWaitsForSheets() {
        runner.setProperty("Style Sheets", "Fetch");
        runner.enqueue(Samples.ARTICLE.getBytes(UTF_8));
        runner.enqueue(Samples.ARTICLE.getBytes(UTF_8));
        runner.run(1);
        runner.assertTransferCount(PageProcessor.SUCCESS, 1);
    }

    @Test
    void drawsOnePictureWhateverTheStrategy() {
        runner.setProperty("Output Content", "Picture");
        runner.setProperty("Output Strategy", "FlowFile per Record");
        assertThat(segment(1)).singleElement().satisfies(picture -> {
            picture.assertAttributeEquals("mime.type", "image/svg+xml");
            assertThat(picture.getContent()).contains("<svg");
        });
    }
}
