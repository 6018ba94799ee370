package io.webextract.nifi;

import io.webextract.forum.BoardPage;
import io.webextract.forum.BoardThread;
import io.webextract.forum.ForumExtractor;
import io.webextract.forum.ForumPage;
import io.webextract.forum.Post;
import io.webextract.forum.TemplateStatus;
import io.webextract.forum.ThreadPage;
import io.webextract.page.Page;
import io.webextract.row.Column;
import io.webextract.setting.Settings;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.apache.nifi.annotation.behavior.Stateful;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.MultiProcessorUseCase;
import org.apache.nifi.annotation.documentation.ProcessorConfiguration;
import org.apache.nifi.annotation.documentation.SeeAlso;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.documentation.UseCase;
import org.apache.nifi.annotation.lifecycle.OnStopped;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** Gives the posts of a thread, or the threads of a board. */
@Tags({"html", "web", "forum", "bbs", "post", "thread", "extract", "template", "chinese"})
@CapabilityDescription(
        "Extracts every post of a forum thread's HTML page, with its author and time, and with no rules for the site. It learns a template for each site and repairs it after a redesign. A board page gives its threads instead. It contacts no host.")
@SeeAlso({FetchWebPage.class, ExtractNews.class, SegmentVisualBlocks.class})
@Stateful(
        scopes = Scope.CLUSTER,
        description =
                "The templates learned for each site, so that they outlive a restart and serve every node. It is a cache of bounded size: clearing it loses no data.")
@WritesAttributes({
    @WritesAttribute(
            attribute = "post.uid",
            description = "The key for upserts: the same for this post at each fetch."),
    @WritesAttribute(attribute = "post.page.url", description = "The page's address."),
    @WritesAttribute(attribute = "post.host", description = "The page's host."),
    @WritesAttribute(attribute = "post.fetched.at", description = "The fetch time, in ISO 8601."),
    @WritesAttribute(attribute = "post.position", description = "The post's place on its page."),
    @WritesAttribute(attribute = "post.author", description = "The poster's name."),
    @WritesAttribute(attribute = "post.author.url", description = "The poster's profile."),
    @WritesAttribute(attribute = "post.time.text", description = "The time as printed."),
    @WritesAttribute(
            attribute = "post.published",
            description = "The time, in ISO 8601, exactly as precise as the page."),
    @WritesAttribute(
            attribute = "post.published.at",
            description = "The time as an instant, when both time and zone are known."),
    @WritesAttribute(attribute = "post.text", description = "The message with its quotations, in the Text Format."),
    @WritesAttribute(attribute = "post.url", description = "The post's own address."),
    @WritesAttribute(attribute = "post.opening", description = "Whether the post is its thread's first."),
    @WritesAttribute(attribute = "post.parent.uid", description = "The post that a nested reply stands under."),
    @WritesAttribute(attribute = "post.quoted.text", description = "The quotations in the message."),
    @WritesAttribute(attribute = "post.image.urls", description = "The message's pictures, separated by spaces."),
    @WritesAttribute(attribute = "post.thread.uid", description = "The key of the post's thread."),
    @WritesAttribute(attribute = "post.thread.title", description = "The thread's title."),
    @WritesAttribute(
            attribute = "thread.uid",
            description = "The key for upserts: the same for this thread at each fetch."),
    @WritesAttribute(attribute = "thread.page.url", description = "The page's address."),
    @WritesAttribute(attribute = "thread.host", description = "The page's host."),
    @WritesAttribute(attribute = "thread.fetched.at", description = "The fetch time, in ISO 8601."),
    @WritesAttribute(attribute = "thread.title", description = "The title of a thread on a board."),
    @WritesAttribute(attribute = "thread.url", description = "The thread's address."),
    @WritesAttribute(attribute = "thread.author", description = "Who started the thread."),
    @WritesAttribute(attribute = "thread.replies", description = "How many replies the thread has."),
    @WritesAttribute(attribute = "thread.last.post.at", description = "When the thread's last post was made."),
    @WritesAttribute(attribute = "thread.pinned", description = "Whether the thread is pinned to the top."),
    @WritesAttribute(attribute = "forum.title", description = "The thread's or board's title."),
    @WritesAttribute(attribute = "forum.post.count", description = "How many posts the page has."),
    @WritesAttribute(
            attribute = "forum.replies.stated",
            description =
                    "How many replies the thread says it has. More than its pages give means that the rest arrive by script."),
    @WritesAttribute(attribute = "forum.next.url", description = "The next page of the thread or board."),
    @WritesAttribute(attribute = "forum.confidence", description = "From 0 to 1: how sure the posts are."),
    @WritesAttribute(attribute = "forum.template", description = "The page's template, as JSON."),
    @WritesAttribute(attribute = "forum.template.status", description = "learned, reused, repaired or pinned."),
    @WritesAttribute(
            attribute = "fragment.identifier",
            description = "Shared by a page's FlowFiles, when each holds one record."),
    @WritesAttribute(attribute = "fragment.index", description = "The record's place on its page, from 0."),
    @WritesAttribute(attribute = "fragment.count", description = "How many records the page gave."),
    @WritesAttribute(attribute = "segment.original.filename", description = "The input's filename."),
    @WritesAttribute(attribute = "mime.type", description = "The content's type, unless it is Unchanged."),
    @WritesAttribute(attribute = "record.count", description = "How many records the content holds."),
    @WritesAttribute(
            attribute = "webextract.omitted",
            description = "The attributes left out for their length, separated by commas."),
    @WritesAttribute(attribute = "webextract.charset", description = "The charset that the page was read in."),
    @WritesAttribute(
            attribute = "webextract.charset.source",
            description = "How it was known: set, declared or guessed."),
    @WritesAttribute(attribute = "webextract.error", description = "On failure: a code, such as not_html."),
    @WritesAttribute(attribute = "webextract.error.message", description = "On failure: the reason, in a sentence.")
})
@UseCase(
        description = "Correct a site's posts by pinning its template",
        keywords = {"template", "selector", "pin"},
        configuration = """
        Copy the attribute `forum.template` from one of the site's results, and edit its selectors.
        Paste it into "Pinned Template", or put it in an attribute for that site's pages and refer to that.
        A page that it no longer fits goes to "failure".
        """)
