package io.webextract.css;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.layout.PageLayout;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;

/** What must hold for any text that is offered as CSS. */
final class AnyCss {
    private static final String BODY = """
            <div id=a class='a b'>One <a href=x lang=en>two</a><p class=b>三四<img width=4 height=3></p>
            <table class=a><tr><td>five<td rowspan=2>six<tr><td>seven</table><ul><li>eight<li class=a>nine</ul></div>""";

    private AnyCss() {}

    /** As a sheet and as a style attribute, the text gives finite boxes or a refusal as too complex. */
    static void check(String css) {
        for (Rule rule : StyleSheet.parse(css).rules) {
            assertThat(rule.selectors(false)).doesNotContainNull();
            assertThat(rule.declarations(new DeclarationReader(true)).normal).doesNotContainNull();
        }
        String attribute = css.replace("\"", "&quot;");
        Page page = PageReader.standard()
                .read("<!doctype html><section style=\"" + attribute + "\">" + BODY + "</section><style>" + css);
        try {
            PageLayout layout = PageLayout.of(page, address -> css);
            assertThat(layout.textBoxes())
                    .allSatisfy(box -> assertThat(box.x() + box.y() + box.width() + box.height())
                            .isFinite());
        } catch (Refusal refusal) {
            assertThat(refusal.reason()).isEqualTo(Reason.TOO_COMPLEX);
        }
    }
}
