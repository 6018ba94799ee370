package io.webextract.layout;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.css.StyleSheets;
import io.webextract.page.Page;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RandomPagesTest {
    private static final List<String> DECLARATIONS = List.of("""
            display:flex display:inline-flex display:grid display:table display:table-cell display:table-row
            display:table-row-group display:table-caption display:table-column display:table-column-group
            display:inline display:inline-block display:contents display:none display:-webkit-box float:left
            float:right clear:both position:absolute position:fixed position:relative inset:10% left:-50px width:0
            width:150% width:99999999999px width:min-content height:50% height:30px max-height:0 min-width:200px
            margin:-40px margin:auto padding:20% flex:1 flex:0 flex-direction:column flex-wrap:wrap
            align-items:baseline gap:5% aspect-ratio:.0001 columns:3 overflow:hidden font-size:0 font-size:900em
            line-height:0 letter-spacing:-9px white-space:pre word-break:break-all direction:rtl table-layout:fixed
            grid-template-columns:repeat(auto-fit,0) grid-template-columns:subgrid grid-template-rows:0fr
            grid-area:3/-9/a grid-auto-flow:column transform:translate(50%) vertical-align:top all:inherit
            """.trim().split("\\s+"));

    @Provide
    Arbitrary<String> pages() {
        Arbitrary<String> style =
                Arbitraries.of(DECLARATIONS).list().ofMaxSize(4).map(list -> String.join(";", list));
        Arbitrary<String> tag = Arbitraries.of(
                "div",
                "span",
                "p",
                "table",
                "tr",
                "td rowspan=0",
                "img width=9 height=3",
                "br",
                "button",
                "svg",
                "details",
                "select",
                "html",
                "body");
        Arbitrary<String> start =
                Combinators.combine(tag, style).as((name, css) -> "<" + name + " style='" + css + "'>");
        Arbitrary<String> other =
                Arbitraries.of("</div>", "</span>", "</table>", "</svg>", " ", "two words", "中文，文字", "\n");
        return Arbitraries.oneOf(start, other).list().ofMaxSize(40).map(parts -> "<div>" + String.join("", parts));
    }

    @Property(seed = "5", tries = 1500)
    void givesEveryElementTheSameFiniteBoxEachTime(@ForAll("pages") String html) {
        Page page = Layouts.page(html);
        PageLayout layout = PageLayout.of(page, StyleSheets.NONE);
        for (int e = 0; e < page.size(); e++) {
            assertThat(layout.box(e).left()
                            + layout.box(e).top()
                            + layout.box(e).width()
                            + layout.box(e).height())
                    .isFinite();
            assertThat(Math.min(layout.box(e).width(), layout.box(e).height())).isNotNegative();
            assertThat(e == 0 || !layout.shown(e) || layout.shown(page.parent(e)))
                    .isTrue();
        }
        assertThat(Layouts.layOut(html).textBoxes()).isEqualTo(layout.textBoxes());
    }
}
