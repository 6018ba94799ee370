package io.webextract.server.measure;

import io.webextract.css.StyleSheets;
import io.webextract.forum.ForumExtractor;
import io.webextract.forum.TemplateStore;
import io.webextract.news.NewsExtractor;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import io.webextract.visual.BlockSegmenter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** An extraction, as a processor and as a library call. */
enum Job {
    NEWS("ExtractNews"),
    FORUM("ExtractForumPosts"),
    BLOCKS("SegmentVisualBlocks");

    private final String processor;

    Job(String processor) {
        this.processor = processor;
    }

    /** Adds the processor under this job's name, set to give one FlowFile for a page. */
    Sketch.Step addTo(Sketch sketch, TextFormat format) {
        Map<String, String> properties = new HashMap<>();
        properties.put(
                "Text Format",
                switch (format) {
                    case PLAIN -> "Plain";
                    case MARKDOWN -> "Markdown";
                    case HTML -> "HTML";
                });
        if (this != NEWS) {
            properties.put("Output Strategy", "FlowFile per Page");
        }
        return sketch.add(toString(), "io.webextract.nifi." + processor, properties);
    }

    /** The relationships that carry a result. */
    String[] results() {
        return this == FORUM ? new String[] {"success", "board"} : new String[] {"success"};
    }

    /** Bytes in, result out. */
    Consumer<PageInput> library(TextFormat format) {
        Settings settings = Settings.defaults().withTextFormat(format);
        Consumer<Page> extractor = switch (this) {
            case NEWS -> new NewsExtractor(settings)::extract;
            case FORUM -> new ForumExtractor(settings, TemplateStore.inMemory())::extract;
            case BLOCKS -> new BlockSegmenter(settings, StyleSheets.NONE)::segment;
        };
        return input -> extractor.accept(PageReader.standard().read(input));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
