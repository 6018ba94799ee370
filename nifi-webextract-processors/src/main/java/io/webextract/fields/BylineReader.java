package io.webextract.fields;

import io.webextract.fields.Names.Credit;
import io.webextract.fields.Names.Name;
import io.webextract.page.Chars;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import io.webextract.time.TimeScanner;
import java.time.DayOfWeek;
import java.util.List;

/** Walks a byline word by word, and tells each word's part in it. */
final class BylineReader {
    static final int LONGEST_BYLINE = 400;

    private static final String BREAKS = "⋅∙|｜·•—–()（）[]【】〔〕<>«»“”\"©:：!?›→";
    private static final String COMMAS = ",;/、，；／،";

    /** Listed words that are also parts of names: Ben Head, Art Dunn, Jack Ma. */
    private static final Phrases NAMES_TOO =
            Phrases.of("an|art|ba|head|in|link|ma|mail|min|post|read|see|story|to|um|you");

    private final String text;
    private final NameDraft name;
    private final NameList list;
    private final UnlistedWords unlisted;
    private boolean inSentence;
    private int titleStart;

    private BylineReader(String byline) {
        text = byline.substring(0, Math.min(byline.length(), LONGEST_BYLINE));
        name = new NameDraft(text);
        list = new NameList(name);
        unlisted = new UnlistedWords(text, name, list);
    }

    static List<Name> namesIn(String byline) {
        var reader = new BylineReader(byline);
        int from = 0;
        for (PrintedTime time :
                Letters.hasDigit(reader.text) ? TimeScanner.findAll(reader.text) : List.<PrintedTime>of()) {
            reader.read(from, time.start());
            reader.takeSurnameFrom(time);
            reader.list.end();
            reader.inSentence = false;
            from = time.end();
        }
        reader.read(from, reader.text.length());
        reader.list.endName();
        return reader.list.names;
    }

    static Credit openCreditOf(String label) {
        var reader = new BylineReader(label);
        reader.read(0, reader.text.length());
        reader.list.endName();
        return reader.list.names.isEmpty() ? reader.list.credit : Credit.NONE;
    }

    static boolean endsWord(char c) {
        boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || Chars.isWide(c);
        return !letter && (Chars.isSpace(c) || BREAKS.indexOf(c) >= 0 || COMMAS.indexOf(c) >= 0);
    }

    private void read(int from, int to) {
        int at = from;
        while (at < to) {
            int wordEnd = at;
            while (wordEnd < to && !endsWord(text.charAt(wordEnd))) {
                wordEnd++;
            }
            if (wordEnd == at) {
                int afterNickname = name.words == 1 && name.given ? endOfNickname(at) : at;
                if (afterNickname == at) {
                    mark(text.charAt(at));
                }
                at = afterNickname + 1;
            } else if (text.startsWith("://", wordEnd) || text.indexOf('@', at, wordEnd) >= 0) {
                list.end();
                while (at < to && !Chars.isSpace(text.charAt(at))) {
                    at++;
                }
            } else {
                word(at, wordEnd);
                at = wordEnd;
            }
        }
    }

    /** In "By Li Sun 5 May" the date seems to open with a weekday. After one word it does so only on a Sunday. */
    private void takeSurnameFrom(PrintedTime time) {
        int end = time.start() + "Sun".length();
        if (name.words == 1
                && text.startsWith(" Sun", name.end)
                && endsWord(text.charAt(Math.min(end, time.end() - 1)))) {
            PageTime day = TimeContext.of(null, null, null).resolve(time);
            if (day == null || day.date().getDayOfWeek() != DayOfWeek.SUNDAY) {
                name.extend(time.start(), end);
            }
        }
    }

    /** Where the bracket or quote closes in Ann "Nan" Hale; {@code from} if no such word starts there. */
    private int endOfNickname(int from) {
        int pair = "(“\"".indexOf(text.charAt(from));
        int end = pair < 0 ? -1 : text.indexOf(' ', from);
        boolean closed = end > from + 2 && text.charAt(end - 1) == ")”\"".charAt(pair);
        return closed && !Letters.isUpperCase(text, from, end) && Letters.isFollowedByCapital(text, end)
                ? end - 1
                : from;
    }

    private void mark(char c) {
        if (c == ' ') {
            return;
        }
        inSentence &= "“”\"«»,".indexOf(c) >= 0;
        if (COMMAS.indexOf(c) >= 0) {
            list.join(false);
        } else if (c == '©') {
            list.end();
            list.credit = Credit.OTHER;
        } else if (c == Names.EDGE) {
            list.endName();
        } else if (!Chars.isSpace(c) && (name.isOpen() || list.rank > 0 || (list.filed && c != ':'))) {
            list.end();
        }
    }

    private void word(int from, int to) {
        BylineWord kind = kindOf(from, to);
        boolean capital = !Character.isLowerCase(text.charAt(from));
        switch (kind) {
            case BY -> by(from, to);
            case BY_OR_PARTICLE -> byOrParticle(from, to, capital);
            case AUTHOR -> authorLabel(from, to);
            case OTHER_CREDIT -> otherLabel();
            case HONORIFIC -> name.addHonorific(from, to);
            case AND -> list.join(true);
            case IN -> {
                list.endName();
                list.filed = true;
            }
            case PARTICLE -> particle(from, to, capital);
            case ROLE -> jobTitle(from, to);
            case TEAM -> teamWord(from, to);
            case DEGREE -> list.endName();
            case FILLER -> {}
            case OTHER -> {
                if (name.isOpen() || list.rank > 0 || list.credit == Credit.AUTHOR || list.filed) {
                    list.end();
                }
            }
            case NAME -> unlisted.read(from, to, capital);
        }
        inSentence = kind == BylineWord.NAME;
    }

