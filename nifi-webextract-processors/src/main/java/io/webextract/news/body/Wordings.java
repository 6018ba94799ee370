package io.webextract.news.body;

import io.webextract.fields.Headline;
import io.webextract.page.Page;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@link Wording} of a page's lines, each read when first asked for, beside the headline and the description. */
final class Wordings {
    private final Page page;
    private final Topic topic = new Topic();
    private final WordHashes words = new WordHashes();
    private final @Nullable Wording[] byLine;
    private final int headline;
    private final int descriptionOpening;
    private final boolean isAboutNotices;

    Wordings(Story story) {
        page = story.page();
        byLine = new Wording[page.lines().count()];
        Headline title = story.headline();
        WordHashes headlineWords = WordHashes.of(title == null ? "" : title.text());
        WordHashes descriptionWords =
                WordHashes.of(Objects.requireNonNullElse(story.data().description(), ""));
        topic.add(headlineWords);
        topic.add(descriptionWords);
        headline = headlineWords.whole();
        descriptionOpening = descriptionWords.opening();
        isAboutNotices = Wording.of(headlineWords, topic).has(Cue.LEGAL);
    }

    Wording of(int line) {
        Wording wording = byLine[line];
        if (wording == null) {
            wording = read(line, WordHashes.SHORT_READ);
            // One phrase of a notice may be chance, and the rest of the line tells.
            wording = wording.noticeWords() > 0 ? read(line, WordHashes.LONG_READ) : wording;
            byLine[line] = wording;
        }
        return wording;
    }

    private Wording read(int line, int most) {
        words.read(page, line, most);
        return Wording.of(words, topic);
    }

    /** The words of a notice say nothing against a line when the story is about such things. */
    int siteVoice(int line) {
        return isAboutNotices ? 0 : of(line).siteVoice();
    }

    boolean opensLikeDescription(int line) {
        return of(line).words() > 0 && of(line).opening() == descriptionOpening;
    }

    boolean repeatsHeadline(int line) {
        return of(line).words() > 1 && of(line).whole() == headline;
    }
}
