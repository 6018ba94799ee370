package io.webextract.text;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.markdown.MarkdownRenderer;

/** Writes an outline. The outline holds no raw HTML, and both renderers escape its text. */
final class Renderers {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final MarkdownRenderer MARKDOWN =
            MarkdownRenderer.builder().extensions(TABLES).build();
    private static final HtmlRenderer HTML =
            HtmlRenderer.builder().extensions(TABLES).build();

    private Renderers() {}

    static String markdown(Node outline) {
        return MARKDOWN.render(outline).stripTrailing();
    }

    static String html(Node outline) {
        return HTML.render(outline).stripTrailing();
    }
}
