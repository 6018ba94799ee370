package io.webextract.news.body;

import static io.webextract.news.body.StoryPages.HEADLINE;
import static io.webextract.news.body.StoryPages.PARAGRAPHS;
import static io.webextract.news.body.StoryPages.STORY;
import static io.webextract.news.body.StoryPages.article;
import static io.webextract.news.body.StoryPages.interruptedBy;
import static io.webextract.news.body.StoryPages.page;
import static io.webextract.news.body.StoryPages.paragraphs;
import static io.webextract.news.body.StoryPages.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines that are set like the story and are not it, and the reverse. */
class DoubtsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Do you have a story for the Dale Post? Write to the desk, and a reporter will ring back.</p>",
                "<p><i>Follow the Dale Post on Facebook and Instagram for pictures of the first crossing.</i></p>",
                "<p>(Disclaimer: timetables are the operator's own and may change at short notice.)</p>",
                "<p>Ann Leigh ann@dale.example</p>",
                "<p>初审：林舟 终审：何岸</p>",
            })
    void leavesOutASignOff(String line) {
        assertThat(text(article("<div class=text>" + paragraphs(0, 5) + line + "</div>", "")))
                .isEqualTo(STORY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Story continues below the advertisement.</p>",
                "<p><b>Te puede interesar:</b> <a href=/local/2>El faro abre sus puertas este verano</a></p>",
                "<div><p>Your browser does not support this player.</p><button>Play</button><p>It lasts a minute or so, and has sound.</p></div>",
            })
    void leavesOutTheSitesOwnWordsAmidTheStory(String markup) {
        assertThat(text(interruptedBy(markup))).isEqualTo(STORY);
    }

    @Test
    void keepsAStockPhraseThatSomeoneIsQuotedWith() {
        String quote = "“Follow us on the water, not online,” the skipper said to the crowd on the quay.";
        assertThat(text(interruptedBy("<p>" + quote + "</p>"))).contains(quote);
    }

    @Test
    void takesAClosingGuillemetForNoArrow() {
        assertThat(Wording.of(new WordHashes().read("« Le bac repart lundi », dit-elle."), new TopicWords())
                        .stockWords())
                .isZero();
        assertThat(Wording.of(new WordHashes().read("Le bac repart lundi »"), new TopicWords())
                        .stockWords())
                .isOne();
    }

    @Test
    void givesAPulledQuoteOnlyWhereTheStoryHasIt() {
        assertThat(text(interruptedBy("<blockquote>" + PARAGRAPHS.get(4) + "</blockquote>")))
                .isEqualTo(STORY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"class=more-text style=display:none", "class='body paywall'"})
    void keepsTheRestOfAStoryInAMisnamedBox(String attributes) {
        String rest = "<div " + attributes + ">" + paragraphs(2, 5) + "</div>";
        assertThat(text(article("<div class=text>" + paragraphs(0, 2) + rest + "</div>", "")))
                .isEqualTo(STORY);
    }

    @Test
    void keepsTheLinkedHeadingsOfABriefing() {
        var items = new StringBuilder(paragraphs(0, 1));
        for (int i = 1; i < 4; i++) {
            items.append("<h3><a href=/local/%d>Quay note %d</a></h3>".formatted(i, i))
                    .append(paragraphs(i, i + 1));
        }
        assertThat(text(article("<div class=text>" + items + paragraphs(4, 5) + "</div>", "")))
                .contains("Quay note 1\n" + PARAGRAPHS.get(1), "Quay note 3\n" + PARAGRAPHS.get(3));
    }

    @Test
    void leavesOutANextStoryWhoseHeadlineHasAnotherClass() {
        Page page = page(
                HEADLINE,
                "<article><h1 class=top>" + HEADLINE + "</h1>" + paragraphs(0, 2)
                        + "</article><article><h1>Lighthouse opens for the summer</h1>" + paragraphs(2, 5)
                        + "</article>");
        assertThat(text(page)).isEqualTo(PARAGRAPHS.get(0) + "\n" + PARAGRAPHS.get(1));
    }
}
