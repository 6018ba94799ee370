package io.webextract.css;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Hiding;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HiddenRulesTest {
    private static Hiding hidingOfLastText(String html) {
        Page page = PageReader.standard().read(html);
        int hider = page.hider(page.runs().owner(page.runs().count() - 1));
        return hider == Page.NONE ? Hiding.NONE : page.hiding(hider);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .menu{display:none}                                          | NOT_DISPLAYED
            .x, #nav { color: red; display: none }                       | NOT_DISPLAYED
            .menu li{display:none}                                       | NOT_DISPLAYED
            .md\\:hide{display:none}                                     | NOT_DISPLAYED
            .item{visibility:hidden}                                     | INVISIBLE
            .item{opacity:0}                                             | INVISIBLE
            .item{position:absolute;clip:rect(1px,1px,1px,1px)}          | CLIPPED
            .item{position:absolute;left:-9999px}                        | CLIPPED
            .item{left:-9999px}                                          | NONE
            .item{clip:rect(1px,1px,1px,1px)}                            | NONE
            .item{position:relative;clip:rect(0,0,0,0)}                  | NONE
            .item{position:relative;top:-9999px}                         | CLIPPED
            li{position:fixed}.item{left:-9999px}                        | CLIPPED
            .other{position:absolute}.item{left:-9999px}                 | NONE
            .item{position:absolute;left:-999em}#nav li{position:static} | NONE
            .item{position:absolute;left:-999em}#nav li{left:auto}       | NONE
            .item{position:absolute;left:-999em}#nav li{margin-left:0}   | CLIPPED
            .item{position:fixed;clip:rect(0,0,0,0)}#nav li{clip:auto}   | NONE
            .item{position:absolute;left:-999em;right:-999em;margin:auto} | NONE
            .item{text-indent:-9999px}                                   | CLIPPED
            .item{text-indent:-9999px}#nav li{display:inline}            | NONE
            .item{text-indent:-9999px}#nav li{text-indent:0}             | NONE
            @media (min-width:900px){.item{display:none}}                | NOT_DISPLAYED
            @media print{.x{top:0}}.item{display:none}                   | NOT_DISPLAYED
            .item{display:none!important}#nav .item{display:block}       | NOT_DISPLAYED
            .item{display:none}.menu:hover .item{display:block}          | NOT_DISPLAYED
            .item{opacity:0.5;margin-left:-9999px;*display:none}         | NONE
            .item{display:none}.md\\:hide{display:block}                 | NONE
            .item{display:none}li{display:block!important}               | NONE
            .menu:has(.item) .item{display:none}                         | NOT_DISPLAYED
            .menu[data-open]{display:none}                               | NOT_DISPLAYED
            .menu[data-shut]{display:none}                               | NONE
            .item { DISPLAY: NONE }                                      | NOT_DISPLAYED
            .item{display : none}                                        | NOT_DISPLAYED
            .item{visibility:collapse}                                   | INVISIBLE
            .item{opacity:0.0}                                           | INVISIBLE
            .item{opacity:0.05}                                          | NONE
            .item{display:none\\9}                                       | NONE
            .item{display:none;display:none\\9}                          | NOT_DISPLAYED
            .item{POSITION:absolute;LEFT:-9999px}                        | CLIPPED
            .item{display:none/*\\*/}                                    | NOT_DISPLAYED
            .other .item{display:none}                                   | NONE
            .item::after{display:none}                                   | NONE
            .item{display:none}.item{display:block}                      | NONE
            [data-open] .item{display:block}.item{display:none}          | NONE
            .item{display:none}@media (min-width:900px){li.item{display:flex}} | NONE
            @media print{@supports (top:0){.x{top:0}}.item{display:none}} | NONE
            /* .x{top:0} .item{display:none} */                          | NONE
            .other{.item{display:none}}                                  | NONE
            .page{display:none}                                          | NONE
            """)
    void followsEmbeddedSheets(String css, Hiding expected) {
        String body = "<body class=page><ul id=nav class=menu data-open><li class='item md:hide'>Text";
        assertThat(hidingOfLastText("<style>" + css + "</style>" + body)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <p style='DISPLAY : none'>Text                                       | NOT_DISPLAYED
            <p style='display:none;display:block'>Text                           | NONE
            <p style='color:red display:none'>Text                               | NONE
            <p style='left:-9999px'>Text                                         | NONE
            <p style='left: -9999px; position: absolute'>Text                    | CLIPPED
            <style>.a{top:-999em}</style><p class=a style='position:fixed'>Text  | CLIPPED
            <span style='text-indent:-9999px'>Text                               | NONE
            <span style='text-indent:-9999px;display:inline-block'>Text          | CLIPPED
            <style>.a{text-indent:-999em}.b{float:left}</style><b class='a b'>Text | CLIPPED
            <p style='font-size:0px'>Text                                        | CLIPPED
            <p style='font-size:0'><b style='font-size:0.9rem'>Text</b>          | NONE
            <style>.a{display:none}</style><p class=a style='display:block'>Text | NONE
            <style media=print>.a{display:none}</style><p class=a>Text           | NONE
            <noscript><style>.a{display:none}</style></noscript><p class=a>Text  | NONE
            """)
    void followsTheMarkup(String html, Hiding expected) {
        assertThat(hidingOfLastText(html)).isEqualTo(expected);
    }

    @Test
    void looksForTheEndOfACommentOnlyNearItsDeclaration() {
        String style = "y:/*a".repeat(400_000) + ";display:none";
        assertThat(HiddenRules.byAttribute(style)).isEqualTo(Concealment.DISPLAY);
    }

    @Test
    void takesTextAsShownOnceTheRulesCostTooMuch() {
        String html = "<style>" + ".a{display:none}".repeat(20_000) + "</style>" + "<p class=a>Text".repeat(2000);
        assertThat(hidingOfLastText(html)).isEqualTo(Hiding.NONE);
    }
}
