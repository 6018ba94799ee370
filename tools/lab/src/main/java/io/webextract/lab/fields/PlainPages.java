package io.webextract.lab.fields;

import io.webextract.lab.train.Example;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import java.nio.charset.StandardCharsets;
import java.util.function.ObjDoubleConsumer;
import org.jsoup.nodes.Document;

/** Small and old sites mark up little. The corpus has few of them, so copies of its pages are made to look so. */
final class PlainPages {
    private PlainPages() {}

    /** A number below the bound that depends only on the page. */
    static int draw(Example example, int bound) {
        return Math.floorMod(example.gold().id().hashCode(), bound);
    }

    /** Hands over the page and, for every third one, an unmarked copy, each with its weight. */
    static void withUnmarkedCopy(Example example, ObjDoubleConsumer<Example> lesson) {
        lesson.accept(example, 1);
        if (draw(example, 3) == 0) {
            lesson.accept(unmarked(example), 0.6);
        }
    }

    /** With no metadata, and no class or attribute that names a date or an author. */
    private static Example unmarked(Example example) {
        Document copy = withoutMetadata(example);
        copy.select("[class*=date], [class*=time], [class*=auth], [class*=byline], [class*=publi], [class*=meta]")
                .removeAttr("class");
        copy.select("[itemprop], [datetime], [rel]")
                .removeAttr("itemprop")
                .removeAttr("datetime")
                .removeAttr("rel");
        copy.select("time").tagName("span");
        return reread(example, copy);
    }

    /** With the site's name as the title tag, and the headline in this tag. Above an h2 the site's name is the h1. */
    static Example untitled(Example example, String headlineTag) {
        Document copy = withoutMetadata(example);
        String[] parts = copy.title().split(" [-–|] |[_|]", -1);
        copy.title(parts.length > 1 ? parts[parts.length - 1] : "");
        copy.select("h1").tagName(headlineTag);
        if (headlineTag.equals("h2")) {
            copy.body().prependElement("h1").text(copy.title());
        }
        return reread(example, copy);
    }

    private static Document withoutMetadata(Example example) {
        Document copy = example.page().document().clone();
        copy.select("meta, script").remove();
        return copy;
    }

    private static Example reread(Example example, Document copy) {
        copy.outputSettings().prettyPrint(false).charset(StandardCharsets.UTF_8);
        var input = PageInput.of(copy.outerHtml()).withUrl(example.page().url());
        return new Example(example.gold(), PageReader.standard().read(input), example.models());
    }
}
