package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static io.webextract.forum.Threads.assertReads;
import static io.webextract.forum.Threads.each;

import io.webextract.forum.Threads.Said;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cards with a title, a summary, a writer and a date look much like posts. */
class TeasersTest {
    private static String card(int number, String title, String summary) {
        return "<div><h3><a href=/news/" + number + ">" + title + "</a></h3><p>" + summary + "</p><div><a href=/author/"
                + number + ">Writer " + (char) ('A' + number) + "</a> <time>June 1" + number
                + ", 2021</time></div></div>";
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void takesNoCardBesideTheThreadForAPost(int length) {
        String cards = card(
                        1,
                        "Seed swap returns to the village hall",
                        "Growers can bring up to ten packets each, and the organisers promise tea.")
                + card(
                        2,
                        "Water butts sell out after a dry spring",
                        "Two garden centres say that they will have no more until the autumn.")
                + card(
                        3,
                        "Council plans forty new plots by the river",
                        "The waiting list has doubled in three years, according to its own figures.");
        List<Said> said = SAID.subList(0, length);
        assertReads("<div>" + each(said, Threads::post) + "</div><div>" + cards + "</div>", said);
    }

    @Test
    void readsPostsThatOpenWithLinkedSubjectsOfTheirOwn() {
        assertReads(
                each(
                        SAID,
                        said -> "<div class=post><h3><a href=/read/" + said.number() + ">What " + said.author()
                                + " thinks about the slugs</a></h3><div class=by>" + said.link() + " <time>"
                                + said.time() + "</time></div><div class=text>" + said.text() + "</div></div>"),
                SAID);
    }

    @Test
    void takesACardWithAShortTitleForOneOfItsList() {
        String cards = card(1, "Seed swap returns to the village hall", "Growers can bring up to ten packets each.")
                + card(2, "Water butts sell out after a dry spring", "Two garden centres have no more until autumn.")
                + card(3, "Forty new plots", "The waiting list has doubled in three years, the council says.");
        List<Said> said = SAID.subList(0, 1);
        assertReads(
                Threads.post(SAID.getFirst()) + "<div>" + cards.replace("<div><h3>", "<div class=card><h3>") + "</div>",
                said);
    }
}
