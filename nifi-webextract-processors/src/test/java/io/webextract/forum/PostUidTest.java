package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.post;
import static io.webextract.forum.Threads.posts;
import static io.webextract.forum.Threads.second;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.forum.Threads.Said;
import io.webextract.page.PageInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A post keeps its uid, and shares it with no other. */
class PostUidTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div id=post_N><table><tr><td>LINK<td><div>TIME</div><div class=text>TEXT</div></table></div>",
                "<div><table><tr><td>LINK<td><div>TIME</div><div class=text><div><div id=message_N>TEXT</div></div></div></table></div>",
                "<a name=pidN></a><div><table><tr><td>LINK<td><div>TIME</div><div class=text>TEXT</div></table></div>"
            })
    void anOpeningPostKeepsItsUidWhenRepliesComeAndItIsEdited(String markup) {
        Function<Said, String> post = said -> markup.replace("LINK", said.link())
                .replace("TIME", said.time())
                .replace("N>", "5001" + said.number() + ">")
                .replace("TEXT", said.text());
        Post alone = posts(post.apply(
                        SAID.getFirst().withText("What works against slugs, and will not harm the hedgehogs?")))
                .getFirst();
        assertThat(posts(each(SAID, post)).getFirst().uid()).isEqualTo(alone.uid());
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", " id=[\\w-]+"})
    void aPostKeepsItsUidWhenItMovesToAnotherPage(String dropped) {
        List<Post> before = posts(each(SAID, Threads::post).replaceAll(dropped, ""));
        String later = Threads.html(each(SAID.subList(2, 4), Threads::post).replaceAll(dropped, ""));
        List<Post> after = Threads.thread(Threads.read(PageInput.of(later).withUrl(Threads.URL + "page-2")))
                .posts();
        assertThat(after)
                .extracting(Post::uid)
                .containsExactly(before.get(2).uid(), before.get(3).uid());
        assertThat(after)
                .extracting(Post::threadUid, Post::opening)
                .containsOnly(tuple(before.getFirst().threadUid(), false));
    }

    @Test
    void aPostKeepsItsUidThroughAnEditAndAsItsRelativeTimeGrows() {
        assertThat(second("Edited since.").uid())
                .isEqualTo(second("As first written.").uid());
        List<List<String>> uids = List.of(" minutes ago", " days ago").stream()
                .map(unit -> each(SAID, said -> post(said.withTime(9 - said.number() + unit)))
                        .replaceAll(" id=[\\w-]+", ""))
                .map(markup -> posts(markup).stream().map(Post::uid).toList())
                .toList();
        assertThat(uids.get(0)).isEqualTo(uids.get(1));
    }

    @Test
    void twoPostsNeverShareAUid() {
        Said again = SAID.get(1).withText("Bump");
        String first = each(List.of(SAID.get(0), again, again, SAID.get(2)), Threads::post)
                .replaceAll(" id=[\\w-]+", " id=p1");
        String second = Threads.html(each(List.of(SAID.get(3), again.withTime("2021-06-08 10:00")), Threads::post)
                .replaceAll(" id=[\\w-]+", " id=p1"));
        List<Post> both = new ArrayList<>(posts(first));
        both.addAll(Threads.thread(Threads.read(PageInput.of(second).withUrl(Threads.URL + "page-2")))
                .posts());
        assertThat(both).extracting(Post::uid).hasSize(6).doesNotHaveDuplicates();
    }

    @Test
    void aLonePostWithButtonsInItsTextKeepsItsUidWhenRepliesCome() {
        String buttons = "<div><a href='/t/412#reply'>Answer</a> <a href='/t/412?quote=1'>Cite</a></div>";
        Function<Integer, String> uid = length -> posts(each(
                                SAID.subList(0, length), said -> Threads.post(said.withText(said.text() + buttons)))
                        .replaceAll(" id=post-\\d+", ""))
                .getFirst()
                .uid();
        assertThat(uid.apply(1)).isEqualTo(uid.apply(4));
    }

    @Test
    void aLonePostKeepsItsUidInsideAnElementNumberedForTheThread() {
        Function<Said, String> markup = said -> "<div id=comment" + (3400 + said.number()) + "><div class=text>"
                + said.text() + "</div><div class=by><b>" + said.author() + "</b> <span>" + said.time()
                + "</span></div></div>";
        Function<Integer, String> uid = length -> posts(
                        "<div id=comments2780><p>Oldest first</p>" + each(SAID.subList(0, length), markup) + "</div>")
                .getFirst()
                .uid();
        assertThat(uid.apply(1)).isEqualTo(uid.apply(4));
    }
}
