package io.webextract.layout;

import static io.webextract.layout.Layouts.lastWidth;
import static io.webextract.layout.Layouts.layOut;
import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.css.Display;
import io.webextract.css.Position;
import io.webextract.css.Side;
import io.webextract.css.StyleSheets;
import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageLayoutTest {
    private static final String URL = "https://news.example/town/story.html";

    private static PageLayout withSheets(String html, Map<String, String> sheets) {
        return PageLayout.of(PageReader.standard().read(PageInput.of(html).withUrl(URL)), sheets::get);
    }

    @Test
    void appliesLinkedSheetsAndTheirImportsInOrder() {
        PageLayout layout = withSheets(
                "<link rel=stylesheet href=/css/site.css><p>Text",
                Map.of(
                        "https://news.example/css/site.css", "@import 'parts/base.css'; p { width: 300px }",
                        "https://news.example/css/parts/base.css", "p { width: 100px; padding: 10px }"));
        assertThat(lastWidth(layout)).isEqualTo(320);
        assertThat(layout.styled()).isTrue();
    }

    @Test
    void resolvesAnImportBesideASavedSheet() {
        Map<String, String> sheets =
                Map.of("story_files/a.css", "@import url(b.css);", "story_files/b.css", "p{width:50px}");
        assertThat(lastWidth(PageLayout.of(
                        Layouts.page("<link rel=stylesheet href=story_files/a.css><p>Text"), sheets::get)))
                .isEqualTo(50);
    }

    @Test
    void ranksAnImportInALayerBelowPlainRules() {
        PageLayout layout = withSheets(
                "<style>@import url('a.css') layer(base); p { width: 70px }</style><p id=a>Text",
                Map.of("https://news.example/town/a.css", "#a { width: 500px }"));
        assertThat(lastWidth(layout)).isEqualTo(70);
    }

    @Test
    void survivesSheetsThatImportEachOther() {
        PageLayout layout = withSheets(
                "<link rel=stylesheet href=/a.css><p>Text",
                Map.of(
                        "https://news.example/a.css",
                        "@import 'b.css';",
                        "https://news.example/b.css",
                        "@import 'a.css'; p{width:40px}"));
        assertThat(lastWidth(layout)).isEqualTo(40);
    }

    @Test
    void losesOnlyTheRulesOfAMissingSheetAndSaysSo() {
        PageLayout layout =
                withSheets("<link rel=stylesheet href=/gone.css><style>p{width:60px}</style><p>Text", Map.of());
        assertThat(lastWidth(layout)).isEqualTo(60);
        assertThat(layout.styled()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<link rel=stylesheet media=print href=/paper.css>",
                "<link rel='alternate stylesheet' href=/large.css>",
                "<link rel=stylesheet href='https://fonts.example/css?family=Plain'>",
                "<style>@import 'narrow.css' (max-width: 600px);</style>"
            })
    void missesNoSheetThatCannotMoveText(String head) {
        assertThat(withSheets(head + "<p>Text", Map.of()).styled()).isTrue();
    }

    @Test
    void appliesASheetThatIsMarkedForPrintUntilItHasLoaded() {
        PageLayout layout = withSheets(
                "<link rel=stylesheet href=/a.css media=print onload=\"this.media='all'\"><p>Text",
                Map.of("https://news.example/a.css", "p{width:40px}"));
        assertThat(lastWidth(layout)).isEqualTo(40);
    }

    @Test
    void reportsTheFactsOfAnElement() {
        Page page = Layouts.page("""
                <!doctype html><body style="margin:0">
                <h2 style="float:right;position:relative;margin:0;height:900px;background:url(a.png) #f80;
                  border-left:thick solid;box-shadow:0 0 2px"><a>Title</a></h2>""");
        PageLayout layout = PageLayout.of(page, StyleSheets.NONE);
        int heading = page.select(CssSelector.parse("h2"))[0];

        assertThat(layout.display(heading)).isEqualTo(Display.BLOCK);
        assertThat(layout.position(heading)).isEqualTo(Position.RELATIVE);
        assertThat(layout.floats(heading)).isTrue();
        assertThat(layout.shadowed(heading)).isTrue();
        assertThat(layout.fontSize(heading)).isEqualTo(24);
        assertThat(layout.fontWeight(heading)).isEqualTo(700);
        assertThat(layout.background(heading)).isEqualTo(0xFFFF8800);
        assertThat(layout.border(heading, Side.LEFT)).isEqualTo(5);
        assertThat(layout.border(heading, Side.TOP)).isZero();
        assertThat(layout.extent().height()).isEqualTo(900);
        assertThat(layout.owner(heading + 1)).isEqualTo(heading);
        assertThat(layout.box(heading + 1).left())
                .isEqualTo(layout.textBounds(0).left())
                .isEqualTo(layout.box(heading).left() + 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rgb(255, 0, 0)        | FFFF0000
            rgb(0 0 100% / .2)    | 330000FF
            hsl(120deg 100% 50%)  | FF00FF00
            \\#11223344            | 44112233
            oklch(100% 0 0)       | FFFFFFFF
            whitesmoke            | FFF5F5F5
            rgba(9, 9, 9, 0)      | 0
            """)
    void readsBackgroundColours(String colour, String argb) {
        PageLayout layout = layOut("<html style='background-color:" + colour.replace("\\", "") + "'>");
        assertThat(layout.background(0)).isEqualTo(Integer.parseUnsignedInt(argb, 16));
    }

    @Test
    void showsACollapsedBoxWhoseFloatShows() {
        Page page = Layouts.page("<div><b style='float:left'>Shown</b></div><p style='visibility:hidden'>Hidden");
        PageLayout layout = PageLayout.of(page, StyleSheets.NONE);
        int wrapper = page.body() + 1;
        assertThat(layout.box(wrapper).height()).isZero();
        assertThat(layout.shown(wrapper)).isTrue();
        assertThat(layout.textShown(0)).isTrue();
        assertThat(layout.textShown(1)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hidden",
                "style='display:none!important'",
                "style='visibility:hidden;opacity:0'",
                "style='max-height:0;overflow:hidden'"
            })
    void revealsAnElementThatWaitsForAScript(String hiding) {
        Page page = Layouts.page("<main " + hiding + "><p>Story</p><p hidden>Menu</p></main>");
        PageLayout layout = PageLayout.of(page, StyleSheets.NONE, e -> e == page.body() + 1);
        assertThat(PageLayout.of(page, StyleSheets.NONE).textShown(0)).isFalse();
        assertThat(layout.textShown(0)).isTrue();
        assertThat(layout.textShown(1)).isFalse();
    }

    @Test
    void keepsPicturesModestWhenASheetIsMissing() {
        Page page = Layouts.page(
                "<!doctype html><link rel=stylesheet href=a.css><div style='width:500px'><img width=2000 height=1000><svg viewBox='0 0 1 1'></svg>");
        PageLayout layout = PageLayout.of(page, StyleSheets.NONE);
        assertThat(layout.box(page.body() + 2).height()).isEqualTo(250);
        assertThat(layout.box(page.body() + 3).height()).isEqualTo(24);
    }

    @Test
    void cutsABoxToWhatItsClippingAncestorLeaves() {
        Page page = Layouts.page("<div style='width:100px;overflow:hidden'><p style='width:900px'>Slide");
        PageLayout layout = PageLayout.of(page, StyleSheets.NONE);
        assertThat(layout.box(page.body() + 2).width()).isEqualTo(100);
        assertThat(lastWidth(layout)).isEqualTo(900);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            background: url(a.png) PapayaWhip             | ffffefd5
            background: red; background-color: nonsense   | ffff0000
            background: red; background: none             | 0
            background-color: rgb(0 128 0 / 50%)          | 80008000
            """)
    void readsBackgrounds(String style, String argb) {
        Page page = Layouts.page("<p style='" + style + "'>Text");
        assertThat(PageLayout.of(page, StyleSheets.NONE).background(page.size() - 1))
                .isEqualTo(Integer.parseUnsignedInt(argb, 16));
    }

    @Test
    void impliesTheRowsOfACollapsedTable() {
        assertThat(layOut("<div style='display:table;visibility:collapse'>Hidden</div><p>Shown")
                        .textBoxes())
                .hasSize(1);
    }

    @Test
    void takesAnAnimationFromAMissingSheetToFadeIn() {
        assertThat(layOut("<link rel=stylesheet href=/a.css><p style='opacity:0;animation:in 1s both'>Text")
                        .textBoxes())
                .hasSize(1);
    }
}
