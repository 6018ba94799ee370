package io.webextract.forum.board;

import io.webextract.fields.LinkShape;
import io.webextract.fields.LinkShape.Word;
import io.webextract.fields.Stems;
import io.webextract.page.Page;
import io.webextract.repeat.LinkRow;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a forum's front page, whose rows are boards, from a board, whose rows are threads. */
final class FrontPage {
    private static final Stems THREADS =
            new Stems("topics|threads|discussions|themen|sujets|temas|tópicos|темы|тем:|主题|主題|话题|話題");
    private static final Stems POSTS = new Stems("posts|messages|beiträge|mensajes|mensagens|сообщени|帖数|帖數|帖子|文章");
    private static final Stems REPLIES =
            new Stems("repl|views|answer|antwort|zugriffe|réponse|respuesta|resposta|ответ|просмотр|回复|回覆|查看|浏览|点击");
    private static final int LONGEST_LABEL = 32;
    private static final int HEADING_RUNS = 8;
    private static final int MOST_RUNS = 400;

    private FrontPage() {}

    static boolean isOne(Page page, List<LinkRow> rows) {
        String labels = rows.isEmpty() ? "" : labels(page, rows);
        // A board's row counts its threads and posts, and a thread's its replies and views.
        if (rows.isEmpty()
                || REPLIES.occurIn(labels)
                || LinkShape.of(firstLink(page, rows.getLast())).has(Word.THREAD)) {
            return false;
        }
        return (THREADS.occurIn(labels) && POSTS.occurIn(labels)) || leadsToBoards(page, rows);
    }

    /** The short texts in the rows and in the heading above them. */
    private static String labels(Page page, List<LinkRow> rows) {
        int from = Math.max(0, page.firstRun(rows.getFirst().start()) - HEADING_RUNS);
        int to = Math.min(page.endRun(rows.getLast().start()), from + MOST_RUNS);
        var labels = new StringBuilder();
        for (int run = from; run < to; run++) {
            if (page.runs().length(run) <= LONGEST_LABEL
                    && page.link(page.runs().owner(run)) == Page.NONE) {
                labels.append(page.runs().raw(run)).append(' ');
            }
        }
        return labels.toString();
    }

    /** Each row opens with a link to a board of its own. A list of the latest threads names some boards twice. */
    private static boolean leadsToBoards(Page page, List<LinkRow> rows) {
        Set<String> boards = new HashSet<>();
        boolean showsThreads = false;
        for (LinkRow row : rows) {
            String href = firstLink(page, row);
            LinkShape shape = LinkShape.of(href);
            if (!shape.has(Word.THREAD) && (shape.has(Word.BOARD) || shape.has(Word.FORUM))) {
                boards.add(href);
                showsThreads |= shape.has(Word.BOARD) || linksToThread(page, row);
            }
        }
        return showsThreads && boards.size() >= 0.9 * rows.size();
    }

    private static boolean linksToThread(Page page, LinkRow row) {
        for (int e = row.start(); e < row.end(); e++) {
            if (page.link(e) == e && LinkShape.of(page.href(e)).has(Word.THREAD)) {
                return true;
            }
        }
        return false;
    }

    /** The address of the row's first link with words on it. */
    private static String firstLink(Page page, LinkRow row) {
        int e = row.start();
        while (e < row.link() && (page.link(e) != e || page.textLength(e) == 0)) {
            e++;
        }
        return page.href(e);
    }
}
