package io.webextract.news.meta;

import io.webextract.fields.Headline;
import io.webextract.fields.HeadlineCandidates;
import io.webextract.fields.Phrases;
import io.webextract.fields.Stems;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;

/** Many small sites give every story its section's name as title tag and h1, and set the headline in a lesser heading. */
final class SectionHeading {
    private static final int MOST_WORDS = 4;
    private static final int MOST_CHARACTERS = 6;
    private static final int LINES_TO_HEADLINE = 8;
    private static final Stems CHINESE_SECTIONS = new Stems("新闻|新聞|动态|動態|公告|通知|资讯|資訊|要闻|消息|中心|专栏|频道|详情|お知らせ|ニュース");

    private static final Phrases SECTIONS = Phrases.of(
            "news|newsroom|blog|announcements|releases|articles|aktuelles|aktuell|neuigkeiten|nachrichten|meldungen"
                    + "|pressemitteilungen|actualités|noticias|notícias|notizie|nieuws|nyheter|aktualności|aktuality|новости|новини|haberler|berita|공지사항|보도자료");

    private SectionHeading() {}

    /** The dated heading under a found headline that only names a section; otherwise the one found. */
    static Headline orHeadlineBelow(Outline story, Headline found) {
        Page page = story.page();
        Lines lines = page.lines();
        int top = found.lastLine();
        if (top == Page.NONE || lines.words(top) > (lines.wide(top) > 0 ? MOST_CHARACTERS : MOST_WORDS)) {
            return found;
        }
        int end = Math.min(lines.count() - 1, Math.min(top + LINES_TO_HEADLINE, story.first() + 2));
        for (int line = top + 1; line <= end && !HeadlineCandidates.isDateLine(lines, line); line++) {
            if (isDatedHeading(page, line) && lines.length(line) > lines.length(top)) {
                return namesSection(page, found) ? new Headline(lines.text(line), line, line) : found;
            }
        }
        return found;
    }

    private static boolean isDatedHeading(Page page, int line) {
        Lines lines = page.lines();
        int block = lines.block(line);
        return (page.tag(block).headingLevel() > 0 || page.has(block, Hint.TITLE))
                && !page.has(block, Hint.LEAD)
                && !Chars.isStop(lines.lastChar(line))
                && (HeadlineCandidates.isDateLine(lines, line + 1) || HeadlineCandidates.isDateLine(lines, line + 2));
    }

    /** By its words, or by an entry of the menu above it. A breadcrumb also ends in real headlines. */
    private static boolean namesSection(Page page, Headline found) {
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
        String text = found.text();
        return CHINESE_SECTIONS.close(text)
                || SECTIONS.contains(text.substring(0, (text + ' ').indexOf(' ')))
                || SECTIONS.contains(text.substring(text.lastIndexOf(' ') + 1));
    }
}
