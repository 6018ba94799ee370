package io.webextract.kind;

import io.webextract.fields.LinkShape;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import java.util.HashSet;
import java.util.Set;

/**
 * Looks for plain signs of posts. To the models a bare short story is much like a thread of one post, and they then
 * decide on as little as its address, which is no ground for losing the story.
 */
final class PostEvidence {
    private static final long POSTER = Hint.mask(Hint.AVATAR, Hint.USER, Hint.REPLY, Hint.THREAD);

    private PostEvidence() {}

    static boolean isIn(Page page, LineTally tally) {
        return Claims.isTitledForum(page) || showsMember(page) || repeatsSignedBlock(page, tally);
    }

    /** A link to an author's page is a byline's as often as a post's, so it does not count. */
    private static boolean showsMember(Page page) {
        for (int e = page.body() + 1; e < page.size(); e++) {
            String href = page.link(e) == e ? page.href(e) : "";
            if ((page.hints(e) & POSTER) != 0
                    || (!href.isEmpty()
                            && !href.contains("/aut")
                            && LinkShape.of(href).has(LinkShape.Word.USER))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a date comes back in the same kind of place, in a block of its own. */
    private static boolean repeatsSignedBlock(Page page, LineTally tally) {
        Set<Integer> places = new HashSet<>();
        Set<Integer> blocks = new HashSet<>();
        for (int line = 0; line < page.lines().count(); line++) {
            int block = page.lines().block(line);
            if (tally.at(LineTally.STAMPS, line) > 0
                    && blocks.add(page.parent(block))
                    && !places.add(Recurrences.placeOf(page, block))) {
                return true;
            }
        }
        return false;
    }
}
