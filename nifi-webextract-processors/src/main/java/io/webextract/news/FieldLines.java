package io.webextract.news;

import io.webextract.fields.Headline;
import io.webextract.fields.Names;
import io.webextract.fields.Stems;
import io.webextract.news.body.Body;
import io.webextract.news.meta.ArticleFields;
import io.webextract.page.Chars;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.List;

/** Takes the fields' own lines off the ends of a body. On a plain page they are set just like its paragraphs. */
final class FieldLines {
    private static final int MOST_LINES = 3;
    private static final int LONGEST_BYLINE = 120;
    /** Room for "published at", and for "by" and a job title. A Chinese or Japanese character counts as three. */
    private static final int LETTERS_BESIDE_A_TIME = 14;

    private static final int LETTERS_BESIDE_A_NAME = 36;

    private static final Stems REPORTER = new Stems("记者|記者");

    private FieldLines() {}

    static Body removeFrom(Body body, ArticleFields fields, Page page) {
        Headline headline = fields.headline();
        Body rest = headline == null ? body : body.without(headline.firstLine(), headline.lastLine());
        for (int i = 0; i < MOST_LINES && isByline(page, rest.first(), fields); i++) {
            rest = rest.without(rest.first(), rest.first());
        }
        // The reporters' line may also follow the opening picture's caption, or close the story.
        for (int line : new int[] {rest.first() + 1, rest.last()}) {
            if (line <= rest.last() && isCredit(page, line, fields)) {
                rest = rest.without(line, line);
            }
        }
        return rest;
    }

    /** A story may speak of its own author, so the line must be the name alone, or say that it credits one. */
    private static boolean isCredit(Page page, int line, ArticleFields fields) {
        if (page.lines().length(line) > LONGEST_BYLINE || page.headingLevel(line) > 0) {
            return false;
        }
        String text = page.lines().text(line);
        return fields.authors().stream().anyMatch(text::contains)
                && (fields.authors().contains(text) || Names.opensWithCredit(text) || REPORTER.occurIn(text))
                && page.lines().stops(line) + page.lines().commas(line) == 0
                && isByline(page, line, fields);
    }

    private static boolean isByline(Page page, int line, ArticleFields fields) {
        if (page.lines().length(line) > LONGEST_BYLINE
                || Chars.isStop(page.lines().lastChar(line))) {
            return false;
        }
        String text = page.lines().text(line);
        var undated = new StringBuilder(text);
        for (PrintedTime time : TimeScanner.findAll(text)) {
            undated.replace(time.start(), time.end(), " ".repeat(time.end() - time.start()));
        }
        String rest = undated.toString();
        for (String name : namesIn(fields)) {
            rest = rest.replace(name, "");
        }
        int letters = rest.chars()
                .map(c -> Chars.isWide((char) c) ? 3 : Character.isLetter(c) ? 1 : 0)
                .sum();
        boolean hadName = rest.length() < text.length();
        return !rest.equals(text) && letters <= (hadName ? LETTERS_BESIDE_A_NAME : LETTERS_BESIDE_A_TIME);
    }

    private static List<String> namesIn(ArticleFields fields) {
        var names = new ArrayList<>(fields.authors());
        if (fields.source() != null) {
            names.add(fields.source());
        }
        return names;
    }
}