    private BylineWord kindOf(int from, int to) {
        BylineWord kind = BylineWord.of(text, from, to);
        // German joins a desk to its outlet: "Online-Redaktion". After a name it is that writer's post.
        int hyphen = kind == BylineWord.NAME ? text.indexOf('-', from, to) : -1;
        if (hyphen > from && to - hyphen > "-dpa".length() && BylineWord.of(text, hyphen + 1, to) == BylineWord.TEAM) {
            return list.rank == 0 ? BylineWord.TEAM : BylineWord.ROLE;
        }
        if (kind == BylineWord.NAME || !Character.isUpperCase(text.charAt(from))) {
            return kind;
        }
        boolean initial = kind != BylineWord.DEGREE && (to - from == 1 || text.charAt(from + 1) == '.');
        boolean placed = name.isOpen()
                ? (name.words == 1 || name.end - name.start <= "Do Van".length() || text.startsWith("The ", name.start))
                        && !text.startsWith(":", to)
                : list.awaits(Credit.AUTHOR) && Letters.isFollowedByCapital(text, to);
        boolean nameToo = placed
                && Character.isLowerCase(text.charAt(to - 1))
                && NAMES_TOO.contains(Phrases.hash(text, from, to));
        return initial || nameToo ? BylineWord.NAME : kind;
    }

    /** No writer follows an unlisted participle, as in "trusted by", or a phrase such as "Search by address". */
    private void by(int from, int to) {
        boolean everyday =
                to + 1 < text.length() && text.charAt(to) == ' ' && Character.isLowerCase(text.charAt(to + 1));
        if (inSentence && (everyday || text.startsWith("ed ", from - "ed ".length()))) {
            name.forget();
            list.end();
            list.credit = Credit.OTHER;
        } else {
            open();
        }
    }

    private void open() {
        boolean other = list.awaits(Credit.OTHER);
        list.end();
        list.credit = other ? Credit.OTHER : Credit.AUTHOR;
    }

    private void authorLabel(int from, int to) {
        // "Interview with author Ann Hale" names a guest.
        boolean guest = list.isAfterAnd() && list.awaits(Credit.NONE) && !text.startsWith(":", to);
        if (!guest && !name.isOpen() && (list.rank == 0 || text.startsWith(":", to))) {
            open();
        } else {
            jobTitle(from, to);
        }
    }

    /** "Text & photos: Ann Hale" still credits the writer. */
    private void otherLabel() {
        if (name.topic && !name.given) {
            name.forget();
        }
        if (!(list.awaits(Credit.AUTHOR) && list.isAfterAnd())) {
            list.end();
            list.credit = Credit.OTHER;
        }
    }

    private void byOrParticle(int from, int to, boolean capital) {
        if (name.isOpen() || (capital && (list.credit == Credit.AUTHOR || list.rank > 0) && !repeatsLabel(from, to))) {
            particle(from, to, !name.isOpen() || (capital && name.given));
        } else if (!inSentence) {
            open();
        }
    }

    /** "Text: Von Ann Hale", unlike "By Von Hale". */
    private boolean repeatsLabel(int from, int to) {
        return text.startsWith("Von ", from) && NameWords.isGiven(text, to + 1, Letters.indexOrEnd(text, ' ', to + 1));
    }

    /** In lower case a particle is part of the name only once another word follows it. */
    private void particle(int from, int to, boolean capital) {
        if (capital) {
            name.extend(from, to);
        }
    }

    /** After a whole name a title ends it. Otherwise the words so far were part of the title. */
    private void jobTitle(int from, int to) {
        // "By Court Reporter" or "DN Correspondent" is all the name there is.
        boolean acronym = name.words == 1 && Letters.isUpperCase(text, name.start, name.end);
        boolean desk = (acronym || (name.topic && list.credit == Credit.AUTHOR))
                && !name.given
                && BylineWord.isWritersTitle(text, from, to)
                && !Letters.isFollowedByCapital(text, to);
        if ((name.team || desk) && list.rank == 0) {
            name.extend(from, to);
            name.team = true;
            return;
        }
        titleStart = name.isOpen() ? name.start : list.titled ? titleStart : from;
        if (name.given || (name.words >= 2 && list.rank == 0)) {
            list.endName();
        }
        name.forget();
        list.titled = true;
        list.pastTitle = list.rank > 0;
        if (text.startsWith(":", to) && list.rank == 0) {
            list.credit = BylineWord.isWritersTitle(text, from, to) ? Credit.AUTHOR : Credit.OTHER;
            list.titled = false;
        }
    }

    private void teamWord(int from, int to) {
        if (text.startsWith("Staff", from) && (list.rank > 0 || (name.words >= 2 && name.given))) {
            jobTitle(from, to);
            return;
        }
        name.start = list.titled && list.rank == 0 ? titleStart : name.start;
        name.extend(from, to);
        name.team = true;
    }
}
