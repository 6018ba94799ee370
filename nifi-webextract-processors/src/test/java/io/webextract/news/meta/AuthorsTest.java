package io.webextract.news.meta;

import static io.webextract.news.meta.Articles.chinese;
import static io.webextract.news.meta.Articles.english;
import static io.webextract.news.meta.Articles.jsonLd;
import static io.webextract.news.meta.Articles.withByline;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.news.Article;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthorsTest {
    private static final String OTHER_STORIES = """
            <aside><h3>Trending</h3><ul><li><a href=/1>Bridge to close for a week in spring</a>
            <div class=byline>By <a rel=author href=/author/tom>Tom Reed</a></div>
            <li><a href=/2>School choir wins the county cup again</a>
            <div class=byline>By <a rel=author href=/author/ida>Ida Marsh</a></div></ul></aside>""";
    private static final String COMMENTS =
            "<div id=comments><div class=comment><span class=author>Paul Webb</span><p>Good news.</div></div>";

    @Test
    void onlyThisStorysBylineCounts() {
        String html = english("", OTHER_STORIES, "<div class=byline>By Ann Hale</div>", OTHER_STORIES + COMMENTS);
        assertThat(Articles.of(html).authors()).containsExactly("Ann Hale");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                OTHER_STORIES,
                COMMENTS,
                "<figure><figcaption>Photo by Tom Reed</figcaption></figure>",
                "<h3>Contact</h3><p>Tom Reed</p><p>0113 496 0000</p>",
                "<footer>Website by Tom Reed. Trusted by Dale Farmers.</footer>",
                "<blockquote>— Tom Reed (@tom) March 5, 2020</blockquote>"
            })
    void anUnsignedPageGetsNoAuthor(String below) {
        assertThat(Articles.of(english("", "", "<p>5 March 2020</p>", below)).authors())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>By Ann Hale, Senior Reporter, and Tom Reed | 2 hours ago | ann@dale.example</p>",
                "<p class=byline><a href=/author/a>Ann Hale</a><a href=/author/t>Tom Reed</a><a href=/f>Follow</a></p>",
                "<div>By</div><div>Ann Hale</div><div>and</div><div>Tom Reed</div>",
                "<p>By Ann Hal<span>e</span> and Tom Reed, Dale Gazette</p>",
                "<div>Written by</div><div>Ann Hale &amp; Tom Reed</div><div>Edited by Ida Marsh</div>"
            })
    void givesAListOfBareNames(String byline) {
        assertThat(withByline(byline).authors()).containsExactly("Ann Hale", "Tom Reed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dale News", "feed-import", "admin"})
    void theReporterOnThePageBeatsAnAccountInMetadata(String account) {
        String head =
                jsonLd("\"author\": {\"name\": \"" + account + "\"}") + "<meta name=author content='" + account + "'>";
        assertThat(Articles.of(english(head, "", "<p>By Oyelaran Adisa</p>", ""))
                        .authors())
                .containsExactly("Oyelaran Adisa");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dale News", "admin"})
    void theSiteOrALoginInMetadataIsNoAuthor(String account) {
        String head = "<meta property=og:site_name content='Dale News'><meta name=author content='" + account + "'>";
        assertThat(Articles.of(english(head, "", "", "")).authors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Reuters", "Dale News Staff"})
    void anAgencyOrATeamInTheBylineIsAnAuthor(String name) {
        assertThat(withByline("<p>By " + name + "</p>").authors()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            2020-03-05 21:14 来源：澜溪日报 作者：陈玥 责任编辑：孙倩 ~                      ~ 澜溪日报       ~ 陈玥
            来源：澜溪网-乡镇频道作者：陈玥 王宏责任编辑：孙倩          ~                      ~ 澜溪网-乡镇频道 ~ 陈玥 王宏
            2020-03-05 21:14 <a href=/s>澜溪日报</a> 我要评论      ~ （记者 陈玥）          ~ 澜溪日报       ~ 陈玥
            来源：澜溪日报 作 者：王 宏                            ~                      ~ 澜溪日报       ~ 王宏
            2020-03-05                                          ~ （县水利局 陈玥）       ~               ~ 陈玥
            2020-03-05                                          ~ （作者系澜溪大学教授 陈玥） ~               ~ 陈玥
            2020-03-05 21:14 来源： 作者： 编辑：孙倩              ~ 图片来源：澜溪图库      ~               ~ ''
            2020-03-05 21:14 【打印】 【关闭】                     ~ （来源：澜溪日报）      ~ 澜溪日报       ~ ''
            """)
    void sourceAuthorAndEditorAreThreeThings(
            String row, @Nullable String close, @Nullable String source, String authors) {
        Article article = Articles.of(chinese("<div>" + row + "</div>", close == null ? "" : "<p>" + close + "</p>"));
        assertThat(article.source()).isEqualTo(source);
        assertThat(String.join(" ", article.authors())).isEqualTo(authors);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Local News",
                "Town Council",
                "New York",
                "Buenos Aires",
                "Tom Reed says the wheel can be saved",
                "Plan backed by Tom Reed",
                "By Christmas it should all be over",
                "Von Hamburg nach Bremen"
            })
    void aSectionAPlaceOrAStandfirstBesideTheDateIsNoAuthor(String line) {
        assertThat(withByline("<p>" + line + "</p><p>5 March 2020</p>").authors())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Kwame Oduya", "Aino Mäkelä", "Полина Белова", "Reuters", "山田太郎"})
    void aBareNameBesideTheDateIsTheAuthor(String name) {
        assertThat(withByline("<p>" + name + " | 5 March 2020</p>").authors()).containsExactly(name);
    }

    @Test
    void aStatedAuthorHidesNoCoauthor() {
        String html = english(jsonLd("\"author\": \"Ann Hale\""), "", "<p>By Ann Hale and Tom Reed</p>", "");
        assertThat(Articles.of(html).authors()).containsExactly("Ann Hale", "Tom Reed");
    }

    @Test
    void anOrganisationInJsonLdKeepsItsWholeName() {
        String head = jsonLd("\"author\": {\"@type\": \"Organization\", \"name\": \"Centre for Mills and Weirs\"}");
        assertThat(Articles.of(english(head, "", "", "")).authors()).containsExactly("Centre for Mills and Weirs");
    }

    @Test
    void aSignatureBeatsTheSitesNameInJsonLd() {
        String head = "<meta property=og:site_name content='Dale News'>" + jsonLd("\"author\": \"Dale News\"");
        String html = english(head, "", "", "").replace("</article>", "<p><b>Ann Hale</b></p></article>");
        assertThat(Articles.of(html).authors()).containsExactly("Ann Hale");
    }

    @Test
    void aLoginInJsonLdIsNoAuthor() {
        assertThat(Articles.of(english(jsonLd("\"author\": \"admin\""), "", "", ""))
                        .authors())
                .isEmpty();
    }

    @Test
    void aGovernmentPageMayStateItsSourceOnlyInATag() {
        String html = "<meta name=ContentSource content=澜溪日报>" + chinese("<div>2020-03-05</div>", "");
        assertThat(Articles.of(html).source()).isEqualTo("澜溪日报");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            本文转载自微信公众号“澜溪发布”，图片来源：澜溪图库 ~ 澜溪发布
            本文转自澜溪日报，有删改。                      ~ 澜溪日报
            المصدر: وكالات                                ~ وكالات
            """)
    void readsTheSourceOfAReprint(String close, String source) {
        assertThat(Articles.of(chinese("", "<p>" + close + "</p>")).source()).isEqualTo(source);
    }

    @Test
    void theEditorInTheAuthorTagYieldsToTheWriter() {
        String html =
                english("<meta name=author content='Tom Reed'>", "", "<p>Edited by Tom Reed</p><p>By Ann Hale</p>", "");
        assertThat(Articles.of(html).authors()).containsExactly("Ann Hale");
    }

    @Test
    void jsonLdCompletesAListOfReporters() {
        String html = jsonLd("\"author\": [\"陈玥\", \"王宏\", \"李华\"]") + chinese("<div>记者 陈玥 王宏</div>", "");
        assertThat(Articles.of(html).authors()).containsExactly("陈玥", "王宏", "李华");
    }
}
