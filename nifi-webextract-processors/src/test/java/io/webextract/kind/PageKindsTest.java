package io.webextract.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.webextract.model.Models;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageKindsTest {
    private static final String MENU =
            "<nav><a href=/>Home</a> <a href=/local>Local</a> <a href=/sport>Sport</a></nav>";
    private static final String FOOTER =
            "<footer><p>© 2024 Dale Media. All rights reserved. No part of this site may be"
                    + " copied, stored or passed on without our written consent.</p></footer><script src=a.js></script>";
    private static final String PARAGRAPH = "<p>The wheel of the old mill turned again on Tuesday, forty years after a"
            + " flood broke its axle. Volunteers raised the money, and a local smith forged the new parts.</p>";
    private static final String HEAD = "<title>Old mill turns again after forty years | Dale News</title>" + MENU
            + "<h1>Old mill turns again after forty years</h1><p>By Ann Weir, 5 March 2024</p>";
    private static final String POST = """
            <div><div><a href=/user/#>reader#</a></div><div>Mar #, 2024 at 9:14 am</div>
            <div>I walked past it on day #, and the noise was much softer than I remembered. Has anyone been inside?</div>
            <div><a href=/reply>Reply</a></div></div>""";

    @Test
    void takesAnArticleForNewsOnly() {
        Verdict verdict = judge("/news/old-mill-turns-again", HEAD + "<div>" + PARAGRAPH.repeat(6) + "</div>" + FOOTER);
        assertThat(verdict.kind()).isEqualTo(Kind.ARTICLE);
        assertThat(Arrays.stream(Kind.values())
                        .mapToDouble(verdict::probability)
                        .sum())
                .isCloseTo(1, within(1e-9));
        assertThatCode(() -> verdict.requireArticle(1)).doesNotThrowAnyException();
        assertRefused(verdict::requireForum, Reason.NO_POSTS, "article");
    }

    @Test
    void takesAnArticleWithManyCommentsForAnArticle() {
        String comments = "<section id=comments><h3>Comments</h3>" + times(9, POST) + "</section>";
        Verdict verdict =
                judge("/news/old-mill-turns-again", HEAD + "<div>" + PARAGRAPH.repeat(5) + "</div>" + comments);
        assertThatCode(() -> verdict.requireArticle(1)).doesNotThrowAnyException();
        assertRefused(verdict::requireForum, Reason.NO_POSTS, "article");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEAD + "<p>The mill reopened at noon. Entry is free.</p>" + FOOTER,
                HEAD + PARAGRAPH + "<p>Please log in to comment.</p><form><input type=password></form>" + FOOTER,
                "<title>磨坊重开_河谷网</title><h1>老磨坊今日重开</h1><div>2024-03-05 09:14 来源：河谷日报</div><p>老磨坊今天中午重新开放。参观免费。</p>"
                        + FOOTER,
                "<title>Council page not found for a week</title><h1>Council page not found for a week</h1>" + PARAGRAPH
                        + FOOTER,
                "<title>网传“磨坊倒塌”不存在</title><h1>网传“磨坊倒塌”不存在</h1><p>县文物所今天表示，网传情况不存在，老磨坊完好无损，将按原计划于本周六向公众开放。</p>"
                        + FOOTER,
                "<h1>Old mill turns again</h1><div style='visibility:hidden'>" + PARAGRAPH + PARAGRAPH + "</div>"
                        + FOOTER,
                "<noscript>Please enable JavaScript.</noscript>" + HEAD + PARAGRAPH + FOOTER,
                "<title>Dale TV is now available in your country</title><h1>Dale TV is now available in your country</h1>"
                        + PARAGRAPH + PARAGRAPH + FOOTER,
                "<h1>Statue has been removed</h1><p>By Ann Weir, 5 March 2024</p>" + PARAGRAPH + PARAGRAPH + FOOTER,
            })
    void letsShortRealStoriesPass(String html) {
        assertThatCode(() -> judge("/news/4417206", html).requireArticle(1)).doesNotThrowAnyException();
    }

    @Test
    void letsABriefPassAmongManyMoreHeadlines() {
        String html = "<title>快讯：大桥明日封闭</title><a href=/>首页</a> <a href=/bbs/>论坛</a><h1>快讯：大桥明日封闭</h1>"
                + "<span>2024年3月5日 09:14</span><p>记者获悉，河谷大桥将于明日起封闭维修三天。</p><ul>"
                + times(20, "<li><a href=/flash/990#>河谷县第#届花卉博览会今日盛大开幕</a>");
        assertThatCode(() -> judge("/flash/99123", html).requireArticle(1)).doesNotThrowAnyException();
    }

    @Test
    void takesPlainRowsThatCountRepliesForABoard() {
        String row = "<li><a href=/read/#>老磨坊的水车又转起来了#</a> <span>阿福</span> <span>回复 #</span> <span>2024-03-0#</span>";
        assertThat(judge("/list/1", "<title>闲聊</title><ul>" + times(5, row)).isBoard())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<h1>Old mill turns again</h1>" + PARAGRAPH,
                "<h1>老磨坊重开</h1><div>2024-03-05 09:14</div><p>老磨坊今天中午重新开放，参观免费。</p><p>图为游客在磨坊前留影。</p>",
            })
    void needsASignOfPostsToRefuseAStoryAtAThreadsAddress(String html) {
        assertThatCode(() -> judge("/t/4711", html).requireArticle(1)).doesNotThrowAnyException();
    }

    @Test
    void takesAThreadForForumsOnly() {
        Verdict verdict = judge(
                "/talk/512",
                "<title>The old mill</title>" + MENU + "<h1>The old mill</h1><div>" + times(6, POST) + "</div>");
        assertThat(verdict.kind()).isEqualTo(Kind.THREAD);
        assertThatCode(verdict::requireForum).doesNotThrowAnyException();
        assertRefused(() -> verdict.requireArticle(1), Reason.NO_ARTICLE, "thread");
    }

    @Test
    void takesNoThreadOfOnePostForABoardBecauseItListsSimilarThreads() {
        String similar = times(9, """
                <tr><td><a href=/threads/wheel.4#/>Another question about wheels, part #</a></td>
                <td><a href=/user/#>reader#</a></td><td>#</td><td>Mar #, 2024</td></tr>""");
        Verdict verdict = judge(
                "/threads/mill.512/",
                "<title>The old mill - Dale Forum</title><h1>The old mill</h1>" + times(1, POST) + "<table>" + similar
                        + "</table>");
        assertThat(verdict.isBoard()).isFalse();
        assertThatCode(verdict::requireForum).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<article><h2><a href=/news/441720#>Old mill turns again, part #</a></h2><p># March 2024</p>"
                        + PARAGRAPH + "</article>",
                "<li><a href=/xw/202403/t441720#.html>河谷县老磨坊修缮工程通过第#次验收</a><span>2024-03-0#</span></li>",
            })
    void takesASectionForNeitherJob(String teaser) {
        Verdict verdict = judge(
                "/news/",
                "<title>Local | Dale News</title>" + MENU + "<h1>Local</h1><div>" + times(9, teaser) + "</div>"
                        + FOOTER);
        assertThat(verdict.kind()).isEqualTo(Kind.INDEX);
        assertRefused(() -> verdict.requireArticle(1), Reason.NO_ARTICLE, "links");
        assertRefused(verdict::requireForum, Reason.NO_POSTS, "links");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "login | <h1>Welcome back</h1><form>Name <input> Password <input type=password></form>",
                "login | <div id=messagetext><p>抱歉，您尚未登录，没有权限访问该版块</p></div>",
                "login | <h1>Members</h1><p>You must be logged in to read this thread. Registering is free, and takes a minute.</p>",
                "captcha | <title>Just a moment...</title><h1>Checking your browser before you go on</h1>",
                "login | <title>提示信息 - 河谷论坛</title><p>本帖要求阅读权限高于 10</p><p>GMT+8, 2024-3-5 09:14</p>",
                "captcha | <h2>环境异常</h2><p>当前环境异常，完成验证后即可继续访问。</p>",
                "captcha | <title>Proving that you are not a bot</title><h1>Proving that you are not a bot</h1><details><p>This site"
                        + " sets each visitor a small sum, which costs a reader a second and a crawler a great deal more.</p></details>",
                "consent | <h1>Your choices</h1><p>We and forty partners use cookies to count visits and to choose what to show you.</p>"
                        + "<p>Press Accept all to go on, or open the settings to decide for each of them in turn.</p>",
                "deleted | <h1>Page not found</h1><p>The address may be mistyped, or the story may have moved to our archive. The"
                        + " search box at the top of each page will usually find it.</p><div>5 March 2024</div>",
                "consent | <h1>Wie wollen Sie lesen?</h1><p>Lesen Sie wie bisher mit Werbung und Tracking, dem Sie jederzeit widersprechen"
                        + " können.</p><p>Oder lesen Sie für drei Euro im Monat ganz ohne Werbetracking, auf allen Geräten.</p>",
                "country | <title>451: Unavailable due to legal reasons</title><h1>451: Unavailable due to legal reasons</h1><p>You seem"
                        + " to be visiting from a place whose rules on personal data we cannot meet, so this paper stays closed to you for now.</p>",
                "deleted | <h2>该内容已被发布者删除</h2>",
                "deleted | <title>404</title><h1>Page not found</h1><p>Try the search box, or go back to the front page.</p>",
                "paywall | <h1>Old mill turns again</h1><p>5 March 2024</p><p>The wheel turned again on Tuesday, forty years after a flood"
                        + " broke its axle, and…</p><div><p>Subscribe to continue reading.</p></div>",
            })
    void saysWhatBlocksAPage(String word, String html) {
        Verdict verdict = judge("/news/4417206", MENU + html + FOOTER);
        assertRefused(() -> verdict.requireArticle(1), Reason.BLOCKED, word);
        assertRefused(verdict::requireForum, Reason.BLOCKED, word);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<title>Dale</title><div id=root></div><script src=app.js></script>",
                "<body><noscript>This site needs JavaScript to run. Turn it on in your browser's settings, then reload.</noscript><div id=app></div>",
                MENU
                        + "<div id=app><h1>{{headline}}</h1><div>{{date}} 来源：{{outlet}} 编辑：{{editor}} 阅读：{{views}}</div></div>"
                        + FOOTER,
                MENU + "<div id=app>加载中…</div>" + FOOTER,
            })
    void knowsAShellThatScriptsFill(String html) {
        assertRefused(judge("/news/4417206", html)::requireContent, Reason.SCRIPT_ONLY, "browser");
    }

    @Test
    void takesFoldedAnswersForContent() {
        String answers = times(4, "<details open><summary>Question #</summary>" + PARAGRAPH + "</details>");
        assertThatCode(judge("/faq", "<h1>Questions</h1>" + answers + FOOTER)::requireContent)
                .doesNotThrowAnyException();
    }

    private static void assertRefused(ThrowingCallable check, Reason reason, String word) {
        assertThatThrownBy(check)
                .hasMessageContaining(word)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(reason));
    }

    private static String times(int count, String template) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(n -> template.replace("#", Integer.toString(n)))
                .collect(Collectors.joining());
    }

    private static Verdict judge(String path, String html) {
        return PageKinds.of(
                PageReader.standard().read(PageInput.of(html).withUrl("https://dale.example" + path)),
                Models.bundled());
    }
}
