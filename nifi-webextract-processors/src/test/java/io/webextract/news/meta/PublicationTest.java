package io.webextract.news.meta;

import static io.webextract.news.meta.Articles.chinese;
import static io.webextract.news.meta.Articles.english;
import static io.webextract.news.meta.Articles.jsonLd;
import static io.webextract.news.meta.Articles.withByline;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.news.Article;
import io.webextract.page.PageInput;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublicationTest {
    private static final Instant FETCH = Instant.parse("2026-03-10T12:00:00Z");
    private static final String BYLINE = "<p>By Ann Hale, 5 March 2020</p>";
    private static final String MASTHEAD =
            "<header><div class=date>Tuesday, 10 March 2026</div><a href=/>Dale News</a></header>";
    private static final String NEIGHBOURS = """
            <aside><h3>More news</h3><ul><li><a href=/1>Bridge to close for a week in spring</a> <time>7 March 2020</time>
            <li><a href=/2>School choir wins the county cup again</a> <time>6 March 2020</time></ul></aside>""";
    private static final String COMMENTS = """
            <div id=comments><div class=comment><b>Tom Reed</b> <time datetime=2020-03-09T10:00>9 March 2020</time>
            <p>Good news.</div></div>""";

    @Test
    void theBylineBeatsTheMastheadNeighboursCommentsAndFooter() {
        String below = NEIGHBOURS + COMMENTS + "<footer>© 2026 Dale News</footer>";
        assertThat(Articles.of(english("", MASTHEAD, BYLINE, below)).published())
                .isEqualTo("2020-03-05");
    }

    @Test
    void theBylineBeatsAnEventInTheHeadline() {
        String html = english("", "", BYLINE, "").replace("sold to a trust<", "opens on 1 May 2020<");
        assertThat(Articles.of(html).published()).isEqualTo("2020-03-05");
    }

    @Test
    void theBylineBeatsTheAddress() {
        var input = PageInput.of(english("", "", BYLINE, "")).withUrl("https://dale.example/2020/02/27/mill");
        assertThat(Articles.of(input).published()).isEqualTo("2020-03-05");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                NEIGHBOURS,
                COMMENTS,
                "<h3>Key dates</h3><p>12 June 2020</p><p>24 July 2020</p>",
                "<p>Page generated 9 March 2020 10:00</p>",
                "<footer>© 2026 Dale News. Call 020-2019-03-12. Case CV-2019-03-12.</footer>",
                "<p>The mill last ground corn on 4 June 1998, when a flood broke the sluice and the wheel stopped.</p>"
            })
    void anUndatedPageGetsNoDate(String below) {
        assertThat(Articles.of(english("", "", "", below)).published()).isNull();
    }

    @Test
    void todayInTheMastheadDatesNoStory() {
        assertThat(Articles.of(english("", MASTHEAD, "", "")).published()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Published 5 March 2020, updated 9 March 2020</p>",
                "<p>Updated: 9 March 2020 | First published: 5 March 2020</p>",
                "<p>2020年3月5日 公開 2020年3月9日 更新</p>",
                "<p>2020. március 5. Frissítve: 2020. március 9.</p>",
                "<p>5 Maret 2020 Diperbarui 9 Maret 2020</p>",
                "<p>05.03.2020, aktualisiert am 09.03.2020</p>",
                "<p>发布时间：2020年3月5日 更新时间：2020年3月9日</p>"
            })
    void publishedAndModifiedInOneElementStayApart(String byline) {
        assertThat(withByline(byline))
                .extracting(Article::published, Article::modified)
                .containsExactly("2020-03-05", "2020-03-09");
    }

    @Test
    void anUpdateIsNeverThePublication() {
        assertThat(withByline("<p>Updated 9 March 2020</p>"))
                .extracting(Article::published, Article::modified)
                .containsExactly(null, "2020-03-09");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2020-03-05T20:14:09Z      | 5 March 2020, 21:14 | 2020-03-05T21:14:09+01:00
            2020-03-06T02:14:09Z      | 5 March 2020        | 2020-03-06T02:14:09+00:00
            2020-03-05T23:14:09Z      | 6 March 2020, 00:14 | 2020-03-06T00:14:09+01:00
            2020-03-05T21:14:09+08:00 | 6 March 2020        | 2020-03-05T21:14:09+08:00
            2020-03-05T21:14:09+08:00 | 5 March 2020        | 2020-03-05T21:14:09+08:00
            2020-03-05T00:00:00Z      | 5 March 2020        | 2020-03-05
            2020-03-05                | 5 March 2020, 21:14 | 2020-03-05T21:14
            2020-03-05                | 05/03/2020 21:14    | 2020-03-05T21:14
            2020-03-05T15:48:15Z      | 5 March 2020, 3:48  | 2020-03-05T15:48:15+00:00
            0001-01-01T00:00:00Z      | 5 March 2020        | 2020-03-05
            """)
    void joinsWhatIsStatedAndPrintedWithoutInventingPrecision(String stated, String printed, String expected) {
        String html = english(jsonLd("\"datePublished\": \"" + stated + "\""), "", "<p>" + printed + "</p>", "");
        assertThat(Articles.of(html).published()).isEqualTo(expected);
    }

    @Test
    void readsMicrodataAndCalendarLeaves() {
        assertThat(withByline("<span itemprop=datePublished content='2020-03-05T21:14'>Thursday</span>")
                        .published())
                .isEqualTo("2020-03-05T21:14");
        assertThat(withByline("<div><div>Mar</div><div>05</div><div>2020</div></div>")
                        .published())
                .isEqualTo("2020-03-05");
    }

    @Test
    void aFullDateBeatsARelativeOneInACopyFetchedLate() {
        String html = english("", "", "<p>Published 3 hours ago</p><p>5 March 2020</p>", "");
        assertThat(Articles.of(PageInput.of(html).withFetchedAt(FETCH)).published())
                .isEqualTo("2020-03-05");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a week ago", "6 March 2026"})
    void anUpdateIsAsExactAsItsAttribute(String printed) {
        String row = "<p>1 March 2026, updated <time datetime=2026-03-06T12:00:00Z>" + printed + "</time></p>";
        assertThat(Articles.of(PageInput.of(english("", "", row, "")).withFetchedAt(FETCH))
                        .modified())
                .isEqualTo("2026-03-06T12:00:00+00:00");
    }

    @Test
    void anEarlierDayInAHeaderRightAboveTheHeadlineIsTheStorys() {
        String html = "<div><div class=header-row>5 March 2026</div><h1>Old mill sold</h1>" + Articles.BODY + "</div>";
        assertThat(Articles.of(PageInput.of(html).withFetchedAt(FETCH)).published())
                .isEqualTo("2026-03-05");
    }

    @Test
    void readsASentenceAboutThePostingWellBelowTheStory() {
        String below = "<p><a href=/t>Mills</a>".repeat(12)
                + "<p>This entry was posted on 5 March 2020 at 14:48 and is filed under"
                + " <a href=/m>Mills</a>, where you will find everything else that we have written on the subject.";
        assertThat(Articles.of(english("", "", "", below)).published()).isEqualTo("2020-03-05T14:48");
    }

    @Test
    void dayAndMonthInAnUnknownOrderGiveNoDate() {
        assertThat(withByline("<p>Published 03/04/2020</p>").published()).isNull();
    }

    @Test
    void aZoneComesOnlyFromThePageOrTheOperator() {
        var input = PageInput.of(chinese("<div>2020年3月5日 21:14 来源：澜溪日报</div>", ""));
        assertThat(Articles.of(input))
                .extracting(Article::published, Article::publishedAt)
                .containsExactly("2020-03-05T21:14", null);
        assertThat(Articles.of(input.withZone(ZoneId.of("Asia/Shanghai"))).publishedAt())
                .isEqualTo("2020-03-05T13:14:00Z");
    }

    @ParameterizedTest
    @CsvSource({"3小时前, 2026-03-10T17:00+08:00", "昨天 21:14, 2026-03-09T21:14", "03-05 21:14, 2026-03-05T21:14"})
    void aRelativeTimeCountsFromTheFetchOnly(String printed, String expected) {
        var input = PageInput.of(chinese("<div><span>澜溪日报</span> <span>" + printed + "</span></div>", ""));
        assertThat(Articles.of(input).published()).isNull();
        assertThat(Articles.of(input.withFetchedAt(FETCH)).published()).isEqualTo(expected);
    }

    @Test
    void neverGivesADateAfterTheFetch() {
        String html = english(jsonLd("\"datePublished\": \"2027-01-01\""), "", "<p>1 January 2027</p>", "");
        assertThat(Articles.of(PageInput.of(html).withFetchedAt(FETCH)).published())
                .isNull();
    }

    @Test
    void aStatedTimeBeatsARelativeOne() {
        String html = english(jsonLd("\"datePublished\": \"2020-03-05T21:14\""), "", "<p>3 hours ago</p>", "");
        assertThat(Articles.of(PageInput.of(html).withFetchedAt(FETCH)).published())
                .isEqualTo("2020-03-05T21:14");
    }

    @Test
    void theTimeOfAnEventIsNotThatOfTheStory() {
        assertThat(Articles.of(chinese("<p>活动时间：2020年3月5日</p>", "")).published())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Deadline: 12 June 2020</p>",
                "<p><b>Milling starts on 12 June 2020</b></p>",
                "<figure><figcaption>The wheel, the sluice and the race behind them, 12 June 1998</figcaption></figure>"
            })
    void anotherThingsDateUnderTheHeadlineIsNotTheStorys(String line) {
        assertThat(withByline(line).published()).isNull();
    }

    @Test
    void anEditorsCreditMakesNoUpdate() {
        assertThat(withByline("<p>By Ann Hale | Edited by Tom Reed | 5 March 2020</p>"))
                .extracting(Article::published, Article::modified)
                .containsExactly("2020-03-05", null);
    }

    @Test
    void aBylineThatShowsTheUpdateYieldsToTheStatedPublication() {
        String head = jsonLd("\"datePublished\": \"2018-02-01\", \"dateModified\": \"2020-03-05\"");
        assertThat(Articles.of(english(head, "", BYLINE, "")))
                .extracting(Article::published, Article::modified)
                .containsExactly("2018-02-01", "2020-03-05");
    }

    @Test
    void otherDatesOrTheCountrySettleDayAndMonth() {
        String html = english("", "", "<p>03/04/2020</p>", "");
        assertThat(Articles.of(PageInput.of(html).withUrl("https://dale.example.uk/mill"))
                        .published())
                .isEqualTo("2020-04-03");
        assertThat(Articles.of(html + "<br>Menu".repeat(30) + "<p><a href=/1>Fair is off</a> 28/03/2020")
                        .published())
                .isEqualTo("2020-04-03");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <script type=application/ld+json>{"datePublished": "2020-03-05"}</script> | /mill            | json_ld
            <meta property=article:published_time content=2020-03-05>                | /mill            | meta
            <time datetime=2020-03-05>Thursday</time>                                | /mill            | attribute
            <p>5 March 2020</p>                                                      | /mill            | text
            <p>By Ann Hale</p>                                                       | /2020/03/05/mill | address
            """)
    void saysWhereTheDayWasFound(String markup, String path, String from) {
        assertThat(Articles.of(PageInput.of(english("", "", markup, "")).withUrl("https://dale.example" + path)))
                .extracting(Article::published, Article::publishedFrom)
                .containsExactly("2020-03-05", from);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 March 2020                                     | 2020-03-05T20:14:09+00:00
            5 March 2020, 21:14                              | 2020-03-05T21:14:09+01:00
            Published 1 February 2020, updated 5 March 2020  | 2020-02-01
            """)
    void theBylineStillCountsWhereBothTimesAreStated(String printed, String expected) {
        String head = jsonLd("\"datePublished\": \"2020-03-05T20:14:09Z\", \"dateModified\": \"2020-03-05T20:30:00Z\"");
        assertThat(Articles.of(english(head, "", "<p>" + printed + "</p>", "")).published())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"11h15, 2020-03-05T11:15", "00h10,"})
    void anUpdatesBareClockIsOnTheSameDayUnlessItIsEarlier(String clock, @Nullable String modified) {
        assertThat(withByline("<p>Publié le 5 mars 2020 à 08h30, mis à jour à " + clock + "</p>"))
                .extracting(Article::published, Article::modified)
                .containsExactly("2020-03-05T08:30", modified);
    }
}
