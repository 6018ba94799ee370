package io.webextract.forum;

import io.webextract.fields.Stems;
import io.webextract.forum.survey.FoundPost;
import io.webextract.page.Page;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads how many replies a thread says that it has. A page that loads the rest by script holds fewer. */
final class StatedReplies {
    private static final List<String> KEYS = List.of("answerCount", "commentCount");
    private static final Pattern COUNT = Pattern.compile("[\"\\s:]{0,9}(\\d{1,7})(?!\\d)");

    private static final Stems NOTICE_WORDS = new Stems("more|other|remaining|还有|剩余");
    private static final Pattern MORE =
            Pattern.compile("(?:(?:other|remaining) \\d{1,6}|\\b\\d{1,6} (?:more|other)) (?:repl|answer|post|comment)"
                    + "|(?:还有|剩余) ?\\d{1,6} ?[条个](?:回复|回答|评论)");
    private static final int NOTICE_RUNS = 20;
    private static final int LONGEST_NOTICE = 100;

    private StatedReplies() {}

    static @Nullable Integer of(Page page, List<FoundPost> posts) {
        Integer stated = inMetadata(page);
        return stated != null ? stated : inNotice(page, posts);
    }

    /** A notice just after the last post, such as "Log in to see the other 14 replies". */
    private static @Nullable Integer inNotice(Page page, List<FoundPost> posts) {
        int from = posts.getLast().frame().text().endRun();
        for (int run = from; run < Math.min(page.runs().count(), from + NOTICE_RUNS); run++) {
            String raw = page.runs().length(run) > LONGEST_NOTICE
                            || page.isHidden(page.runs().owner(run))
                    ? ""
                    : page.runs().raw(run);
            Matcher more = NOTICE_WORDS.occurIn(raw) ? MORE.matcher(raw) : null;
            if (more != null && more.find()) {
                return posts.size() - 1 + Integer.parseInt(more.group().replaceAll("\\D", ""));
            }
        }
        return null;
    }

    /** By schema.org's properties, in a meta tag or in JSON-LD. */
    private static @Nullable Integer inMetadata(Page page) {
        for (String key : KEYS) {
            String stated = page.head().meta(key.toLowerCase(Locale.ROOT));
            if (stated != null) {
                return countAt(stated, 0);
            }
            for (String json : page.head().jsonLd()) {
                int at = json.indexOf(key + '"');
                if (at >= 0) {
                    return countAt(json, at + key.length());
                }
            }
        }
        return null;
    }

    private static @Nullable Integer countAt(String text, int from) {
        Matcher count = COUNT.matcher(text).region(from, text.length());
        return count.lookingAt() ? Integer.valueOf(count.group(1)) : null;
    }
}
