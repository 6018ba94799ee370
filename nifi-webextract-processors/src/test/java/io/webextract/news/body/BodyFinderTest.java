package io.webextract.news.body;

import static io.webextract.news.body.StoryPages.HEADLINE;
import static io.webextract.news.body.StoryPages.LONG_NOTICE;
import static io.webextract.news.body.StoryPages.PARAGRAPHS;
import static io.webextract.news.body.StoryPages.SHORT_STORY;
import static io.webextract.news.body.StoryPages.STORY;
import static io.webextract.news.body.StoryPages.article;
import static io.webextract.news.body.StoryPages.interruptedBy;
import static io.webextract.news.body.StoryPages.page;
import static io.webextract.news.body.StoryPages.paragraphs;
import static io.webextract.news.body.StoryPages.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Page;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodyFinderTest {

    @Test
    void leavesOutTheHeadlineBylineMenuAndFooter() {
        assertThat(text(interruptedBy(""))).isEqualTo(STORY);
    }

    @Test
    void keepsAListingThatEndsTheStory() {
        Page page = article("<div>" + paragraphs(0, 5) + "<pre class=code>ferry.start();</pre></div>", "");
        assertThat(text(page)).isEqualTo(STORY + "\nferry.start();");
    }

    @Test
    void keepsTheStandfirstAboveTheByline() {
        String standfirst = "Islanders get their twelve-minute crossing back, and fares are frozen for the summer.";
        Page page = page(
                HEADLINE,
                "<article><header><h1>" + HEADLINE + "</h1><p class=standfirst>" + standfirst
                        + "</p><div class=byline>By Ann Leigh</div></header><div class=text>" + paragraphs(0, 5)
                        + "</div></article>");
        assertThat(text(page)).isEqualTo(standfirst + "\n" + STORY);
    }

    @Test
    void keepsAStoryThatIsAboutCookiesAndPrivacy() {
        String headline = "Regulator fines shop over cookies and privacy";
        String story =
                "The shop set cookies before asking for consent, and its privacy policy did not mention them at all, the regulator found.";
        Page page = page(
                headline,
                "<article><h1>" + headline + "</h1><div><p>" + story + "</p>" + paragraphs(2, 5) + "</div></article>");
        assertThat(text(page)).startsWith(story);
    }

    @Test
    void joinsAStoryThatAdvertisementsSplit() {
        String advert = "<div class=row><div class=ad>Advertisement</div></div>";
        String piece = "<div class=row><div class=col><div class=text>%s</div></div></div>";
        Page page = article(
                piece.formatted(paragraphs(0, 1))
                        + advert
                        + piece.formatted(paragraphs(1, 4))
                        + advert
                        + piece.formatted(paragraphs(4, 5)),
                "");
        assertThat(text(page)).isEqualTo(STORY);
    }

    @Test
    void keepsSubheadingsShortItemsDefinitionsAndBareText() {
        Page page = interruptedBy(
                "<h2>What changes</h2><p>Three stops are served:</p><ul><li>North Quay<li><a href='/stops/mill'>Mill Steps</a>"
                        + "<li>The Island</ul><dl><dt>First boat<dd>Six in the morning</dl>Bicycles travel free on every crossing.");
        assertThat(text(page))
                .containsSubsequence(
                        "What changes",
                        "Three stops",
                        "North Quay",
                        "Mill Steps",
                        "The Island",
                        "First boat",
                        "Six in the morning",
                        "Bicycles travel free");
    }

    @Test
    void keepsEveryTermWhoseDefinitionIsKept() {
        Page page = article(
                paragraphs(0, 3)
                        + "<dl><dt>ETA<dd>The minute at which the boat is expected to reach the quay.<dt>RIB<dd>The small fast boat that carries the crew when the tide is out.</dl>",
                "");

        assertThat(text(page)).containsSubsequence("ETA", "The minute", "RIB", "The small");
    }

    @Test
    void keepsTablesCodeAndQuotations() {
        Page page = interruptedBy(
                "<table><tr><th>Day<th>Crossings<tr><td>Monday<td>14<tr><td>Sunday<td>6</table>"
                        + "<pre>timetable --route harbour</pre><blockquote><p>It has been a long winter for all of us.</p></blockquote>");
        assertThat(text(page))
                .containsSubsequence(
                        "Crossings", "Monday", "14", "Sunday", "timetable --route harbour", "a long winter");
    }

    @Test
    void keepsWordsInDropCapsRareTagsAndNoisyClasses() {
        Page page = interruptedBy(
                "<p><span class=dropcap>T</span>ickets cost <data class='share ad'>three pounds</data> at the <x-place>quay</x-place>, as they did last year.</p>");
        assertThat(text(page)).contains("Tickets cost three pounds at the quay, as they did last year.");
    }

    @Test
    void findsAStoryInsideWrappersWithNoisyNames() {
        Page page = page(
                HEADLINE,
                "<div class='has-sidebar comments-open'><h1>" + HEADLINE + "</h1><div class='share-enabled ad-free'>"
                        + paragraphs(0, 5) + "</div></div>");
        assertThat(text(page)).isEqualTo(STORY);
    }

    @Test
    void keepsParagraphsThatAreEachHiddenAfterTheOpening() {
        String hidden = IntStream.range(1, 5)
                .mapToObj(i -> "<div class=rest style='display:none'>" + paragraphs(i, i + 1) + "</div>")
                .collect(Collectors.joining());
        assertThat(text(article("<div><div>" + paragraphs(0, 1) + "</div>" + hidden + "</div>", "")))
                .isEqualTo(STORY);
    }

    @Test
    void leavesOutAFormsHiddenMessagesAfterTheStory() {
        String message = "<div class=msg style='display:none'><p>%s</p></div>";
        String messages = message.formatted("Thank you, your note has been passed on to the newsroom.")
                + message.formatted("Something went wrong, so please send your note once more.");
        assertThat(text(article("<div>" + paragraphs(0, 5) + messages + "</div>", "")))
                .isEqualTo(STORY);
    }

    @Test
    void keepsAClosingParagraphThatFollowsAListOfLinksInABoxOfTheirOwn() {
        String links = "<ul><li><a href=/news/4417206>Bridge to close for a week in the spring</a></ul>";
        assertThat(text(article("<div>" + paragraphs(0, 4) + "<div>" + links + paragraphs(4, 5) + "</div></div>", "")))
                .isEqualTo(STORY);
    }

    @Test
    void keepsTheEntriesOfAListOnCardsThatLeadNowhere() {
        String cards = IntStream.range(1, 5)
                .mapToObj(i ->
                        "<div class=slide-card><h2>Fact " + i + "</h2><div>" + paragraphs(i, i + 1) + "</div></div>")
                .collect(Collectors.joining());
        assertThat(text(article("<div class=intro>" + paragraphs(0, 1) + "</div><div>" + cards + "</div>", "")))
                .contains(PARAGRAPHS);
    }

    @Test
    void keepsAnswersOnCardsUnderAGuide() {
        String answer =
                "Dogs may travel on the open deck, provided that they are kept on a lead for the whole crossing.";
        Page page = article(
                "<div>" + paragraphs(0, 5) + "<div class=faq><div class=faq-card><h3>May I bring a dog?</h3>"
                        + "<div class=faq-answer><p>" + answer + "</p></div></div></div></div>",
                "");
        assertThat(text(page)).endsWith("May I bring a dog?\n" + answer);
    }

    @Test
    void keepsAShortItemThatComesBackInAnotherList() {
        String list = "<ul><li>%s<li>Operator: The Estuary Steam Packet Co.</ul>";
        assertThat(text(interruptedBy(list.formatted("Morning boat") + list.formatted("Evening boat"))))
                .containsSubsequence("Morning boat", "Operator", "Evening boat", "Operator");
    }

    @Test
    void keepsAPostThatIsQuotedBetweenParagraphs() {
        String post = "Back on the water at last! See you all on the quay first thing on Monday.";
        assertThat(text(interruptedBy("<blockquote class=twitter-tweet><p>" + post + "</p></blockquote>")))
                .contains(post);
    }

    @Test
    void takesNoOpeningUnderALinkToTheSectionForATeaser() {
        Page page = page(
                HEADLINE,
                "<h1>" + HEADLINE + "</h1><div><a href='/local'>News from the harbour and the islands</a>"
                        + paragraphs(0, 1) + "</div><div>" + paragraphs(1, 5) + "</div>");
        assertThat(text(page)).isEqualTo(STORY);
    }

    @Test
    void addsNoSpaceBetweenChineseCharacters() {
        Page page = page(
                "轮渡恢复运营",
                "<h1>轮渡恢复运营</h1><div><p>停航检修四个月的<b>江心洲</b><span>轮渡</span>将于下周一恢复运营，票价保持不变。</p><p>港务局表示，船体已经更换了十一块钢板。</p></div>");
        assertThat(text(page)).isEqualTo("停航检修四个月的江心洲轮渡将于下周一恢复运营，票价保持不变。\n港务局表示，船体已经更换了十一块钢板。");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p class=off>The old timetable, which nobody is meant to see, ran from seven until nine in the evening.</p>",
                "<p style='position:absolute;clip:rect(0,0,0,0)'>The next part of this story follows after a short break.</p>",
                "<dialog><p>The editors would like to know what brought you here today.</p><p>It takes about two minutes to answer all of the questions.</p></dialog>",
                "<p>Read also: <a href='/local/bridge'>Moor road closes for bridge works until June</a></p>",
                "<p>ALSO READ | Moor road closes for bridge works until June</p>",
                "<div><p>Every tide, every boat and every gale, once a week.</p><form><input><button>Go</button></form></div>",
                "<div class=off><p>kAm%96 762C?] $@ E96J D2J]k^Am</p></div><div class=off><p>kAm!2CE EH@. :D 96C6. @?=J]k^Am</p></div>",
                "<p>Advertisement</p>",
                "<p>Sign up for our newsletter to get the latest local stories in your inbox every morning.</p>",
                "<figure><img src='/ferry.jpg'><figcaption>The ferry in dry dock. Photo: Tom Reed</figcaption></figure>",
                "<aside class=related><h3>More from the coast</h3><a href='/a'>Seals return to the north sands</a></aside>",
                "<div><h3>The morning briefing</h3><p>The best of the harbour's reporting, in your inbox on weekdays.</p><input type=email></div>",
                "<div><h4>About the author</h4><p>Ann Leigh has covered the coast for ten years, and once worked in radio.</p></div>",
                "<h2>" + HEADLINE + "</h2>"
            })
    void leavesOutWhatInterruptsTheStory(String markup) {
        assertThat(text(interruptedBy(markup))).isEqualTo(STORY);
    }

    @Test
    void givesASecondCopyForSmallScreensOnce() {
        Page page = article(
                "<div class=wide>" + paragraphs(0, 5) + "</div><div class=narrow>" + paragraphs(0, 5) + "</div>", "");
        assertThat(text(page)).isEqualTo(STORY);
    }

    @Test
    void findsAStoryThatIsAriaHiddenBehindADialog() {
        Page page = page(
                HEADLINE,
                "<div class=veil><div>" + LONG_NOTICE + "<button>Accept</button></div></div><div aria-hidden=true><h1>"
                        + HEADLINE + "</h1><div>" + paragraphs(0, 2) + "</div></div>");
        assertThat(text(page)).isEqualTo(SHORT_STORY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"style='visibility:hidden'", "style='opacity:0'", "hidden"})
    void findsAStoryThatIsInvisibleUntilAScriptRuns(String hiding) {
        assertThat(text(article("<div " + hiding + ">" + paragraphs(0, 5) + "</div>", "")))
                .isEqualTo(STORY);
    }

    @Test
    void dropsALateFoundHeadlineUnlessNothingElseIsLeft() {
        Body body = new BodyFinder(Settings.defaults()).find(Story.of(interruptedBy("")));
        assertThat(body.without(body.first(), body.first()).render(TextFormat.PLAIN))
                .startsWith(PARAGRAPHS.get(1));
        assertThat(body.without(body.first(), body.last()).render(TextFormat.PLAIN))
                .startsWith(PARAGRAPHS.get(0));
    }

    @Test
    void takesNoStoryUnderALinkForATeaser() {
        Page page = article(
                "<div><p><a href='/local'>All the news from the harbour and the islands</a></p>" + paragraphs(0, 5)
                        + "</div>",
                "");

        assertThat(text(page)).isEqualTo(STORY);
    }

    @Test
    void findsASmallLastPieceBeyondAListOfLinks() {
        String links = "<li><a href='/local/seals'>Seals return to the north sands</a>".repeat(10);
        String piece = "<section><div class=text>%s</div></section>";

        assertThat(text(article(
                        piece.formatted(paragraphs(0, 4)) + "<aside><ul>" + links + "</ul></aside>"
                                + piece.formatted(paragraphs(4, 5)),
                        "")))
                .isEqualTo(STORY);
    }

    @Test
    void goesOnAfterALongLeadInABoxOfItsOwn() {
        Page page = page(
                HEADLINE,
                "<header><h1>" + HEADLINE + "</h1><div class=intro>" + paragraphs(0, 2)
                        + "</div></header><div class=text>" + paragraphs(2, 5) + "</div>");

        assertThat(text(page)).isEqualTo(STORY);
    }

    @Test
    void knowsParagraphsInAScriptWithNoFullStops() {
        String first = "เรือข้ามฟากจะกลับมาให้บริการในวันจันทร์ หลังซ่อมตัวเรือนานสี่เดือน การท่าเรือแจ้ง";
        String second = "ค่าโดยสารจะคงเดิมจนถึงสิ้นปี และจักรยานขึ้นเรือได้โดยไม่เสียเงินทุกเที่ยว";
        String teaser =
                "<div><h3><a href='/local/1'>ถนนบนเขาปิดซ่อมสะพานหินเก่า</a></h3><p>ผู้ขับขี่ต้องอ้อมไกลหลายกิโลเมตร ระหว่างที่ช่างเสริมสะพานให้รับรถบรรทุกได้</p></div>";
        Page page = page(
                "เรือข้ามฟากกลับมาแล้ว",
                "<div><h1>เรือข้ามฟากกลับมาแล้ว</h1><p>" + first + "<p>" + second + "</div><div>" + teaser.repeat(6)
                        + "</div>");

        assertThat(text(page)).isEqualTo(first + "\n" + second);
    }

    @Test
    void keepsEveryParagraphOfAVeryLongStory() {
        String paragraphs = IntStream.range(0, 700)
                .mapToObj(i -> "<p>Clause " + i
                        + " of the agreement sets out how the harbour dues are shared between the two councils.</p>")
                .collect(Collectors.joining());
        assertThat(text(article("<div class=content>" + paragraphs + "</div>", "")))
                .hasLineCount(700);
    }

    @Test
    void keepsDoubtfulLinesOnlyWhenLessStrict() {
        Page page = interruptedBy(
                "<div class=box><img src='/dock.jpg'><div>The ferry waits in dry dock for its new plates</div></div>");
        Settings defaults = Settings.defaults();
        assertThat(new BodyFinder(defaults.with(BodyFinder.STRICTNESS, 0.05))
                        .find(Story.of(page))
                        .render(TextFormat.PLAIN))
                .contains("dry dock");
        assertThat(new BodyFinder(defaults.with(BodyFinder.STRICTNESS, 0.95))
                        .find(Story.of(page))
                        .render(TextFormat.PLAIN))
                .doesNotContain("dry dock")
                .contains(PARAGRAPHS.get(1));
    }
}
