package io.webextract.news.meta;

import io.webextract.page.Lines;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime.Form;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a page's dates outward from the headline, and stops once the page has said when it was published. */
final class ShownDates {
    static final int MOST_MENTIONS = 48;

    private static final int LONGEST_FAR_LINE = 110;
    private static final int MOST_FAR_LINES = 20;
    private static final int LINES_ABOVE_STORY = 30;
    private static final int LINES_TO_UPDATE = 4;
    private static final int WORDS_IN_DATE = 8;

    private final Outline story;
    private final Lines lines;
    private final @Nullable PageTime stated;
    private final List<Mention> found = new ArrayList<>();
    private final MarkupDates markup;
    private final LineDates printed;
    private boolean settled;

    private ShownDates(Outline story, @Nullable PageTime stated) {
        this.story = story;
        this.stated = stated;
        lines = story.page().lines();
        markup = new MarkupDates(story, found);
        printed = new LineDates(story, markup, found);
    }

    /** With a {@code stated} time of publication, only the lines around the headline are read. */
    static List<Mention> of(Outline story, @Nullable PageTime stated) {
        var dates = new ShownDates(story, stated);
        BitSet row = story.rowLines();
        dates.read(row);
        if (stated == null && !dates.settled) {
            BitSet rest = story.bylineLines();
            dates.markFarLines(rest);
            rest.andNot(row);
            dates.read(rest);
        }
        return dates.found;
    }

    private void read(BitSet chosen) {
        int end = lines.count();
        for (int line = chosen.nextSetBit(0); line >= 0 && line < end; line = chosen.nextSetBit(line + 1)) {
            int known = found.size();
            if (known < MOST_MENTIONS && printed.mayBeIn(line, stated != null || settled)) {
                printed.add(line);
                end = !settled && settle(known) ? line + LINES_TO_UPDATE + 1 : end;
            }
        }
        // Attributes add a clock or a zone to what is printed, or stand in for it.
        if (!settled || stated == null || !stated.hasLocalZone()) {
            int known = found.size();
            markup.add(chosen);
            settle(known);
        }
    }

    /** Whether a mention from this index on dates the story beyond doubt. */
    private boolean settle(int from) {
        for (int i = from; i < found.size(); i++) {
            Mention mention = found.get(i);
            settled |= mention.time().form() == Form.DATE
                    && !mention.time().isAmbiguous()
                    && (mention.label() == DateLabel.NONE || mention.label() == DateLabel.PUBLISHED)
                    && story.isInByline(mention.place().line())
                    && mention.otherText() <= LineDates.DATELINE
                    && !Captions.holds(story.page(), mention.place().line());
        }
        return settled;
    }

    private void markFarLines(BitSet chosen) {
        int marked = 0;
        int from = Math.max(0, Math.min(story.anchor(), story.first()) - LINES_ABOVE_STORY);
        for (int line = from; line < lines.count() && marked < MOST_FAR_LINES; line++) {
            boolean dateLike = lines.digits(line) >= 5 || markup.isTime(lines.owner(line));
            boolean inStory = line > story.first()
                    && line < story.last()
                    && lines.words(line) > WORDS_IN_DATE
                    && !markup.isTime(lines.owner(line));
            // Below the story, a blog tells of its posting in a whole sentence with a few links.
            boolean footnote = line > story.last()
                    && lines.linkLength(line) > 0
                    && 2 * lines.linkLength(line) < lines.length(line);
            int longest = footnote ? LineDates.LONGEST_LINE : LONGEST_FAR_LINE;
            if (dateLike && !inStory && !chosen.get(line) && lines.length(line) <= longest) {
                chosen.set(line);
                marked++;
            }
        }
    }
}
