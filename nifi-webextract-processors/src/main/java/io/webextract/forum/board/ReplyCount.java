package io.webextract.forum.board;

import io.webextract.fields.Address;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.page.TextJoiner;
import io.webextract.repeat.LinkRow;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a row's exact count of replies. A rounded one, such as 1.2K, gives none. */
final class ReplyCount {
    private static final String WORDS = "(?:repl(?:y|ies)|comments?|answers?|antworten|réponses?|respuestas?|respostas?"
            + "|risposte|ответ(?:ов|а|ы)?|回复|回覆|回應|回帖|评论|評論|返信|댓글)";
    private static final String NUMBER = "(\\d{1,3}(?:[,.]\\d{3}){1,2}|\\d{1,7})";
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final Pattern WORD = Pattern.compile(WORDS + "|^discuss$", FLAGS);
    private static final Pattern BEFORE_WORD = Pattern.compile("(?<![\\d.,:/-])" + NUMBER + "\\s?[个条]?" + WORDS, FLAGS);
    private static final Pattern AFTER_WORD = Pattern.compile(
            WORDS + "\\s?[:：(]?\\s?" + NUMBER + "(?![\\d.,:-]*[\\dkKmM万]|\\s?(?:分|小时|天|min|hour|day))", FLAGS);
    /** A figure on its own: exact, rounded, or one of a pair such as 12/340. */
    private static final Pattern FIGURE =
            Pattern.compile("[(\\[/]?\\s?(?:" + NUMBER + "|[\\d.,]+\\s?[kKmMw万])\\s?(?:/\\s?(\\d{1,9}))?[)\\]]?");

    private static final long REPLIES = Hint.mask(Hint.REPLY, Hint.COMMENT);
    private static final long OTHER_FIGURES = Hint.mask(Hint.PAGER, Hint.TIME, Hint.AVATAR);
    private static final int LONGEST_LINE = 120;
    private static final int MOST_PARTS = 60;
    private static final int ROUNDED = Integer.MAX_VALUE;

    private ReplyCount() {}

    static boolean leadsToReplies(String label) {
        return label.length() < LONGEST_LINE && WORD.matcher(label).find();
    }

    static @Nullable Integer of(Page page, LinkRow row, String title) {
        int end = Math.min(row.endLine(page), row.firstLine(page) + MOST_PARTS);
        for (int line = row.firstLine(page); line < end; line++) {
            if (page.lines().digits(line) > 0 && page.lines().length(line) < LONGEST_LINE) {
                String text = page.lines().text(line).replace(title, "|");
                if (text.chars().noneMatch(Character::isLetter)
                        || !WORD.matcher(text).find()) {
                    continue;
                }
                Matcher after = AFTER_WORD.matcher(text);
                Matcher before = BEFORE_WORD.matcher(text);
                boolean hasAfter = after.find();
                // In "浏览 90 回复 4" the word labels what follows; in "4 replies 90 views", what precedes.
                boolean wordsLead = hasAfter
                        && (Character.isDigit(text.charAt(text.length() - 1))
                                || after.group().indexOf(':') > 0);
                if (before.find() && !wordsLead) {
                    return parse(before.group(1));
                }
                if (hasAfter) {
                    return parse(after.group(1));
                }
            }
        }
        int count = fromBareFigures(page, row);
        return count == ROUNDED ? null : count;
    }

    /** The figure that a class marks, else the smaller of the first two, since views outnumber replies. */
    private static int fromBareFigures(Page page, LinkRow row) {
        Runs runs = page.runs();
        List<Integer> figures = new ArrayList<>();
        int first = page.firstRun(row.start());
        for (int run = first; run < Math.min(runs.count(), first + MOST_PARTS); run++) {
            int owner = runs.owner(run);
            if (runs.length(run) > 20
                    || !row.contains(owner)
                    || page.hider(owner) != page.hider(row.link())
                    || !mayBeCount(page, row, run)) {
                continue;
            }
            Matcher figure = FIGURE.matcher(TextJoiner.clean(runs.raw(run)));
            if (figure.matches()) {
                int value = figure.group(1) == null ? ROUNDED : parse(figure.group(1));
                if (isPageNumber(page, page.link(owner), value)) {
                    continue;
                }
                if ((hintsWithin(page, row, owner) & REPLIES) != 0) {
                    return value;
                }
                figures.add(value);
                if (figure.group(2) != null) {
                    figures.add(parse(figure.group(2)));
                }
            }
        }
        return figures.stream().limit(2).min(Integer::compare).orElse(ROUNDED);
    }

    private static boolean isPageNumber(Page page, int link, int value) {
        Address address = link == Page.NONE || value < 2 ? null : Address.of(page, page.href(link));
        return address != null && address.place() == value;
    }

    /** Numbers on the title's line are the thread's pages. */
    private static boolean mayBeCount(Page page, LinkRow row, int run) {
        int owner = page.runs().owner(run);
        boolean isPageLink = page.link(owner) != Page.NONE && page.runs().line(run) == page.firstLine(row.link());
        return !isPageLink && (hintsWithin(page, row, owner) & OTHER_FIGURES) == 0;
    }

    /** The hints between an element and the part of the row that also holds the title. */
    private static long hintsWithin(Page page, LinkRow row, int element) {
        long hints = 0;
        for (int e = element; row.contains(e) && !page.contains(e, row.link()); e = page.parent(e)) {
            hints |= page.hints(e);
        }
        return hints;
    }

    private static int parse(String number) {
        String digits = number.replace(",", "").replace(".", "");
        return Integer.parseInt(digits);
    }
}
