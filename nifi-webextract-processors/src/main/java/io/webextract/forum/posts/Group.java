package io.webextract.forum.posts;

import io.webextract.forum.survey.KeyTable;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;

/**
 * Elements that play one part, and may be the bodies of posts.
 *
 * @param members in document order
 * @param routes a bit for each {@link Route} that led to this very group
 * @param promise a cheap first rating, which decides whether the judge sees the group at all
 */
@SuppressWarnings("ArrayRecordComponent") // A group can hold many thousands, and groups are never compared.
public record Group(int[] members, int routes, float promise) {
    /** The ways of telling that elements play the same part. */
    enum Route {
        FIRST_CLASS,
        ALL_CLASSES,
        BESIDE_TIME,
        TIMED_SIBLINGS,
        PLACE,
        MOST_TEXT,
        ALONE;

        int bit() {
            return 1 << ordinal();
        }

        boolean readsClasses() {
            return this == FIRST_CLASS || this == ALL_CLASSES;
        }
    }

    static Group of(Survey survey, int[] members, int routes) {
        float promise = 0;
        for (int e : members) {
            promise += survey.promise(e);
        }
        return new Group(members, routes, promise);
    }

    /** The same for elements that hold the same text, whichever of its wrappers they are. */
    static long content(Page page, int[] members) {
        long content = 0;
        for (int e : members) {
            content = KeyTable.mix(KeyTable.mix(content, page.firstRun(e)), page.endRun(e));
        }
        return content;
    }

    public int size() {
        return members.length;
    }

    boolean cameBy(Route route) {
        return (routes & route.bit()) != 0;
    }
}
