package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.assertReads;
import static io.webextract.forum.Threads.each;
import static io.webextract.forum.Threads.post;
import static io.webextract.forum.Threads.posts;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.forum.Threads.Said;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Names that are easily missed, and words that are easily taken for names. */
class AuthorsTest {
    @Test
    void takesNoFloorNumberForTheAuthor() {
        Threads.assertReads(
                each(
                        SAID,
                        said -> "<div><div><span>" + said.number() + "楼</span> <span>" + said.author()
                                + "</span> <span>" + said.time() + "</span></div><div>" + said.text() + "</div></div>"),
                SAID);
    }

    @Test
    void takesNoBracketAroundTheTimeForTheAuthor() {
        String lines = each(
                SAID,
                said -> "<div class=line><span class=ts>[" + said.time() + "]</span> <span class=nick>" + said.author()
                        + "</span> <span class=msg>" + said.text() + "</span></div>");
        assertReads(lines, SAID);
    }

    @Test
    void takesNoAvatarLetterForTheAuthor() {
        assertReads(
                each(
                        SAID,
                        said -> post(said)
                                .replace(
                                        ">" + said.author() + "<",
                                        "><span>" + said.author().charAt(0) + "</span><span>" + said.author()
                                                + "</span><")),
                SAID);
    }

    @Test
    void tellsUnlinkedNamesThatDifferOnlyInTheirNumbers() {
        List<Said> said = IntStream.range(0, 8)
                .mapToObj(i -> SAID.get(i % 4)
                        .withAuthor("user" + (31 + i * i))
                        .withText(SAID.get(i % 4).text() + " Plot " + i + ".")
                        .withTime("2021-06-1" + i + " 08:14"))
                .toList();
        assertReads(
                each(
                        said,
                        one -> "<div><div><b>" + one.author() + "</b> <i>" + one.time() + "</i></div><div>" + one.text()
                                + "</div></div>"),
                said);
    }

    @Test
    void takesNoIdAfterTheTimeForTheAuthor() {
        String markup = each(
                SAID,
                said -> "<dt>" + said.number() + " : <b>anon</b> : " + said.time() + " ID:aB" + said.number()
                        + "xQz<dd>" + said.text());
        assertThat(posts("<dl>" + markup + "</dl>")).extracting(Post::author).containsOnly("anon");
    }

    @Test
    void readsABylineThatIsOneRunOfPlainText() {
        assertReads(
                each(
                        SAID,
                        said -> "<li><div>von " + said.author() + "7 » " + said.time() + "</div><div>" + said.text()
                                + "</div>"),
                SAID.stream()
                        .map(said -> new Said(said.number(), said.author() + "7", said.time(), said.text()))
                        .toList());
    }

    @Test
    void namesAGuestWhoHasNoLink() {
        String markup = each(SAID, Threads::post).replace(SAID.get(1).link(), "<span>Tilda</span>");
        assertThat(posts(markup).get(1)).returns("Tilda", Post::author).returns(null, Post::authorUrl);
    }

    @Test
    void readsAShortNumberAsTheNameOfTheMemberItLinksTo() {
        List<Said> said = SAID.stream()
                .map(one -> one.number() == 2 ? one.withAuthor("4096") : one)
                .toList();
        assertReads(each(said, Threads::post), said);
    }

    @Test
    void readsTheUnlinkedNameOfAMemberWhoHasLeft() {
        Said gone = SAID.get(2);
        assertReads(each(SAID, Threads::post).replace(gone.link() + "<div>Member</div>", gone.author()), SAID);
    }

    @Test
    void takesNeitherTheLastReplierNorABadgeForTheOpeningPostsAuthor() {
        Said first = SAID.getFirst();
        String opening =
                "<div class=topic><div>Original poster</div><div class=info><a href=/marrow_mo>marrow_mo</a> · <span>"
                        + first.time() + "</span> · last reply by "
                        + SAID.get(2).link() + "</div><div class=topic-body>"
                        + first.text() + "</div></div>";
        assertReads(opening + "<div>" + each(SAID.subList(1, 4), Threads::post) + "</div>", SAID);
    }

    @Test
    void takesNoMemberWhomAGuestQuotesForTheGuest() {
        String quote = "<blockquote><cite>" + SAID.getFirst().link() + " wrote:</cite> What works?</blockquote>";
        String thread = each(
                SAID,
                said -> "<div class=entry><div>" + (said.number() == 2 ? quote : "") + "<p>" + said.text()
                        + "</p></div><div class=foot>Posted by "
                        + (said.number() == 2 ? "<span>" + said.author() + "</span>" : said.link()) + " on <span>"
                        + said.time() + "</span></div></div>");
        assertThat(posts(thread))
                .extracting(Post::author)
                .containsExactly("marrow_mo", "Tilda", "oldspade", "marrow_mo");
    }
}
