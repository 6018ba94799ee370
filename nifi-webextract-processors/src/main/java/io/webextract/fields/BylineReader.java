package io.webextract.fields;

import io.webextract.fields.Names.Credit;
import io.webextract.fields.Names.Name;
import io.webextract.page.Chars;
import io.webextract.page.TextJoiner;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Walks a byline word by word, keeping the name and the list of names that it is in. */
final class BylineReader {
    private static final String BREAKS = "⋅∙|｜·•—–()（）[]【】〔〕<>«»“”\"©:：!?›→";
    private static final String COMMAS = ",;/、，；／";
    static final int LONGEST_BYLINE = 400;
    private static final int MOST_WORDS = 6;
    private static final int LONGEST_GIVEN_NAME = 10;

    private final String text;
    private final List<Name> names = new ArrayList<>(2);
    private Credit credit = Credit.NONE;
    private int rank;
    private boolean continued;
    private boolean joinedByAnd;
    private int start = -1;
    private int end;
    private int words;
    private boolean titled;
    private boolean team;
    private boolean given;
    private boolean pastTitle;
    private boolean inSentence;
    private int titleStart = -1;

    private BylineReader(String text) {
        this.text = text.substring(0, Math.min(text.length(), LONGEST_BYLINE));
    }

    static List<Name> namesIn(String byline) {
        var reader = new BylineReader(byline);
        int from = 0;
        for (PrintedTime time : hasDigit(reader.text) ? TimeScanner.findAll(reader.text) : List.<PrintedTime>of()) {
            reader.read(from, time.start());
            reader.endList();
            reader.inSentence = false;
            from = time.end();
        }
        reader.read(from, reader.text.length());
        return reader.names;
    }

    static boolean endsInOpenCredit(String label) {
        var reader = new BylineReader(label);
        reader.read(0, reader.text.length());
        return reader.names.isEmpty() && reader.credit == Credit.AUTHOR;
    }

