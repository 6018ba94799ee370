package io.webextract.visual.vbpa;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.css.StyleSheets;
import io.webextract.layout.PageLayout;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import io.webextract.visual.vips.Region;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each element marked with data-post stands for a block that the post model has proposed. */
class ThreadCheckTest {
    private static final String SENTENCE =
            "The sluice will be shut for repairs, and boats must wait above the bridge. ";
    private static final String SIGNATURE = "<div><a href=/member/7>Ines</a> 3 March 2024, 10:15</div>";

    private static String post(String name, int sentences) {
        return "<div data-post class=" + name + ">" + SIGNATURE + "<p>" + SENTENCE.repeat(sentences) + "</div>";
    }

    private static boolean isThread(String html) {
        Page page = PageReader.standard().read("<h1>Works at the sluice</h1>" + html);
        PageView view = new PageView(page, PageLayout.of(page, StyleSheets.NONE));
        List<Region> posts = view.tree().regions().stream()
                .filter(region ->
                        region.element() != Page.NONE && page.asElements().hasAttr(region.element(), "data-post"))
                .toList();
        assertThat(posts).hasSize(html.split("data-post", -1).length - 1);
        return new ThreadCheck(view, posts).outweighsAnArticle();
    }

    @Test
    void takesSignedPostsThatShareTheProseForAThread() {
        assertThat(isThread(post("entry", 3).repeat(5))).isTrue();
    }

    @Test
    void asksThePostsForTwoThirdsOfTheProse() {
        String posts = post("entry", 2).repeat(7);
        assertThat(isThread(posts + "<p>" + SENTENCE.repeat(6))).isTrue();
        assertThat(isThread(posts + "<p>" + SENTENCE.repeat(8))).isFalse();
    }

    @Test
    void findsASignatureInTheRowAboveItsPost() {
        String rows = "<tr><td>" + SIGNATURE + "<tr data-post><td>" + SENTENCE.repeat(3);
        assertThat(isThread("<table>" + rows.repeat(5))).isTrue();
    }

    @Test
    void takesNoParagraphsOfADatedNoticeForPosts() {
        String clauses = "<p data-post>一、自本通告发布之日起，水闸上下游三百米内禁止停船，禁止垂钓，禁止新建房屋。".repeat(5);
        assertThat(isThread("<div>发布日期：2024年1月28日</div>" + clauses + "<p data-post>2024年1月27日"))
                .isFalse();
    }

    @Test
    void takesNoStoryForAPostHoweverManyItsComments() {
        assertThat(isThread(post("story", 20) + post("remark", 2).repeat(40))).isFalse();
    }

    @Test
    void keepsALongOpeningPostThatIsMarkedUpLikeItsReplies() {
        assertThat(isThread(post("entry", 20) + post("entry", 2).repeat(40))).isTrue();
    }

    @Test
    void keepsAShortQuestionWithMarkupOfItsOwn() {
        assertThat(isThread(post("question", 6) + post("answer", 1).repeat(20))).isTrue();
    }
}
