package io.webextract.news;

import io.webextract.fields.NextPage;
import io.webextract.fields.Uid;
import io.webextract.kind.PageKinds;
import io.webextract.news.body.Body;
import io.webextract.news.body.BodyFinder;
import io.webextract.news.body.Glance;
import io.webextract.news.body.Story;
import io.webextract.news.meta.ArticleFields;
import io.webextract.news.meta.Outline;
import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.FieldSelectors;
import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;
import java.util.List;
import java.util.stream.Stream;

/** Turns a page into an article, with no rules for any site. Immutable and safe to share between threads. */
public final class NewsExtractor {
    public static final Threshold MINIMUM_CONFIDENCE = new Threshold(
            "Minimum Confidence",
            "min-confidence",
            "A page is refused when the chance that its body is right falls below this. Raise it to store fewer doubtful"
                    + " articles. At 0 every page that has text gives an article, index pages and threads too.",
            0.05,
            0,
            1);

    public static final List<Threshold> THRESHOLDS = Stream.of(
                    List.of(MINIMUM_CONFIDENCE), BodyFinder.THRESHOLDS, ArticleFields.THRESHOLDS)
            .flatMap(List::stream)
            .toList();

    private final Settings settings;
    private final BodyFinder bodies;

    public NewsExtractor(Settings settings) {
        this.settings = settings;
        bodies = new BodyFinder(settings);
    }

    /** The page's article; throws a {@link Refusal} if it has none. */
    public Article extract(Page page) {
        return extract(page, FieldSelectors.NONE);
    }

    /** As {@link #extract(Page)}, with the operator's selectors overriding the method where they match. */
    public Article extract(Page page, FieldSelectors selectors) {
        Story story = Story.of(page);
        Body body = bodyOf(story, selectors);
        ArticleFields fields = ArticleFields.of(
                Outline.of(page, story.data(), story.headline(), body.first(), body.last()), selectors, settings);

        return new Article(
                Uid.ofPage(page),
                fields.title(),
                fields.published(),
                fields.publishedAt(),
                fields.publishedFrom(),
                fields.modified(),
                fields.source(),
                fields.authors(),
                FieldLines.removeFrom(body, fields, page).render(settings.textFormat()),
                fields.description(),
                fields.siteName(),
                fields.language(),
                fields.imageUrl(),
                fields.canonicalUrl(),
                NextPage.ofArticle(page, body.last()),
                Math.round(body.confidence() * 1000) / 1000.0);
    }

    private Body bodyOf(Story story, FieldSelectors selectors) {
        CssSelector selector = selectors.body();
        Body selected = selector == null ? null : Body.selectedBy(selector, story.page());
        if (selected != null) {
            return selected;
        }
        Body body = settings.paperOnly() ? bodies.find(story) : bodyOfArticle(story);
        if (body.isEmpty()) {
            throw new Refusal(Reason.NO_ARTICLE, "The page has no text.");
        }
        if (body.confidence() < settings.get(MINIMUM_CONFIDENCE)) {
            throw new Refusal(
                    Reason.NO_ARTICLE,
                    "No part of the page reads like an article. Lower Minimum Confidence to take its likeliest text.");
        }
        return body;
    }

    private Body bodyOfArticle(Story story) {
        if (story.page().lines().count() == 0) {
            PageKinds.of(story.page(), settings.models()).requireContent();
            return bodies.find(story);
        }
        Glance glance = bodies.glance(story);
        if (settings.get(MINIMUM_CONFIDENCE) == 0) {
            return bodies.find(glance);
        }
        // Most refusals hold however sure the body is, and so spare the work of finding it.
        glance.requireArticle(1);
        Body body = bodies.find(glance);
        glance.requireArticle(body.confidence());
        return body;
    }
}
