package io.webextract.news.body;

import static io.webextract.news.body.StoryPages.PARAGRAPHS;
import static io.webextract.news.body.StoryPages.STORY;
import static io.webextract.news.body.StoryPages.interruptedBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Page;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import org.junit.jupiter.api.Test;

class GrowthTest {
    private static final Settings PAPER = Settings.defaults().withPaperOnly(true);
    private static final String LINKS = "<div><a href='/a'>Seals return</a></div>".repeat(3);

    private static String grown(Page page, Settings settings) {
        return new BodyFinder(settings)
                .find(Story.of(page))
                .render(TextFormat.PLAIN)
                .replace("\n\n", "\n");
    }

    @Test
    void growsInBothDirectionsAcrossLinks() {
        assertThat(grown(interruptedBy(LINKS), PAPER)).isEqualTo(STORY);
    }

    @Test
    void stopsAtAGapThatIsTooWide() {
        String text = grown(interruptedBy(LINKS), PAPER.with(BodyFinder.WIDEST_GAP, 2));
        assertThat(text).isIn(String.join("\n", PARAGRAPHS.subList(0, 3)), String.join("\n", PARAGRAPHS.subList(3, 5)));
    }

    @Test
    void keepsTheWeightierSideOfAGapThatIsTooWideForTheModelsToo() {
        Page page = interruptedBy(LINKS);

        assertThat(grown(page, Settings.defaults().with(BodyFinder.WIDEST_GAP, 3)))
                .isEqualTo(STORY);
        assertThat(grown(page, Settings.defaults().with(BodyFinder.WIDEST_GAP, 2)))
                .isEqualTo(String.join("\n", PARAGRAPHS.subList(0, 3)));
    }

    @Test
    void countsABoxInAGapAsOneLine() {
        assertThat(grown(
                        interruptedBy("<aside>" + LINKS + "</aside>"),
                        Settings.defaults().with(BodyFinder.WIDEST_GAP, 1)))
                .isEqualTo(STORY);
    }

    @Test
    void trimsShortLinesFromTheEndsOfWhatTheModelsAccept() {
        Page page = StoryPages.article(
                "<div class=text>" + StoryPages.paragraphs(0, 5) + "<p>Nobody objected.</p></div>", "");

        assertThat(grown(page, Settings.defaults())).endsWith("Nobody objected.");
        assertThat(grown(page, Settings.defaults().with(BodyFinder.SHORTEST_LINE, 30)))
                .isEqualTo(STORY);
    }

    @Test
    void growsOnlyOverLinesThatAreLongEnough() {
        assertThat(grown(interruptedBy(""), PAPER.with(BodyFinder.SHORTEST_LINE, 500)))
                .isIn(PARAGRAPHS);
    }
}