@MultiProcessorUseCase(
        description = "Keep only the opening post of each thread",
        keywords = {"opening", "question", "filter"},
        configurations = {
            @ProcessorConfiguration(
                    processorClass = ExtractForumPosts.class,
                    configuration =
                            "Leave \"Output Strategy\" at `FlowFile per Record`, and connect \"success\" to RouteOnAttribute."),
            @ProcessorConfiguration(
                    processorClassName = "org.apache.nifi.processors.standard.RouteOnAttribute",
                    configuration = "Add a property named `opening` with the value `${post.opening:equals('true')}`.")
        })
public final class ExtractForumPosts extends PageProcessor {
    static final SiteProperty<String> PINNED_TEMPLATE = SiteProperty.of(
            "Pinned Template",
            "A template to use in place of learning one: the JSON of the attribute forum.template, edited as you need. A thread that it does not fit goes to failure.",
            json -> {
                ForumExtractor.checkTemplate(json);
                return json;
            });

    static final Relationship BOARD = new Relationship.Builder()
            .name("board")
            .description("The threads of a board page.")
            .build();

    static final Rows<Post> POSTS = Rows.of("post", Post.class, Post::text);
    static final Rows<BoardThread> THREADS = Rows.of("thread", BoardThread.class, BoardThread::title);

    private static final Set<Relationship> RELATIONSHIPS = Set.of(SUCCESS, BOARD, FAILURE, ORIGINAL);

    private volatile @Nullable StateTemplates templates;

    public ExtractForumPosts() {
        super(new Form(
                List.of(PageProperties.OUTPUT_CONTENT, PageProperties.OUTPUT_STRATEGY, PageProperties.TEXT_FORMAT),
                ForumExtractor.THRESHOLDS,
                List.of(PINNED_TEMPLATE),
                List.of(),
                false));
    }

    @Override
    public Set<Relationship> getRelationships() {
        return RELATIONSHIPS;
    }

    @Override
    Job job(ProcessContext context, Settings settings) {
        StateTemplates store = new StateTemplates(context.getStateManager(), InstantSource.system(), getLogger());
        templates = store;
        ForumExtractor forum = new ForumExtractor(settings, store);
        SiteProperty.BySite<String> pinned = PINNED_TEMPLATE.in(context);
        return (page, attributes, session) -> {
            ForumPage found = forum.extract(page, pinned.of(attributes));
            store.syncWhenDue();
            return switch (found) {
                case ThreadPage thread -> {
                    reportRepair(thread, page, session);
                    yield new Result<>(SUCCESS, POSTS, thread.posts(), out -> describe(thread, out));
                }
                case BoardPage board -> new Result<>(BOARD, THREADS, board.threads(), out -> describe(board, out));
            };
        };
    }

    @OnStopped
    public void saveTemplates() {
        StateTemplates store = templates;
        if (store != null) {
            store.sync();
        }
    }

    /** Pages with no address may be of any site, so a change between them is no redesign. */
    private void reportRepair(ThreadPage thread, Page page, ProcessSession session) {
        if (thread.templateStatus() == TemplateStatus.REPAIRED && page.host() != null) {
            session.adjustCounter("Templates Repaired", 1, false);
            getLogger().warn("The layout of {} has changed, and its template was made anew", page.host());
        }
    }

    private static void describe(ForumPage page, Attributes out) {
        out.put("forum.title", page.title());
        out.put("forum.next.url", page.nextUrl());
        if (page instanceof ThreadPage thread) {
            out.put("forum.post.count", thread.posts().size());
            out.put("forum.replies.stated", thread.statedReplies());
            out.put("forum.confidence", thread.confidence());
            out.put("forum.template", thread.template());
            out.put("forum.template.status", Column.code(thread.templateStatus()));
        }
    }
}
