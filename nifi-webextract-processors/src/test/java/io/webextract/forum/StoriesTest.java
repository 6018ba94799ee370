package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.each;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.webextract.refusal.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A short story with a few comments has the shape of a thread. */
class StoriesTest {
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
    void readsTheSameShapeWhereAMemberOpensIt() {
        assertThat(Threads.posts(commented("<a href=/members/helen>helen</a>")))
                .extracting(Post::author)
                .containsExactly("helen", "marrow_mo", "Tilda", "oldspade");
    }
}
