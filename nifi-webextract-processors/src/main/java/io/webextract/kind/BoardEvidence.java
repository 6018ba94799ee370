package io.webextract.kind;

import io.webextract.fields.Address;
import io.webextract.fields.LinkShape;
import io.webextract.fields.LinkShape.Word;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import io.webextract.repeat.LinkRow;
import io.webextract.repeat.RowTimes;
import io.webextract.repeat.TitleRows;
import java.util.List;

/**
 * Judges by rule whether a page is a board, since saved boards are too few to train on. A board is mostly rows of a
 * title and figures, and shows some sign of being a forum.
 */
final class BoardEvidence {
    /** Forums have millions of threads, but not of boards. */
    private static final int LONG_ID = 7;

    private static final int ROWS_SAMPLED = 12;
    /** A board's description and rules may be this long. */
    private static final int PREAMBLE = 1500;
    /** A row may preview its thread, but a longer one is a post. */
    private static final int PREVIEW = 350;

    private static final List<String> REPLIES = List.of("replies", "Replies", "回复", "回覆");

    private final Page page;
    private final LineTally tally;
    private int text;
    private int prose;
    private int withFigures;
    private int withCounts;
    private int withReplies;
    private int toThreads;
    private int withUsers;
    private int toOwnPage;

    private BoardEvidence(Page page, LineTally tally) {
        this.page = page;
        this.tally = tally;
    }

    /** A quick look: most of a board's text is in links and short lines, and it has a name, threads or members. */
    static boolean mayBeBoard(Page page, LineTally tally, KindFeatures features) {
        return 10 * tally.total(LineTally.PROSE) < 7 * tally.total(LineTally.TEXT)
                && (features.hintsAtForum() || Claims.isInForum(page));
    }

    static boolean isBoard(Page page, LineTally tally) {
        List<LinkRow> rows = TitleRows.of(page);
        return !rows.isEmpty() && new BoardEvidence(page, tally).judge(rows);
    }

    private boolean judge(List<LinkRow> rows) {
        for (LinkRow row : rows) {
            text += tally.between(LineTally.TEXT, row.firstLine(page), row.endLine(page));
            prose += tally.between(LineTally.PROSE, row.firstLine(page), row.endLine(page));
        }
        int proseBefore = tally.between(LineTally.PROSE, 0, rows.getFirst().firstLine(page));
        if (prose > PREVIEW * rows.size() || proseBefore > Math.min(PREAMBLE, text)) {
            return false;
        }
        List<LinkRow> sample = rows.subList(Math.max(0, rows.size() - ROWS_SAMPLED), rows.size());
        sample.forEach(this::read);
        int most = sample.size() / 2 + 1;
        if (withFigures < most || toOwnPage >= most || isAddressedLike(rows.getLast())) {
            return false;
        }
        boolean inForum = Claims.isInForum(page);
        boolean marked = (page.inheritedHints(rows.getLast().link()) & Hint.THREAD.bit()) != 0;
        if ((toThreads < most || !inForum)
                && sample.stream()
                        .limit(3)
                        .allMatch(row -> RowTimes.of(page, row, "").isEmpty())) {
            return false;
        }
        int signs = (toThreads >= most ? 2 : 0)
                + (inForum ? 2 : 0)
                + (withReplies >= most ? 2 : 0)
                + (marked ? 1 : 0)
                + (withUsers >= most ? 1 : 0)
                + (withCounts >= most ? 1 : 0)
                + (4 * prose < text ? 1 : 0);
        return signs >= (rows.size() < 3 ? 5 : 3)
                && 5 * text > tally.total(LineTally.TEXT) - tally.total(LineTally.LINKED);
    }

    private void read(LinkRow row) {
        int first = row.firstLine(page);
        int end = row.endLine(page);
        boolean hasFigures = false;
        boolean saysReplies = false;
        for (int line = first; line < end; line++) {
            hasFigures |= page.lines().digits(line) > 0 && tally.at(LineTally.PROSE, line) == 0;
            saysReplies |= page.lines().digits(line) > 0
                    && REPLIES.stream().anyMatch(page.lines().text(line)::contains);
        }
        boolean hasUser = false;
        boolean hasThread = false;
        for (int e = row.start(); e < row.end(); e++) {
            if (page.link(e) == e) {
                LinkShape shape = LinkShape.of(page.href(e));
                hasUser |= shape.has(Word.USER);
                hasThread |= e == row.link() && shape.has(Word.THREAD);
            }
        }
        withReplies += saysReplies ? 1 : 0;
        withFigures += hasFigures ? 1 : 0;
        withCounts += Math.min(1, tally.between(LineTally.COUNTS, first, end));
        withUsers += hasUser ? 1 : 0;
        toThreads += hasThread ? 1 : 0;
        // The links that name a thread's rows lead to its members, or to its own posts.
        String href = page.href(row.link());
        LinkShape shape = LinkShape.of(href);
        boolean toMember = shape.has(Word.USER) && !shape.has(Word.THREAD);
        toOwnPage += toMember
                        || page.lines().length(page.firstLine(row.link()))
                                < 2 * page.lines().digits(page.firstLine(row.link()))
                ? 1
                : 0;
    }

    /** A page whose address is of the kind that its rows lead to is one of them, with a list of similar ones. */
    private boolean isAddressedLike(LinkRow row) {
        Address own = Address.of(page);
        Address listed = Address.of(page, page.href(row.link()));
        if (own == null || listed == null) {
            return false;
        }
        if (own.namesAThread() || LinkShape.of(own.leaf()).idLength() >= LONG_ID) {
            return true;
        }
        LinkShape one = LinkShape.of(own.key());
        LinkShape other = LinkShape.of(listed.key());
        return own.parameters().isEmpty()
                && listed.parameters().isEmpty()
                && one.segments() == other.segments()
                && one.words() == other.words()
                && (one.slugWords() >= 4
                        || (one.idLength() >= 4 && one.idLength() >= other.idLength() - 1 && own.place() == 0));
    }
}
