package io.webextract.forum.survey;

import io.webextract.fields.Stems;
import io.webextract.page.Page;
import io.webextract.page.TextJoiner;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A short run of text that may name a post's author.
 *
 * @param element the link around it, or else the element that holds it
 */
public record Name(int element, int run) {
    private static final List<String> BEFORE = List.of(
            ("posted by |written by |started by |submitted by |answered by |asked by |by |posted by:|started by:|by:"
                            + "|von |par |por |author:|autor:|from:|作者：|作者:|作者 |楼主：|楼主:|автор:")
                    .split("\\|"));
    /** Words of the theme that stand where a name does. */
    private static final String NO_NAMES =
            "asked|answered|posted|submitted|commented|replied|published|updated|last updated"
                    + "|original poster|comments|replies|answers|message|beitrag|date|评论|网友评论|关注|关注者|时间|時間";

    private static final Set<String> LABELS = Stream.concat(
                    BEFORE.stream().map(Name::trim), Stream.of(NO_NAMES.split("\\|")))
            .collect(Collectors.toUnmodifiableSet());
    private static final List<String> AFTER =
            List.of(" says", " said", " wrote", " schrieb", " replied", " on", " at", " am", " le", "发表于", "發表於", "说");
    private static final List<String> BEFORE_TIME =
            List.of("on", "at", "am", "le", "el", "posted", "posted on", "在", "于");
    private static final Stems ADVERTS = new Stems("advertisement|sponsored|anzeige|werbung|publicité|реклама|广告|廣告");
    private static final String SEPARATORS = " :：|·•»–—,，";

    /** The name without the words and the time that share its run. A link's text is the name as it stands. */
    public String text(Page page) {
        String text = TextJoiner.clean(page.runs().raw(run));
        if (page.link(element) != Page.NONE) {
            return text.startsWith("@") ? text.substring(1) : text;
        }
        PrintedTime time = TimeScanner.first(text);
        if (time != null) {
            String before = bare(text.substring(0, time.start()));
            return before.isEmpty() || BEFORE_TIME.contains(before.toLowerCase(Locale.ROOT))
                    ? bare(text.substring(time.end()))
                    : before;
        }
        return bare(text);
    }

    /** The same for the same name. Digits tell "user12" from "user34", but not "Posts: 12" from "Posts: 34". */
    public long key(Survey survey) {
        String text = survey.tally().digits(run) == 0
                ? ""
                : survey.page().runs().raw(run).strip();
        boolean isNumbered = !text.isEmpty() && text.indexOf(' ') < 0 && text.indexOf(':') < 0 && text.indexOf('：') < 0;
        return isNumbered ? text.hashCode() : survey.tally().hash(run);
    }

    /** Whether the run holds a name, and a word such as "by" or "wrote", or a dash, that says so. */
    public boolean isCredited(Page page) {
        String raw = trim(page.runs().raw(run).strip()).toLowerCase(Locale.ROOT);
        boolean isMarked = page.runs().raw(run).stripLeading().startsWith("—")
                || raw.endsWith(" wrote")
                || raw.endsWith(" schrieb");
        for (String label : BEFORE) {
            isMarked |= raw.startsWith(label);
        }
        return isMarked && text(page).length() > 1 && !isLabel(text(page));
    }

    /** The length of the word for "advert" that opens the run, or 0. */
    public static int advertWord(Page page, int run) {
        String text = page.runs().raw(run).stripLeading();
        int length = ADVERTS.lengthAt(text, 0);
        return length < text.length() && Character.isLetter(text.charAt(length)) ? 0 : length;
    }

    /** Whether the run is just a word that introduces a name. */
    public static boolean isLabel(Page page, int run) {
        return isLabel(trim(page.runs().raw(run).strip()));
    }

    public static boolean isLabel(String text) {
        return LABELS.contains(text.toLowerCase(Locale.ROOT));
    }

    /** Without a word such as "by" before it. */
    public static String withoutLabel(String labelled) {
        for (String label : BEFORE) {
            if (labelled.regionMatches(true, 0, label, 0, label.length())) {
                return labelled.substring(label.length()).strip();
            }
        }
        return isLabel(trim(labelled)) ? "" : labelled;
    }

    private static String bare(String labelled) {
        String text = trim(withoutLabel(trim(labelled.strip())));
        for (String label : AFTER) {
            if (text.endsWith(label)) {
                text = trim(text.substring(0, text.length() - label.length()));
            }
        }
        // A nickname in brackets follows the account's name.
        int bracket = text.indexOf(" (");
        return bracket > 0 && text.endsWith(")") ? text.substring(0, bracket) : text;
    }

    private static String trim(String text) {
        int from = text.startsWith("- ") ? 2 : 0;
        int to = text.length() - (text.endsWith(" -") ? 2 : text.endsWith("(") || text.endsWith("（") ? 1 : 0);
        while (from < to && SEPARATORS.indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && SEPARATORS.indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        return from < to ? text.substring(from, to) : "";
    }
}
