package io.webextract.lab.body;

import io.webextract.lab.corpus.Gold;
import io.webextract.page.Page;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The pages that are made from saved articles, once for all the tasks that learn from them. */
public final class MadeStories {
    private static final Map<Gold, List<LabelledPage>> MADE = new ConcurrentHashMap<>();

    private MadeStories() {}

    /** A shortened copy of an article, and a plain page composed from it. */
    public static List<LabelledPage> from(Gold gold, Page page) {
        if (gold.text() == null || !gold.kind().equals("article")) {
            return List.of();
        }
        return MADE.computeIfAbsent(gold, unused -> {
            LineLabels labels = BodyTask.labels(gold, page);
            boolean isDrawn = !gold.set().equals("wcxb") || gold.id().hashCode() % 3 == 0;
            return Stream.of(isDrawn ? ShortStory.of(gold, labels) : null, ComposedStory.of(gold, page, labels))
                    .filter(Objects::nonNull)
                    .toList();
        });
    }
}
