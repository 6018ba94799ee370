package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.assertReads;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.page;
import static io.webextract.forum.Threads.post;
import static io.webextract.forum.Threads.posts;
import static io.webextract.forum.Threads.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.forum.Threads.Said;
import io.webextract.page.PageInput;
import io.webextract.setting.Settings;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadShapesTest {
    private static final List<Said> REPLIES = SAID.subList(1, SAID.size());

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void readsAThreadOfAnyLength(int length) {
        List<Said> said = SAID.subList(0, length);
        assertReads(each(said, Threads::post), said);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void needsNoClassNames(int length) {
        List<Said> said = SAID.subList(0, length);
        assertReads(each(said, Threads::post).replaceAll(" (class|id)=[\\w-]+", ""), said);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void readsAnOpeningPostWithItsOwnMarkup(int replies) {
        Said first = SAID.getFirst();
        String opening = "<section class=question><p class=byline>Asked by " + first.link() + " on <time>"
                + first.time() + "</time></p><div class=question-body><p>" + first.text()
                + "</p></div></section><h2>Replies</h2>";
        assertReads(
                opening + "<div>" + each(REPLIES.subList(0, replies), Threads::post) + "</div>",
                SAID.subList(0, replies + 1));
    }

    @Test
    void leavesOutTheMailHeaderOfEachPost() {
        String posts = Threads.each(Threads.SAID, said ->
                """
                <table class=letter><tr><td><a href="%s">%s</a><tr><td class=content><p>发信人: %2$s, 信区: Garden<br>
                标 题: %s<br>发信站: 花友社区 (%s), 站内<br><br>%s</table>""".formatted(said.link(), said.author(), Threads.TITLE, said.time(), said.text()));
        assertThat(Threads.posts(posts)).extracting(Post::text).isEqualTo(Threads.texts(Threads.SAID));
    }

    @Test
    void takesNoHeadlineForAnOpeningPostWhereNothingHasAClass() {
        String bare = Threads.resource("engines/discuz-bare.html");
        List<Post> posts = Threads.thread(Threads.read(PageInput.of(bare))).posts();
        assertThat(posts).hasSize(5).first().returns("山间小路", Post::author).returns(true, Post::opening);
    }

    @Test
    void keepsOneWordRepliesAfterALongOpeningPost() {
        String story = "<p>" + String.join("<p>", texts(SAID));
        List<Said> said = List.of(
                SAID.get(0).withText(story),
                SAID.get(1).withText("Beer"),
                SAID.get(2).withText("+1"),
                SAID.get(3).withText("+1"));
        assertThat(posts(each(said, Threads::post)))
                .extracting(Post::text)
                .hasSize(4)
                .endsWith("Beer", "+1", "+1");
    }

    @Test
    void readsTableRowsThatHaveNoWrapper() {
        String rows = each(
                SAID,
                said -> "<tr><td>" + said.link() + "<td>" + said.time() + "<tr><td colspan=2>" + said.text()
                        + "<tr><td colspan=2><a href=/reply>Reply</a>");
        assertReads("<table>" + rows + "</table>", SAID);
    }

    @Test
    void readsRowsWhoseBylineFollowsTheText() {
        String rows = each(
                SAID,
                said -> "<dt>" + said.text() + "</dt><dd>" + said.link() + " <small>" + said.time() + "</small></dd>");
        assertReads("<dl>" + rows.replace("dt>", "div>") + "</dl>", SAID);
    }

    @Test
    void readsTextsThatAPlainBlockquoteIndents() {
        assertReads(
                each(
                        SAID,
                        said -> "<table><tr><td>&gt;&gt;<td class=reply><span class=name>" + said.author()
                                + "</span> <span class=date>" + said.time() + "</span><blockquote>" + said.text()
                                + "</blockquote></table>"),
                SAID);
    }

    @Test
    void readsRowsWhoseTextStandsBetweenACardAndADashedSignature() {
        String rows = each(
                SAID,
                said -> "<tr><td class=head><b>" + said.author() + "</b><td class=head>Posted: " + said.time()
                        + "<tr><td class=cell>Group: Members<br>Posts: " + 37 * said.number() + "<td class=cell>"
                        + said.text()
                        + "<br><br>--------------------<br>Plot 12, north field<tr><td colspan=2><a href=/q>Quote</a>");
        assertReads("<table>" + rows + "</table>", SAID);
    }

    @Test
    void readsAlternatingClasses() {
        assertReads(
                each(
                        SAID,
                        said -> post(said)
                                .replace("class=post", said.number() % 2 == 0 ? "class=light" : "class=dark")
                                .replace("class=text", said.number() % 2 == 0 ? "class=even" : "class=odd")),
                SAID);
    }

    @Test
    void readsAPostWhoseMarkupAPluginHasChanged() {
        assertReads(
                each(
                        SAID,
                        said -> said.number() == 3
                                ? post(said)
                                        .replace(said.link(), "<span class=staff><b>" + said.link() + "</b></span>")
                                        .replace("<div class=text>", "<div class=badge>Solution</div><div class=text>")
                                : post(said)),
                SAID);
    }

    @Test
    void leavesOutAnAdvertDressedAsAPost() {
        String advert =
                "<div class=post><div class=user><div>Sponsor</div></div><div class=cell><div class=text>Sheds at half"
                        + " price until Sunday. <a href=https://sheds.example/>See the range</a></div></div></div>";
        assertReads(each(SAID, said -> post(said) + (said.number() == 1 ? advert : "")), SAID);
    }

    @Test
    void leavesOutThePreviewOfTheBestAnswer() {
        String preview =
                "<div class=best><h3>Best answer</h3>" + post(SAID.get(2)).replace("id=post-7003", "") + "</div>";
        assertReads(each(SAID, said -> post(said) + (said.number() == 1 ? preview : "")), SAID);
    }

    @Test
    void givesEachNestedReplyItsParent() {
        String[] open = SAID.stream()
                .map(said -> "<li><div class=head>" + said.link() + " <time>" + said.time()
                        + "</time></div><div class=text><p>" + said.text() + "</div><a href=/reply>Reply</a>")
                .toArray(String[]::new);
        List<Post> posts =
                posts("<ul>" + open[0] + "<ul>" + open[1] + "<ul>" + open[2] + "</ul></ul>" + open[3] + "</ul>");
        assertThat(posts).extracting(Post::text).isEqualTo(texts(SAID));
        assertThat(posts)
                .extracting(Post::parentUid)
                .containsExactly(null, posts.get(0).uid(), posts.get(1).uid(), null);
    }

    @Test
    void readsAThreadThatIsServedOnlyToReadersWithoutScripts() {
        assertReads("<div id=app></div><noscript>" + each(SAID, Threads::post) + "</noscript>", SAID);
    }

    @Test
    void readsTwentyThousandPosts() {
        List<Said> said = IntStream.range(0, 20_000)
                .mapToObj(i -> new Said(
                        i,
                        "grower" + i % 97,
                        SAID.get(i % 4).time(),
                        "Row " + i + ": " + SAID.get(i % 4).text()))
                .toList();
        List<Post> posts = posts(each(said, Threads::post));
        assertThat(posts.stream().map(Post::text).toList()).isEqualTo(texts(said));
        assertThat(posts.stream().map(Post::uid).distinct().count()).isEqualTo(20_000);
    }

    @Test
    void thePapersMethodAloneReadsAPlainThread() {
        var extractor = new ForumExtractor(Settings.defaults().withPaperOnly(true), TemplateStore.inMemory());
        assertThat(((ThreadPage) extractor.extract(page(each(SAID, Threads::post)))).posts())
                .extracting(Post::author, Post::text)
                .containsExactlyElementsOf(SAID.stream()
                        .map(said -> tuple(said.author(), said.text()))
                        .toList());
    }

    @Test
    void readsALoneReplyWithLittleMarkup() {
        Said first = SAID.getFirst();
        Said reply = SAID.get(1);
        assertReads(
                "<div class=topic><div class=info>" + first.link() + " · " + first.time()
                        + " · 312 views</div><div class=topic-body>" + first.text() + "</div></div><ul><li>"
                        + reply.link() + " <span>" + reply.time() + "</span><p>" + reply.text() + "</ul>",
                SAID.subList(0, 2));
    }

    @Test
    void passesOverCaptionsWithTheClassOfABody() {
        String caption = "<div class=caption><div class=text>Posts</div></div>";
        assertReads(caption + each(SAID, Threads::post) + caption, SAID);
    }

    @Test
    void takesNoTeaserForAReply() {
        String teasers =
                "<ul><li><a href=/threads/7>Blight on the outdoor tomatoes this year</a><div>Latest: Wilfred</div><span>2021-06-07 10:00</span>"
                        + "<li><a href=/threads/9>Who has a spare water butt for plot nine</a><div>Latest: Annika</div><span>2021-06-07 11:30</span></ul>";
        assertReads(post(SAID.getFirst()) + teasers, SAID.subList(0, 1));
    }

    @Test
    void takesNoCardWithAnUnlabelledDateForAComment() {
        assertReads(
                each(
                        SAID,
                        said -> post(
                                said,
                                "",
                                "<dl><dd>Keeper of plot " + said.author() + "<dd>2009-04-1" + said.number() + "</dl>")),
                SAID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Thanks for sharing", "Day # of my check-in, still going strong."})
    void readsAThreadInWhichEveryoneSaysTheSame(String words) {
        List<Said> said = SAID.stream()
                .map(one -> one.withText(words.replace("#", Integer.toString(7 * one.number()))))
                .toList();
        assertReads(each(said, Threads::post), said);
    }

    @Test
    void leavesOutTheColonAfterAName() {
        assertReads(
                each(
                        SAID,
                        said -> "<div class=push><span class=who>" + said.author() + "</span><span class=content>: "
                                + said.text() + "</span> <span class=date>" + said.time() + "</span></div>"),
                SAID);
    }

    @Test
    void saysHowManyRepliesTheThreadHasWhenThePageHoldsOnlyTheFirst() {
        String data =
                "<script type=application/ld+json>{\"@type\":\"DiscussionForumPosting\",\"commentCount\": 41}</script>";
        assertThat(Threads.thread(page(data + each(SAID, Threads::post))).statedReplies())
                .isEqualTo(41);
        assertThat(Threads.thread(page(each(SAID, Threads::post))).statedReplies())
                .isNull();
    }

    @Test
    void countsTheRepliesThatANoticeWithholds() {
        String notice = "<p><a href=/login>Log in</a> to see the other 14 replies.";
        assertThat(Threads.thread(page(each(SAID, Threads::post) + notice)).statedReplies())
                .isEqualTo(17);
    }

    @Test
    void readsALoneCommentUnderAPost() {
        String comment = "<ul><li><a href=/members/wang>小王</a>：<span>确实有用</span> <span>2021-06-03 11:00</span></ul>";
        List<Post> posts = posts(each(SAID, said -> post(said, "", said.number() == 2 ? comment : "")));
        assertThat(posts.get(2))
                .returns("确实有用", Post::text)
                .returns("小王", Post::author)
                .returns(posts.get(1).uid(), Post::parentUid);
    }
}
