package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.assertReads;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.post;
import static io.webextract.forum.Threads.posts;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.forum.Threads.Said;
import io.webextract.page.PageInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What sites put among posts, and inside them, that nobody posted. */
class LookalikesTest {
    private static final Said FIRST = SAID.getFirst();
    private static final String THREAD = each(SAID, Threads::post);

    @Test
    void takesNoSummaryUnderTheThreadsOwnBylineForAPost() {
        String started = "<time datetime=2021-06-03T08:14:27Z>" + FIRST.time() + "</time>";
        String summary = "<div class=start>" + FIRST.link() + " " + started + "</div><div class=summary-body><p>Members"
                + " compare ways of keeping slugs from young lettuce, and most of them prefer a torch.</div>";
        assertReads(summary + THREAD.replace(FIRST.time(), started), SAID);
    }

    @Test
    void dropsAnUnsignedCopyOfTheOpeningPost() {
        String copy = "<div><div>" + FIRST.link() + "</div><div class=text>" + FIRST.text() + "</div></div>";
        assertReads(copy + THREAD, SAID);
    }

    @Test
    void takesNoSidebarWithTheMarkupOfAPostForOne() {
        Said rules = new Said(0, "committee", "2012-01-05 10:00", "Be kind, and do not sell seed potatoes here.");
        assertReads("<div class=sidebar>" + post(rules) + "</div><div>" + THREAD + "</div>", SAID);
    }

    @Test
    void dropsAnAdvertDressedAsAPost() {
        Said advert = new Said(9, "Advertisement", FIRST.time(), "Hello grower, our pellets are just what you need.");
        assertReads(each(SAID, said -> post(said) + (said.number() == 1 ? post(advert) : "")), SAID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div><p>Advertisement (<a href=/join>members</a> see none)</p></div>%s",
                "%s<div><a>Click to expand...</a></div>",
                "<p>Code: <a href=#>Select all</a></p>%s",
                "<div><p>您需要<a href=/login>登录</a>才可以查看附件，还没有账号？<a href=/register>注册</a></p><span>x</span></div>%s"
            })
    void leavesTheSitesCaptionsAndControlsOutOfAText(String markup) {
        String text = SAID.get(1).text();
        assertThat(Threads.second(markup.formatted(text)).text()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <p><a class=mention>@marrow_mo</a></p>               | @marrow_mo
            <p>Thanks <a class=mention>oldspade</a></p>          | Thanks oldspade
            <div>Anzeigefehler auf <a href=/plan>dem Plan</a></div> | Anzeigefehler auf dem Plan
            <div>See <a href=/logging/register-handler>the manual</a></div> | See the manual
            <div><a href=//b.example/login>Log in</a> or <a href=//b.example/signup>join</a></div> | Log in or join
            <div>广告法里有<a href=/law>这一条</a></div>            | 广告法里有这一条
            """)
    void keepsAFirstLineThatOnlyLooksLikeACaptionOrAControl(String markup, String line) {
        assertThat(Threads.second(markup + "<p>Try a torch.</p>").text()).isEqualTo(line + "\nTry a torch.");
    }

    @Test
    void keepsAPostThatShowsOnlyTheTimeOfItsEdit() {
        String edited = THREAD.replace(
                "<span class=date>" + SAID.get(2).time(),
                "edited <span class=date>" + SAID.get(2).time());
        assertThat(posts(edited)).extracting(Post::text).isEqualTo(Threads.texts(SAID));
    }

    @Test
    void takesNoCountOfRepliesForAPost() {
        String count = "<div class=cell><span>3 条回复 <b>•</b> " + SAID.getLast().time() + "</span></div>";
        String question = "<div class=box><div class=header>" + FIRST.link() + " · <span>" + FIRST.time()
                + "</span></div><div class=cell><div class=topic_content>" + FIRST.text() + "</div></div></div>";
        assertReads(question + "<div class=box>" + count + each(SAID.subList(1, 4), Threads::post) + "</div>", SAID);
    }

    @Test
    void takesNoTrailOfLinksForTheOnlyPost() {
        String trail =
                "<div class=breadcrumbs><a href=/q>Questions</a> › <span>Slugs in the lettuce, once more</span></div>";
        assertReads(trail + post(FIRST), SAID.subList(0, 1));
    }

    @Test
    void takesNoSignatureWithTheClassOfATextForAPost() {
        String signature =
                "<div class=signature><div class=text>Plot nine, clay soil, growing since the year of the great drought.</div></div>";
        assertReads(post(FIRST) + post(SAID.get(1), "", signature), SAID.subList(0, 2));
    }

    @Test
    void findsAShortQuestionAboveItsAnswerInsideManyWrappers() {
        Said question = FIRST.withText("What eats lettuce at night?");
        String asked = "<div class=question><div class=question-body><p>" + question.text() + "</div><div class=meta>"
                + question.link() + " <span>" + question.time() + "</span></div></div>";
        String wrappers = each(SAID, said -> "<div><a href=/ad/" + said.number() + ">Offer</a><div><b>New</b>");
        String html = Threads.html(asked + post(SAID.get(2))).replace("<h1>", wrappers + "<h1>");
        assertThat(Threads.thread(Threads.read(PageInput.of(html).withUrl(Threads.URL)))
                        .posts())
                .extracting(Post::text)
                .containsExactly(question.text(), SAID.get(2).text());
    }
}
