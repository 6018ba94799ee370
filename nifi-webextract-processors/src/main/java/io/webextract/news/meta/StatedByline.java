package io.webextract.news.meta;

import io.webextract.fields.Letters;
import io.webextract.fields.Names;
import io.webextract.fields.Names.Name;
import io.webextract.fields.StructuredData;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;

/** The commonest case, which needs no search: metadata names people, and the byline shows them and nobody else. */
final class StatedByline {
    private static final int LONGEST_LINE = 200;

    private StatedByline() {}

    /** The names, or none if the case is not so plain. */
    static List<String> authors(Outline story) {
        List<String> names = new ArrayList<>(2);
        int line = Page.NONE;
        for (StructuredData.Author author : statedIn(story)) {
            line = lineOf(story, author.name());
            if (line == Page.NONE || !isWriter(story, author, line) || names.contains(author.name())) {
                return List.of();
            }
            names.add(author.name());
        }
        return line == Page.NONE
                        || goesOn(story.page().lines(), line, names)
                        || BylineShape.creditBelow(story, line) != Page.NONE
                ? List.of()
                : names;
    }

    private static List<StructuredData.Author> statedIn(Outline story) {
        List<StructuredData.Author> authors = story.data().authors();
        String tag = authors.isEmpty() ? story.data().meta("author", "twitter:data1") : null;
        return tag == null ? authors : List.of(new StructuredData.Author(tag, false));
    }

    private static int lineOf(Outline story, String name) {
        Lines lines = story.page().lines();
        for (int line = story.anchor() + 1; story.isInRow(line) && line < lines.count(); line++) {
            if (lines.length(line) <= LONGEST_LINE && LineText.holds(story.page(), line, name)) {
                return line;
            }
        }
        return Page.NONE;
    }

    /** A person need only be shown. A desk, an agency or a single word must be in an author's element too. */
    private static boolean isWriter(Outline story, StructuredData.Author author, int line) {
        String text = author.name();
        List<Name> found = Names.find(text);
        if (found.size() != 1) {
            return false;
        }
        Name name = found.getFirst();
        boolean person = name.words() > 1 && !name.team() && !name.topic() && !author.organisation();
        return name.text().equals(text)
                && (person || isMarked(story, line, text))
                && ((person && name.given()) || !story.site().isPartlyNamed(Letters.of(text)));
    }

    private static boolean isMarked(Outline story, int line, String name) {
        Page page = story.page();
        Lines lines = page.lines();
        for (int run = lines.firstRun(line); run < lines.endRun(line); run++) {
            if (page.runs().raw(run).strip().equals(name)) {
                return !story.isChinese()
                        && (new Place(page.runs().owner(run), line).nearHints(page) & Hint.AUTHOR.bit()) != 0;
            }
        }
        return false;
    }

    /** Many systems state only the first of several authors, so a comma or an "and" beside the names needs reading. So does an editor's label. */
    private static boolean goesOn(Lines lines, int line, List<String> names) {
        String text = lines.text(line);
        int start = text.indexOf(names.getFirst());
        int end = text.indexOf(names.getLast()) + names.getLast().length();
        String after = text.substring(Math.min(end, text.length())).strip();
        String next = after.isEmpty() && line + 1 < lines.count() ? lines.text(line + 1) : after;
        String before = text.substring(0, Math.max(0, start)).strip();
        int space = next.indexOf(' ');
        // One word after a comma is a place.
        boolean more = space < 0
                ? joins(next)
                : joins(next.substring(0, space))
                        && (!next.startsWith(",")
                                || (next.indexOf(' ', space + 1) > 0
                                        && Names.opensWithName(next.substring(space + 1))));
        boolean continued = before.isEmpty() && lines.lastChar(line - 1) == ',';
        return more
                || continued
                || Names.creditOfLabel(before) == Names.Credit.OTHER
                || joins(before.substring(before.lastIndexOf(' ') + 1));
    }

    private static boolean joins(String word) {
        return word.endsWith(",") || word.startsWith("/") || Names.isJoint(word);
    }
}
