package io.webextract.news.meta;

import io.webextract.fields.CjkNames;
import io.webextract.fields.Names;
import io.webextract.fields.Stems;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the name in a blog's line about its posting, which has no "by": "posted @ date name", 名字 发表于 date. */
final class Poster {
    private static final Stems VERBS = new Stems("posted @|posted on|发表于|发布于|發表於|發佈於|于 2");
    private static final Stems COUNTERS = new Stems("阅读|閱讀|评论|views|comments");
    private static final int LONGEST_LINE = 100;
    private static final int LONGEST_NAME = 24;

    private Poster() {}

    static List<String> of(Outline story) {
        Page page = story.page();
        Lines lines = page.lines();
        BitSet near = story.bylineLines();
        for (int line = near.nextSetBit(story.anchor() + 1); line >= 0; line = near.nextSetBit(line + 1)) {
            if (lines.digits(line) >= 5 && lines.length(line) <= LONGEST_LINE && LineText.holds(page, line, VERBS)) {
                String name = nameIn(page, line);
                if (name != null && !new Place(lines.owner(line), line).isAnothers(story)) {
                    return List.of(name);
                }
            }
        }
        return List.of();
    }

    private static @Nullable String nameIn(Page page, int line) {
        String text = LineText.withEdges(page, line);
        PrintedTime time = TimeScanner.first(text);
        if (time == null) {
            return null;
        }
        String name = text.regionMatches(true, 0, "posted", 0, "posted".length())
                ? afterTime(text, time)
                : beforeVerb(page, line, text);
        boolean fits = name.length() > 1 && name.length() <= LONGEST_NAME && name.indexOf(Names.EDGE) < 0;
        return fits && Character.isLetter(name.charAt(0)) && !SourceLabel.endsLikeOutlet(name) ? name : null;
    }

    /** After "posted on" a section is as likely, so only a counter behind the name vouches for it. */
    private static String afterTime(String text, PrintedTime time) {
        String rest = text.substring(time.end()).strip();
        int counter = COUNTERS.firstIn(rest, 0, rest.length());
        boolean counted = counter > 0 && rest.startsWith("(", counter + COUNTERS.lengthAt(rest, counter));

        return counted ? rest.substring(0, counter).strip() : "";
    }

    /** A pen name is known by its link. */
    private static String beforeVerb(Page page, int line, String text) {
        int verb = VERBS.firstIn(text, 0, text.length());
        int agent = text.startsWith("由") || text.startsWith("本文由") ? text.indexOf('由') + 1 : 0;
        String name = verb > agent ? text.substring(agent, verb).strip() : "";
        boolean linked = !name.isEmpty() && page.link(LineText.ownerAt(page, line, text, agent)) != Page.NONE;
        return linked || agent > 0 || CjkNames.isPersonal(name) ? name : "";
    }
}
