package io.webextract.visual.vbpa;

import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.visual.vips.Piece;
import io.webextract.visual.vips.Region;

/** Counts what a post has one of: a time, a user's name and a body. */
final class PostMarks {

    private static final long USER = Hint.mask(Hint.USER, Hint.AUTHOR);
    private static final long BODY = Hint.mask(Hint.BODY, Hint.CONTENT);

    final PieceTotals times;
    final PieceTotals users;
    final PieceTotals bodies;
    private final Page page;

    /** A name or a body counts once, at its first piece. */
    PostMarks(PageView view) {
        page = view.page();
        times = new PieceTotals(page);
        users = new PieceTotals(page);
        bodies = new PieceTotals(page);
        long previous = 0;
        for (Region text : view.tree().texts()) {
            Piece piece = text.text();
            long hints = nearHints(piece);
            times.add(piece, (hints & Hint.TIME.bit()) != 0 || view.printsTime(piece) ? 1 : 0);
            users.add(piece, (hints & USER) != 0 && (previous & USER) == 0 ? 1 : 0);
            bodies.add(piece, (hints & BODY) != 0 && (previous & BODY) == 0 ? 1 : 0);
            previous = hints;
        }
    }

    private long nearHints(Piece piece) {
        int block = page.block(piece.holder());
        long hints = page.hints(block) | page.hints(Math.max(0, page.parent(block)));
        for (int run = piece.firstRun(); run < piece.endRun(); run++) {
            int owner = page.runs().owner(run);
            hints |= page.hints(owner) | (owner == block ? 0 : page.hints(page.parent(owner)));
            hints |= page.tag(owner) == HtmlTag.TIME ? Hint.TIME.bit() : 0;
        }
        return hints;
    }
}
