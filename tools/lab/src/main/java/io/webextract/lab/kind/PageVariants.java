package io.webextract.lab.kind;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Poorer copies of a page. Most saved pages are rich in metadata, telling class names and menus, and a model that had
 * seen only those would misjudge the many plain ones.
 */
final class PageVariants {
    private static final String METADATA = "meta, link, script, style, svg";
    private static final String FURNITURE = "nav, aside, footer, body > header, select, button, [role=navigation],"
            + " [id*=footer], [id*=sidebar], [id*=nav], [id*=menu], .footer, .sidebar, .menu, .nav";

    private PageVariants() {}

    /** A copy with no menus or metadata, and one with no address, class names or metadata. */
    static List<Page> of(Page page) {
        Document plain = page.document().clone();
        plain.outputSettings().prettyPrint(false);
        plain.select(METADATA).remove();
        Document nameless = plain.clone();
        nameless.getAllElements()
                .removeAttr("class")
                .removeAttr("id")
                .removeAttr("itemprop")
                .removeAttr("role");
        nameless.title(nameless.title().replaceAll("(?iu)forum|community|bbs|论坛|論壇|社区|форум", ""));
        int length = plain.body().text().length();
        for (Element part : plain.body().select(FURNITURE)) {
            if (part.parent() != null && 3 * part.text().length() < length) {
                part.remove();
            }
        }
        PageReader reader = PageReader.standard();
        return List.of(
                reader.read(PageInput.of(plain.outerHtml()).withUrl(page.url())), reader.read(nameless.outerHtml()));
    }
}
