package io.webextract.news.meta;

import io.webextract.fields.Letters;
import io.webextract.fields.Names;
import io.webextract.fields.Names.Credit;
import io.webextract.fields.Names.Name;
import io.webextract.fields.StructuredData;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers the names that a page states as authors, or shows where a byline can stand. */
public final class Bylines {
    private static final int LONGEST_LINE = 200;
    private static final int SETTLED_STRENGTH = 6;
    private static final int WORDS_IN_NAME = 3;
    private static final int LINES_TO_COAUTHOR = 3;
    private static final int MOST_NAMES = 60;
    private static final List<String> OTHER_TAGS = List.of(
            "article:author",
            "og:article:author",
            "dc.creator",
            "dcterms.creator",
            "citation_author",
            "parsely-author",
            "sailthru.author",
            "cxenseparse:author",
            "byl",
            "byline",
            "og:author",
            "article:author_name",
            "creator");

    private final Outline story;
    private final Page page;
    private final Lines lines;
    private final BylineShape shape;
    private final Map<String, NameSighting> found = new LinkedHashMap<>();

    private Credit lastLabel = Credit.NONE;
    private int creditedLine = Integer.MIN_VALUE;
    private @Nullable NameSighting lastCredited;
    private @Nullable NameSighting lastListed;
    private int lastRead = Page.NONE;
    private int lastShown = Page.NONE;

    private Bylines(Outline story) {
        this.story = story;
        page = story.page();
        lines = page.lines();
        shape = new BylineShape(story);
    }

    public static List<NameSighting> of(Outline story) {
        var bylines = new Bylines(story);
        bylines.addStated();
        BitSet row = story.rowLines();
        bylines.addLines(row);
        // Further from the headline a Chinese page credits its writers in set forms, which CreditLines reads.
        if (!bylines.isSettled() && !story.isChinese()) {
            BitSet rest = story.bylineLines();
            if (story.data().authors().isEmpty()) {
                rest.or(bylines.shape.farLines(rest));
            }
            rest.andNot(row);
            bylines.addLines(rest);
        }
        List<NameSighting> names = new ArrayList<>(bylines.found.values());
        names.removeIf(name -> !name.isAdmissible());
        return names;
    }

    private void addStated() {
        for (StructuredData.Author author : story.data().authors()) {
            for (NameSighting sighting : stated(author.name(), author.organisation())) {
                sighting.inJsonLd = true;
                sighting.organisation = author.organisation();
            }
        }
        for (String content : page.head().metas().getOrDefault("author", List.of())) {
            for (NameSighting sighting : stated(content, false)) {
                sighting.inAuthorTag = true;
            }
        }
        for (String key : OTHER_TAGS) {
            addOtherTag(key);
        }
        String label = page.head().meta("twitter:label1");
        if (label != null && Names.creditOfLabel(label) == Credit.AUTHOR) {
            addOtherTag("twitter:data1");
        }
    }

    private void addOtherTag(String key) {
        for (String content : page.head().metas().getOrDefault(key, List.of())) {
            for (NameSighting sighting : stated(content, false)) {
                sighting.inOtherTag = true;
            }
        }
    }

    private List<NameSighting> stated(String value, boolean organisation) {
        if (value.startsWith("http")) {
            return List.of();
        }
        for (NameSighting known : found.values()) {
            if (known.text().equals(value)) {
                return List.of(known);
            }
        }
        List<NameSighting> sightings = new ArrayList<>();
        for (Name name : found.size() < MOST_NAMES ? Names.stated(value, organisation) : List.<Name>of()) {
            NameSighting sighting = sightingOf(name);
            if (name.rank() > 0 && !sightings.isEmpty()) {
                sighting.previous = sightings.getLast();
            }
            sightings.add(sighting);
        }
        return sightings;
    }

    /** Whether the page shows, near its headline, a name that it states or marks plainly. */
    private boolean isSettled() {
        for (NameSighting name : found.values()) {
            boolean plain = name.name.given()
                    && (name.strength >= SETTLED_STRENGTH || (name.inJsonLd && name.name.words() > 1));
            if (plain
                    || (name.isStated() && name.timesShown > 0 && !story.site().isPartlyNamed(name.letters))) {
                return true;
            }
        }
        return false;
    }

    /** Reads on until the byline is found and has ended. */
    private void addLines(BitSet chosen) {
        for (int line = chosen.nextSetBit(0); line >= 0; line = chosen.nextSetBit(line + 1)) {
            if (lastShown != Page.NONE
                    && line > Math.max(lastShown, story.anchor()) + LINES_TO_COAUTHOR
                    && isSettled()) {
                return;
            }
            addLine(line);
        }
    }

