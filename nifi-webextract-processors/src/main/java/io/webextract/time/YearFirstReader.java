package io.webextract.time;

import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** A short cut for the commonest times of all: ISO 8601, and its Chinese kin 2020/3/5 21:14 and 2020年3月5日 21:14. */
final class YearFirstReader {
    private static final int NONE = -1;

    private final String text;
    private int at;

    private YearFirstReader(String text, int at) {
        this.text = text;
        this.at = at;
    }

    /** What {@link PhraseReader} would read at this position, or null to leave the text to it. */
    static @Nullable PrintedTime read(String text, int start) {
        if (start + "2020-3-5".length() > text.length() || text.charAt(start) != '2' || text.charAt(start + 1) != '0') {
            return null;
        }
        char before = start == 0 ? ' ' : text.charAt(start - 1);
        return before <= ' ' || before == ':' || before >= 0x80 ? new YearFirstReader(text, start).time() : null;
    }

    private @Nullable PrintedTime time() {
        int start = at;
        PrintedDay day = day();
        if (day == null) {
            return null;
        }
        if (isClosed()) {
            return new PrintedTime(start, at, day, null);
        }
        Clock clock = take('T') || take(' ') || peek(-1) == '日' ? clock() : null;
        return clock != null && (isClosed() || (peek(0) == ' ' && peek(1) == '|'))
                ? new PrintedTime(start, at, day, clock)
                : null;
    }

    private @Nullable PrintedDay day() {
        int year = number(4, 4);
        char mark = peek(0);
        boolean chinese = mark == '年';
        at++;
        int month = year != NONE && (mark == '-' || mark == '/' || mark == '.' || chinese) ? number(1, 2) : NONE;
        int day = take(chinese ? '月' : mark) ? number(1, 2) : NONE;
        return chinese && !take('日') ? null : Calendars.day(year, month, day);
    }

    private @Nullable Clock clock() {
        int hour = number(2, 2);
        int minute = take(':') ? number(2, 2) : NONE;
        boolean hasSeconds = take(':');
        int second = hasSeconds ? number(2, 2) : 0;
        int fraction = hasSeconds && take('.') ? number(1, 9) : 0;
        if ((hour | minute | second | fraction) < 0 || hour > 23 || minute > 59 || second > 59) {
            return null;
        }
        boolean zoned = hasSeconds && (peek(0) == 'Z' || peek(0) == '+' || peek(0) == '-');
        ZoneOffset offset = zoned ? offset() : null;
        return zoned && offset == null ? null : new Clock(LocalTime.of(hour, minute, second), hasSeconds, offset);
    }

    /** Only whole hours: the few other zones take the long way. */
    private @Nullable ZoneOffset offset() {
        char sign = text.charAt(at++);
        if (sign == 'Z') {
            return ZoneOffset.UTC;
        }
        int hours = number(2, 2);
        take(':');
        if (hours == NONE || hours > ZoneReader.LARGEST_OFFSET || number(2, 2) != 0) {
            return null;
        }
        return hours == 0 ? ZoneOffset.UTC : ZoneOffset.ofHours(sign == '+' ? hours : -hours);
    }

    /** Whether the text ends here, or goes on with a Chinese word that is no part of a time. */
    private boolean isClosed() {
        int next = at < text.length() && text.charAt(at) <= ' ' ? at + 1 : at;
        return next == text.length() || (Lexicon.isHan(text.charAt(next)) && Lexicon.WORDS.rolesAt(text, next) == 0);
    }

    private int number(int fewestDigits, int mostDigits) {
        int start = at;
        int value = 0;
        for (char c = peek(0); c >= '0' && c <= '9' && at - start < mostDigits; c = peek(0)) {
            value = 10 * value + c - '0';
            at++;
        }
        return at - start < fewestDigits ? NONE : value;
    }

    private boolean take(char wanted) {
        boolean found = peek(0) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private char peek(int ahead) {
        return at + ahead < text.length() ? text.charAt(at + ahead) : '\0';
    }
}