    private static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) <= '9' && text.charAt(i) >= '0') {
                return true;
            }
        }
        return false;
    }

    private void read(int from, int to) {
        int at = from;
        while (at < to) {
            int wordEnd = at;
            while (wordEnd < to && !endsWord(text.charAt(wordEnd))) {
                wordEnd++;
            }
            if (wordEnd == at) {
                mark(text.charAt(at++));
            } else {
                int addressEnd = addressEnd(at, wordEnd, to);
                if (addressEnd > at) {
                    endList();
                } else {
                    word(at, wordEnd);
                }
                at = Math.max(wordEnd, addressEnd);
            }
        }
        endName();
    }

    static boolean endsWord(char c) {
        boolean letter =
                (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= 'À' && c < 0x2000) || Chars.isWide(c);
        return !letter && (Chars.isSpace(c) || BREAKS.indexOf(c) >= 0 || COMMAS.indexOf(c) >= 0);
    }

    /** The end of an e-mail address, a handle or a web address that starts here; else {@code from}. */
    private int addressEnd(int from, int wordEnd, int to) {
        int at = from;
        if (text.startsWith("://", wordEnd) || text.indexOf('@', from, wordEnd) >= 0) {
            while (at < to && !Chars.isSpace(text.charAt(at))) {
                at++;
            }
        }
        return at;
    }

    private void mark(char c) {
        if (c == ' ') {
            return;
        }
        inSentence &= "“”\"«»,".indexOf(c) >= 0;
        if (COMMAS.indexOf(c) >= 0) {
            join(false);
        } else if (c == Names.EDGE) {
            endName();
        } else if (!Chars.isSpace(c) && (start >= 0 || rank > 0)) {
            endList();
        }
    }

    private void word(int from, int to) {

        boolean initial = Character.isUpperCase(text.charAt(from)) && (to - from == 1 || text.charAt(from + 1) == '.');
        BylineWord kind = BylineWord.of(text, from, to);
        boolean capital = !Character.isLowerCase(text.charAt(from));
        switch (initial && kind != BylineWord.DEGREE ? BylineWord.NAME : kind) {
            case BY -> by(from);
            case BY_OR_PARTICLE -> byOrParticle(from, to, capital);
            case AUTHOR -> {
                if (start < 0 && rank == 0) {
                    open();
                } else {
                    jobTitle(from, to);
                }
            }
            case OTHER_CREDIT -> {
                // "Text & photos: Ann Hale" still credits the writer.
                if (!(credit == Credit.AUTHOR && joinedByAnd && rank == 0 && start < 0)) {
                    endList();
                    credit = Credit.OTHER;
                }
            }
            case HONORIFIC -> {
                extend(from, to, true);
                words--;
                given = true;
            }
            case AND -> join(true);
            case PARTICLE -> extend(from, to, capital);
            case ROLE -> jobTitle(from, to);
            case TEAM -> teamWord(from, to);
            case DEGREE -> {
                if (words == 1 && Character.isLowerCase(text.charAt(to - 1))) {
                    extend(from, to, true);
                } else {
                    endName();
                }
            }
            case OTHER -> {
                if (start >= 0 || rank > 0 || credit == Credit.AUTHOR) {
                    endList();
                }
            }
            case NAME -> nameWord(from, to, capital);
        }
        inSentence = kind == BylineWord.NAME;
    }

    /** After an unlisted participle, as in "trusted by" or "completed by", the name is no writer's. */
    private void by(int from) {
        if (inSentence && text.startsWith("ed ", from - "ed ".length())) {
            forgetName();
            endList();
            credit = Credit.OTHER;
        } else {
            open();
        }
    }

    private void open() {
        boolean other = credit == Credit.OTHER && start < 0 && rank == 0;
        endList();
        credit = other ? Credit.OTHER : Credit.AUTHOR;
    }

    private void byOrParticle(int from, int to, boolean capital) {
        if (start >= 0) {
            extend(from, to, false);
        } else if (capital && (credit == Credit.AUTHOR || rank > 0)) {
            extend(from, to, true);
        } else if (!inSentence) {
            open();
        }
    }

    /** After a whole name a title ends it. Otherwise the words so far were part of the title. */
    private void jobTitle(int from, int to) {
        if (team && rank == 0) {
            extend(from, to, true);
            return;
        }
        titleStart = start >= 0 ? start : titled ? titleStart : from;
        if ((words >= 2 && (given || rank == 0)) || (words == 1 && given)) {
            endName();
        }
        forgetName();
        titled = true;
        pastTitle = rank > 0;
    }

    private void teamWord(int from, int to) {
        if (text.startsWith("Staff", from) && (rank > 0 || (words >= 2 && given))) {
            jobTitle(from, to);
            return;
        }
        start = titled && rank == 0 ? titleStart : start;
        extend(from, to, true);
        team = true;
    }

    private void nameWord(int from, int to, boolean capital) {
        char first = text.charAt(from);
        if (!Character.isLetter(first) || text.indexOf('=', from, to) >= 0) {
            boolean footnote = to - from <= 2 && start < 0 && from > 0 && text.charAt(from - 1) == Names.EDGE;
            if (!footnote) {
                endList();
            }
        } else if (Chars.isWide(first) && (text.startsWith("：", to) || text.startsWith(":", to))) {
            endList();
            credit = Credit.OTHER;
        } else if (Chars.isWide(first) || (first >= '가' && first <= '힣')) {
            join(true);
            extend(from, to, true);
            given = CjkCredits.isPersonalName(text.substring(from, to));
            join(true);
            credit = credit == Credit.OTHER && !text.startsWith("、", to) ? Credit.NONE : credit;
        } else if (!capital && start >= 0 && !Character.isLowerCase(text.charAt(start)) && (words >= 2 || given)) {
            endList();
        } else {
            boolean isGiven = capital && !given && GivenNames.contains(text, from, to);
            if (isGiven && words > 0 && !team && isFollowedByCapital(to) && end - start > LONGEST_GIVEN_NAME) {
                // In "Rechtsanwalt Ann Hale" an unlisted title stands before the name.
                forgetName();
            }
            given |= isGiven && words == 0;
            extend(from, to, true);
        }
    }

    private boolean isFollowedByCapital(int at) {
        return at + 1 < text.length() && text.charAt(at) == ' ' && Character.isUpperCase(text.charAt(at + 1));
    }

    /** A particle counts only once another word follows it. */
    private void extend(int from, int to, boolean counts) {
        if (start < 0 && !counts) {
            return;
        }
        start = start < 0 ? from : start;
        if (counts) {
            end = to;
            words++;
        }
    }

    private void join(boolean and) {
        endName();
        continued = rank > 0;
        joinedByAnd |= and;
        titled = false;
    }

    private void endName() {
        if (start >= 0) {
            // After a comma, one word is a place or a degree. After a title come an employer or a beat.
            boolean follows = rank > 0 && continued;
            boolean plausible = !follows || words > 1 || joinedByAnd || isAgency();
            plausible &= given || !(pastTitle || (titled && words < 2 && !team));
            if (plausible && words > 0 && words <= MOST_WORDS && end - start > 1) {
                credit = rank > 0 && !continued ? Credit.NONE : credit;
                rank = follows ? rank : 0;
                names.add(new Name(spelling(), start, credit, rank++, words, team, given));
            }
            continued = false;
            joinedByAnd = false;
        }
        forgetName();
    }

    private void forgetName() {
        start = -1;
        words = 0;
        team = false;
        given = false;
    }

    private boolean isAgency() {
        return switch (text.substring(start, end).toLowerCase(Locale.ROOT)) {
            case "dpa", "afp", "ap", "reuters", "sda", "apa", "epd", "kna", "sid", "efe", "ansa", "pap" -> true;
            default -> false;
        };
    }

    /** Without a sentence's full stop, but with that of "Jr." or an initial. */
    private String spelling() {
        int last = end;
        boolean abbreviation = last - start > 3 && (text.charAt(last - 3) == ' ' || text.startsWith("Jr.", last - 3));
        while (!abbreviation && ".-*。".indexOf(text.charAt(last - 1)) >= 0) {
            last--;
        }
        return TextJoiner.clean(text.substring(start, last));
    }

    private void endList() {
        endName();
        credit = Credit.NONE;
        rank = 0;
        continued = false;
        joinedByAnd = false;
        titled = false;
        pastTitle = false;
    }
}
