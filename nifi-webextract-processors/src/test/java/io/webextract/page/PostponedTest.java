package io.webextract.page;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.css.Elements;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A plain parse by jsoup is the oracle: postponing must change nothing that a stage can see. */
class PostponedTest {
    private static final List<String> NAMES =
            List.of("title", "data-when", "class", "href", "alt", "x", "a_b", "data-名");

    @Provide
    Arbitrary<String> soup() {
        return Arbitraries.of(
                        "<a ",
                        "<DIV ",
                        "<img ",
                        "<p ",
                        "<td ",
                        "<b ",
                        "<x-y ",
                        "</a ",
                        "</div>",
                        "<input type=hidden ",
                        "<table>",
                        ">",
                        ">",
                        "/>",
                        " ",
                        "\n",
                        "/",
                        "=",
                        "\"",
                        "'",
                        "<",
                        "text",
                        "新闻",
                        "&amp;",
                        "class=lead",
                        "CLASS='a b'",
                        "href=/a/",
                        "href=",
                        " href='/a/long/enough/address' ",
                        " HREF='/t?a=1&amp;b=2&copy=3' ",
                        "alt",
                        "x = 1 ",
                        "x=",
                        " data-名=值 ",
                        "A_b='\0'",
                        "alt=\"\"",
                        "title=\"a title that is long &lt; enough\"",
                        "Data-When='the second of May, 二〇二六'",
                        "title='the second title of this tag'",
                        "<style>p > b { content: '<a title=x>' }</style>",
                        "<textarea>",
                        "</textarea>",
                        "<!x ",
                        "<?")
                .list()
                .ofMaxSize(40)
                .map(parts -> "<body>" + "<hr title='样本, which keeps its place'>".repeat(4) + String.join("", parts));
    }

    @Property(seed = "8", tries = 3000)
    void everyAttributeAndTextIsAsInAPlainParse(@ForAll("soup") String html) {
        List<Element> plain = Jsoup.parse(html).child(0).getAllElements();
        Page page = PageReader.standard().read(html);

        assertThat(page.size()).isEqualTo(plain.size());
        for (int e = 0; e < page.size(); e++) {
            boolean isLink = plain.get(e).nameIs("a") && plain.get(e).hasAttr("href");
            assertThat(page.className(e)).isEqualTo(plain.get(e).attr("class"));
            assertThat(page.link(e) == e).isEqualTo(isLink);
            assertThat(page.href(e)).isEqualTo(isLink ? plain.get(e).attr("href") : "");
            for (String name : NAMES) {
                assertThat(page.attr(e, name)).isEqualTo(plain.get(e).attr(name));
                Elements elements = page.asElements();
                boolean present =
                        (elements.attributeFilter(e) & elements.attributeBit(name)) != 0 && elements.hasAttr(e, name);
                assertThat(present).isEqualTo(plain.get(e).hasAttr(name));
            }
        }
        assertThat(page.document().child(0).getAllElements().stream().map(PostponedTest::describe))
                .isEqualTo(plain.stream().map(PostponedTest::describe).toList());
    }

    @Test
    void aLongAttributeThatIsAskedForAgainAndAgainIsDecodedOnce() {
        String value = "x".repeat(100_000);
        Page page = PageReader.standard().read("<body><p title=" + value + ">Mill");
        int paragraph = page.body() + 1;
        List<String> answers =
                Stream.generate(() -> page.attr(paragraph, "title")).limit(40).toList();

        assertThat(answers).containsOnly(value);
        assertThat(answers.get(39)).isSameAs(answers.get(38));
    }

    @Test
    void aTextBelongsToOneElementThoughThePageRepeatsItsStandIn() {
        Page page = PageReader.standard()
                .read("<script type=application/ld+json>{}</script><script ~a é type=application/ld+json>[]</script>");
        assertThat(page.head().jsonLd()).containsExactly("{}", "[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"div.box", "#first", "div[title]", "div:has(.ad)"})
    void aSelectorSeesPostponedAttributes(String selector) {
        Page page = PageReader.standard()
                .read("<div class=box id=first title=a><template><p class=ad></template></div><div>");
        assertThat(page.select(CssSelector.parse(selector))).containsExactly(page.body() + 1);
    }

    private static String describe(Element element) {
        var attributes = new TreeMap<String, String>();
        element.attributes().forEach(attribute -> attributes.put(attribute.getKey(), attribute.getValue()));
        return element.normalName() + attributes + element.wholeOwnText() + element.data();
    }
}
