package io.webextract.news.body;

import io.webextract.kind.Claims;
import io.webextract.kind.PageKinds;
import io.webextract.kind.Verdict;
import io.webextract.model.FeatureRow;
import io.webextract.model.Models;
import io.webextract.page.Page;

/**
 * A first look at a page: where its story would be, and what kind of page it is.
 *
 * @param chance that it is a story, by the region and the page's claims alone
 */
public record Glance(Region region, double chance, Verdict kind) {
    public static final String MODEL = "story-glance";

    /** From this chance of a story on, the page's kind is not weighed any further. */
    private static final double PLAINLY_A_STORY = 0.7;

    private static final int BYLINE_LINES = 6;

    private static final double LEAST_CONFIDENCE = 0.1;
    private static final double USUAL_CONFIDENCE = 0.7;

    /** Most stories are known by their container, which costs far less than weighing the whole page. */
    static Glance at(Region region, Models models) {
        Prose text = region.text;
        var row = new FeatureRow();
        describe(region, row);
        double chance = models.get(MODEL).predict(row.finish());
        int letters = text.clean.inside(region.container);
        boolean mayBePosts = 2 * text.signed.inside(region.container) >= letters;
        // A live blog's entries are signed and timed as posts are.
        boolean isLive = text.story.data().isLiveBlog();
        return new Glance(
                region,
                chance,
                isLive || (chance >= PLAINLY_A_STORY && !mayBePosts)
                        ? PageKinds.ofStory(text.page, letters, isLive ? Math.max(chance, PLAINLY_A_STORY) : chance)
                        : PageKinds.of(text.page, models));
    }

    /** Refuses a page that is clearly no article, given how sure its body is. A list seldom has a clear one. */
    public void requireArticle(double confidence) {
        kind.requireArticle(Math.sqrt((confidence + LEAST_CONFIDENCE) / USUAL_CONFIDENCE));
    }

    /** Fills a row for the model. */
    public static void describe(Region region, FeatureRow row) {
        Prose text = region.text;
        region.describe(row);
        row.addShare("page's signed part", text.signed.all(), text.prose.all());
        row.addShare("page's teaser part", text.teasers.all(), text.prose.all());
        row.add("headline's size", text.headline == Page.NONE ? 0 : text.size.ofLine(text.headline));
        row.add("dated under headline", digitsUnderHeadline(text));
        row.add("claims to be an article", text.story.data().isArticle());
        Claims.addTo(row, text.page);
    }

    private static int digitsUnderHeadline(Prose text) {
        int most = 0;
        int end = Math.min(text.lines.count(), text.headline + 1 + BYLINE_LINES);
        for (int line = text.headline + 1; line < end; line++) {
            most = Math.max(most, text.paragraphs.ofLine(line) > 0 ? 0 : text.lines.digits(line));
        }
        return most;
    }
}
