package io.webextract.layout;

import static io.webextract.layout.Layouts.lastWidth;
import static io.webextract.layout.Layouts.layOut;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Work is counted, so a page that is answered at all was answered at a bounded cost. */
class LayoutLimitsTest {
    private static final int SMALL_STACK = 512 * 1024;

    private static String repeat(int times, IntFunction<String> part) {
        return IntStream.range(0, times).mapToObj(part).collect(Collectors.joining());
    }

    private static void assertTooComplex(String html) {
        assertThatThrownBy(() -> layOut(html))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.TOO_COMPLEX));
    }

    @Test
    void appliesTheLastOfFiftyThousandRules() {
        String rules = repeat(50_000, i -> ".c" + i + " p{width:" + i + "px}");
        assertThat(lastWidth(layOut("<style>" + rules + "</style><div class=c49999><p>Text")))
                .isEqualTo(49_999);
    }

    @Test
    void refusesMoreRulesThanTheLimit() {
        assertTooComplex("<style>" + "a{}".repeat(200_001) + "</style><p>Text");
    }

    @Test
    void refusesRulesThatAllMatchThousandsOfElements() {
        assertTooComplex("<style>" + "*{top:0}".repeat(50_000) + "</style>" + "<p>Text".repeat(5000));
    }

    @Test
    void voidsAVariableThatDoublesFortyTimes() {
        String variables = repeat(40, i -> "--v" + (i + 1) + ":var(--v" + i + ") var(--v" + i + ");");
        assertThat(lastWidth(layOut("<p style='--v0:1px;" + variables + "width:var(--v40,90px)'>Text")))
                .isEqualTo(90);
    }

    @Test
    void doesNotBacktrackThroughDescendantCombinators() {
        String html =
                "<style>p " + "div ".repeat(40) + "b{display:none}</style><p></p>" + "<div>".repeat(100) + "<b>Text";
        assertThat(layOut(html).textBoxes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"@media all{", "a{", "a:not(", "@supports (", "a{width:calc((", "a{width:var(--a,", "a{b:["})
    void skipsCssThatNestsWithoutEnd(String opening) {
        int repeated = Math.max(0, opening.lastIndexOf(':') + 1);
        String css = opening + opening.substring(repeated).repeat(20_000) + "{}";
        assertThat(layOut("<style>" + css + "</style><a>Text</a>").textBoxes()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "display:block",
                "display:inline",
                "display:flex",
                "display:flex;flex-direction:column;height:100%",
                "display:flex;flex-wrap:wrap;min-height:100%",
                "display:grid",
                "display:grid;height:100%",
                "display:table",
                "display:table-cell;height:100%",
                "display:table-row",
                "display:inline-block",
                "float:left",
                "position:absolute",
                "columns:1"
            })
    void laysOutDeepNestingOnASmallStack(String style) throws InterruptedException, ExecutionException {
        String html = "<style>div{" + style + "}</style>" + "<div>".repeat(600) + "Text";
        var task = new FutureTask<>(() -> layOut(html));
        new Thread(null, task, "small stack", SMALL_STACK).start();
        assertThat(task.get().textBoxes()).hasSize(1);
    }

    @Test
    void laysOutTwoHundredNestedFlexBoxesThatAlternateAndStretch() {
        String level =
                "<div style='display:flex;flex:1'><p>a</p><div style='display:flex;flex:1;flex-direction:column;min-height:99%'><p>b</p>";
        assertThat(layOut(level.repeat(100)).textBoxes()).hasSizeGreaterThan(150);
    }

    @Test
    void boundsTheSpansOfTablesAndGrids() {
        String table = "<table>" + "<tr><td colspan=2000000000 rowspan=2000000000>Cell".repeat(50) + "</table>";
        String grid = "<div style='display:grid;grid-template-columns:repeat(999999999,1fr)'>"
                + "<p style='grid-area:span 99999999/span 99999999'>Item".repeat(20);
        assertThat(layOut(table + grid).textBoxes()).hasSize(70);
    }

    @Test
    void laysOutTensOfThousandsOfFloatsBesideATallOne() {
        String html = "<div style='float:right;height:9999999px'>Side</div>"
                + "<p style='float:left;width:600px'>Post".repeat(30_000);
        assertThat(layOut(html).textBoxes()).hasSize(30_001);
    }

    @Test
    void wrapsALineOfTwoMillionCharacters() {
        assertThat(layOut("<p>" + "word ".repeat(400_000)).extent().height()).isBetween(100_000f, 300_000f);
    }

    @Test
    void searchesALongListOfSiblingsOnce() {
        String html = "<style>b~p{display:none}</style><div><b></b></div>" + "<p>Post</p>".repeat(20_000)
                + "<b></b><p>Hidden";
        assertThat(layOut(html).textBoxes()).hasSize(20_000);
    }

    @Test
    void countsALongListOfFilteredSiblingsOnce() {
        String html = "<style>:nth-last-child(2n of p){display:none}</style>" + "<p>Post</p><br>".repeat(20_000);
        assertThat(layOut(html).textBoxes()).hasSize(10_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@scope (a){", "@keyframes a{to{", ":nth-child(1 of ", "a:nth-child(1 of &){"})
    void skipsScopesFramesAndFiltersThatNestWithoutEnd(String opening) {
        assertThat(layOut("<style>" + opening.repeat(20_000) + "{}</style><a>Text</a>")
                        .textBoxes())
                .hasSize(1);
    }

    @Test
    void endsALongCycleOfVariables() {
        String variables = repeat(1000, i -> "--v" + i + ":var(--v" + (i + 1) % 1000 + ");");
        assertThat(lastWidth(layOut("<p style='" + variables + "width:var(--v0,90px)'>Text")))
                .isEqualTo(90);
    }

    @Test
    void refusesSelectorsThatWouldFillTheHeap() {
        assertTooComplex("<style>" + "a,".repeat(2_100_000) + "a{top:0}</style><a>Text");
    }

    @Test
    void skipsTheEndOfAnEndlessBlockAndAnEndlessValue() {
        String css = "p{width:50px;padding:" + "0 ".repeat(10_000) + ";" + "top:0;".repeat(30_000) + "width:90px}";
        assertThat(lastWidth(layOut("<style>" + css + "</style><p>Text"))).isEqualTo(50);
    }
}
