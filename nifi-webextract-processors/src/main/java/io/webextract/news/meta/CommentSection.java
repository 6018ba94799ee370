package io.webextract.news.meta;

import io.webextract.fields.Letters;
import io.webextract.fields.Stems;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.Set;

/** Knows readers' comments by their heading, such as "2 comments", where the markup does not name them. */
final class CommentSection {
    private static final int LONGEST_HEADING = 32;
    private static final int SHORTEST_PARAGRAPH = 80;
    private static final int LOWEST_LEVEL = 6;

    /** Whole headings as {@link Letters}, less their count. A singular with no count often labels an opinion piece. */
    private static final Set<String> HEADINGS = words("""
            comments readercomments readerscomments usercomments allcomments responses replies leaveacomment leaveareply
            kommentare leserkommentare commentaires comentarios comentários commenti reacties kommentarer komentarze
            komentarzy komentáře komentar yorumlar комментарии комментария комментариев коментарі bìnhluận التعليقات
            تعليقات 评论 評論 条评论 條評論 則評論 共条评论 网友评论 網友評論 读者评论 全部评论 最新评论 热门评论 评论列表 评论区 发表评论
            留言 条留言 則留言 网友留言 精选留言 コメント 件のコメント コメント件 コメント一覧 댓글 댓글개""");

    private static final Set<String> COUNTED =
            words("comment response reply kommentar commentaire comentario comentário commento reactie komentarz yorum"
                    + " комментарий");

    private static final Stems SAYS = new Stems(" says:| said:| wrote:| sagt:| dit :| dice:| disse:| schreef:");

    private CommentSection() {}

    /** The heading may lie inside the body, since a body can run on into comments that have no markup. */
    static boolean holds(Outline story, Place place) {
        Lines lines = story.page().lines();
        boolean afterProse = false;
        for (int line = Math.max(story.first(), story.anchor()); line < place.line(); line++) {

            if (afterProse && isHeading(story.page(), line) && reaches(story, line, place.line())) {
                return true;
            }
            afterProse |= line >= story.last() || (!story.isHeadline(line) && lines.weight(line) >= SHORTEST_PARAGRAPH);
        }
        return afterProse && (isSaying(story.page(), place.line()) || isSaying(story.page(), place.line() - 1));
    }

    /** Blogs open each comment with "Tom Reed says:". */
    private static boolean isSaying(Page page, int line) {
        Lines lines = page.lines();
        return lines.lastChar(line) == ':' && lines.length(line) <= LONGEST_HEADING && SAYS.endText(lines.text(line));
    }

    private static boolean isHeading(Page page, int line) {
        Lines lines = page.lines();
        if (lines.length(line) > LONGEST_HEADING || lines.linkLength(line) == lines.length(line)) {
            return false;
        }
        HtmlTag tag = page.tag(lines.owner(line));
        boolean marked = tag == HtmlTag.B || tag == HtmlTag.STRONG || page.has(lines.block(line), Hint.TITLE);
        if (!marked && page.headingLevel(line) == 0) {
            return false;
        }
        var word = new StringBuilder(Letters.of(lines.text(line)));
        for (int at = word.length() - 1; at >= 0; at--) {
            if (Character.isDigit(word.charAt(at))) {
                word.deleteCharAt(at);
            }
        }
        return HEADINGS.contains(word.toString()) || (lines.digits(line) > 0 && COUNTED.contains(word.toString()));
    }

    /** A section ends with its own element. One that shares the story's ends at the next heading of its rank. */
    private static boolean reaches(Outline story, int heading, int line) {
        Page page = story.page();
        int section =
                page.commonAncestor(page.lines().owner(heading), page.lines().owner(heading + 1));
        if (line >= page.endLine(section)) {
            return false;
        }
        if (page.firstLine(section) > story.first()) {
            return true;
        }
        int rank = page.headingLevel(heading) == 0 ? LOWEST_LEVEL : page.headingLevel(heading);
        for (int next = heading + 1; next <= line; next++) {
            if ((page.headingLevel(next) > 0 && page.headingLevel(next) <= rank) || isHeading(page, next)) {
                return false;
            }
        }
        return true;
    }

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+"));
    }
}
