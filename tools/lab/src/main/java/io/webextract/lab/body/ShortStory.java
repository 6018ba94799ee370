package io.webextract.lab.body;

import io.webextract.fields.Headline;
import io.webextract.lab.corpus.Gold;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.jsoup.nodes.Element;

/**
 * A real page with its story cut down to the opening. The corpus has few short stories, and without more of them the
 * models learn that the longest text wins, even when it is a disclaimer, a feed of teasers or the comments.
 */
final class ShortStory {
    private static final int FEWEST_WORDS = 18;
    private static final int MOST_WORDS = 110;
    private static final int MOST_FOREIGN_PARAGRAPHS = 12;
    private static final int TITLE_LENGTH = 40;

    private ShortStory() {}

    static LabelledPage of(Gold gold, LineLabels labels) {
        // A parse of its own, since this one's tree is taken apart.
        Page page = gold.page();
        Lines lines = page.lines();
        var random = new Random(gold.id().hashCode());
        int wordsLeft = random.nextInt(FEWEST_WORDS, MOST_WORDS);
        var kept = new ArrayList<String>();
        var cutOff = new ArrayList<String>();
        int lastKept = 0;
        int end = 0;
        for (int line = 0; line < lines.count(); line++) {
            if (labels.share(line) >= 0.5) {
                (wordsLeft > 0 ? kept : cutOff).add(lines.text(line));
                lastKept = wordsLeft > 0 ? line : lastKept;
                wordsLeft -= lines.stops(line) > 0 ? labels.words(line) : 0;
                end = line + 1;
            }
        }
        addCrowd(page, lastKept, cutOff, random);
        remove(page, lastKept + 1, end);
        page.document().outputSettings().prettyPrint(false);
        return LabelledPage.of(page.document().outerHtml(), gold.url(), kept);
    }

    /** A sentence that is about something else, and still ends in a stop. */
    static String backwards(String sentence) {
        String reversed =
                new StringBuilder(sentence.toLowerCase(Locale.ROOT)).reverse().substring(1);
        return Character.toUpperCase(reversed.charAt(0)) + reversed.substring(1) + '.';
    }

    /** On half of the pages, puts what was cut off further down, spelt backwards so that it is about something else. */
    private static void addCrowd(Page page, int lastKept, List<String> cutOff, Random random) {
        Headline headline = Headline.of(page);
        boolean areComments = random.nextBoolean();
        if (random.nextBoolean() || headline == null || headline.lastLine() == Page.NONE) {
            return;
        }
        int story = page.commonAncestor(
                page.lines().block(headline.lastLine()), page.lines().block(lastKept));
        Element box = page.element(Math.max(page.body(), page.parent(story))).appendElement("div");
        List<String> paragraphs = cutOff.stream()
                .filter(text -> text.length() > TITLE_LENGTH)
                .limit(MOST_FOREIGN_PARAGRAPHS)
                .map(ShortStory::backwards)
                .toList();
        for (String paragraph : paragraphs) {
            String title = paragraph.substring(TITLE_LENGTH / 4, TITLE_LENGTH);
            Element item = box.appendElement("div");
            if (areComments) {
                item.appendElement("div").text(title.substring(0, 8) + " 12:30");
            } else {
                item.appendElement("h3")
                        .appendElement("a")
                        .attr("href", "/other")
                        .text(title);
            }
            item.appendElement("p").text(paragraph);
        }
    }

    private static void remove(Page page, int first, int end) {
        for (int line = first; line < end; line++) {
            for (int run = page.lines().firstRun(line); run < page.lines().endRun(line); run++) {
                page.runs().node(run).remove();
            }
        }
        for (int e = 0; e < page.size(); e++) {
            if (page.firstLine(e) >= first && page.endLine(e) <= end && page.firstLine(e) < end) {
                page.element(e).remove();
            }
        }
    }
}
