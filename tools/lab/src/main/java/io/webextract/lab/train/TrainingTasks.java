package io.webextract.lab.train;

import io.webextract.lab.body.ConfidenceTask;
import io.webextract.lab.body.ContainerTask;
import io.webextract.lab.body.GlanceTask;
import io.webextract.lab.body.LineTask;
import io.webextract.lab.fields.AuthorTask;
import io.webextract.lab.fields.HeadlineTask;
import io.webextract.lab.fields.PublishedTask;
import io.webextract.lab.forum.AuthorsTask;
import io.webextract.lab.forum.BodiesTask;
import io.webextract.lab.forum.FurtherTask;
import io.webextract.lab.forum.ThreadTask;
import io.webextract.lab.kind.KindTask;
import io.webextract.lab.visual.PostBlockTask;
import io.webextract.lab.visual.TopicBlockTask;
import io.webextract.lab.visual.TopicTextTask;
import io.webextract.news.body.Genre;
import java.util.List;

/** Every model of the library. */
final class TrainingTasks {
    /** In training order: a model whose features come from another stands after it. */
    static final List<TrainingTask> ALL = List.of(new TrainingTask[] {
        // Page kinds
        KindTask.ARTICLE,
        KindTask.THREAD,
        KindTask.LIST,

        // Article body
        new ContainerTask(Genre.STORY),
        new ContainerTask(Genre.OTHER),
        new GlanceTask(),
        new LineTask(Genre.STORY),
        new LineTask(Genre.OTHER),
        new ConfidenceTask(),

        // Article fields
        new HeadlineTask(),
        new PublishedTask(),
        new AuthorTask(),

        // Forums
        new BodiesTask(),
        new FurtherTask(),
        new AuthorsTask(),
        new ThreadTask(),

        // Links and boards

        // Visual blocks
        new TopicBlockTask(),
        new TopicTextTask(),
        new PostBlockTask(),
    });

    private TrainingTasks() {}
}
