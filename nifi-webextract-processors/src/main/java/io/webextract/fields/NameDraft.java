package io.webextract.fields;

import io.webextract.fields.Names.Credit;
import io.webextract.fields.Names.Name;
import io.webextract.page.TextJoiner;

/** The name that a {@link BylineReader} is in the middle of. */
final class NameDraft {
    private static final int NONE = -1;

    private final String text;
    int start = NONE;
    int end;
    int words;
    boolean team;
    boolean given;
    boolean topic;

    /** Where the name starts after "Dr." and the like. */
    private int bareStart;

    NameDraft(String text) {
        this.text = text;
    }

    boolean isOpen() {
        return start != NONE;
    }

    /** Whether the words so far can be all of a person's name. */
    boolean isWhole() {
        return words >= 2 || given;
    }

    void extend(int from, int to) {
        start = isOpen() ? start : from;
        bareStart = words == 0 ? from : bareStart;
        end = to;
        words++;
    }

    /** An honorific shows that a person follows. It stays only before a lone surname. */
    void addHonorific(int from, int to) {
        extend(from, to);
        words--;
        given = true;
    }

    void forget() {
        start = NONE;
        words = 0;
        team = false;
        given = false;
        topic = false;
    }

    Name toName(Credit credit, int rank) {
        return new Name(spelling(), start, credit, rank, words, team, given, topic && !given && !team);
    }

    /** Without a sentence's full stop, but with that of "Jr." or an initial. */
    private String spelling() {
        int last = end;
        boolean abbreviation = last - start > 3 && (text.charAt(last - 3) == ' ' || text.startsWith("Jr.", last - 3));
        while (!abbreviation && last > start + 1 && ".-*。".indexOf(text.charAt(last - 1)) >= 0) {
            last--;
        }
        return TextJoiner.clean(text.substring(words > 1 && !team && bareStart < last ? bareStart : start, last));
    }
}
