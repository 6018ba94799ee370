package io.webextract.news.meta;

import io.webextract.fields.Names;
import io.webextract.fields.Stems;
import io.webextract.page.Chars;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.page.TextJoiner;

/** Relates a line's text to the elements inside it. */
final class LineText {
    private LineText() {}

    /** The line with {@link Names#EDGE} between its runs, since a byline's parts often touch with no space between. */
    static String withEdges(Page page, int line) {
        Lines lines = page.lines();
        if (lines.endRun(line) - lines.firstRun(line) == 1) {
            return lines.text(line);
        }
        Runs runs = page.runs();
        var text = new TextJoiner(2 * lines.length(line));
        for (int run = lines.firstRun(line); run < lines.endRun(line); run++) {
            if (runs.line(run) == line) {
                text.append(runs, run);
                if (run + 1 < lines.endRun(line) && !endsWord(runs, run + 1)) {
                    text.separate(Names.EDGE);
                }
            }
        }
        return text.toString();
    }

    /** Some themes wrap a name's last letter, to keep an icon beside it. */
    private static boolean endsWord(Runs runs, int run) {
        return runs.length(run) == 1 && Character.isLowerCase(runs.raw(run).charAt(0));
    }

    /** The element that owns the character at an offset of the line's text, with or without edges. */
    static int ownerAt(Page page, int line, String text, int offset) {
        int before = 0;
        for (int i = 0; i < offset; i++) {
            before += Chars.isSpace(text.charAt(i)) ? 0 : 1;
        }
        Runs runs = page.runs();
        for (int run = page.lines().firstRun(line); run < page.lines().endRun(line); run++) {
            before -= runs.line(run) == line ? runs.length(run) : 0;
            if (before < 0) {
                return runs.owner(run);
            }
        }
        return page.lines().owner(line);
    }

    /** Whether one of the line's runs holds a stem. This builds no string. */
    static boolean holds(Page page, int line, Stems stems) {
        for (int run = page.lines().firstRun(line); run < page.lines().endRun(line); run++) {
            if (stems.occurIn(page.runs().raw(run))) {
                return true;
            }
        }
        return false;
    }

    /** The same for a phrase, as it is spelled. */
    static boolean holds(Page page, int line, String phrase) {
        for (int run = page.lines().firstRun(line); run < page.lines().endRun(line); run++) {
            if (page.runs().raw(run).contains(phrase)) {
                return true;
            }
        }
        return false;
    }
}
