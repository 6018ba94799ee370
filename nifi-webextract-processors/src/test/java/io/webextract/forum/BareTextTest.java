package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.assertReads;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.page;
import static io.webextract.forum.Threads.posts;
import static io.webextract.forum.Threads.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.forum.Threads.Said;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Posts whose text has no element of its own. */
class BareTextTest {
    private static String byline(Said said) {
        return "<div class=info>" + said.link() + " <span>" + said.time() + "</span></div>";
    }

    private static String replies(int length) {
        return each(SAID.subList(1, length), Threads::post);
    }

    private static String bareOpening(int length) {
        return byline(SAID.getFirst()) + SAID.getFirst().text() + replies(length);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void readsAnOpeningPostBetweenItsBylineAndTheReplies(int length) {
        Threads.assertReads(bareOpening(length), SAID.subList(0, length));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void readsAnOpeningPostThatIsSignedBelow(int length) {
        Said first = SAID.getFirst();
        Threads.assertReads(first.text() + byline(first) + replies(length), SAID.subList(0, length));
    }

    @Test
    void readsPostsThatOnlyTheirBylinesPart() {
        Threads.assertReads(each(SAID, said -> byline(said) + said.text()), SAID);
    }

    @Test
    void takesNoBareNoticeWithoutABylineForAPost() {
        String notice = "This thread is closed, so nobody can add to it any more.";
        assertThat(posts(notice + each(SAID, Threads::post)))
                .extracting(Post::text)
                .isEqualTo(texts(SAID));
    }

    @Test
    void aPinnedTemplateReadsTheSamePosts() {
        Page page = Threads.page(bareOpening(4));
        ThreadPage learned = Threads.thread(page);
        List<Post> pinned = ((ThreadPage) Threads.extractor().extract(page, learned.template())).posts();
        assertThat(pinned).isEqualTo(learned.posts());
    }

    @Test
    void readsRuledPostsStraightInTheBody() {
        String html = "<title>Slugs</title><h2>Slugs</h2>"
                + each(SAID, said -> "<b>" + said.author() + "</b> " + said.time() + "<br>" + said.text() + "<hr>")
                + "<a href=/>Back</a>";
        assertThat(Threads.thread(Threads.read(PageInput.of(html).withUrl(Threads.URL)))
                        .posts())
                .extracting(Post::author, Post::text)
                .containsExactlyElementsOf(SAID.stream()
                        .map(said -> tuple(said.author(), said.text()))
                        .toList());
    }

    @Test
    void readsPostsThatOnlyRulesPart() {
        assertReads(
                each(
                        SAID,
                        said -> "<b>" + said.author() + "</b> <i>" + said.time() + "</i><br>" + said.text() + "<hr>"),
                SAID);
    }
}
