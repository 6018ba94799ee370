package io.webextract.forum;

import io.webextract.fields.Headline;
import io.webextract.fields.NextPage;
import io.webextract.forum.board.BoardReader;
import io.webextract.forum.confidence.Confidence;
import io.webextract.forum.posts.Found;
import io.webextract.forum.posts.Judge;
import io.webextract.forum.posts.Known;
import io.webextract.forum.posts.PostFinder;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Survey;
import io.webextract.forum.template.Template;
import io.webextract.forum.template.TemplateJson;
import io.webextract.kind.Kind;
import io.webextract.kind.PageKinds;
import io.webextract.kind.Verdict;
import io.webextract.page.Page;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import io.webextract.setting.Threshold;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a thread's posts or a board's threads. Safe to share between threads. */
public final class ForumExtractor {
    public static final Threshold MIN_CONFIDENCE = new Threshold(
            "Minimum Confidence",
            "min-confidence",
            "A page that is less likely than this to be a thread is refused. Raise it to refuse more doubtful pages. At 0, a page gives"
                    + " its likeliest posts, if it has any.",
            0.15,
            0,
            1);
    public static final Threshold SUBTREE_SIMILARITY = new Threshold(
            "Subtree Similarity",
            "subtree-similarity",
            "How alike neighbouring subtrees must be to count as a run of posts. It matters on pages without class names."
                    + " Lower it if the posts of such a page differ much in their markup.",
            0.5,
            0,
            1);
    public static final Threshold FURTHER_POSTS = new Threshold(
            "Further Posts Score",
            "further-posts-score",
            "The least score of posts whose markup differs from the main list's: an opening post, or comments on posts."
                    + " Lower it if those are missed, and raise it if other text is taken for posts.",
            0.35,
            0,
            1);
    public static final List<Threshold> THRESHOLDS = List.of(MIN_CONFIDENCE, SUBTREE_SIMILARITY, FURTHER_POSTS);

    /** No template is stored from a page that is less likely than this to be a thread. */
    private static final double WORTH_KEEPING = 0.5;

    private final Settings settings;
    private final Templates templates;
    private final PostFinder finder;

    public ForumExtractor(Settings settings, TemplateStore store) {
        this.settings = settings;
        templates = new Templates(store);
        Judge judge = settings.paperOnly() ? Judge.paper() : Judge.trained(settings.models());
        finder = new PostFinder(judge, settings.get(SUBTREE_SIMILARITY), settings.get(FURTHER_POSTS));
    }

    /** Refuses, as a bad property, text that is not a template. */
    public static void checkTemplate(String json) {
        TemplateJson.read(json);
    }

    public ForumPage extract(Page page) {
        return extract(page, null);
    }

    /**
     * Reads a page, or refuses it.
     *
     * @param pinnedTemplate the JSON of a template to follow, whatever has been learned
     */
    public ForumPage extract(Page page, @Nullable String pinnedTemplate) {
        Template pinned = pinnedTemplate == null ? null : templates.parse(pinnedTemplate);
        Headline headline = Headline.of(page);
        Survey survey = new Survey(page, headline);
        String title = ThreadTitle.of(page, headline);
        return pinned == null ? learn(survey, title) : follow(survey, title, pinned);
    }

    private ForumPage learn(Survey survey, @Nullable String title) {
        Page page = survey.page();
        String key = Templates.keyOf(page);
        Templates.Stored stored = templates.lookUp(key);
        List<Known> known = stored == null ? List.of() : stored.template().match(survey);
        Found found = finder.find(survey, known);
        Confidence signs = found.posts().isEmpty() ? null : new Confidence(survey, found);
        double least = settings.paperOnly() ? 0 : settings.get(MIN_CONFIDENCE);
        double confidence = found.score();
        if (signs == null || !signs.speaksForItself() || confidence < least) {
            Verdict verdict = PageKinds.of(page, settings.models());
            if (verdict.isBoard() && (signs == null || !signs.outweighsBoard())) {
                return BoardReader.read(page);
            }
            confidence = signs == null ? 0 : confidence(signs, found, known, verdict);
            if (signs == null || confidence < least) {
                throw noPosts(verdict);
            }
        }
        Templates.Outcome template =
                templates.update(page, stored, known, found, confidence >= WORTH_KEEPING ? key : null);
        return thread(survey, title, found, Math.round(confidence * 1000) / 1000.0, template);
    }

    /** The verdict on a board or a walled page holds no odds of a thread, so there the posts stand alone. */
    private double confidence(Confidence signs, Found found, List<Known> known, Verdict verdict) {
        boolean isWalled = verdict.kind() == Kind.BLOCKED || verdict.kind() == Kind.SCRIPT_ONLY;
        if (isWalled && !settings.paperOnly()) {
            return signs.isBeyondDoubt() ? found.score() : 0;
        }
        return settings.paperOnly() || verdict.isBoard()
                ? found.score()
                : signs.given(verdict, known, settings.models());
    }

    private static Refusal noPosts(Verdict verdict) {
        verdict.requireForum();
        return new Refusal(
                Reason.NO_POSTS,
                "No posts were found on the page. If it is a thread, lower the minimum confidence or pin a template.");
    }

    private ForumPage follow(Survey survey, @Nullable String title, Template pinned) {
        Found found = finder.follow(survey, pinned.match(survey));
        if (found.posts().isEmpty()) {
            Verdict verdict = PageKinds.of(survey.page(), settings.models());
            verdict.requireContent();
            if (verdict.isBoard()) {
                return BoardReader.read(survey.page());
            }
        }
        requireFit(pinned, found);
        return thread(
                survey, title, found, 1, new Templates.Outcome(TemplateJson.write(pinned), TemplateStatus.PINNED));
    }

    private ThreadPage thread(
            Survey survey, @Nullable String title, Found found, double confidence, Templates.Outcome template) {
        List<Post> posts = new PostWriter(survey, settings.textFormat(), title).write(found);
        List<FoundPost> list = found.kinds().getFirst().isEmpty()
                ? found.posts()
                : found.kinds().getFirst();
        // A pager may stand under the opening post, but a "next" among the replies leads to a post.
        FoundPost firstReply = list.get(Math.min(1, list.size() - 1));
        return new ThreadPage(
                title,
                NextPage.outside(
                        survey.page(), firstReply.body(), list.getLast().body()),
                StatedReplies.of(survey.page(), found.posts()),
                confidence,
                template.json(),
                template.status(),
                posts);
    }

    private static void requireFit(Template pinned, Found found) {
        if (found.posts().isEmpty()) {
            throw misfit("body");
        }
        Template.Rule rule = pinned.rules().get(found.sources().getFirst());
        List<FoundPost> posts = found.kinds().getFirst();
        if (rule.author() != null && posts.stream().allMatch(post -> post.author() == null)) {
            throw misfit("author");
        }
        if (rule.time() != null && posts.stream().allMatch(post -> post.stamp() == null)) {
            throw misfit("time");
        }
    }

    private static Refusal misfit(String selector) {
        return new Refusal(
                Reason.NO_POSTS,
                "The pinned template does not fit this page: its " + selector
                        + " selector matches no post. Edit the template, or remove it so that a new one is learned.");
    }
}
