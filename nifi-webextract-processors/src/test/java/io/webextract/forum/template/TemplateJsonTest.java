package io.webextract.forum.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateJsonTest {
    static final Page PAGE = PageReader.standard()
            .read("<div class='post odd' id=post-1><b>Ann</b><p class=text>One</p><p>Two</p></div>"
                    + "<div class='posted' id=reply-2><p class='lead text'>Three</p><my-tag>Four</my-tag></div>");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            div.post                                              | not valid JSON
            []                                                    | must be a JSON object
            {'posts':[{'body':'p'}]}                              | needs "version": 1
            {'version':2,'posts':[{'body':'p'}]}                  | the newest that this release reads
            {'version':1,'posts':[]}                              | at least one rule
            {'version':1,'posts':[{'author':'b'}]}                | needs a "body" selector
            {'version':1,'posts':[{'body':'p','autor':'b'}]}      | has the key "autor"
            {'version':1,'posts':[{'body':3}]}                    | needs a CSS selector
            {'version':1,'posts':[{'body':'p['}]}                 | is not a CSS selector
            {'version':1,'posts':[{'body':'p','body':'b'}]}       | not valid JSON
            {'version':1,'posts':[{'body':'p'}]} {}               | more text
            {'version':1,'posts':[{'body':'p'}                    | not valid JSON
            """)
    void saysWhatIsWrong(String json, String fault) {
        assertThatThrownBy(() -> TemplateJson.read(json.replace('\'', '"')))
                .hasMessageContaining(fault)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.BAD_PROPERTY));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "p",
                "div > *",
                "div.post.odd > p",
                ".text",
                "[id^=post-] > p:nth-child(2)",
                "div > *:nth-last-child(1)",
                "body > div > my-tag"
            })
    void aPathMatchesWhatJsoupMatchesAndReadsBackAsWritten(String css) {
        TemplateSelector selector = TemplateSelector.parse(css);
        assertThat(selector).isInstanceOf(Path.class).returns(css, TemplateSelector::css);
        assertThat(IntStream.range(0, PAGE.size()).filter(selector.on(PAGE)).toArray())
                .isNotEmpty()
                .isEqualTo(PAGE.select(CssSelector.parse(css)));
    }
}
