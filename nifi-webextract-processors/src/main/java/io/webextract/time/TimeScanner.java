package io.webextract.time;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds dates and times in text, in any of about fifty languages at once, in time linear in the text. */
public final class TimeScanner {
    private static final int OPENING_WORDS = Role.MONTH.bit()
            | Role.SHORT_MONTH.bit()
            | Role.WEEKDAY.bit()
            | Role.SHORT_WEEKDAY.bit()
            | Role.DAYS_BACK.bit()
            | Role.WEAK_DAYS_BACK.bit()
            | Role.JUST_NOW.bit()
            | Role.AGO_BEFORE.bit()
            | Role.ABOUT.bit()
            | Role.COUNT.bit()
            | Role.HALF_DAY_BEFORE.bit()
            | Role.ERA.bit();

    /** 1995 to 2040: a number outside is an id or a count. */
    private static final long FIRST_EPOCH_SECOND = 788_918_400L;

    private static final long LAST_EPOCH_SECOND = 2_208_988_800L;

    private TimeScanner() {}

    /** Every date and time in the text, in order and not overlapping. */
    public static List<PrintedTime> findAll(String text) {
        return find(text, Integer.MAX_VALUE);
    }

    /** The first that names a day or a month, so never a bare clock. */
    public static @Nullable PrintedTime first(String text) {
        for (PrintedTime time : find(text, 3)) {
            if (time.form() != PrintedTime.Form.CLOCK) {
                return time;
            }
        }
        return null;
    }

    /**
     * As {@link #first}, for an attribute or a metadata value that is known to hold a time. It also reads seconds or
     * milliseconds since 1970, 20200305, 20200305211405 and 20200305T211405Z.
     */
    public static @Nullable PrintedTime inAttribute(String value) {
        PrintedTime iso = YearFirstReader.read(value, 0);
        if (iso != null) {
            return iso;
        }
        String text = value.strip();
        int digits = 0;
        while (digits < text.length() && text.charAt(digits) >= '0' && text.charAt(digits) <= '9') {
            digits++;
        }
        boolean whole = digits == text.length() || text.charAt(digits) == '.';
        if (whole && (digits == 9 || digits == 10 || digits == 13)) {
            return epoch(Long.parseLong(text, 0, Math.min(digits, 10), 10), value.length());
        }
        boolean compact = digits == 8 || digits == 12 || digits == 14;
        PrintedTime found = first(compact ? punctuate(text) : text);
        return found == null || !compact ? found : new PrintedTime(0, value.length(), found.day(), found.clock());
    }

    private static List<PrintedTime> find(String text, int most) {
        List<PrintedTime> found = List.of();
        PhraseReader reader = null;
        int at = 0;
        while (at < text.length() && found.size() < most) {
            boolean opens = mayOpenPhrase(text, at);
            PrintedTime time = opens ? YearFirstReader.read(text, at) : null;
            if (opens && time == null) {
                reader = reader == null ? new PhraseReader(text) : reader;
                time = reader.read(at);
            }
            if (time == null) {
                at = nextToken(text, at);
            } else {
                found = found.isEmpty() ? new ArrayList<>(2) : found;
                found.add(time);
                at = time.end();
            }
        }
        return found;
    }

    private static boolean mayOpenPhrase(String text, int at) {
        char c = text.charAt(at);
        if (c < 'A') {
            return c >= '0' && c <= '9';
        }
        // The last part of a login, such as "marrow_mo" or "man_friday", opens no date.
        if (c <= 'z' && at > 0 && text.charAt(at - 1) == '_') {
            return false;
        }
        return Cursor.digit(c) != Cursor.NONE
                || c == '半'
                || (Lexicon.WORDS.rolesAt(text, at) & OPENING_WORDS) != 0
                || MarkedDayReader.isNumeral(c);
    }

    /** Skips a run of digits or a word. A capital starts a new word, as inline elements join them: "byAnnMay 5". */
    private static int nextToken(String text, int from) {
        char first = text.charAt(from);
        int at = from + 1;
        if (Cursor.digit(first) != Cursor.NONE) {
            while (at < text.length() && Cursor.digit(text.charAt(at)) != Cursor.NONE) {
                at++;
            }
        } else if (Lexicon.isSpacedLetter(first)) {
            while (at < text.length() && Lexicon.isSpacedLetter(text.charAt(at)) && !startsCamelWord(text, at)) {
                at++;
            }
        }
        return at;
    }

    private static boolean startsCamelWord(String text, int at) {
        return text.charAt(at) <= 'Z' && text.charAt(at - 1) >= 'a';
    }

    private static @Nullable PrintedTime epoch(long seconds, int length) {
        if (seconds < FIRST_EPOCH_SECOND || seconds >= LAST_EPOCH_SECOND) {
            return null;
        }
        LocalDateTime utc = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
        var day = new PrintedDay.Ordered(utc.getYear(), utc.getMonthValue(), utc.getDayOfMonth());
        return new PrintedTime(0, length, day, new Clock(utc.toLocalTime(), true, ZoneOffset.UTC));
    }

    /** Turns ISO 8601's basic format into its extended one. */
    private static String punctuate(String compact) {
        var text = new StringBuilder(compact).insert(6, '-').insert(4, '-');
        int clock = "2020-03-05T".length();
        if (text.length() >= clock && Character.isDigit(text.charAt(clock - 1))) {
            text.insert(clock - 1, 'T');
        }
        for (int at = clock + 2; at <= clock + 5 && at < text.length() && Character.isDigit(text.charAt(at)); at += 3) {
            text.insert(at, ':');
        }
        return text.toString();
    }
}
