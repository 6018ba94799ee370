package io.webextract.kind;

import static io.webextract.kind.LineTally.HEADLINES;
import static io.webextract.kind.LineTally.LINKED;
import static io.webextract.kind.LineTally.PROSE;
import static io.webextract.kind.LineTally.TEXT;

import io.webextract.fields.Phrases;
import io.webextract.fields.Stems;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.time.TimeScanner;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds pages whose content is withheld or yet to be written by a script. A notice alone proves nothing, since whole
 * articles carry "log in to comment": the page must also have next to nothing else to read.
 */
final class Walls {
    /** Past this much prose outside the page's furniture, there is something to extract whatever the notices say. */
    private static final int MOST_PROSE = 700;
    /** About one sentence. */
    private static final int LITTLE_PROSE = 100;

    private static final int LONGEST_NOTICE = 400;
    static final int MOST_BEHIND_A_WALL = MOST_PROSE + LONGEST_NOTICE;
    private static final int LONGEST_ERROR_HEADING = 24;
    private static final int MANY_HEADLINES = 8;
    private static final int MOST_LINES = 400;
    private static final long FURNITURE = Hint.mask(Hint.FOOTER, Hint.CONSENT, Hint.LEGAL, Hint.NAVIGATION);
    /** A notice here is about the comments, not the page. */
    private static final long ASIDES = Hint.mask(Hint.COMMENT, Hint.SIGNATURE, Hint.QUOTE);

    private static final Phrases NOTICE_TITLES =
            Phrases.of("login|log in|sign in|error|information|anmelden|connexion|вход|提示信息|提示訊息|提示|登录|用户登录|登入|ログイン");

    /** "Page not found" is about the page itself; "Statue has been removed" is news. */
    private static final Stems PAGE_WORDS =
            new Stems("page|404|seite|pagina|página|страниц|页|頁|ページ|페이지|文章|内容|內容|帖子|主题|主題");

    private final Page page;
    private final LineTally tally;
    private final @Nullable Wall titled;
    private @Nullable Wall notice;
    private int otherProse;
    private int otherText;
    private int datedLines;

    private Walls(Page page, LineTally tally) {
        this.page = page;
        this.tally = tally;
        titled = Wall.namedIn(lowerCase(Objects.requireNonNullElse(page.head().title(), "")));
    }

    static @Nullable Wall find(Page page, LineTally tally) {
        boolean hasContent = tally.total(PROSE) > 4 * MOST_PROSE || tally.total(LineTally.LINES) > MOST_LINES;
        return hasContent ? null : new Walls(page, tally).find();
    }

    private @Nullable Wall find() {
        Lines lines = page.lines();
        int prose = 0;
        for (int line = 0; line < lines.count(); line++) {
            prose += tally.at(PROSE, line) > 0 && !isFurniture(lines.block(line)) ? tally.at(PROSE, line) : 0;
        }
        if (prose > MOST_BEHIND_A_WALL) {
            return null;
        }
        if (isHeadedAsMissing()) {
            return Wall.DELETED;
        }
        if (titled == null && tally.total(HEADLINES) >= MANY_HEADLINES && !isTitledAsANotice()) {
            return prose <= MOST_PROSE && proseEndsInPaywall() ? Wall.PAYWALL : null;
        }
        for (int line = 0; line < lines.count(); line++) {
            if (tally.counts(line) && !isFurniture(lines.block(line))) {
                read(line);
            }
        }
        return otherProse > MOST_PROSE ? null : judge();
    }

    private @Nullable Wall judge() {
        if (notice == Wall.PAYWALL) {
            return notice;
        }
        if (isTitledAsANotice() && (notice != null || asksForPassword())) {
            return notice == null || notice == Wall.SCRIPT ? Wall.LOGIN : notice;
        }
        if (datedLines > 0) {
            return null;
        }
        if (titled == notice && (titled == Wall.CAPTCHA || titled == Wall.REGION)) {
            return titled;
        }
        if (otherProse >= LITTLE_PROSE || otherText >= 4 * LITTLE_PROSE || tally.total(HEADLINES) >= MANY_HEADLINES) {
            return null;
        }
        if (notice != null || titled != null) {
            return notice == null || (notice == Wall.SCRIPT && titled != null) ? titled : notice;
        }
        if (asksForPassword()) {
            return Wall.LOGIN;
        }
        boolean isEmpty = otherProse == 0 && otherText < LITTLE_PROSE / 2 && tally.total(HEADLINES) < 2;
        return isEmpty && (page.head().scriptCount() > 0 || hasNoscript()) ? Wall.SCRIPT : null;
    }

