package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.page;
import static io.webextract.forum.Threads.post;
import static io.webextract.forum.Threads.posts;
import static io.webextract.forum.Threads.second;
import static io.webextract.forum.Threads.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.forum.Threads.Said;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostFieldsTest {
    private static final List<String> TIMES = SAID.stream().map(Said::time).toList();

    @Test
    void fillsEveryField() {
        ThreadPage thread = Threads.thread(page(each(SAID, Threads::post)
                + "<div class=pages><b>1</b> <a href=page-2>2</a> <a href=page-2>Next</a></div>"));
        assertThat(thread.title()).isEqualTo(Threads.TITLE);
        assertThat(thread.nextUrl()).isEqualTo(Threads.URL + "page-2");
        assertThat(thread.posts())
                .extracting(Post::position, Post::opening)
                .containsExactly(tuple(1, true), tuple(2, false), tuple(3, false), tuple(4, false));
        assertThat(thread.posts().get(1))
                .returns("Tilda", Post::author)
                .returns("https://talk.allotment.example/members/Tilda", Post::authorUrl)
                .returns("2021-06-03T09:40", Post::published)
                .returns(null, Post::publishedAt)
                .returns(Threads.URL + "#post-7002", Post::url)
                .returns(null, Post::quotedText)
                .returns(Threads.TITLE, Post::threadTitle);
    }

    @Test
    void leavesABadgeOutOfTheTitle() {
        String html = Threads.html(each(SAID, Threads::post))
                .replace("<title>", "<title>Question - ")
                .replace("<h1>", "<h1><span class=label>Question</span> ");
        assertThat(titleOf(html)).isEqualTo(Threads.TITLE);
    }

    @Test
    void takesNoTitleForABadgeBecauseOfItsClass() {
        String html = Threads.html(each(SAID, Threads::post))
                .replace("<h1>", "<h1><span class=title-label>")
                .replace("</h1>", "</span> <span class=badge>Solved</span></h1>");
        assertThat(titleOf(html)).startsWith(Threads.TITLE);
    }

    @Test
    void keepsTheAuthorOfAShortEditedPostWhoseTimeStandsAboveIt() {
        String edit =
                "<ul><li>This reply was modified 5 days ago by " + SAID.get(1).link() + ".</li></ul>";
        String posts = each(
                SAID,
                said -> "<div class=head>" + said.time() + "</div><div class=reply><div class=who>" + said.link()
                        + "</div><div class=text><p>" + (said.number() == 1 ? "Try a torch.</p>" + edit : said.text())
                        + "</div></div>");
        assertThat(Threads.posts(posts))
                .extracting(Post::author)
                .isEqualTo(SAID.stream().map(Said::author).toList());
    }

    @Test
    void findsAPagerUnderTheOpeningPost() {
        String pager = "<div class=pages><b>1</b> <a href=page-2>2</a> <a href=page-2>Next</a></div>";
        String posts = each(SAID, said -> Threads.post(said) + (said.number() == 1 ? pager : ""));
        assertThat(Threads.thread(page(posts)).nextUrl()).isEqualTo(Threads.URL + "page-2");
    }

    @Test
    void keepsAQuotationButNotItsNameOrDate() {
        Post post =
                second("<blockquote><cite><a href=/members/gardener9>gardener9</a> wrote on 2020-01-02 10:00:</cite>"
                        + "<p>Try eggshells.</blockquote>They walk straight over those, I am afraid.");
        assertThat(post.text()).contains("Try eggshells.").endsWith("They walk straight over those, I am afraid.");
        assertThat(post.quotedText()).contains("gardener9", "Try eggshells.").doesNotContain("walk");
        assertThat(post).returns("Tilda", Post::author).returns("2021-06-03 09:40", Post::timeText);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Joined: ", "注册时间 ", ""})
    void neverTakesTheJoiningDate(String label) {
        String markup = each(
                SAID, said -> post(said, "<div>" + label + (2000 + said.author().length()) + "-02-11</div>", ""));
        assertThat(posts(markup)).extracting(Post::timeText).isEqualTo(TIMES);
    }

    @Test
    void takesNoLineOfAUserCardForAComment() {
        String markup = each(
                SAID,
                said -> post(
                        said,
                        "<div class=about>About me: " + said.author() + " grows "
                                + said.author().length() + " kinds of bean.</div><div>Joined: 2011-02-0"
                                + said.author().length() + " 10:15</div>",
                        ""));
        assertThat(posts(markup)).extracting(Post::text).isEqualTo(texts(SAID));
    }

    @Test
    void aJoiningDateDoesNotLendItsLabelToTheTimeAfterIt() {
        String markup = each(
                SAID,
                said -> "<div class=post><div class=user>" + said.link() + "<div>Joined: 2 Jan 2019</div></div><div>"
                        + said.time() + "</div><div class=text>" + said.text() + "</div></div>");
        assertThat(posts(markup)).extracting(Post::timeText).isEqualTo(TIMES);
    }

    @Test
    void aPrintedNumberShowsThatAPostIsNotTheOpeningOne() {
        String markup = each(SAID, said -> post(said, "<a href=#>#" + (20 + said.number()) + "</a>", ""));
        assertThat(posts(markup)).extracting(Post::opening).containsOnly(false);
    }

    @Test
    void namesTheAuthorOfAnEditedPostWhoseTimeIsInARowOfItsOwn() {
        String more = " I have tried eggshells, grit and coffee grounds, and none of them made any difference at all.";
        String markup = each(
                SAID,
                said -> "<div class=post><div class=head>" + said.time() + "</div><div class=row><div class=user>"
                        + said.link() + "</div><div class=text>" + said.text()
                        + (said.number() == 1 ? more + "</div><div>Last edited 2021-06-09 10:00" : "")
                        + "</div></div></div>");
        assertThat(posts(markup))
                .extracting(Post::author)
                .containsExactlyElementsOf(SAID.stream().map(Said::author).toList());
    }

    @Test
    void leavesOutANameAndTimeThatCloseTheText() {
        assertThat(posts(each(SAID, said -> "<p>" + said.text() + " " + said.link() + " " + said.time() + "</p>")))
                .extracting(Post::text)
                .isEqualTo(texts(SAID));
    }

    @Test
    void leavesOutASubjectMadeOfTheFirstWords() {
        String markup =
                each(SAID, said -> post(said.withText("<h3>" + said.text().substring(0, 14) + "…</h3>" + said.text())));
        assertThat(posts(markup)).extracting(Post::text).isEqualTo(texts(SAID));
    }

    @Test
    void keepsWhatAWriterPutsUnderARule() {
        Said said = SAID.getFirst().withText("The beds are bare again.<hr><p>Update: the beans have come back.</p>");
        assertThat(posts(post(said) + post(SAID.get(1))).getFirst().text()).endsWith("the beans have come back.");
    }

    @Test
    void leavesOutASignatureAfterTwoDashes() {
        assertThat(second("Go out after rain.<br>-- <br>Tilda, plot 12").text()).isEqualTo("Go out after rain.");
    }

    @Test
    void leavesOutNoiseThatIsLongerThanThePost() {
        assertThat(second("顶<span style='color:#fff'>x9#k</span>").text()).isEqualTo("顶");
    }

    @Test
    void takesNoScoreForAComment() {
        String thanks =
                "<div><a href=/members/oldspade>oldspade</a> <span>1,136</span> <span>2021-06-03 12:00</span></div>";
        assertThat(posts(each(SAID, said -> post(said, "", said.number() == 2 ? thanks : ""))))
                .extracting(Post::text)
                .isEqualTo(texts(SAID));
    }

    @Test
    void takesNoTimeFromAnEditNoteWhoseVerbComesLast() {
        String note =
                "<br><small>[Beitrag von marrow_mo am 3. Jun 2021, <span class=time>09:52</span> bearbeitet]</small>";
        Said first = SAID.getFirst();
        Threads.assertReads(Threads.post(first.withText(first.text() + note)), List.of(first));
    }

    @Test
    void neverTakesTheTimeOfAnEdit() {
        Post post =
                second("A torch works.<div>Last edited by oldspade on 2021-06-09 11:00, edited 1 time in total.</div>");
        assertThat(post).returns("A torch works.", Post::text).returns("2021-06-03 09:40", Post::timeText);
    }

    @ParameterizedTest
    @ValueSource(strings = {" class=signature", ""})
    void leavesOutSignaturesThatAreLongerThanThePosts(String name) {
        String markup = each(
                SAID,
                said -> post(
                        said,
                        "",
                        "<div" + name + ">Plot " + said.author().length() + " at the canal end, kept by "
                                + said.author()
                                + ". Heavy clay, two compost bays and a shed that leans a little more every winter.</div>"));
        assertThat(posts(markup)).extracting(Post::text).isEqualTo(texts(SAID));
    }

    @Test
    void leavesOutASignatureAndButtonsInsideTheBody() {
        String markup = each(
                SAID,
                said -> post(said.withText(said.text()
                        + "<div class=sig>Dig on.</div><div><a href=/q>Quote</a> | <a href=/t>Thank</a></div>")));
        assertThat(posts(markup)).extracting(Post::text).isEqualTo(texts(SAID));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<font class=jammer>7 k$ R2 w; d0 Q</font>",
                "<span style='display:none'>copied from allotment talk</span>",
                "<span style='color:#F5F5F5;background-color:#F5F5F5'>copied from allotment talk</span>",
                "<span style='color:#fff'>copied from allotment talk</span>",
                "<font style='font-size:0px'>copied from allotment talk</font>"
            })
    void leavesOutAntiCopyingNoise(String noise) {
        assertThat(second("Go out after rain." + noise + "<br>Take a bucket.").text())
                .isEqualTo("Go out after rain.\nTake a bucket.");
    }

    @Test
    void keepsCodeWhateverItsMarkupIsCalled() {
        String code =
                "<pre><span class=comment>// 2021-01-01 10:00</span>\n<span class=sign>x1 += y2 * z3;</span>\n  <span class=button>go();</span></pre>";
        assertThat(second("My timer runs this:" + code).text())
                .contains("// 2021-01-01 10:00\nx1 += y2 * z3;\n  go();");
    }

    @Test
    void listsAPostsImagesAndKeepsAPostOfImagesAlone() {
        assertThat(second("<img src=/photos/bed.jpg width=600>"))
                .returns("", Post::text)
                .returns(List.of("https://talk.allotment.example/photos/bed.jpg"), Post::imageUrls);
    }

    @Test
    void writesTheTextInTheChosenFormatUnderTheSameUid() {
        Page page = page(each(SAID, said -> post(said.withText("<b>Note:</b> " + said.text())))
                .replaceAll(" id=[\\w-]+", ""));
        var markdown =
                new ForumExtractor(Settings.defaults().withTextFormat(TextFormat.MARKDOWN), TemplateStore.inMemory());
        Post post = ((ThreadPage) markdown.extract(page)).posts().getFirst();
        assertThat(post.text()).startsWith("**Note:** Every");
        assertThat(post.uid()).isEqualTo(Threads.thread(page).posts().getFirst().uid());
    }

    @Test
    void countsRelativeTimesFromTheFetchAndNeverFromNow() {
        String html = Threads.html(each(SAID, said -> post(said.withTime(9 - said.number() + " hours ago"))));
        PageInput input = PageInput.of(html).withUrl(Threads.URL);
        assertThat(Threads.thread(Threads.read(input)).posts().getFirst())
                .returns("8 hours ago", Post::timeText)
                .returns(null, Post::published);
        Page fetched = Threads.read(
                input.withFetchedAt(Instant.parse("2021-06-06T20:00:00Z")).withZone(ZoneId.of("UTC")));
        assertThat(Threads.thread(fetched).posts().getFirst().published()).startsWith("2021-06-06");
    }

    @Test
    void prefersTheExactTimeOfAnAttribute() {
        String markup = each(SAID, said -> post(said.withTime("<span title='" + said.time() + "'>3 天前</span>")));
        assertThat(posts(markup).getFirst())
                .returns("3 天前", Post::timeText)
                .returns("2021-06-03T08:14", Post::published);
    }

    @Test
    void readsTheTooltipOfAnAgeThatIsTooClippedToRead() {
        String posts = each(
                SAID,
                said -> Threads.post(said)
                        .replace("<span class=date>" + said.time(), "<span title='" + said.time() + "'>1w"));
        assertThat(posts(posts).getLast().published()).isEqualTo("2021-06-06T07:55");
    }

    @Test
    void givesNoTimeAfterTheFetch() {
        PageInput input = PageInput.of(Threads.html(each(SAID, Threads::post)))
                .withFetchedAt(Instant.parse("2021-06-04T12:00:00Z"));
        assertThat(Threads.thread(Threads.read(input)).posts().getLast().published())
                .isNull();
    }

    private static String titleOf(String html) {
        return Threads.thread(Threads.read(PageInput.of(html))).title();
    }
}
