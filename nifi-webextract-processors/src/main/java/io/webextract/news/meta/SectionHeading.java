package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.HeadlineCandidates;
import io.webextract.fields.Phrases;
import io.webextract.fields.Stems;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Many small sites give every story its section's name as title tag and h1, and set the headline below that. */
final class SectionHeading {
    private static final int MOST_WORDS = 4;
    private static final int MOST_CHARACTERS = 6;
    private static final int LINES_TO_HEADLINE = 8;
    private static final Stems UNSPACED_SECTIONS =
            new Stems("新闻|新聞|动态|動態|通知公告|公示公告|最新公告|最新消息|资讯|資訊|要闻|中心|专栏|频道|详情|お知らせ|ニュース");
    private static final Phrases SECTIONS = Phrases.of(
            "news|newsroom|blog|announcements|releases|articles|aktuelles|aktuell|neuigkeiten|nachrichten|meldungen"
                    + "|pressemitteilungen|actualités|noticias|notícias|notizie|nieuws|nyheter|aktualności|aktuality"
                    + "|новости|новини|haberler|berita|공지사항|보도자료");

    private SectionHeading() {}

    /** The heading under a found headline that only names a section; otherwise the one found. */
    static Headline orHeadlineBelow(Outline story, Headline found) {
        Page page = story.page();
        Lines lines = page.lines();
        int top = found.lastLine();
        if (top == Page.NONE
                || lines.words(top) > (lines.wide(top) > 0 ? MOST_CHARACTERS : MOST_WORDS)
                || found.text().equals(story.data().headline())) {
            return found;
        }
        int end = Math.min(lines.count() - 1, Math.min(top + LINES_TO_HEADLINE, story.first() + 2));
        for (int line = top + 1; line <= end; line++) {
            if (mayBeHeadline(page, line) && lines.length(line) > lines.length(top)) {
                boolean dated = isAboveDate(lines, line) && !HeadlineCandidates.isDateLine(lines, line - 1);
                boolean section =
                        hasSectionWord(found.text()) || (dated && isHeading(page, line) && isInMenu(page, found));
                return section ? new Headline(lines.text(line), line, line) : found;
            }
        }
        return found;
    }

    private static boolean mayBeHeadline(Page page, int line) {
        Lines lines = page.lines();
        boolean unmarked = lines.wide(line) > 0 && lines.linkLength(line) == 0 && isAboveDate(lines, line);
        return (isHeading(page, line) || (unmarked && !HeadlineCandidates.isDateLine(lines, line)))
                && !page.has(lines.block(line), Hint.LEAD)
                && !Chars.isStop(lines.lastChar(line));
    }

    private static boolean isHeading(Page page, int line) {
        int block = page.lines().block(line);
        return page.tag(block).headingLevel() > 0 || page.has(block, Hint.TITLE);
    }

    private static boolean isAboveDate(Lines lines, int line) {
        return HeadlineCandidates.isDateLine(lines, line + 1) || HeadlineCandidates.isDateLine(lines, line + 2);
    }

    private static boolean hasSectionWord(String text) {
        return UNSPACED_SECTIONS.endText(text)
                || SECTIONS.contains(text.substring(0, (text + ' ').indexOf(' ')))
                || SECTIONS.contains(text.substring(text.lastIndexOf(' ') + 1));
    }

    /** A breadcrumb does not count, since it also ends in real headlines. */
    private static boolean isInMenu(Page page, Headline found) {
        Lines lines = page.lines();
        for (int run = 0; run < lines.firstRun(found.firstLine()); run++) {
            int owner = page.runs().owner(run);
            if (page.link(owner) != Page.NONE
                    && (page.inheritedHints(owner) & Hint.BREADCRUMB.bit()) == 0
                    && page.runs().length(run) == lines.length(found.firstLine())
                    && page.runs().raw(run).strip().equalsIgnoreCase(found.text())) {
                return true;
            }
        }
        return false;
    }
}
