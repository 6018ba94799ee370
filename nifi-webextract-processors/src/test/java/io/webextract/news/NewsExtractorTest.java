package io.webextract.news;

import static io.webextract.news.body.StoryPages.HEADLINE;
import static io.webextract.news.body.StoryPages.PARAGRAPHS;
import static io.webextract.news.body.StoryPages.article;
import static io.webextract.news.body.StoryPages.interruptedBy;
import static io.webextract.news.body.StoryPages.page;
import static io.webextract.news.body.StoryPages.paragraphs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.webextract.news.body.StoryPages;
import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.FieldSelectors;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewsExtractorTest {
    private final NewsExtractor extractor = new NewsExtractor(Settings.defaults());
    private final NewsExtractor takingAnything =
            new NewsExtractor(Settings.defaults().with(NewsExtractor.MINIMUM_CONFIDENCE, 0));

    private static Page index() {
        return page(
                "Local news",
                IntStream.range(0, 30)
                        .mapToObj(i -> "<div class=card><h2><a href='/local/2024/03/story-" + i + "'>Parish number " + i
                                + " votes on its new village hall</a></h2><span>4 March 2024</span></div>")
                        .collect(Collectors.joining("", "<h1>Local news</h1><div>", "</div>")));
    }

    private static FieldSelectors body(String selector) {
        return new FieldSelectors(null, null, null, null, CssSelector.parse(selector));
    }

    private static void assertRefused(NewsExtractor extractor, Page page, Reason reason) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> extractor.extract(page))
                .satisfies(refusal -> assertThat(refusal.reason()).isEqualTo(reason));
    }

    @Test
    void isConfidentOfAPlainStory() {
        Article article = extractor.extract(interruptedBy(""));
        assertThat(article.title()).isEqualTo(HEADLINE);
        assertThat(article.text()).contains(PARAGRAPHS);
        assertThat(article.confidence()).isGreaterThan(0.85);
    }

    @Test
    void passesAStoryOfOneSentence() {
        assertThat(extractor.extract(article(paragraphs(0, 1), "")).text()).isEqualTo(PARAGRAPHS.getFirst());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "By Ann Leigh | 03/04/2024",
                "By Ann Leigh and Tom Reed, Transport Correspondent",
                "2024年3月4日 09:14"
            })
    void dropsABylineThatIsSetLikeAParagraph(String byline) {
        Page page = page(HEADLINE, "<h1>" + HEADLINE + "</h1><p>" + byline + "</p>" + paragraphs(0, 3));
        assertThat(extractor.extract(page).text()).startsWith(PARAGRAPHS.getFirst());
    }

    @Test
    void keepsAShortOpeningSentenceThatNamesADay() {
        Page page = article("<p>It sails on 4 March 2024.</p>" + paragraphs(0, 3), "");
        assertThat(extractor.extract(page).text()).startsWith("It sails on");
    }

    @Test
    void takesAShortStoryWithAFewCommentsForNoThread() {
        String comments = IntStream.range(0, 3)
                .mapToObj(i ->
                        "<div class=comment><div class=user><a href=/user/%d>reader%d</a> 5 March 2024</div><p>About time too, after %d weeks on that slow and crowded bus.</p></div>"
                                .formatted(i, i, 15 + i))
                .collect(Collectors.joining());
        Page page = article(paragraphs(0, 1), "<div class=comments>" + comments + "</div>");
        assertThat(extractor.extract(page).text()).isEqualTo(PARAGRAPHS.getFirst());
    }

    @Test
    void refusesAnIndexPage() {
        assertRefused(extractor, index(), Reason.NO_ARTICLE);
    }

    @Test
    void refusesAPaywallThatFollowsAPlainOpening() {
        Page page = article("<div>" + paragraphs(0, 2) + "</div><div><p>Subscribe to continue reading.</p></div>", "");

        assertRefused(extractor, page, Reason.BLOCKED);
    }

    @Test
    void refusesAPageWhoseOnlyProseIsItsFooter() {
        Page page = article(
                "<video></video>",
                "<footer><p>The Dale Post is registered as a newspaper at the post office, and is printed in Canal Street.</p><p>Its editor answers letters on weekdays, and its archive is open to all by appointment.</p></footer>");

        assertRefused(extractor, page, Reason.NO_ARTICLE);
    }

    @Test
    void passesALongStoryThatIsMostlyInBoxesNamedFooter() {
        var markup = new StringBuilder();
        for (int item = 1; item <= 40; item++) {
            markup.append("<div><h2>Crossing number " + item + " of the harbour ferry, and what to look for.</h2>"
                    + "<div class=picture-footer><p>" + PARAGRAPHS.get(item % 5) + " That is stop " + item
                    + ".</div></div>");
        }

        assertThat(extractor.extract(article(markup.toString(), "")).text()).contains("That is stop 20.");
    }

    @Test
    void refusesAListOfNoticesWhoseOnlyTextIsItsFooter() {
        String rows = "<li><a href='/art/2024/3/4/art_71.html'>关于江心洲轮渡恢复运营的通告</a><span>2024-03-04</span>".repeat(10);
        String html = "<title>通知公告</title><ul>" + rows + "</ul><div class=footer><p>主办单位：江城市港务局办公室 承办单位：江城市信息中心</div>";

        assertRefused(extractor, PageReader.standard().read(html), Reason.NO_ARTICLE);
    }

    @Test
    void refusesAFewLabelsAmongLinks() {
        String links = "<li><a href='/local/seals'>Seals return to the north sands</a>".repeat(3);
        Page page = page(
                "Friday's paper",
                "<div>Page 2: Harbour</div><ul>" + links + "</ul><div>Page 3: Moors</div><ul>" + links);

        assertRefused(extractor, page, Reason.NO_ARTICLE);
    }

    @Test
    void takesAFewBareLinesWithNoAddressForAStory() {
        String html =
                "<title>老井</title><center><b>老井</b></center><hr>村口有一口老井。<br><br>天还没亮，挑水的人就排起了队，扁担吱呀吱呀地响。<br><br>如今井已经封了。<hr><a href=/>返回目录</a>";

        assertThat(extractor.extract(PageReader.standard().read(html)).text())
                .startsWith("村口")
                .endsWith("封了。");
    }

    @Test
    void refusesAShellThatScriptsFill() {
        String shell =
                "<html><body><div id=root></div><noscript>Please enable JavaScript to run this app.</noscript><script src=/app.js></script></body></html>";
        assertRefused(extractor, PageReader.standard().read(shell), Reason.SCRIPT_ONLY);
    }

    @Test
    void refusesBelowTheMinimumConfidence() {
        assertRefused(
                new NewsExtractor(Settings.defaults().with(NewsExtractor.MINIMUM_CONFIDENCE, 1)),
                interruptedBy(""),
                Reason.NO_ARTICLE);
    }

    @Test
    void takesAnIndexPageAtMinimumConfidenceZero() {
        Article article = takingAnything.extract(index());
        assertThat(article.text()).contains("village hall");
        assertThat(article.confidence())
                .isLessThan(extractor.extract(interruptedBy("")).confidence());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Closed</p>",
                "<title>Closed</title><h1>Closed</h1>",
                "<a href='/x'>Closed</a>",
                "<div hidden>Closed</div>",
                "<p class=sr-only>Closed</p>"
            })
    void refusesNoPageWithTextAtMinimumConfidenceZero(String html) {
        assertThat(takingAnything
                        .extract(PageReader.standard().read("<html>" + html))
                        .text())
                .isEqualTo("Closed");
    }

    @Test
    void takesWhatTheBodySelectorMatchesOnAnyPage() {
        Article article = extractor.extract(index(), body(".card:lt(2) a"));
        assertThat(article.text()).contains("number 0", "number 1").doesNotContain("number 2", "March");
        assertThat(article.confidence()).isEqualTo(1);
    }

    @Test
    void fallsBackOnTheMethodWhenTheBodySelectorMatchesNothing() {
        assertThat(extractor.extract(interruptedBy(""), body("#gone")).text()).contains(PARAGRAPHS);
    }

    @Test
    void keepsHeadingsListsAndLinksInMarkdown() {
        Page page = interruptedBy(
                "<h2>What changes</h2><ul><li>An earlier first boat<li>A <a href='/quay'>new stop</a> at North Quay</ul>");
        assertThat(new NewsExtractor(Settings.defaults().withTextFormat(TextFormat.MARKDOWN))
                        .extract(page)
                        .text())
                .contains("## What changes", "- An earlier first boat", "[new stop](https://dale.example/quay)");
    }

    @Test
    void givesTheNextPageAndLeavesThePagerOutOfTheText() {
        Article article = extractor.extract(article(
                "<div class=text>" + paragraphs(0, 5)
                        + "<p>Page 1 of 2 <a rel=next href='/local/ferry-returns?page=2'>Next page</a></p></div>",
                ""));
        assertThat(article.nextUrl()).isEqualTo("https://dale.example/local/ferry-returns?page=2");
        assertThat(article.text()).endsWith(PARAGRAPHS.getLast());
    }

    @Test
    void takesALiveBlogWithSignedEntriesForAnArticle() {
        String entries = StoryPages.PARAGRAPHS.stream()
                .map(text -> "<div class=live-message><time>4 March 2024, 09:" + text.length() % 60
                        + "</time> <a class=live-author href=/user/ann>Ann Leigh</a><p>" + text + "</p></div>")
                .collect(Collectors.joining());
        Page page = StoryPages.article(
                "<script type=application/ld+json>{\"@type\": \"LiveBlogPosting\"}</script>" + entries, "");
        assertThat(new NewsExtractor(Settings.defaults()).extract(page).text()).contains(StoryPages.PARAGRAPHS);
    }
}
