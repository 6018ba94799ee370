package io.webextract.fields;

import io.webextract.fields.Names.Credit;
import io.webextract.fields.Names.Name;
import java.util.ArrayList;
import java.util.List;

/** The list of names that a {@link BylineReader} is in the middle of. It decides which drafts become names. */
final class NameList {
    private static final int MOST_WORDS = 6;

    final List<Name> names = new ArrayList<>(2);
    Credit credit = Credit.NONE;
    /** How many names the list has so far. */
    int rank;
    /** Whether a job title has been read since the last comma or "and". */
    boolean titled;
    /** Whether a title has followed a name. Then come an employer or a beat. */
    boolean pastTitle;
    /** Whether "in" has been read. Then come a place or a section. */
    boolean filed;

    private final NameDraft name;
    private boolean continued;
    private boolean joinedByAnd;

    NameList(NameDraft name) {
        this.name = name;
    }

    /** Whether a label has been read, and no name yet. */
    boolean awaits(Credit wanted) {
        return credit == wanted && rank == 0 && !name.isOpen();
    }

    boolean isAfterAnd() {
        return joinedByAnd;
    }

    /** A comma, or with {@code and} the word that joins a list's last name to it. */
    void join(boolean and) {
        endName();
        continued = rank > 0;
        joinedByAnd |= and;
        filed &= !(and && credit == Credit.AUTHOR && rank > 0);
        titled = false;
    }

    void endName() {
        if (name.isOpen()) {
            boolean follows = rank > 0 && continued;
            if (isPlausible(follows)) {
                credit = rank > 0 && !continued ? Credit.NONE : credit;
                rank = follows ? rank : 0;
                names.add(name.toName(credit, rank++));
            }
            continued = false;
            joinedByAnd = false;
        }
        name.forget();
    }

    void end() {
        endName();
        credit = Credit.NONE;
        rank = 0;
        continued = false;
        joinedByAnd = false;
        titled = false;
        pastTitle = false;
        filed = false;
    }

    private boolean isPlausible(boolean follows) {
        if (name.words == 0 || name.words > MOST_WORDS || name.end - name.start < 2) {
            return false;
        }
        if (name.given && name.words > 1) {
            return !filed || !name.topic;
        }
        // After a comma, one word is a place or a degree, and an outlet is the writer's employer.
        boolean aside = follows
                && !name.team
                && (name.topic
                        || (name.words == 1
                                && !(joinedByAnd
                                        && (name.given || names.getLast().words() == 1))));
        boolean ofTitle = pastTitle || (titled && name.words < 2 && !name.team);
        return !filed && !aside && (name.given || !ofTitle);
    }
}
