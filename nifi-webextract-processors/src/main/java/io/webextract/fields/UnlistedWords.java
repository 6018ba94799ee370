package io.webextract.fields;

import io.webextract.fields.Names.Credit;
import io.webextract.page.Chars;

/** Decides, for a word of a byline that is no label or title, whether it starts a name, extends one or ends it. */
final class UnlistedWords {
    private static final int LONGEST_GIVEN_NAME = 10;
    private static final Stems PIECES = new Stems("artikel|beitrag|bericht|kommentar|mitteilung");

    private final String text;
    private final NameDraft name;
    private final NameList list;

    UnlistedWords(String text, NameDraft name, NameList list) {
        this.text = text;
        this.name = name;
        this.list = list;
    }

    void read(int from, int to, boolean capital) {
        char first = text.charAt(from);

        if (!Character.isLetter(first) || text.indexOf('=', from, to) >= 0) {
            boolean footnote = to - from <= 2
                    && !name.isOpen()
                    && list.rank > 0
                    && from > 0
                    && text.charAt(from - 1) == Names.EDGE;
            if (!footnote) {
                list.end();
            }
        } else if (Chars.isWide(first) || KoreanCredits.isHangul(text, from)) {
            unspacedWord(from, to);
        } else if (name.isOpen()
                && !Character.isLowerCase(text.charAt(name.start))
                && Letters.isLowerCase(text, from, to)) {
            lowerCaseWord(from, to);
        } else {
            spacedWord(from, to, capital);
        }
    }

    /** It ends a whole name. After a credit and one unknown word it makes a sentence: "By Christmas it is over". */
    private void lowerCaseWord(int from, int to) {
        if (name.isWhole()) {
            list.end();
        } else if (list.credit == Credit.AUTHOR && !name.team) {
            name.forget();
            list.end();
        } else {
            name.extend(from, to);
        }
    }

    /** In Chinese, Japanese and Korean each word is a name of its own, or a label. */
    private void unspacedWord(int from, int to) {
        if (text.startsWith("：", to) || text.startsWith(":", to)) {
            list.end();
            list.credit = Credit.OTHER;
            return;
        }
        list.join(true);
        name.extend(from, to);
        name.given = CjkNames.isPersonal(text.substring(from, to));
        list.join(true);
        list.credit = list.credit == Credit.OTHER && !text.startsWith("、", to) ? Credit.NONE : list.credit;
    }

    private void spacedWord(int from, int to, boolean capital) {

        if (name.words > 1
                && name.given
                && Letters.isUpperCase(text, name.start, name.end)
                && !Letters.isUpperCase(text, from, to)) {
            // In "ANN HALE Dale Gazette" only the type sets the name apart.
            list.end();
        }
        boolean given = capital && !name.given && NameWords.isGiven(text, from, to);
        if (given && name.isOpen() && !name.team && Letters.isFollowedByCapital(text, to)) {
            dropWordsBeforeName(from);
        }
        name.given |= given && name.words == 0;
        name.topic |= !given && NameWords.isTopic(text, from, to);
        name.extend(from, to);
        if (name.words > 1 && to - from > "Prof.".length() && text.charAt(to - 1) == '.') {
            list.end();
        }
    }

    /** An unlisted title, as in "Stadtarchivar Ann Hale", or a phrase, as in "Kritik von Ann Hale". */
    private void dropWordsBeforeName(int from) {
        if (text.startsWith(" von ", name.end)) {
            boolean piece = PIECES.endText(text.substring(name.start, name.end));
            name.forget();
            list.credit = piece ? Credit.AUTHOR : Credit.OTHER;
        } else if (from - name.start > LONGEST_GIVEN_NAME + 1 || Character.isLowerCase(text.charAt(name.start))) {
            name.forget();
        }
    }
}
