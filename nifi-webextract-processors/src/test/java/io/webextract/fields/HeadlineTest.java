package io.webextract.fields;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.PageReader;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadlineTest {
    @Test
    void keepsColonsAndDashesInsideAHeadline() {
        Headline headline = of("""
                <title>Floods: what to pack - and what to leave - Dale News</title>
                <p>Weather<h2>Floods: what to pack - and what to leave</h2>""");
        assertThat(headline).isEqualTo(new Headline("Floods: what to pack - and what to leave", 1, 1));
    }

    @Test
    void passesOverAFirstHeadingThatIsTheSite() {
        assertThat(of("""
                <title>Dale Evening News | Mill sold</title>
                <h1><a href="/">Dale Evening News</a></h1><h2>Mill sold</h2>""").text()).isEqualTo("Mill sold");
    }

    @Test
    void prefersARewordedH1ToAFewOfTheTitlesWordsFurtherDown() {
        assertThat(of("""
                <title>Best Water Mills of 2026 | Dale News</title>
                <h1>Six wheels that still turn along the river</h1><p>A guide.<h3>Water Mills</h3>""").text()).isEqualTo("Six wheels that still turn along the river");
    }

    @Test
    void findsAHeadlineWithNoHeadingTag() {
        assertThat(of("<title>水库清水上山_乡镇动态_澜溪网</title><div>乡镇动态</div><div>水库清水上山</div>")
                        .text())
                .isEqualTo("水库清水上山");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            Floods: what to pack - Dale News => Floods: what to pack
            Floods - what to pack => Floods - what to pack
            水库清水上山了_乡镇动态_澜溪网 => 水库清水上山了
            """)
    void fallsBackOnTheTitleTagWithoutTheSite(String title, String expected) {
        assertThat(of("<title>" + title + "</title><p>Text")).isEqualTo(new Headline(expected, -1, -1));
    }

    @Test
    void aGiantTitleTagCostsNoMoreThanALongOne() {
        assertThat(of("<title>" + "ab ".repeat(200_000) + "</title><h1>Mill sold</h1>")
                        .text())
                .isEqualTo("Mill sold");
    }

    @Test
    void aHeadingThatQuotesTheHeadlineIsNotIt() {
        assertThat(
                        of(
                                "<title>Mill sold to a trust</title><h2><a href=/mill>Mill sold to a trust</a></h2><p>Text<h3>3 responses to <i>Mill sold to a trust</i></h3>"))
                .isEqualTo(new Headline("Mill sold to a trust", 0, 0));
    }

    @Test
    void dropsTheForumFromAHeadingWhenThePageAlsoPrintsTheTitleAlone() {
        String title = "Mending a mill wheel - Dale Forum";
        assertThat(of("<title>" + title + "</title><h1>" + title + "</h1><h1>Mending a mill wheel</h1>")
                        .text())
                .isEqualTo("Mending a mill wheel");
    }

    private static Headline of(String html) {
        return Objects.requireNonNull(Headline.of(PageReader.standard().read(html)));
    }
}