    private void addLine(int line) {
        if (lines.weight(line) > LONGEST_LINE || story.isHeadline(line) || found.size() >= MOST_NAMES) {
            return;
        }
        Credit above = line - 1 == lastRead ? lastLabel : shape.labelIn(line - 1);
        NameSighting listed = listedAbove(line);
        above = listed != null || shape.opensCard(line) || opensList(line) ? Credit.AUTHOR : above;
        boolean afterLabel = above == Credit.AUTHOR;
        lastRead = line;
        lastLabel = line == creditedLine + 1 && shape.isJoint(line) ? Credit.AUTHOR : shape.labelIn(line);
        if (lastLabel != Credit.NONE
                || (!afterLabel && !shape.mayHoldByline(line))
                || page.runs().isPreformatted(lines.firstRun(line))
                || Captions.isOfClip(page, line)) {
            return;
        }
        String text = shape.textOf(line);
        NameSighting previous = null;
        NameSighting joined = afterLabel && line == creditedLine + 2 && shape.isJoint(line - 1) ? lastCredited : listed;

        for (Name name : Names.find(text)) {
            var place = new Place(LineText.ownerAt(page, line, text, name.start()), line);
            boolean continues = name.rank() > 0 && previous != null && previous.everCredited;
            NameSighting sighting = shown(name, place, continues ? Credit.AUTHOR : above, text);
            if (sighting != null && sighting.previous == null) {
                sighting.previous = name.rank() > 0 ? previous : joined;
            }
            previous = sighting;
        }
        lastListed = previous;
    }

    /** Whether the line is a few words and a comma, right above a stated name. */
    private boolean opensList(int line) {
        return lines.lastChar(line) == ','
                && lines.words(line) > 1
                && lines.words(line) <= WORDS_IN_NAME
                && lines.digits(line) == 0
                && line + 1 < lines.count()
                && found.containsKey(Letters.of(lines.text(line + 1)));
    }

    /** The person who ends the line above with a comma, where each name of a list has a line of its own. */
    private @Nullable NameSighting listedAbove(int line) {
        NameSighting name = lastListed;
        return name != null
                        && name.place.line() == line - 1
                        && lines.lastChar(line - 1) == ','
                        && lines.words(line - 1) == name.name.words()
                        && lines.words(line) <= WORDS_IN_NAME
                        && lines.digits(line) == 0
                ? name
                : null;
    }

    private @Nullable NameSighting shown(Name name, Place place, Credit label, String text) {
        boolean credited = (label == Credit.AUTHOR && !name.topic() && !shape.opensSentence(name, text, place.line()))
                || (name.credit() == Credit.AUTHOR && !shape.isInSentence(name, place.line()))
                || (name.credit() == Credit.NONE && shape.signs(name, place.line()));
        boolean hinted = (place.nearHints(page) & Hint.AUTHOR.bit()) != 0;
        boolean linked = BylineShape.linksToProfile(page, place.element());
        int strength = (credited ? 2 : 0) + (hinted ? 1 : 0) + (linked ? 1 : 0);
        boolean possible = strength > 0 || (label == Credit.NONE && shape.mayStandUnmarked(name, place, text));
        if (!possible && !found.containsKey(Letters.of(name.text()))) {
            return null;
        }
        NameSighting sighting = sightingOf(name);
        sighting.timesShown++;
        lastShown = place.line();
        sighting.everCredited |= credited;
        if (credited) {
            creditedLine = place.line();
            lastCredited = sighting;
        }
        sighting.everHinted |= hinted;
        sighting.everLinkedAsAuthor |= linked;
        strength += (Math.abs(place.line() - story.anchor()) <= BylineShape.UNMARKED_LINES ? NameSighting.NEAR : 0)
                + (page.isHidden(place.element()) ? 0 : 1);
        if (strength > sighting.strength) {
            sighting.strength = strength;
            sighting.name =
                    sighting.isStated() && sighting.text().indexOf(' ') > 0 ? name.spelled(sighting.text()) : name;
            sighting.place = place;
        }
        return sighting;
    }

    private NameSighting sightingOf(Name name) {
        String letters = Letters.of(name.text());
        NameSighting sighting = found.get(letters);
        if (sighting == null) {
            sighting = new NameSighting(letters, name);
            found.put(letters, sighting);
        }
        return sighting;
    }
}
