package io.webextract.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageReaderTest {
    private static final String STORY = "本报讯 记者朱镕昨日从市交通局获悉，跨江大桥将于下月正式通车，届时两岸通行时间将缩短到十分钟以内，沿线居民出行更加方便。";

    private static List<String> lines(byte[] bytes, String contentType) {
        return PageTest.shown(PageReader.standard().read(PageInput.of(bytes).withContentType(contentType)));
    }

    private static Refusal refusal(byte[] bytes) {
        return catchThrowableOfType(Refusal.class, () -> PageReader.standard().read(PageInput.of(bytes)));
    }

    @ParameterizedTest(name = "{0} declared as {1} and {2}")
    @CsvSource({
        "GBK, gb2312,",
        "GBK, , text/html; charset=GBK",
        "GBK, ,",
        "GBK, , text/html; charset=gb2312",
        "GBK, made-up,",
        "GBK, gb2312, text/html; charset=utf-8",
        "UTF-8, gb2312,",
        "UTF-8, gb2312, text/html; charset=utf-8",
        "UTF-8, ,",
        "UTF-16, gb2312,",
        "x-UTF-16LE-BOM, ,"
    })
    void readsChineseHoweverItIsDeclared(String actual, String meta, String header) {
        String html = (meta == null ? "" : "<meta charset=" + meta + ">") + "<p>" + STORY;
        assertThat(lines(html.getBytes(Charset.forName(actual)), header)).containsExactly(STORY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-2022-JP", "UTF-16LE", "UTF-16BE", "Shift_JIS"})
    void readsTextWhoseBytesLookLikeMarkup(String charset) {
        String text = "社会 次第に愼重な姿勢が広がり、新しい橋は来月に開通する予定です。";
        byte[] bytes = ("<p title='" + text + "'>" + text).repeat(6).getBytes(Charset.forName(charset));
        Page page = PageReader.standard().read(PageInput.of(bytes).withCharset(Charset.forName(charset)));
        assertThat(PageTest.shown(page)).hasSize(6).containsOnly(text);
        assertThat(page.attr(page.size() - 1, "title")).isEqualTo(text);
    }

    @Test
    void findsACharsetThatShowsOnlyInAnAttribute() {
        String name = "Zoë Müller at the café — “Night” series";
        Page page = PageReader.standard().read(PageInput.of(("<p>Photo<img alt='" + name + "'>").getBytes(UTF_8)));
        assertThat(page.attr(page.size() - 1, "alt")).isEqualTo(name);
    }

    @Test
    void readsAPageWhoseOnlyDamageIsInItsMarkup() {
        String html = "<p style='" + "\ufffd".repeat(40) + "'>Ferry resumes";
        assertThat(lines(html.getBytes(UTF_8), "text/html; charset=utf-8")).containsExactly("Ferry resumes");
    }

    @Test
    void refusesTextThatAWrongHeaderGarbles() {
        byte[] bytes = ("<p>" + STORY).getBytes(Charset.forName("GBK"));
        assertThatThrownBy(() -> lines(bytes, "text/html; charset=utf-8"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("garbled text when read as UTF-8");
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, gb2312, , DECLARED",
        "GBK, , text/html; charset=gbk, DECLARED",
        "UTF-8, utf-8, , DECLARED",
        "UTF-16, , , DECLARED",
        "GBK, , , GUESSED",
        "UTF-8, gb2312, , GUESSED"
    })
    void saysWhetherTheCharsetWasDeclared(String actual, String meta, String header, CharsetSource expected) {
        String html = (meta == null ? "" : "<meta charset=" + meta + ">") + "<p>" + STORY;
        PageInput input = PageInput.of(html.getBytes(Charset.forName(actual))).withContentType(header);
        assertThat(PageReader.standard().read(input).charsetSource()).isEqualTo(expected);
    }

    @Test
    void letsAByteOrderMarkBeatTheHeader() {
        assertThat(lines(("\ufeff<p>" + STORY).getBytes(UTF_8), "text/html; charset=GBK"))
                .containsExactly(STORY);
    }

    @Test
    void losesOnlyTheCharacterWhereADownloadIsCut() {
        byte[] whole = ("<meta charset=utf-8><p>" + STORY).getBytes(UTF_8);
        assertThat(lines(Arrays.copyOf(whole, whole.length - 1), null)).containsExactly(STORY.replace('。', '\ufffd'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ferry <B>resumes</B>",
                "\r\n <?xml version='1.0'?><html xmlns='http://www.w3.org/1999/xhtml'><head><title/><script src='a.js'/></head><body>Ferry resumes</body></html>"
            })
    void readsFragmentsAndXhtml(String html) {
        assertThat(lines(html.getBytes(UTF_8), null)).containsExactly("Ferry resumes");
    }

    @Test
    void unpacksABrowsersSingleFileSave() {
        String saved = """
                From: <Saved by Blink>
                Snapshot-Content-Location: https://dale.example/a
                MIME-Version: 1.0
                Content-Type: multipart/related; type="text/html"; boundary="cut"

                --cut
                Content-Type: text/html
                Content-Transfer-Encoding: quoted-printable
                Content-Location: https://dale.example/a

                <meta charset=3D"utf-8"><p>Caf=C3=A9 re=
                opens</p>
                --cut
                Content-Type: text/css
                Content-Location: https://dale.example/a.css

                p { color: red }
                --cut--
                """.replace("\n", "\r\n");
        Page page = PageReader.standard().read(PageInput.of(saved.getBytes(UTF_8)));
        assertThat(PageTest.shown(page)).containsExactly("Café reopens");
        assertThat(page.url()).isEqualTo("https://dale.example/a");
        assertThat(page.givenUrl()).isNull();
        assertThat(page.savedSheets()).containsEntry("https://dale.example/a.css", "p { color: red }");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \r\n", "\ufeff"})
    void refusesNothingAsEmpty(String content) {
        assertThat(refusal(content.getBytes(UTF_8)).reason()).isEqualTo(Reason.EMPTY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "%PDF-1.7 <html> | a PDF",
                "GIF89a<p>pixels | an image",
                "{\"html\": \"<p>text</p>\"} | JSON",
                "[1, 2] | JSON",
                "just 1 < 2 words | no tags",
                "<svg xmlns='http://www.w3.org/2000/svg'><text>a</text></svg> | an image",
                "<?xml version='1.0'?><rss><channel/></rss> | a feed"
            })
    void namesWhatIsNotAPage(String content, String named) {
        Refusal refusal = refusal(content.getBytes(UTF_8));
        assertThat(refusal.reason()).isEqualTo(Reason.NOT_HTML);
        assertThat(refusal).hasMessageContaining(named);
    }

    @Test
    void refusesUtf16ThatIsReadInAnotherCharset() {
        PageInput input = PageInput.of(("<html><p>" + STORY).getBytes(StandardCharsets.UTF_16LE));
        assertThatThrownBy(() -> PageReader.standard().read(input.withCharset(UTF_8)))
                .hasMessageContaining("UTF-16LE");
        assertThat(PageTest.shown(PageReader.standard().read(input.withCharset(StandardCharsets.UTF_16LE))))
                .containsExactly(STORY);
    }

    @Test
    void saysHowToUnpackGzip() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write("<p>story".getBytes(UTF_8));
        }
        assertThat(refusal(packed.toByteArray())).hasMessageContaining("gzip").hasMessageContaining("CompressContent");
    }

    @Test
    void refusesAPageOverTheSizeLimit() {
        assertThatThrownBy(() -> new PageReader(4, false).read("<p>abc"))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.TOO_LARGE));
    }

    @Test
    void refusesTooManyElements() {
        PageInput input = PageInput.of("<br>".repeat(PageReader.MAX_ELEMENTS));
        assertThat(catchThrowableOfType(
                                Refusal.class, () -> PageReader.standard().read(input))
                        .reason())
                .isEqualTo(Reason.TOO_COMPLEX);
    }

    @Test
    void losesNoTextInDeepNesting() {
        assertThat(PageTest.shown(PageTest.page("<div>".repeat(100_000) + "bottom")))
                .containsExactly("bottom");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/html; charset=ISO-8859-1", "text/html; charset=none"})
    void readsUtf8UnderALabelThatNobodyChose(String header) {
        String text =
                "Le conseil a voté hier la réouverture du bac, après trois années d’arrêt et des débats très animés.";
        assertThat(lines(("<p>" + text).getBytes(UTF_8), header)).containsExactly(text);
        assertThat(lines(("<p>" + text).getBytes(Charset.forName("windows-1252")), header))
                .containsExactly(text);
    }

    @Test
    void readsAFeedInTheCharsetThatItDeclares() {
        String feed = "<?xml version='1.0' encoding='ISO-8859-15'?><rss><item>Le billet passe à 5 €</item></rss>";
        Page page = PageReader.standard()
                .acceptingFeeds()
                .read(PageInput.of(feed.getBytes(Charset.forName("ISO-8859-15"))));
        assertThat(page.document().text()).isEqualTo("Le billet passe à 5 €");
    }

    @Test
    void refusesAFeedCutInsideItsRoot() {
        assertThatThrownBy(() -> PageReader.standard().acceptingFeeds().read("<rss version='2"))
                .hasMessageContaining("cut short");
    }

    @Test
    void refusesAttributesThatReopenedTagsMultiply() {
        String attributes = IntStream.range(0, 500).mapToObj(i -> " a" + i).collect(Collectors.joining());
        String tags = IntStream.range(0, 12)
                .mapToObj(i -> "<b id=" + i + attributes + ">")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> PageTest.page("<div>" + tags + "</div>" + "<div>x</div>".repeat(15_000)))
                .hasMessageContaining("attributes");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a class", "a style", "b id", "b role"})
    void refusesALongValueThatReopenedTagsMultiply(String start) {
        String html = "<p><" + start + "='" + "ab:c ".repeat(20_000) + "'>" + "<p>x".repeat(1000);
        assertThatThrownBy(() -> PageTest.page(html)).hasMessageContaining("64,000,000 characters");
    }
}
