package io.webextract.news.meta;

import io.webextract.fields.CjkNames;
import io.webextract.fields.Letters;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the outlet that an article is credited to: after a label such as 来源, or unlabelled in a Chinese byline row. */
final class Sources {
    private static final int LABEL_MARKS = 7;
    private static final int SHAPE_MARKS = 3;
    private static final int PERSON_MARKS = 5;
    private static final int LONGEST_LINE = 160;
    private static final int ROW_LINES = 6;
    private static final int MOST_WORDS = 16;

    private final Outline story;
    private final Page page;
    private final Lines lines;
    private final List<Outlet> found = new ArrayList<>();

    private record Outlet(String name, Place place, boolean labelled) {}

    private Sources(Outline story) {
        this.story = story;
        page = story.page();
        lines = page.lines();
    }

    static @Nullable String find(Outline story) {
        Sources sources = of(story);
        if (sources.found.isEmpty()) {
            // The standard for China's government sites asks for this tag.
            return story.isChinese() ? story.data().meta("contentsource") : null;
        }
        String name = sources.isPlain() ? sources.found.getFirst().name() : sources.best();
        boolean bracketed =
                name != null && name.length() > 2 && name.startsWith("《") && name.indexOf('》') == name.length() - 1;
        return name != null && bracketed ? name.substring(1, name.length() - 1) : name;
    }

    /** The outlet with the most marks; of equals, the first. */
    private @Nullable String best() {
        String best = null;
        int most = 0;
        for (Outlet outlet : found) {
            int marks = marksOf(outlet);
            if (marks > most) {
                best = outlet.name();
                most = marks;
            }
        }
        return best;
    }

    private int marksOf(Outlet outlet) {
        Place place = outlet.place();
        int marks = outlet.labelled() ? LABEL_MARKS : marksOfBareWord(outlet);
        // Some systems fill the source's field with the writer's name.
        marks -= CjkNames.isPersonal(outlet.name()) ? PERSON_MARKS : 0;
        return marks - (place.isForeign(story) ? SHAPE_MARKS : 0) - (page.isHidden(place.element()) ? 1 : 0);
    }

    private int marksOfBareWord(Outlet outlet) {
        String name = outlet.name();

        return (SourceLabel.endsLikeOutlet(name) ? SHAPE_MARKS : 0)
                + ((outlet.place().nearHints(page) & Hint.SOURCE.bit()) != 0 ? 1 : 0)
                + (story.site().isPartlyNamed(Letters.of(name)) ? 1 : 0);
    }

    /** Whether the one outlet found follows a label, between the headline and the body's start. */
    private boolean isPlain() {
        Outlet outlet = found.getFirst();
        return found.size() == 1
                && outlet.labelled()
                && story.isInByline(outlet.place().line());
    }

    /** The first word beside the date that ends as the names of outlets do. */
    static @Nullable String firstUnlabelled(Outline story) {
        var sources = new Sources(story);
        sources.addUnlabelled();
        return sources.found.stream()
                .map(Outlet::name)
                .filter(SourceLabel::endsLikeOutlet)
                .findFirst()
                .orElse(null);
    }

    private static Sources of(Outline story) {
        var sources = new Sources(story);
        BitSet lines = story.rowLines();
        sources.addLabelled(lines);
        if (sources.found.isEmpty() || !sources.isPlain()) {
            BitSet rest = story.bylineLines();
            rest.andNot(lines);
            sources.addLabelled(rest);
        }
        boolean atTop = false;
        for (Outlet outlet : sources.found) {
            atTop |= outlet.place().line() <= story.first();
        }
        if (story.isChinese() && !atTop) {
            sources.addUnlabelled();
        }
        return sources;
    }

    private void addLabelled(BitSet near) {
        for (int line = near.nextSetBit(0); line >= 0; line = near.nextSetBit(line + 1)) {
            if (mayCredit(line)) {
                String name = SourceLabel.valueIn(story, line);
                if (name != null) {
                    found.add(new Outlet(name, new Place(lines.owner(line), line), true));
                }
            }
        }
    }

    /** A Chinese story may close its last paragraph with its source. Any other credit is a short line. */
    private boolean mayCredit(int line) {
        boolean sentence = (lines.lastChar(line) == '。' && line < story.last())
                || lines.words(line) > (story.isChinese() ? LONGEST_LINE : MOST_WORDS);
        return !sentence
                && lines.length(line) <= (story.isChinese() ? LONGEST_LINE : LONGEST_LINE / 2)
                && lines.linkLength(line) < lines.length(line)
                && (!story.isHeadline(line)
                        || lines.length(line) > story.title().length());
    }

    private void addUnlabelled() {
        int end = Math.min(story.last(), story.anchor() + ROW_LINES);
        int dateLine = Page.NONE;
        for (int line = story.anchor() + 1; line <= end && dateLine == Page.NONE; line++) {
            boolean dated = lines.digits(line) > 0
                    && lines.length(line) <= LONGEST_LINE / 2
                    && (lines.digits(line) >= "202003052114".length() || TimeScanner.first(lines.text(line)) != null);
            dateLine = dated ? line : dateLine;
        }
        for (int line = Math.max(story.anchor() + 1, dateLine - 2); line <= Math.min(end, dateLine + 1); line++) {
            if (!LineText.holds(page, line, "版权")
                    && lines.length(line) <= LONGEST_LINE / 2
                    && lines.stops(line) < 5
                    && lines.lastChar(line) != '。') {
                addWords(line, Math.abs(line - dateLine));
            }
        }
    }

    private void addWords(int line, int besideDate) {
        String text = LineText.withEdges(page, line);
        var words = new StringBuilder(text);
        for (PrintedTime time : TimeScanner.findAll(text)) {
            words.replace(time.start(), time.end(), " ".repeat(time.end() - time.start()));
        }
        int start = 0;
        for (int at = 0; at <= words.length(); at++) {
            if (at == words.length()
                    || SourceLabel.endsName(words.charAt(at))
                    || "/／：:".indexOf(words.charAt(at)) >= 0) {
                start += start < at && words.charAt(start) == '·' ? 1 : 0;
                String word = words.substring(start, at);
                boolean label = at < words.length() && "：:".indexOf(words.charAt(at)) >= 0;
                if (!label && SourceLabel.mayNameOutlet(word)) {
                    var place = new Place(LineText.ownerAt(page, line, text, start), line);
                    // A link to the front page is the site's logo.
                    if (besideDate == 0 || !story.site().isHomeLink(place.element())) {

                        found.add(new Outlet(word, place, false));
                    }
                }
                start = at + 1;
            }
        }
    }
}
