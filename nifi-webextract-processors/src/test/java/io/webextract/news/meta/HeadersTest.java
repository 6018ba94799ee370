package io.webextract.news.meta;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.news.Article;
import io.webextract.page.PageInput;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rows above and below a story, as small sites, blogs and offices write them. */
class HeadersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            <a href=/u/9>溪边的猫</a> 于 2020-03-05 09:30:12 发布 ~ ~ 溪边的猫
            由 青木 发布于 2020年3月5日 ~ ~ 青木
            ~ posted @ 2020-03-05 09:30 <a href=/lin>林间小屋</a> 阅读(12) 评论(3) ~ 林间小屋
            2020-03-05<p>□ 李明 王芳 ~ ~ 李明;王芳
            2020-03-05 作者：李明，王芳 ~ ~ 李明;王芳
            2020-03-05 作者：澜溪大学 李明 ~ ~ 李明
            2020-03-05 作者：李明等 ~ ~ 李明
            2020-03-05 記者<a href=/r/1>李明</a>、<a href=/r/2>王芳</a>／台北即時報導 ~ ~ 李明;王芳
            2020-03-05<p>青石3月5日电 (王芳 记者 李明)泵站今天通水。 ~ ~ 王芳;李明
            2020-03-05 来源：未知 作者：admin ~ ~ ''
            2020-03-05 ~ 作者：Ann Hale 编辑：王芳 ~ Ann Hale
            2020-03-05 ~ 文图：李明 ~ 李明
            2020-03-05 ~ （李明 文/图） ~ 李明
            2020-03-05 ~ 记 者丨李明 ~ 李明
            2020-03-05 ~ 文字记者：李明 摄影记者：王芳 视频记者：赵刚 ~ 李明
            2020-03-05<p>【文/澜溪网 李明】 ~ ~ 李明
            2020-03-05 ~ 采写：南湖记者 李明 ~ 李明
            2020-03-05 ~ （记者 格桑卓玛、阿茹娜） ~ 格桑卓玛;阿茹娜
            2020-03-05 作者：本站编辑 ~ ~ ''
            2020-03-05<p><a href=/m/user>手机版</a> ~ ~ ''
            2020-03-05<p>摘要 ~ ~ ''
            <a href=/user/7>澜溪日报新媒体</a><p>2020-03-05 ~ ~ ''
            """)
    void readsChineseCredits(@Nullable String above, @Nullable String below, String authors) {
        assertThat(String.join(";", chinese(above, below).authors())).isEqualTo(authors);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            2020-03-05 来源：澜溪日报阅读次数：12 ~ 澜溪日报
            2020-03-05 09:30·澜溪日报 ~ 澜溪日报
            2020-03-05 来源：《澜溪日报》 ~ 澜溪日报
            2020-03-05 本文来自微信公众号：澜溪观察（ID：lxgc） ~ 澜溪观察
            2020-03-05 供稿单位：水利局 ~ 水利局
            2020-03-05 所属分类：行业新闻 ~
            2020-03-05 作者：阿依古丽·买买提 ~
            2020-03-05 09:30<p>分类专栏：供水 ~
            <a href=/app>下载客户端</a><p>2020-03-05 09:30 ~
            """)
    void takesNoSectionOrControlForTheSource(String row, @Nullable String source) {
        assertThat(chinese(row, null).source()).isEqualTo(source);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "成文日期：2020-02-28 发布日期：2020-03-05",
                "公开日期：2020-03-05 生效日期：2020-04-01",
                "日期：20200305",
                "發布日期：109-03-05",
                "5 3月, 2020",
                "栏目：城市更新 2020-03-05",
                "三月 5, 2020",
                "2020-03-05 来源：《澜溪日报》2020年3月4日第3版",
                "推荐于 2020-04-04 17:53 发布<p>李明 于 2020-03-05 发布",
                "资料图：2019年4月2日，泵站<p>2020-03-05"
            })
    void findsTheChineseDayOfPublication(String row) {
        assertThat(chinese(row, null).published()).isEqualTo("2020-03-05");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Actualités |",
                "Actualidad ·",
                "Güncel",
                "Gesetzesänderung |",
                "Market update:",
                "Updates",
                "Peer reviewed",
                "Peer-reviewed |"
            })
    void aSectionsNameIsNoLabelOfAnUpdate(String section) {
        Article article = Articles.withByline("<p>" + section + " 5 March 2020</p>");
        assertThat(article.published()).isEqualTo("2020-03-05");
        assertThat(article.modified()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Last reviewed",
                "Date Last Reviewed:<p>",
                "Medically reviewed by Tom Reed on",
                "Medically reviewed on",
                "最后更新",
                "来源：澜溪网更新时间："
            })
    void theSameWordsCanLabelAnUpdate(String label) {
        assertThat(Articles.withByline("<p>" + label + " 2020-03-05</p>"))
                .extracting(Article::published, Article::modified)
                .containsExactly(null, "2020-03-05");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            By Li Sun 5 May ~ Li Sun
            By Li Sun, 5 May 2020 ~ Li Sun
            By Ann Hale Sun 3 May 2020 ~ Ann Hale
            By Ann (Nan) Hale | 5 May 2020 ~ Ann (Nan) Hale
            Von Anna Haas, DR-Studio Rom ~ Anna Haas
            5 May 2020<p>Moderator: Ann Hale ~ ''
            Search by address ~ ''
            By DN Correspondent ~ DN Correspondent
            By Amanda Sun, 3 May 2020 ~ Amanda
            <b>3</b> von <b>5</b>, (<b>1</b> Bewertung) ~ ''
            Written by<p>Mills never stood idle when the river ran high in spring ~ ''
            Sponsored by<p>Dale Flour ~ ''
            """)
    void readsWholeNamesAndNothingElse(String row, String authors) {
        assertThat(String.join(";", Articles.withByline("<p>" + row + "</p>").authors()))
                .isEqualTo(authors);
    }

    @Test
    void aYearSetApartBelongsToTheDayAndClockBesideIt() {
        String row = "<span>2020</span><span><em>03</em>/<em>05</em></span><span>21:14:05</span>";
        assertThat(chinese(row, null).published()).isEqualTo("2020-03-05T21:14:05");
    }

    @Test
    void aNameSetRightSignsTheStoryAndOneInTheFooterDoesNot() {
        String html = Articles.english("", "", "", "<footer>Hoofd: Tom Reed</footer>");
        assertThat(Articles.of(html).authors()).isEmpty();
        String signed =
                html.replace("market.</p>", "market.</p><p style='text-align: right'><b>Ysolde Trevanion</b></p>");
        assertThat(Articles.of(signed).authors()).containsExactly("Ysolde Trevanion");
    }

    @Test
    void aPersonInTheBylineBeatsTheHostsNameInMetadata() {
        String head = Articles.jsonLd("\"author\": \"dale.example\"");
        String html = Articles.english(head, "", "<p>5 March 2020<p>Ann HALE / LEEDS", "");
        assertThat(Articles.of(PageInput.of(html).withUrl("https://dale.example/mill"))
                        .authors())
                .containsExactly("Ann HALE");
    }

    @Test
    void aSignatureCountsWhereTheBodyRunsOnPastIt() {
        String more = "<p>镇里还将整修进村的道路，方便检修车辆随时上山，沿线的路灯也会一并更换。</p>".repeat(14);
        String html = Articles.chinese("", "").replace("完工。</p>", "完工。</p>" + more + "<p>作者：李明</p>" + more);
        assertThat(Articles.of(html).authors()).containsExactly("李明");
    }

    @Test
    void aListOfNamesOpensAboveTheStatedOne() {
        String head = Articles.jsonLd("\"author\": \"Ann Hale\"");
        String html = Articles.english(head, "", "<h6>Ysolde Trevanion,</h6><h6>Ann Hale</h6>", "");
        assertThat(Articles.of(html).authors()).containsExactlyInAnyOrder("Ysolde Trevanion", "Ann Hale");
    }

    @Test
    void anEditorsTagOnAnEnglishEditionNamesNoAuthor() {
        assertThat(Articles.of(Articles.english("<meta name=author content=王芳>", "", "", ""))
                        .authors())
                .isEmpty();
    }

    @Test
    void theSubjectOfTheHeadlineIsNoAuthor() {
        String html = Articles.english("", "", "<p>5 May 2020<p>Tom Reed", "").replace("a trust<", "Tom Reed<");
        assertThat(Articles.of(html).authors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Photo: the mill, 2 April 2019</p>",
                "<img src=a.jpg><p>The mill at dawn, 2 April 2019 (Tom Reed/Dale)</p>",
                "<p><img src=a.jpg><br><i>Volunteers clear the race, April 2, 2019</i></p>"
            })
    void anUnmarkedCaptionGivesNeitherDateNorAuthor(String caption) {
        Article article = Articles.withByline(caption);
        assertThat(article.published()).isNull();
        assertThat(article.authors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            By Ann Hale and Tom Reed, THE DALE ~ Ann Hale;Tom Reed
            By Ann Hale, The Weekly Appeal ~ Ann Hale
            Ann Hale,<p>Xolani Dube<p>5 March 2020 ~ Ann Hale;Xolani Dube
            By Court Reporter ~ Court Reporter
            By Prof. Dr. Ann Hale, PhD ~ Ann Hale
            By Dr. Hale ~ Dr. Hale
            Mina Cho<p>Product Manager<p>Tom Reed<p>Software Engineer<p>5 March 2020 ~ Mina Cho;Tom Reed
            Online-Redaktion | 5 March 2020 ~ Online-Redaktion
            By jo.sun 5 March 2020 ~ jo.sun
            By man_friday 5 March 2020 ~ man_friday
            By Anna May 5 March 2020 ~ Anna May
            Text: Von Anna Halm ~ Anna Halm
            By Von Halm ~ Von Halm
            posted @ 2020-03-05 09:30 <a href=/kx>kxcoder</a> Views(12) ~ kxcoder
            """)
    void keepsNamesWholeAndEmployersOut(String row, String authors) {
        assertThat(String.join(";", Articles.withByline("<p>" + row).authors())).isEqualTo(authors);
    }

    @Test
    void theProvinceThatAPostWasSentFromIsNoAuthor() {
        String row = "<div><span class=author>苏小满</span> <em>2020-03-05 09:30</em> <em>江苏</em></div>";
        assertThat(Articles.of(Articles.chinese(row, "")).authors()).containsExactly("苏小满");
    }

    @Test
    void aClockMayHaveASpaceAfterItsColon() {
        assertThat(Articles.of(Articles.chinese("<div>发布日期：2020- 03- 05 09: 30</div>", ""))
                        .published())
                .isEqualTo("2020-03-05T09:30");
    }

    @Test
    void theReportersClosingLineIsNotInTheText() {
        var article = Articles.of(Articles.chinese("", "<p>澜溪日报记者 林晓舟 通讯员 何文静</p>"));
        assertThat(article.authors()).contains("林晓舟");
        assertThat(article.text()).doesNotContain("林晓舟");
    }

    @ParameterizedTest
    @ValueSource(strings = {"First prize: Ann Hale for The Long Road", "Ann Hale asked the mayor: “Why so late?”"})
    void aLineThatOnlySpeaksOfTheAuthorStays(String line) {
        String html = Articles.english("", "", "<div>By Ann Hale</div>", "")
                .replace("Volunteers will", line + "<p>Volunteers will");
        assertThat(Articles.of(html).text()).contains(line);
    }

    @ParameterizedTest
    @CsvSource({"（森川直樹、小野寺恵）, 森川直樹;小野寺恵", "【森川直樹】, 森川直樹", "（山川新聞）, ''", "（敬称略）, ''"})
    void aJapaneseStoryIsSignedInBracketsAtItsEnd(String credit, String authors) {
        String html = "<html lang=ja><h1>古い水車が再び回る</h1><p>町の古い水車が五日、四十年ぶりに回り始めた。住民らが資金を集めて修理した。"
                + "<p>見学は無料で、秋には粉ひきの体験会も開かれる予定だという。" + credit;
        assertThat(String.join(";", Articles.of(html).authors())).isEqualTo(authors);
    }

    @Test
    void theOutletThatEndsTheTitleTagIsNoCoauthor() {
        String html = Articles.english("", "", "<p>Por Camila Prado e Rafael Nogueira, Portal Sul — Campinas", "")
                .replace("Dale News", "Portal Sul");
        assertThat(Articles.of(html).authors()).containsExactly("Camila Prado", "Rafael Nogueira");
    }

    @Test
    void aSitesNameMayStandBeforeAColonInTheTitleTag() {
        String html = Articles.english("", "", "", "")
                .replace("Old mill sold to a trust - Dale News", "Dale Notes: Old mill sold to a trust");
        assertThat(Articles.of(html).siteName()).isEqualTo("Dale Notes");
    }

    @Test
    void aWordOfTheTitleTagBelowTheStoryIsNotItsHeadline() {
        String html = Articles.chinese("", "</div><div><div>乡镇</div>")
                .replace("水库清水上山 六村告别拉水_澜溪网", "澜溪网-乡镇文章")
                .replace("<h1>", "<div class=title>")
                .replace("</h1>", "</div>");
        assertThat(Articles.of(html).title()).isEqualTo("水库清水上山 六村告别拉水");
    }

    @Test
    void aColumnistNamedInTheHeadlineMaySignAtTheEnd() {
        String html = Articles.english("", "", "", "")
                .replace("Old mill sold", "Ann Hale: why the mill was sold")
                .replace("</article>", "<p>By Ann Hale</p></article>");
        assertThat(Articles.of(html).authors()).containsExactly("Ann Hale");
    }

    @ParameterizedTest
    @CsvSource({"/2020/mar/05/mill, ''", "/2020/03/mill.html, 05/03/2020"})
    void theAddressGivesOrSettlesTheDay(String path, String row) {
        var input = PageInput.of(Articles.english("", "", "<p>" + row, "")).withUrl("https://dale.example" + path);
        assertThat(Articles.of(input).published()).isEqualTo("2020-03-05");
    }

    @Test
    void readsJsonLdThatStandsInAMetaTag() {
        String head = "<meta name='script:ld+json' content='{\"@type\":\"Article\",\"datePublished\":\"2020-03-05\"}'>";
        assertThat(Articles.of(Articles.english(head, "", "", "")).published()).isEqualTo("2020-03-05");
    }

    @ParameterizedTest
    @CsvSource({
        "Parish news, Old mill sold to a trust",
        "Around the dale, Old mill sold to a trust",
        "Mill finds a buyer, Mill finds a buyer"
    })
    void aDatedHeadingBeatsOnlyTheNameOfASection(String first, String title) {
        String html = "<title>" + first
                + " - Dale Council</title><div><a href=/>Home</a> <a href=/d>Around the dale</a>" + "</div><h1>" + first
                + "</h1><h2>Old mill sold to a trust</h2><p>5 March 2020</p>" + Articles.BODY;
        assertThat(Articles.of(html).title()).isEqualTo(title);
    }

    @ParameterizedTest
    @CsvSource({
        "<h1>工作动态</h1><h2>水库清水上山 六村告别拉水</h2>",
        "<div class=tit>工作动态</div><div>水库清水上山 六村告别拉水</div><div>2020-03-05</div>"
    })
    void aChineseSectionsNameIsNoHeadline(String top) {
        assertThat(Articles.of("<title>工作动态-澜溪网</title>" + top + Articles.CHINESE_BODY)
                        .title())
                .isEqualTo("水库清水上山 六村告别拉水");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            时间：2020年6月12日 14:00<p>地点：水利楼201<p>主讲人：李明 ~
            ~ 《水的故事》<p>作者：李明<p>出版社：澜溪出版社<p>出版时间：2019年3月1日
            ~ 下一篇：<a href=/2>码头完成扩建</a> 2020-03-06
            """)
    void anEventABookOrTheNextStoryLendsNoDateAndNoAuthor(@Nullable String above, @Nullable String below) {
        Article article = chinese(above, below);
        assertThat(article.published()).isNull();
        assertThat(article.authors()).isEmpty();
    }

    @Test
    void theClassUpdatedNeedsARivalInTheByline() {
        String above = "<aside><a href=/x>Ferry landing rebuilt after storm damage</a> 2 April 2019</aside>";
        assertThat(Articles.of(Articles.english("", above, "<p><span class=updated>5 March 2020</span>", ""))
                        .published())
                .isEqualTo("2020-03-05");
    }

    @Test
    void theStorysOwnTeaserDatesIt() {
        String latest = "<aside><ul><li><a href=/2>Old mill sold to a trust</a> 5 March 2020"
                + "<li><a href=/1>Ferry landing rebuilt after storm damage</a> 2 April 2019</ul></aside>";
        assertThat(Articles.of(Articles.english("", "", "", latest)).published())
                .isEqualTo("2020-03-05");
    }

    @Test
    void neitherAClipsCreditNorAStatedSectionIsTheAuthor() {
        String clip = "<p>Audio 03:07 | <span class=author>Tom Reed</span></p>";
        assertThat(Articles.of(Articles.english(Articles.jsonLd("\"author\": \"News\""), "", clip, ""))
                        .authors())
                .isEmpty();
    }

    @Test
    void aReviewsAuthorIsItsReviewer() {
        String html = "<title>Review: The Weir by Ida Marsh</title><h1>Review: The Weir by Ida Marsh</h1>"
                + "<p>Reviewed by Tom Reed</p>" + Articles.BODY + "<p>The Weir by Ida Marsh is out now.</p>";
        assertThat(Articles.of(html).authors()).containsExactly("Tom Reed");
    }

    @Test
    void neitherTheMastheadNorAJobTitleIsTheHeadline() {
        String html = "<title>Dale Courier Online - Local News</title><div><a href=/>Dale Courier</a>"
                + "<span>June 20, 2026</span></div><div><font size=5><b>Old mill sold to a trust</b></font><br>"
                + "<font size=1>By ANN HALE<br>Courier Staff Writer<br>5 March 2020</font></div>" + Articles.BODY;
        assertThat(Articles.of(html).title()).isEqualTo("Old mill sold to a trust");
    }

    @Test
    void aCreditBeatsTheAccountThatPostedTheStory() {
        String head = Articles.jsonLd("\"author\": \"Ida Marsh\"");
        String row = "<p><a rel=author href=/author/ida>Ida Marsh</a> 5 March 2020<p>By Ann Hale</p>";
        assertThat(Articles.of(Articles.english(head, "", row, "")).authors()).containsExactly("Ann Hale");
    }

    @Test
    void aTagsDayBeatsAnAnnouncementBelowAndTheDayOfRenderingIsNone() {
        String coming = "<div><h3>Coming up</h3><p>09.06.2020 18:00 Wine evening</div>";
        assertThat(Articles.of(Articles.english("<meta name=date content=2020-03-05>", "", "", coming))
                        .published())
                .isEqualTo("2020-03-05");
        assertThat(Articles.of(Articles.english("<meta name=MakeTime content=2020-03-05>", "", "", ""))
                        .published())
                .isNull();
    }

    private static Article chinese(@Nullable String above, @Nullable String below) {
        return Articles.of(Articles.chinese(above == null ? "" : "<p>" + above, below == null ? "" : "<p>" + below));
    }
}
