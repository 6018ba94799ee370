package io.webextract.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrimmerTest {
    private static String trim(String html) {
        return new String(Trimmer.trim(html.getBytes(UTF_8)).bytes(), UTF_8);
    }

    @Test
    void keepsAShortAttributeAsASampleOfTheCharsetButNotALongOne() {
        assertThat(trim("<div data-state='" + "渡".repeat(1000) + "'><img alt='渡口的清晨，江面起雾'>"))
                .isEqualTo("<div ~a><img alt='渡口的清晨，江面起雾'>");
    }

    @Test
    void cutsCodeCommentsAndShapes() {
        assertThat(trim("<p><!-- 旧 --><SCRIPT>a<b</SCRIPT ><svg><g><path d='M0'/></g></svg>新"))
                .isEqualTo("<p><SCRIPT></SCRIPT ><svg></svg>新");
    }

    @Test
    void unwrapsAPartSentInAComment() {
        assertThat(trim("<code style='display:none'><!--\n<ul><li>帖</ul>--></code><code>a</code>"))
                .isEqualTo("<ul><li>帖</ul><code>a</code>");
    }

    @Test
    void keepsTheStartOfALongMenu() {
        assertThat(trim("<select>" + "<option>Board</option>".repeat(500) + "</select>story"))
                .isEqualTo("<select>" + "<option>Board</option>".repeat(12) + "</select>story");
    }

    @Test
    void findsTheEndOfAScriptThatWritesAnother() {
        assertThat(trim("<script><!-- write('<script></script><a title=\"') --></script>story"))
                .isEqualTo("<script></script>story");
    }

    @Test
    void postponesAttributesAndSheets() {
        assertThat(
                        trim(
                                "<a data-track='menu, second row'CLASS=x href='/a'>A</a><style>p.lead { font-weight: bold }</style>"))
                .isEqualTo("<a ~a>A</a><style ~b></style>");
    }

    @Test
    void tellsTheParserWhichInputsAreHidden() {
        assertThat(trim("<input name=a TYPE=Hidden><input type=text>")).isEqualTo("<input ~a type='hidden'><input ~b>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a&amp;b=1&amp;amp;",
                "?a=1&copy=2&b",
                "[&>p]:mt-2 [&_a]:red &",
                "&copy &copy; &copyx &copy_x=1",
                "&#38;&#x26; &lt;"
            })
    void readsAPostponedValueAsTheParserWould(String value) {
        String html = "<p class='%1$s' title='%1$s'>".formatted(value);
        Page page = PageReader.standard().read(html);
        String parsed = Jsoup.parse(html).expectFirst("p").attr("title");
        assertThat(page.attr(page.size() - 1, "title")).isEqualTo(parsed);
        assertThat(page.className(page.size() - 1)).isEqualTo(parsed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<meta content='the <script> tag'><p>story</p><script></script>",
                "<b title=\"<!--\">story-->",
                "<textarea><script></textarea>story</script>",
                "<select><option>Short</option> </select>",
                "<svg><p>never closed</p><svg/></svg>",
                "<plaintext><a title='a long title that is only text here'>",
                "<?php echo <a title='a long title that is only text here' ?>",
                "a <<!-- -->b"
            })
    void leavesWhatOnlyLooksCuttable(String html) {
        assertThat(trim(html)).isEqualTo(html);
    }
}
