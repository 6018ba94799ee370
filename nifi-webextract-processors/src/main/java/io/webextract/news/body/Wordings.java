package io.webextract.news.body;

import io.webextract.fields.Headline;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@link Wording} of a page's lines, each read when first asked for, beside the headline and the description. */
final class Wordings {
    private static final int NEIGHBOURS = 2;
    private static final int LONGEST_LINKED_NOTICE = 200;

    private final Page page;
    private final TopicWords topic = new TopicWords();
    private final WordHashes words = new WordHashes();
    private final @Nullable Wording[] byLine;
    private final Wording headline;
    private final String headlineText;
    private final int descriptionOpening;

    Wordings(Story story) {
        page = story.page();
        byLine = new Wording[page.lines().count()];
        Headline title = story.headline();
        topic.add(words.read(Objects.requireNonNullElse(story.data().description(), "")));
        descriptionOpening = words.opening();
        headlineText = title == null ? "" : title.text();
        topic.add(words.read(headlineText));
        headline = Wording.of(words, topic);
    }

    Wording of(int line) {
        Wording wording = byLine[line];
        if (wording == null) {
            wording = read(line, isAmidParagraphs(line) ? WordHashes.OPENING_READ : WordHashes.SHORT_READ);
            // One phrase of a notice may be chance, and the rest of the line tells.
            wording = wording.noticeWords() > 0 ? read(line, WordHashes.LONG_READ) : wording;
            byLine[line] = wording;
        }
        return wording;
    }

    private Wording read(int line, int most) {
        return Wording.of(words.read(page, line, most), topic);
    }

    /** Notices stand at the ends of a text, or have a link or a style of their own. The rest need only a glimpse. */
    private boolean isAmidParagraphs(int line) {
        Lines lines = page.lines();
        int block = lines.block(line);
        return line >= NEIGHBOURS
                && line + NEIGHBOURS < lines.count()
                && 5 * lines.linkLength(line) < lines.length(line)
                && lines.length(line) > (lines.linkLength(line) == 0 ? 0 : LONGEST_LINKED_NOTICE)
                && (lines.owner(line) == block || page.tag(lines.owner(line)) == HtmlTag.SPAN)
                && page.parent(lines.block(line - NEIGHBOURS)) == page.parent(block)
                && page.parent(lines.block(line + NEIGHBOURS)) == page.parent(block);
    }

    /** Whether a line shares enough words with the headline or the description, for how much of it was read. */
    boolean isTopical(int line) {
        return of(line).topicWords() >= (isAmidParagraphs(line) ? 1 : 2);
    }

    /** The same for copies of a line. Short labels that differ only in a number, such as counts, are alike. */
    int key(int line) {
        Wording wording = of(line);
        return wording.opening()
                + (wording.words() < WordHashes.OPENING_WORDS ? 0 : page.lines().length(line));
    }

    /** The words of a notice say nothing against a line when the story is about such things. */
    int siteVoice(int line) {
        return headline.has(Cue.LEGAL) ? 0 : of(line).siteVoice();
    }

    /** Whether a phrase gives the line away as the site's own. A story may quote one, or be about such things. */
    boolean isGivenAway(int line) {
        return of(line).has(Cue.GIVEAWAY) && !of(line).has(Cue.SPEECH) && !headline.has(Cue.LEGAL);
    }

    boolean opensLikeDescription(int line) {
        return of(line).words() > 0 && of(line).opening() == descriptionOpening;
    }

    /** The headline again, alone or, in a heading, after a kicker. */
    boolean repeatsHeadline(int line) {
        Wording wording = of(line);
        Lines lines = page.lines();
        if (wording.words() < 2
                || wording.words() < headline.words()
                || lines.length(line) > 2 * headlineText.length()) {
            return false;
        }
        if (wording.opening() == headline.opening()) {
            return wording.words() == headline.words() && lines.length(line) <= headlineText.length() + 2;
        }
        return headline.words() >= WordHashes.OPENING_WORDS
                && page.headingLevel(line) > 0
                && lines.text(line).endsWith(headlineText);
    }
}
