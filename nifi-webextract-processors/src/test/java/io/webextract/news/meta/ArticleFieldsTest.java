package io.webextract.news.meta;

import static io.webextract.news.meta.Articles.BODY;
import static io.webextract.news.meta.Articles.CHINESE_BODY;
import static io.webextract.news.meta.Articles.SETTINGS;
import static io.webextract.news.meta.Articles.chinese;
import static io.webextract.news.meta.Articles.english;
import static io.webextract.news.meta.Articles.jsonLd;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.news.Article;
import io.webextract.page.CssSelector;
import io.webextract.page.PageInput;
import io.webextract.setting.FieldSelectors;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArticleFieldsTest {
    @Test
    void theHeadlineKeepsItsSeparatorsAndIsNotTheSiteName() {
        String html = "<title>Mill: sold - at last | Part 2 - Dale News</title>" + jsonLd("\"name\": \"Dale News\"")
                + "<header><h1><a href=/>Dale News</a></h1></header><h2>Mill: sold - at last | Part 2</h2>" + BODY;
        assertThat(Articles.of(html).title()).isEqualTo("Mill: sold - at last | Part 2");
    }

    @Test
    void theHeadlineIsWhatTheReaderSeesAndNotTheTitleForSearchEngines() {
        String html = "<title>Dale mill sale: all you need to know</title><nav><ol><li><a href=/>Home</a>"
                + "<li><h1>Dale mill sale: all you need to know</h1></ol></nav>"
                + "<article><h1>A wheel will turn again at the weir</h1>" + BODY + "</article>";
        assertThat(Articles.of(html).title()).isEqualTo("A wheel will turn again at the weir");
    }

    @Test
    void theBylineIsReadUnderTheHeadingAndNotUnderATickersCopyOfIt() {
        String ticker = "<div><span>最新消息</span><a href=/1>水库清水上山 六村告别拉水</a></div>" + "<p><a href=/n>栏目</a>".repeat(18);
        String html = chinese("<p>2020-03-05 作者：李明</p>", "")
                .replace("<div><h1>", ticker + "<div><h1>")
                .replace("h1>", "h2>");
        assertThat(Articles.of(html).authors()).containsExactly("李明");
    }

    @Test
    void findsAnUnmarkedHeadlineUnderATitleTagThatIsOnlyTheSite() {
        String html =
                "<title>澜溪县水利局</title><div><a href=/1>首页</a> <a href=/2>动态</a></div><div><b>水库清水上山 六村告别拉水</b></div>"
                        + "<div>发布时间：2020-03-05</div>" + CHINESE_BODY + "<div class=foot>澜溪县水利局</div>";
        assertThat(Articles.of(html).title()).isEqualTo("水库清水上山 六村告别拉水");
    }

    @Test
    void aSmallSitesNameInTheTitleTagAndTheFirstHeadingIsNoHeadline() {
        String html = "<title>Dale Parish Council Notices</title><h1>Dale Parish Council Notices</h1>"
                + "<p><a href=/>Home</a> <a href=/n>News</a></p><h2>Old mill sold</h2>" + BODY;
        assertThat(Articles.of(html))
                .extracting(Article::title, Article::siteName)
                .containsExactly("Old mill sold", "Dale Parish Council Notices");
    }

    @Test
    void theHeadingsLinkMarkAndDateAreNoPartOfTheHeadline() {
        String html = english("", "", "", "");
        assertThat(Articles.of(html.replace("</h1>", "<a href=#top>¶</a></h1>")).title())
                .isEqualTo("Old mill sold to a trust");
        assertThat(Articles.of(html.replace("</h1>", " <small>5 March 2020</small></h1>")))
                .extracting(Article::title, Article::published)
                .containsExactly("Old mill sold to a trust", "2020-03-05");
    }

    @Test
    void readsTheSiteTheDescriptionAndOnlyWebAddresses() {
        String head =
                "<meta name=description content='A trust buys the mill.'><meta property=og:image content=/mill.jpg>"
                        + "<link rel=canonical href='javascript:alert(1)'>";
        Article article =
                Articles.of(PageInput.of(english(head, "", "", "")).withUrl("https://dale.example/news/mill"));
        assertThat(article)
                .extracting(
                        Article::description,
                        Article::siteName,
                        Article::language,
                        Article::imageUrl,
                        Article::canonicalUrl)
                .containsExactly("A trust buys the mill.", "Dale News", "en", "https://dale.example/mill.jpg", null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            -乡镇动态-澜溪网 ~ 澜溪网
            _澜溪健康网_饮食 ~ 澜溪健康网
            _供水-Lanxi社区_水库 ~ Lanxi社区
            ——青石镇中心小学 ~ 青石镇中心小学
            _泵站_水库 ~
            """)
    void tellsTheSiteFromSectionsAndKeywordsInTheTitleTag(String suffix, @Nullable String site) {
        String html = "<meta name=keywords content=泵站,水库>" + chinese("", "").replace("_澜溪网", suffix);
        assertThat(Articles.of(PageInput.of(html).withUrl("https://www.lanxi.example/1"))
                        .siteName())
                .isEqualTo(site);
    }

    @Test
    void selectorsOverrideTheMethod() {
        String below =
                "<p id=t>Another title<p id=d>Filed 1 May 2019<p id=s>Source: Dale Wire<p class=a>By Tom Reed<p class=a>Ida Marsh";
        var selectors = new FieldSelectors(
                CssSelector.parse("#t"),
                CssSelector.parse("#d"),
                CssSelector.parse("#s"),
                CssSelector.parse(".a"),
                null);
        Article article = Articles.of(
                PageInput.of(english("", "", "<p>By Ann Hale, 5 March 2020</p>", below)), selectors, SETTINGS);
        assertThat(article)
                .extracting(Article::title, Article::published, Article::source, Article::authors)
                .containsExactly("Another title", "2019-05-01", "Dale Wire", List.of("Tom Reed", "Ida Marsh"));
    }

    @Test
    void aSelectorThatMatchesNothingLeavesTheFieldToTheMethod() {
        CssSelector none = CssSelector.parse(".absent");
        var input = PageInput.of(english("", "", "<p>By Ann Hale, 5 March 2020</p>", ""));
        assertThat(Articles.of(input, new FieldSelectors(none, none, none, none, null), SETTINGS))
                .isEqualTo(Articles.of(input));
    }

    @Test
    void thePapersMethodAloneReadsHeadlineTimeAndSource() {
        var input = PageInput.of(chinese("<div>2020-03-05 21:14 来源：澜溪日报</div>", ""));
        assertThat(Articles.of(input, FieldSelectors.NONE, SETTINGS.withPaperOnly(true)))
                .extracting(Article::title, Article::published, Article::source)
                .containsExactly("水库清水上山 六村告别拉水", "2020-03-05T21:14", "澜溪日报");
    }
}
