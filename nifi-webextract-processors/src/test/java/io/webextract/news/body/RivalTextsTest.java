package io.webextract.news.body;

import static io.webextract.news.body.StoryPages.HEADLINE;
import static io.webextract.news.body.StoryPages.LONG_NOTICE;
import static io.webextract.news.body.StoryPages.PARAGRAPHS;
import static io.webextract.news.body.StoryPages.SHORT_STORY;
import static io.webextract.news.body.StoryPages.article;
import static io.webextract.news.body.StoryPages.page;
import static io.webextract.news.body.StoryPages.paragraphs;
import static io.webextract.news.body.StoryPages.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Page;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The story wins against the other prose on its page: notices, comments, feeds and further stories. */
class RivalTextsTest {
    private static final String OTHER_NEWS =
            "Drivers face a detour of %d miles while the old stone bridge is strengthened for heavier lorries, and buses will not run at all.";

    @ParameterizedTest
    @ValueSource(strings = {"<div>%s</div>", "<footer>%s</footer>", "<div role=dialog>%s</div>"})
    void prefersTwoSentencesToALongerNotice(String box) {
        assertThat(text(article("<div>" + paragraphs(0, 2) + "</div>", box.formatted(LONG_NOTICE))))
                .isEqualTo(SHORT_STORY);
    }

    @Test
    void prefersTwoSentencesToALongerComment() {
        String comment = "<section id=comments><h2>1 comment</h2><div class=comment><b>gullwatcher</b><p>"
                + "I have taken that boat every working day since my twenties, and nobody ever told us what was wrong with it. "
                        .repeat(5)
                + "</p><a href='#reply'>Reply</a></div></section>";
        assertThat(text(article("<div>" + paragraphs(0, 2) + "</div>", comment)))
                .isEqualTo(SHORT_STORY);
    }

    @Test
    void prefersTwoSentencesToALongerListOfTeasers() {
        String teasers = IntStream.range(0, 6)
                .mapToObj(i -> "<li><a href='/local/" + i + "'>Moor road closes for bridge works, week " + i
                        + "</a><p>Drivers face a detour of " + (i + 3)
                        + " miles while the old stone bridge is strengthened for heavier lorries.</p>")
                .collect(Collectors.joining());
        assertThat(text(article("<div>" + paragraphs(0, 2) + "</div>", "<ul>" + teasers + "</ul>")))
                .isEqualTo(SHORT_STORY);
    }

    @Test
    void prefersOneChineseSentenceToALongerNotice() {
        String story = "记者从市港务局获悉，停航检修四个月的江心洲轮渡将于下周一恢复运营，票价保持不变。";
        Page page = page(
                "江心洲轮渡下周一恢复运营",
                "<div><h1>江心洲轮渡下周一恢复运营</h1><div>2024-03-04 来源：江城日报</div><div><p>" + story
                        + "</p></div><div><p>免责声明：本网转载的稿件仅代表作者个人观点，与本网无关，其原创性以及文中陈述的文字和内容未经本站证实，请读者仅作参考并自行核实。</p>"
                        + "<p>如涉及版权等问题，请权利人在两周内来函告知，本站核实后将立即删除；未经许可，任何单位和个人不得转载或者建立镜像。</p></div></div>");
        assertThat(text(page)).isEqualTo(story);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "post has-post-thumbnail tag-ads",
                "layout-with-sidebar",
                "lightbox-wrapper",
                "premium",
                "comments-open"
            })
    void prefersTheStoryUnderTheHeadlineToLongerTextFarBelowWhateverItsBoxIsCalled(String names) {
        String links = "<div><a href='/local/seals'>Seals return to the north sands</a></div>".repeat(15);
        String notices = IntStream.range(3, 15)
                .mapToObj(miles -> "<div><p>" + OTHER_NEWS.formatted(miles) + "</p></div>")
                .collect(Collectors.joining());
        Page page = page(
                HEADLINE,
                "<div><h1>" + HEADLINE + "</h1><div>By Ann Leigh, 4 March 2024</div></div><div class='" + names + "'>"
                        + paragraphs(0, 3) + "</div>" + links + "<div>" + notices + "</div>");
        assertThat(text(page)).isEqualTo(String.join("\n", PARAGRAPHS.subList(0, 3)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div><h3>2 comments</h3><div><b>Bob Ray</b><p>I have taken that boat for thirty years, and nobody told us what was wrong.</p></div><div><b>Sue Kim</b><p>The bus was slow, so this is good news for the island.</p></div></div>",
                "<div><p>What is on this site comes without warranty, and the publisher accepts no liability for errors in it. All rights reserved.</p></div>",
                "<h3>From the moors</h3>",
                "<p><b>From the moors</b></p><ul><li><a href='/local/1'>Moor road closes for bridge works</a></ul>",
                "<hr><a href='/list'>返回目录</a>"
            })
    void endsBeforeUnmarkedCommentsNoticesAndHeadings(String after) {
        assertThat(text(article(paragraphs(0, 2) + after, ""))).isEqualTo(SHORT_STORY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div><h3><a href='/local/1'>%s</a></h3><p>%s</p></div>",
                "<h3><a href='/local/1'>%s</a></h3><p>%s</p>",
                "<div><a href='/local/1'><img src='/1.jpg'></a><h3>%s</h3><p>%s</p></div>",
                "<div><h3>%s</h3><p>%s <a href='/local/1'>»»</a></p></div>",
                "<figure><img src='/1.jpg' alt='%s'><figcaption>%s</figcaption></figure>"
            })
    void prefersTwoSentencesToAFeedWithNoClassNames(String item) {
        String feed = IntStream.range(0, 12)
                .mapToObj(i ->
                        item.formatted("Moor road closes for bridge works, week " + i, OTHER_NEWS.formatted(i + 3)))
                .collect(Collectors.joining());

        assertThat(text(article("<div>" + paragraphs(0, 2) + "</div>", "<div>" + feed + "</div>")))
                .isEqualTo(SHORT_STORY);
    }

    @Test
    void leavesOutTheNextStoryOfAPageThatScrollsOn() {
        String next = "<article><h1>Moor road closes</h1><div>"
                + IntStream.range(3, 9)
                        .mapToObj(miles -> "<p>" + OTHER_NEWS.formatted(miles))
                        .collect(Collectors.joining())
                + "</div></article>";

        assertThat(text(article("<div>" + paragraphs(0, 2) + "</div>", next))).isEqualTo(SHORT_STORY);
    }

    @Test
    void leavesOutTheNextStoryWhereEachHasAWrapperOfItsOwn() {
        String story = "<div class=scroll><article><h1>%s</h1><div class=text>%s</div></article></div>";
        String next =
                "<p>" + OTHER_NEWS.formatted(3) + "<p>" + OTHER_NEWS.formatted(4) + "<p>" + OTHER_NEWS.formatted(5);
        Page page =
                page(HEADLINE, story.formatted(HEADLINE, paragraphs(0, 2)) + story.formatted("Moor road closes", next));
        assertThat(text(page)).isEqualTo(SHORT_STORY);
    }

    @Test
    void leavesOutATickerAboveTheHeadline() {
        Page page = page(
                HEADLINE,
                "<div><p>" + OTHER_NEWS.formatted(4) + "</p></div><div><h1>" + HEADLINE + "</h1><div>"
                        + paragraphs(0, 2) + "</div></div>");

        assertThat(text(page)).isEqualTo(SHORT_STORY);
    }
}
