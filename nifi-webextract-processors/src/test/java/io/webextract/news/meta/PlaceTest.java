package io.webextract.news.meta;

import static io.webextract.news.meta.Articles.BODY;
import static io.webextract.news.meta.Articles.chinese;
import static io.webextract.news.meta.Articles.english;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.news.Article;
import io.webextract.page.PageInput;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceTest {
    private static final String TODAY = "<div>Tuesday, 10 March 2026</div>";
    private static final String BYLINE = "<p>By Ann Hale, 5 March 2020</p>";
    private static final String REMARKS = """
            <div><b>Tom Reed</b> 7 March 2020<p>My grandfather worked there, and he would be glad of it.</p></div>
            <div><b>Ida Marsh</b> 8 March 2020<p>Good news.</p></div>""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<aside><h3><a href=/1>Fair is off</a></h3><p>By Tom Reed, 7 March 2020</p></aside>",
                "<div class=sidebar><a href=/1><h4>Fair is off</h4></a><p>By Tom Reed, 7 March 2020</p></div>",
                "<aside><p>By Tom Reed, 7 March 2020</p><h3><a href=/1>Fair is off</a></h3></aside>",
                "<div><h3>2 comments</h3>" + REMARKS + "</div>",
                "<div><p><b>Kommentare (2)</b></p>" + REMARKS + "</div>",
                "<h2>1 Comment</h2>" + REMARKS,
                "<ol><li><p>Tom Reed says:</p><p>March 7, 2020 at 9:14 am</p><p>Good news.</p></ol>",
                "<p><a href=/1>Bridge to close for a week in spring</a><br>By Tom Reed, 7 March 2020</p>",
                "<div>Next: <a href=/1>School choir wins the cup</a> 7 March 2020</div>"
            })
    void aSidebarStoryOrACommentLendsNoNameOrDate(String below) {
        Article article = Articles.of(english("", "", "", below));
        assertThat(article.authors()).isEmpty();
        assertThat(article.published()).isNull();
    }

    @Test
    void aChineseCommentLendsNoNameOrDate() {
        Article article = Articles.of(chinese("", "<div><h3>网友评论</h3><p>作者：王小明 2020-03-07 10:15</p><p>好消息。</p></div>"));
        assertThat(article.authors()).isEmpty();
        assertThat(article.published()).isNull();
    }

    @Test
    void aCountOfCommentsAboveTheBylineHidesNothing() {
        Article article = Articles.withByline("<h4>2 comments</h4>" + BYLINE);
        assertThat(article.authors()).containsExactly("Ann Hale");
        assertThat(article.published()).isEqualTo("2020-03-05");
    }

    @Test
    void aBylineAfterTheCommentsCounts() {
        Article article = Articles.of(english("", "", "", "<div><h3>Comments</h3><p>None yet.</p></div>" + BYLINE));
        assertThat(article.authors()).containsExactly("Ann Hale");
        assertThat(article.published()).isEqualTo("2020-03-05");
    }

    @Test
    void anAuthorsLinkedNameMakesNoTeaser() {
        String box = "<aside><h4><a rel=author href=/author/ann>Ann Hale</a></h4><p>Published 5 March 2020</p></aside>";
        assertThat(Articles.withByline(box).published()).isEqualTo("2020-03-05");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-03-10T12:00:00Z", "2026-03-11T03:00:00Z", "2026-03-09T22:00:00Z"})
    void todaysDateAboveTheStoryIsNotItsDate(String fetch) {
        assertThat(fetched(plain(TODAY, ""), fetch).published()).isNull();
    }

    @Test
    void todaysDateAboveTheStoryYieldsToARelativeTime() {
        String html = plain(TODAY, "").replace("</h1>", "</h1><p>By Ann Hale, 2 days ago</p>");
        assertThat(fetched(html, "2026-03-10T12:00:00Z").published()).isEqualTo("2026-03-08");
    }

    @Test
    void aDateAboveTheHeadlineCountsIfInsideTheStoryOrLabelledOrOlder() {
        String noon = "2026-03-10T12:00:00Z";
        assertThat(fetched(plain("", TODAY), noon).published()).isEqualTo("2026-03-10");
        assertThat(fetched(plain("<div>Published 10 March 2026</div>", ""), noon)
                        .published())
                .isEqualTo("2026-03-10");
        assertThat(fetched(plain(TODAY, ""), "2026-04-01T12:00:00Z").published())
                .isEqualTo("2026-03-10");
    }

    @Test
    void theMastheadsClockIsNotTheStorys() {
        String html = plain("<div>Tuesday, 10 March 2026 13:00</div>", "");
        assertThat(fetched(html, "2026-03-10T12:00:20Z").published()).isNull();
        assertThat(fetched(html, "2026-03-10T15:12:00Z").published()).isEqualTo("2026-03-10T13:00");
    }

    private static String plain(String outside, String inside) {
        return "<html lang=en><title>Old mill sold to a trust - Dale News</title><div><a href=/>Home</a></div>"
                + outside + "<div>" + inside + "<h1>Old mill sold to a trust</h1>" + BODY + "</div>";
    }

    private static Article fetched(String html, String time) {
        return Articles.of(PageInput.of(html).withFetchedAt(Instant.parse(time)));
    }
}
