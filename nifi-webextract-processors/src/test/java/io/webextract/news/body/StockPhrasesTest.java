package io.webextract.news.body;

import static io.webextract.news.body.StoryPages.STORY;
import static io.webextract.news.body.StoryPages.article;
import static io.webextract.news.body.StoryPages.interruptedBy;
import static io.webextract.news.body.StoryPages.page;
import static io.webextract.news.body.StoryPages.paragraphs;
import static io.webextract.news.body.StoryPages.text;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The site's own words are left out, and a story that only uses the same words is kept whole. */
class StockPhrasesTest {
    @Test
    void leavesOutASloganForTheSitesApp() {
        String story = """
                昨天上午，青溪渡口恢复通航，两岸居民过河只需十二分钟，不必再绕行上游的老桥。
                渡船去年冬天停航检修，更换了发动机和甲板，码头也加装了无障碍坡道。
                航运站表示，夏季票价保持不变，早晚高峰每二十分钟发一班。""";
        String markup = "<h1>青溪渡口恢复通航</h1><div><p>" + story.replace("\n", "<p>") + "<p>身边新闻、随时掌握，请上青溪日报APP</div>";
        assertThat(text(page("青溪渡口恢复通航", markup))).isEqualTo(story);
    }

    @Test
    void keepsAParagraphWhoseWordsOnlyStartAsStockPhrasesDo() {
        String paragraph = "Republicans on the council were impressed, and Republican leaders are confident that the"
                + " connection will pay for itself.";
        assertThat(text(interruptedBy("<p>" + paragraph + "</p>"))).contains(paragraph);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Ann Leigh can be reached at 555-0142 or aleigh@dale.example.</p>",
                "<p><em>This paper has no owner but its town. If it matters to you, please consider making a gift.</em></p>",
                "<div><p>Nine thousand islanders start their week with our pick of the news.</p><input type=email><button>Go</button></div>"
            })
    void leavesOutAClosingWordFromTheSite(String markup) {
        assertThat(text(article("<div>" + paragraphs(0, 5) + markup + "</div>", "")))
                .isEqualTo(STORY);
    }

    @Test
    void keepsAClosingParagraphThatGivesReadersAnAddress() {
        String last =
                "Anyone who lives in the flooded streets can claim a grant by writing to grants@dale.example before Friday.";
        assertThat(text(article("<div>" + paragraphs(0, 5) + "<p>" + last + "</p></div>", "")))
                .endsWith(last);
    }

    @Test
    void keepsAParagraphAboutCookiesAndNewslettersAmongTheOthers() {
        String paragraph =
                "The privacy notice on the ticket spoke only of cookies, and of consent to the company's newsletter.";
        assertThat(text(interruptedBy("<p>" + paragraph + "</p>"))).contains(paragraph);
    }
}
