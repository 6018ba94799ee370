package io.webextract.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.fetch.StyleSheetFetcher.Limits;
import io.webextract.fetch.StyleSheetFetcher.Visit;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StyleSheetFetcherTest {
    private static final String RULE = "p{color:red}";

    private final LocalServer site = new LocalServer().text("/a.css", RULE).text("/b.css", RULE);
    private final LocalServer other = new LocalServer().text("/a.css", RULE);
    private final WebClient client = WebClient.builder().build();
    private final StyleSheetFetcher fetcher = new StyleSheetFetcher(client, Limits.DEFAULT);

    @AfterEach
    void stop() {
        client.close();
        site.close();
        other.close();
    }

    private Visit sheets(Limits limits) {
        return new StyleSheetFetcher(client, limits).forPage(site.url("/story"));
    }

    @Test
    void asksOnceForAllPagesOfASiteEvenWhenTheSheetIsMissing() {
        for (String page : new String[] {"/one", "/two"}) {
            Visit sheets = fetcher.forPage(site.url(page));
            assertThat(sheets.get(site.url("/a.css")).orElseThrow().body())
                    .asString(UTF_8)
                    .isEqualTo(RULE);
            assertThat(sheets.get(site.url("/missing.css"))).isEmpty();
        }
        assertThat(site.targets()).containsExactly("/a.css", "/missing.css");
    }

    @Test
    void contactsNoPrivateAddressButThePagesOwnOrigin() {
        Visit sheets =
                fetcher.forPage(site.redirect("/moved.css", other.url("/a.css")).url("/story"));

        assertThat(sheets.get(other.url("/a.css"))).isEmpty();
        assertThat(sheets.get(site.url("/moved.css"))).isEmpty();
        assertThat(fetcher.forPage(null).get(other.url("/a.css"))).isEmpty();
        assertThat(other.targets()).isEmpty();
    }

    @Test
    void aCachedPrivateSheetIsNotShownToAnotherSite() {
        assertThat(fetcher.forPage(other.url("/")).get(other.url("/a.css"))).isPresent();
        assertThat(fetcher.forPage(site.url("/")).get(other.url("/a.css"))).isEmpty();
    }

    @Test
    void takesNeitherOtherSchemesNorErrorPages() {
        site.on("/soft.css", 200, "<p>Not found".getBytes(UTF_8), "Content-Type", "text/html");
        Visit sheets = sheets(Limits.DEFAULT);

        assertThat(sheets.get("file:///nowhere.css")).isEmpty();
        assertThat(sheets.get(site.url("/soft.css"))).isEmpty();
    }

    @Test
    void stopsAtTheCount() {
        Visit sheets = sheets(new Limits(1, 1000, Duration.ofSeconds(30)));

        assertThat(sheets.get(site.url("/a.css"))).isPresent();
        assertThat(sheets.get(site.url("/b.css"))).isEmpty();
        assertThat(site.targets()).containsExactly("/a.css");
    }

    @Test
    void stopsAtTheSizeOfAllSheetsTogether() {
        Visit sheets = sheets(new Limits(10, 2 * RULE.length() - 1, Duration.ofSeconds(30)));

        assertThat(sheets.get(site.url("/a.css"))).isPresent();
        assertThat(sheets.get(site.url("/b.css"))).isEmpty();
    }

    @Test
    void asksForNothingOnceThePagesTimeIsSpent() {
        Visit sheets = sheets(new Limits(10, 1000, Duration.ofMillis(300)));

        assertThat(sheets.get(site.drip("/slow.css").url("/slow.css"))).isEmpty();
        assertThat(sheets.get(site.url("/a.css"))).isEmpty();
        assertThat(site.targets()).doesNotContain("/a.css");
    }
}
