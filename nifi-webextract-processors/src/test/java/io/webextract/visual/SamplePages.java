package io.webextract.visual;

import io.webextract.css.StyleSheets;
import io.webextract.page.PageReader;
import io.webextract.resource.Bundled;
import io.webextract.setting.Settings;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Pages and short cuts that the tests of this package share. */
final class SamplePages {
    private SamplePages() {}

    static String article() {
        return Bundled.text(SamplePages.class, "article.html");
    }

    static String thread(int posts) {
        List<String> remarks = List.of(
                "My cold frame fogs up every morning, and the seedlings go soft. Should I vent it at night?",
                "Prop the lid open by a finger's width.",
                "I had the same trouble last spring. Watering in the morning cured it, and so did a layer of grit.",
                "Thanks!");
        StringBuilder html = new StringBuilder("""
                <!doctype html><title>Fog in a cold frame - Plot Holders</title>
                <style>.post { display: flex; border: 1px solid #ccc; margin: 8px } .user { width: 160px }</style>
                <nav><a href=/>Forums</a> <a href=/new>New posts</a> <a href=/members>Members</a></nav>
                <h1>Fog in a cold frame</h1><div class=thread>""");
        for (int i = 0; i < posts; i++) {
            html.append("<div class=post id=p" + i + "><div class=user><a href=/member/" + i + ">grower" + i + "</a>")
                    .append("<div>Posts: 12</div></div><div class=message><div class=date>3 March 2024, 10:15</div>")
                    .append("<div class=content>" + remarks.get(i % remarks.size()) + "</div>")
                    .append("<div class=actions><a href=/reply>Reply</a> <a href=/quote>Quote</a></div></div></div>");
        }
        return html + "</div><footer>Plot Holders is run by its members. <a href=/rules>Rules</a></footer>";
    }

    static Segmentation segment(String html) {
        return segment(html, Settings.defaults());
    }

    static Segmentation segment(String html, int coherence) {
        return segment(html, Settings.defaults().with(BlockSegmenter.PERMITTED_COHERENCE, coherence));
    }

    static Segmentation segment(String html, Settings settings) {
        return new BlockSegmenter(settings, StyleSheets.NONE)
                .segment(PageReader.standard().read(html));
    }

    static List<Block> leaves(Segmentation found) {
        Set<String> parents = found.blocks().stream().map(Block::parentPath).collect(Collectors.toSet());
        return found.blocks().stream()
                .filter(block -> !parents.contains(block.path()))
                .toList();
    }

    static List<Block> withRole(Segmentation found, Role role) {
        return found.blocks().stream().filter(block -> block.role() == role).toList();
    }
}
