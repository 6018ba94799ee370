package io.webextract.fields;

import io.webextract.page.Chars;
import java.util.ArrayList;
import java.util.List;

/** Reads bare names out of a byline, leaving labels, job titles, times and addresses behind. */
public final class Names {
    /** Marks the edge of an element in a text given to {@link #find}. It ends a name but not a list of names. */
    public static final char EDGE = '\n';

    private static final int LONGEST_ORGANISATION = 80;
    private static final Phrases OPENINGS = Phrases.of("von|written|par|por|door|av|af|reporting|story");

    /** Titles also hold words of sections, such as "Business", but end in a doer's. */
    private static final Stems DOERS = new Stems("er|or|ist|dent|tant|eur|rin|lyst|ceo|cto");

    /** What the words before a name say about it. */
    public enum Credit {
        NONE,
        /** It follows "by", "Autor:" or the like. */
        AUTHOR,
        /** It follows "photo by", "reviewed by" or the like. */
        OTHER
    }

    /**
     * A possible name.
     *
     * @param start where it starts in the text
     * @param rank how many names stand before it in one list
     * @param team whether it names a group, such as a desk
     * @param given whether it starts as the names of people do
     * @param topic whether it reads as a section, an outlet or a place instead
     */
    public record Name(
            String text, int start, Credit credit, int rank, int words, boolean team, boolean given, boolean topic) {
        /** The same name in another spelling. */
        public Name spelled(String other) {
            return new Name(other, start, credit, rank, words, team, given, topic);
        }
    }

    private Names() {}

    /** The authors in a text that is known to be a byline: the credited names, or else the first list of names. */
    public static List<String> in(String byline) {
        List<String> credited =
                CjkCredits.in(byline.substring(0, Math.min(byline.length(), BylineReader.LONGEST_BYLINE)));
        if (!credited.isEmpty()) {
            return credited;
        }
        List<Name> found = find(byline);
        Credit wanted = Credit.NONE;
        for (Name name : found) {
            wanted = name.credit() == Credit.AUTHOR ? Credit.AUTHOR : wanted;
        }
        List<String> bare = new ArrayList<>();
        for (Name name : found) {
            boolean belongs = name.credit() == wanted && (bare.isEmpty() || name.rank() > 0 || wanted == Credit.AUTHOR);
            if (belongs && !bare.contains(name.text())) {
                bare.add(name.text());
            }
        }
        return bare;
    }

    /** The names in a metadata value. An organisation's name stays whole, though it holds "for" or "and". */
    public static List<Name> stated(String value, boolean organisation) {
        List<Name> found = find(value);
        found.removeIf(name -> name.credit() == Credit.OTHER);
        boolean whole = organisation
                && !found.isEmpty()
                && found.getFirst().topic()
                && value.indexOf(',') < 0
                && value.length() <= LONGEST_ORGANISATION;
        return whole ? List.of(found.getFirst().spelled(value)) : found;
    }

    /** What a text that is only a label, such as "Written by" or "Contact:", says of a name that follows it. */
    public static Credit creditOfLabel(String text) {
        return BylineReader.openCreditOf(text);
    }

    /** Whether the text ends in a job title, as "Product Manager" does. */
    public static boolean isJobTitle(String text) {
        return BylineWord.of(text, text.lastIndexOf(' ') + 1, text.length()) == BylineWord.ROLE && DOERS.endText(text);
    }

    /** Whether any word of the text is a given name. */
    public static boolean holdsGivenName(String text) {
        for (int from = 0, to; from < text.length(); from = to + 1) {
            to = Letters.indexOrEnd(text, ' ', from);
            if (to > from && Character.isUpperCase(text.charAt(from)) && NameWords.isGiven(text, from, to)) {
                return true;
            }
        }
        return false;
    }

    /** Whether everyday words run on into the name or from it, as in "Ann Hale says" and "backed by Ann Hale". */
    public static boolean isInPhrase(String text, Name name) {
        return hasEverydayWord(text, name.start() - 1, -1)
                || hasEverydayWord(text, name.start() + name.text().length(), 1);
    }

    /** Looks one way from a space, as far as the next mark or number, for an unlisted word in lower case. */
    private static boolean hasEverydayWord(String text, int from, int step) {
        int space = from;
        while (space >= 0 && space < text.length() && text.charAt(space) == ' ') {
            int at = space + step;
            while (at >= 0 && at < text.length() && Character.isLetter(text.charAt(at))) {
                at += step;
            }
            int start = Math.min(space, at) + 1;
            int end = Math.max(space, at);
            if (isEverydayWord(text, start, end)) {
                return true;
            }
            space = end > start ? at : -1;
        }
        return false;
    }

    /** How many words of the text are in lower case and mean nothing in a byline. */
    public static int everydayWordsIn(String text) {
        int words = 0;
        for (int from = 0, to; from < text.length(); from = to + 1) {
            to = Letters.indexOrEnd(text, ' ', from);
            words += isEverydayWord(text, from, to) ? 1 : 0;
        }
        return words;
    }

    private static boolean isEverydayWord(String text, int from, int to) {
        return to - from > 2
                && Character.isLowerCase(text.charAt(from))
                && BylineWord.of(text, from, to) == BylineWord.NAME;
    }

    /** Whether the text is only the "and" between two names. */
    public static boolean isJoint(String text) {
        return BylineWord.of(text, 0, text.length()) == BylineWord.AND;
    }

    /** Whether the text's first word is one such as "By" or "Autor". */
    public static boolean opensWithCredit(String text) {
        int from = 0;
        while (from < text.length() && Chars.isSpace(text.charAt(from))) {
            from++;
        }
        int to = from;
        while (to < text.length() && !BylineReader.endsWord(text.charAt(to))) {
            to++;
        }
        BylineWord kind = BylineWord.of(text, from, to);
        return kind == BylineWord.BY || kind == BylineWord.AUTHOR || OPENINGS.contains(Phrases.hash(text, from, to));
    }

    /** Whether the text's first word could be a name's, and so is no job title, label or number. */
    public static boolean opensWithName(String text) {
        BylineWord kind = BylineWord.of(text, 0, Letters.indexOrEnd(text, ' ', 0));
        return !text.isEmpty()
                && !Character.isDigit(text.charAt(0))
                && kind != BylineWord.ROLE
                && kind != BylineWord.OTHER;
    }

    /** Every run of words in any short text that could be a name. */
    public static List<Name> find(String text) {
        return BylineReader.namesIn(text);
    }
}
