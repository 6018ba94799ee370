package io.webextract.lab.bench;

import io.webextract.css.StyleSheets;
import io.webextract.forum.ForumExtractor;
import io.webextract.forum.TemplateStore;
import io.webextract.links.LinkExtractor;
import io.webextract.news.NewsExtractor;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import io.webextract.visual.BlockPicture;
import io.webextract.visual.BlockSegmenter;
import java.util.function.Function;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** What can be timed, from bytes in memory to the result. */
public enum Subject {
    PARSE,
    BOILERPIPE,
    CRUX,
    READABILITY4J,
    /** Bytes to the page that every job starts from. */
    PAGE,
    NEWS,
    /** With no template kept. */
    FORUM,
    /** With each page's template already learned. */
    FORUM_TEMPLATE,
    LINKS,
    BLOCKS,
    BLOCKS_PICTURE;

    private static final TemplateStore FORGETFUL = new TemplateStore() {
        @Override
        public @Nullable String get(String key) {
            return null;
        }

        @Override
        public void put(String key, String template) {}
    };

    interface Work {
        Object on(Sample sample) throws ReflectiveOperationException;
    }

    Work work(TextFormat format) throws ReflectiveOperationException {
        Settings settings = Settings.defaults().withTextFormat(format);
        BlockSegmenter blocks = new BlockSegmenter(settings, StyleSheets.NONE);
        return switch (this) {
            case PARSE -> sample -> Jsoup.parse(sample.text());
            case BOILERPIPE -> Peers.boilerpipe();
            case CRUX -> Peers.crux();
            case READABILITY4J -> Peers.readability4j();
            case PAGE -> job(page -> page);
            case NEWS -> job(new NewsExtractor(settings)::extract);
            case FORUM -> job(new ForumExtractor(settings, FORGETFUL)::extract);
            case FORUM_TEMPLATE -> job(new ForumExtractor(settings, TemplateStore.inMemory())::extract);
            case LINKS -> job(new LinkExtractor(settings)::extract);
            case BLOCKS -> job(blocks::segment);
            case BLOCKS_PICTURE -> job(page -> BlockPicture.svg(blocks.segment(page)));
        };
    }

    private static Work job(Function<Page, Object> job) {
        return sample -> {
            try {
                return job.apply(PageReader.standard().read(sample.input()));
            } catch (Refusal refusal) {
                return refusal;
            }
        };
    }
}