    /** A site's own error page keeps its menus and its list of the latest stories. */
    private boolean isHeadedAsMissing() {
        for (int line = 0; line < page.lines().count(); line++) {
            if (page.headingLevel(line) == 1
                    && !page.lines().isHidden(line)
                    && tally.at(TEXT, line) <= LONGEST_ERROR_HEADING
                    && PAGE_WORDS.occurIn(page.lines().text(line))
                    && Wall.DELETED.isNamedIn(lowerCase(page.lines().text(line)))) {
                return true;
            }
        }
        return false;
    }

    /** Among many links, only the lines at the end of a teaser are worth reading. */
    private boolean proseEndsInPaywall() {
        for (int line = 0; line < page.lines().count(); line++) {
            boolean isNearProse = tally.between(PROSE, Math.max(0, line - 2), line + 1) > 0;
            if (isNearProse
                    && tally.counts(line)
                    && !isFurniture(page.lines().block(line))
                    && Wall.PAYWALL.isNamedIn(lowerCase(page.lines().text(line)))) {
                return true;
            }
        }
        return false;
    }

    private void read(int line) {
        int weight = tally.at(TEXT, line);
        boolean mayBeNotice = weight <= LONGEST_NOTICE
                && (tally.at(LINKED, line) < weight || weight > LITTLE_PROSE / 5)
                && (page.inheritedHints(page.lines().block(line)) & ASIDES) == 0;
        Wall named = mayBeNotice ? Wall.namedIn(lowerCase(page.lines().text(line))) : null;
        // A whole sentence that says something does not exist is more likely news.
        if (named == null || (named == Wall.DELETED && weight > LITTLE_PROSE + LITTLE_PROSE / 2)) {
            otherProse += tally.at(PROSE, line);
            otherText += weight - tally.at(LINKED, line);
            datedLines += isDated(line) ? 1 : 0;
        } else if (notice == null || named.compareTo(notice) < 0) {
            notice = named;
        }
    }

    /** Stories and posts have dates, however short they are; a wall has none. */
    private boolean isDated(int line) {
        return page.lines().digits(line) > 0
                && page.lines().length(line) < LONGEST_NOTICE / 4
                && TimeScanner.first(page.lines().text(line)) != null;
    }

    private boolean isFurniture(int block) {
        if ((page.inheritedHints(block) & FURNITURE) != 0 && 2 * tally.total(TEXT) > 3 * furnitureText(block)) {
            return true;
        }
        for (int e = block; e > 0; e = page.parent(e)) {
            boolean explainsCaptcha = page.tag(e) == HtmlTag.DETAILS && titled == Wall.CAPTCHA;
            if (page.tag(e) == HtmlTag.FOOTER || page.tag(e) == HtmlTag.NAV || explainsCaptcha) {
                return true;
            }
        }
        return false;
    }

    /** A class such as {@code has-footer} on a wrapper of the whole page does not make it furniture. */
    private int furnitureText(int block) {
        int e = block;
        while ((page.hints(e) & FURNITURE) == 0) {
            e = page.parent(e);
        }
        return tally.within(TEXT, e);
    }

    /** Forums print the time of day and a help text on their notices, but title them plainly. */
    private boolean isTitledAsANotice() {
        String title = Objects.requireNonNullElse(page.head().title(), "");
        for (int start = 0, end; start < Math.min(title.length(), LONGEST_NOTICE); start = end + 1) {
            end = Claims.endOfTitlePart(title, start);
            if (NOTICE_TITLES.contains(Phrases.hash(title, start, end))) {
                return true;
            }
        }
        return false;
    }

    private boolean hasNoscript() {
        return IntStream.range(0, page.size()).anyMatch(e -> page.tag(e) == HtmlTag.NOSCRIPT);
    }

    private boolean asksForPassword() {
        for (int e = 0; e < page.size(); e++) {
            if (page.tag(e) == HtmlTag.INPUT
                    && !page.isHidden(e)
                    && page.attr(e, "type").equalsIgnoreCase("password")) {
                return true;
            }
        }
        return false;
    }

    private static String lowerCase(String text) {
        return text.length() > LONGEST_NOTICE
                ? ""
                : text.toLowerCase(Locale.ROOT).replace('’', '\'');
    }
}
