package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.page;
import static io.webextract.forum.Threads.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which pages are threads. A short story with a few comments has the shape of one. */
class ConfidenceTest {
    private static String commented(String writer) {
        String comments = each(
                SAID.subList(0, 3),
                said -> "<div class=comment><div class=meta>" + said.link() + " <time>" + said.time()
                        + "</time></div><div class=text><p>" + said.text() + "</div></div>");
        return "<article><div class=byline>" + writer + " <time>2021-06-02 17:30</time></div><div class=content><p>"
                + "A wet May has doubled the number of slugs on the town's allotments, their wardens said on Tuesday."
                + "<p>Growers are asked to leave out pellets, which harm hedgehogs.</div></article>"
                + "<section><h2>Comments</h2>" + comments + "</section>";
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "By Helen Marsh", "<a href=/author/helen-marsh>Helen Marsh</a>", "来源：青禾日报"})
    void refusesAStoryWhoseWriterIsNoMember(String writer) {
        assertThatThrownBy(() -> Threads.posts(commented(writer))).isInstanceOf(Refusal.class);
    }

    @Test
    void refusesALoneTextWithNeitherAuthorNorTime() {
        assertThatThrownBy(() -> Threads.posts("<p>" + SAID.getFirst().text())).isInstanceOf(Refusal.class);
    }

    @Test
    void readsTheSameShapeWhereAMemberOpensIt() {
        assertThat(Threads.posts(commented("<a href=/members/helen>helen</a>")))
                .extracting(Post::author)
                .containsExactly("helen", "marrow_mo", "Tilda", "oldspade");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void refusesANewsStory(int comments) {
        String story =
                "<title>Council reopens the weir footbridge - Dale News</title><article><h1>Council reopens the weir"
                        + " footbridge</h1><p class=byline>By <a href=/author/ines-holt>Ines Holt</a> <time>2021-06-03 08:14</time>"
                        + "<p>The footbridge over the weir reopened on Thursday, eight months after floods carried away its deck."
                        + "<p>The council said that the repair had cost less than planned, because the piers were found to be sound."
                        + "<p>Walkers had faced a detour of two miles, and traders on the east bank reported a thin winter."
                        + "<p>Engineers will inspect the bridge each spring, and the council has set money aside for a higher approach path."
                        + "<p>A walk along the river to mark the opening is planned for Saturday, starting from the market cross at ten.</article>"
                        + each(
                                SAID.subList(0, comments),
                                said -> "<div class=comment><b>" + said.author() + "</b> <time>" + said.time()
                                        + "</time><p>" + said.text() + "</div>");
        Page page = Threads.read(PageInput.of(story).withUrl("https://dale.example/news/2021/06/footbridge"));
        assertThatThrownBy(() -> Threads.extractor().extract(page))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.NO_POSTS));
    }

    @Test
    void takesALongLonePostForAThreadByItsQuoteButton() {
        String html =
                "<title>Slugs in the lettuce</title><meta property=og:type content=article><article><h1>Slugs in the lettuce</h1>"
                        + "<p class=byline>By <b>marrow_mo</b> <time>2021-06-03 08:14</time><div class=text><p>"
                        + String.join("<p>", texts(SAID))
                        + "</div><a href=/q>Quote</a></article>";
        assertThat(Threads.thread(Threads.read(
                                PageInput.of(html).withUrl("https://plots.example/7412/slugs-in-the-lettuce")))
                        .posts())
                .hasSize(1);
    }

    @Test
    void holdsEvenAPlainThreadToTheMinimumConfidence() {
        var strict = new ForumExtractor(
                Settings.defaults().with(ForumExtractor.MIN_CONFIDENCE, 1), TemplateStore.inMemory());
        assertThatThrownBy(() -> strict.extract(page(each(SAID, Threads::post))))
                .isInstanceOf(Refusal.class);
    }

    @Test
    void saysSoWhenItGetsALoginPage() {
        Page page = Threads.read(
                PageInput.of(
                        "<title>Log in | Allotment Talk</title><h1>Log in</h1><p>You must be logged in to"
                                + " view this thread.<form><input name=login><input type=password name=password><button>Log in</button></form>"));
        assertThatThrownBy(() -> Threads.extractor().extract(page))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.BLOCKED));
    }

    @Test
    void readsALongLonePostAtTheAddressOfAThread() {
        String text = "<p>The lettuce in the north bed was eaten again, and I have tried everything that I know. "
                + "Beer traps drowned a few beetles and nothing else, which was not the idea at all.";
        String post = "<article><div><b>marrow_mo</b> <time>2021-06-03 08:14</time></div><div class=content>" + text
                + text.replace("north", "south") + text.replace("lettuce", "spinach") + "</div></article>";
        PageInput input = PageInput.of(Threads.html(post).replace("Talk", "Notes"));
        assertThat(Threads.thread(Threads.read(input.withUrl("https://plots.example/threads/412")))
                        .posts())
                .extracting(Post::author)
                .containsExactly("marrow_mo");
    }

    @Test
    void refusesAShortStoryThoughOneReaderCommentsTwice() {
        String story =
                "<article><div class=entry-meta>By Ada Fenn <time>2 June 2021, 10:20</time></div><div class=entry-content>"
                        + "<p>The allotments by the river will close for a fortnight while the bank is repaired, the council said on Friday."
                        + "<p>Holders may fetch their tools on Saturday morning, when a warden will open the lower gate for two hours."
                        + "<p>A spokesman said that no rent would be charged for the time, and that the work could not wait.</div></article>";
        String comments = Threads.each(
                Threads.SAID,
                said -> "<li class=comment><b class=fn>" + said.author() + "</b> <time>" + said.time()
                        + "</time><div class=comment-content><p>" + said.text().substring(0, 30) + ".</div>");
        PageInput input = PageInput.of(Threads.html(story + "<h2>Comments</h2><ol>" + comments + "</ol>"))
                .withUrl("https://dale.example/2021/06/allotments-close.html");
        assertThatThrownBy(() -> Threads.extractor().extract(Threads.read(input)))
                .isInstanceOf(Refusal.class);
    }
}
