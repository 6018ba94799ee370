package io.webextract.kind;

import io.webextract.fields.LinkShape;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import java.util.HashSet;
import java.util.Set;

/**
 * How plain the signs of posts are. To the models a bare short story is much like a thread of one post, and they then
 * decide on as little as its address, which is no ground for losing the story.
 */
enum PostEvidence {
    NONE(Double.POSITIVE_INFINITY),
    /** Dated blocks recur, as they also do in a list of headlines. */
    DATES(2.5),
    /** There is a member or a few, as in a story's comments. */
    MEMBER(0.8),
    /** The page calls itself a forum, or is full of members. */
    FORUM(0.24);

    private static final long POSTER = Hint.mask(Hint.AVATAR, Hint.USER, Hint.REPLY, Hint.THREAD);
    private static final int MANY_MEMBERS = 10;

    /** How much likelier than an article a thread must be, for a page with these signs to count as one. */
    final double odds;

    PostEvidence(double odds) {
        this.odds = odds;
    }

    static PostEvidence in(Page page, LineTally tally) {
        int members = countMembers(page);
        if (members >= MANY_MEMBERS || Claims.isInForum(page)) {
            return FORUM;
        }
        return members > 0 ? MEMBER : repeatsSignedBlock(page, tally) ? DATES : NONE;
    }

    /** A link to an author's page is a byline's as often as a post's, so it does not count. */
    private static int countMembers(Page page) {
        int members = 0;
        for (int e = page.body() + 1; e < page.size() && members < MANY_MEMBERS; e++) {
            String href = page.link(e) == e ? page.href(e) : "";
            if ((page.hints(e) & POSTER) != 0
                    || (!href.isEmpty()
                            && !href.contains("/aut")
                            && LinkShape.of(href).has(LinkShape.Word.USER))) {
                members++;
            }
        }
        return members;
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
