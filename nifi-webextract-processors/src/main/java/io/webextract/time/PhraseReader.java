package io.webextract.time;

import static io.webextract.time.Cursor.NONE;

import java.time.DayOfWeek;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Reads one whole phrase at a position: weekday, day and clock in the orders that pages print them. */
final class PhraseReader {
    private static final String GAP = ",.-–—|·•@/，、،_";

    private static final String GAP_AFTER_ABBREVIATION = ",.-/，،";

    /** "Yesterday" with no clock is a time only at the end of a text as short as a label. */
    private static final int LONGEST_LABEL = 40;

    private final Cursor in;
    private final ClockReader clocks;
    private final NumericDayReader numeric;
    private final MarkedDayReader marked;
    private final NamedDayReader named;
    private final AgoReader agos;
    private boolean needsClock;

    PhraseReader(String text) {
        in = new Cursor(text);
        clocks = new ClockReader(in);
        numeric = new NumericDayReader(in, clocks);
        marked = new MarkedDayReader(in);
        named = new NamedDayReader(in);
        agos = new AgoReader(in);
    }

    @Nullable
    PrintedTime read(int start) {
        in.at = start;
        if (in.digitAt(0) && isBareNumber()) {
            return null;
        }
        in.at = start;
        PrintedTime found = in.digitAt(0) ? null : afterWeekday(start);
        if (found == null) {
            found = dayThenClock(start, start);
        }
        if (found == null) {
            found = clockThenDay(start, start);
        }
        if (found == null) {
            in.at = start;
            PrintedDay ago = agos.read();
            found = ago == null ? null : new PrintedTime(start, in.at, ago, null);
        }
        return found;
    }

    /** Most numbers count something, and the word after them shows it at once. */
    private boolean isBareNumber() {
        if (in.number(4) == NONE) {
            return true;
        }
        in.skipSpaces();
        if (in.peek(1) == '月' || in.peek(2) == '月' || (in.digits == 4 && in.digitAt(1))) {
            return false;
        }
        char next = in.peek(0);
        boolean word = Lexicon.isSpacedLetter(next) ? !in.digitAt(1) : Lexicon.isHan(next) && "时時点點".indexOf(next) < 0;
        return word ? in.roles() == 0 : in.at == in.text.length() || in.digitAt(0) || ")）]】|%".indexOf(next) >= 0;
    }

    private @Nullable PrintedTime afterWeekday(int start) {
        int weekday = in.word(Role.WEEKDAY);
        boolean inFull = weekday != NONE;
        if (!inFull && (endsName() || !in.takeWord(Role.SHORT_WEEKDAY))) {
            return null;
        }
        int end = in.at;
        boolean whole = in.isWhole(start);
        in.skipFillers(Role.DATE_FILLER, inFull ? GAP : GAP_AFTER_ABBREVIATION);
        PrintedTime dated = dayThenClock(start, in.at);
        if (dated != null || !inFull) {
            return dated;
        }
        in.at = end;
        in.skipFillers(Role.CLOCK_FILLER, GAP);
        PrintedTime timed = clockThenDay(start, in.at);
        if (timed != null && timed.day() != null) {
            return timed;
        }
        var day = new PrintedDay.Weekday(DayOfWeek.of(weekday));
        if (timed != null) {
            return new PrintedTime(start, timed.end(), day, timed.clock());
        }
        return whole ? new PrintedTime(start, end, day, null) : null;
    }

    /** A login such as "jo.sun", "marrowMo" or "ann7sat" can end in a weekday's abbreviation. */
    private boolean endsName() {
        boolean joined = in.peek(-1) == '-' || in.peek(-1) == '.';
        return in.digitAt(-1) || Lexicon.isSpacedLetter(in.peek(joined ? -2 : -1));
    }

    private @Nullable PrintedTime dayThenClock(int start, int from) {
        PrintedDay day = day(from);
        if (day == null) {
            return null;
        }
        int end = in.at;
        Clock clock = isMonthOnly(day) ? null : clockAfterDay();
        if (clock == null) {
            return needsClock ? null : new PrintedTime(start, end, day, null);
        }
        if (day instanceof PrintedDay.Ordered parts && parts.year() == PrintedDay.ABSENT) {
            day = withTrailingYear(parts);
        }
        return new PrintedTime(start, in.at, day, clock);
    }

    private @Nullable Clock clockAfterDay() {
        if (in.digitAt(1) && in.take("T")) {
            return clocks.read(true);
        }
        in.skip(",.(（");
        if (in.takeWord(Role.WEEKDAY) || (in.peek(-1) != ' ' && in.takeWord(Role.SHORT_WEEKDAY))) {
            in.skip(")）");
        }
        in.skipFillers(Role.CLOCK_FILLER, GAP + ":(");
        return clocks.read(true);
    }

    /** The C library's order: Sat Jul 4 13:48:46 2020. */
    private PrintedDay withTrailingYear(PrintedDay.Ordered parts) {
        int end = in.at;
        in.skip(",");
        // A zone with several meanings (CST) is not read, but it must not hide the year.
        if (in.peek(2) == 'T' && in.peek(3) == ' ') {
            in.at += "CST ".length();
        }
        int year = Calendars.fullYear(in.number(4));
        if (year == PrintedDay.ABSENT) {
            in.at = end;
        }
        return new PrintedDay.Ordered(year, parts.month(), parts.day(), parts.croatianMonth());
    }

    private @Nullable PrintedTime clockThenDay(int start, int from) {
        in.at = from;
        Clock clock = in.peek(-1) == ':' && in.digitAt(-2) ? null : clocks.read(false);
        if (clock == null) {
            return null;
        }
        int end = in.at;
        in.skipFillers(Role.DATE_FILLER, GAP);
        int dayStart = in.at;
        PrintedDay day = null;
        if (in.takeWord(Role.WEEKDAY) || in.takeWord(Role.SHORT_WEEKDAY)) {
            in.skipFillers(Role.DATE_FILLER, GAP);
            day = day(in.at);
        }
        if (day == null) {
            day = day(dayStart);
        }
        int dayEnd = in.at;
        if (day == null || isMonthOnly(day) || hasOwnClock(clock.zone())) {
            return new PrintedTime(start, end, null, clock);
        }
        return new PrintedTime(start, dayEnd, day, clock);
    }

    /** In "21:14 2020-03-05 09:30" the day belongs to the second clock. */
    private boolean hasOwnClock(@Nullable ZoneId firstZone) {
        return firstZone == null && clockAfterDay() != null;
    }

    private @Nullable PrintedDay day(int from) {
        needsClock = false;
        in.at = from;
        PrintedDay day = in.digitAt(0) ? numeric.read() : null;
        if (day == null) {
            in.at = from;
            day = marked.read();
        }
        if (day == null) {
            in.at = from;
            day = named.read();
            needsClock = day != null && named.isWeak(day);
        }
        if (day == null) {
            in.at = from;
            day = dayWord();
        }
        return day;
    }

    private @Nullable PrintedDay dayWord() {
        int days = in.word(Role.DAYS_BACK);
        needsClock = days == NONE || in.text.length() > LONGEST_LABEL || !in.atEnd();
        if (days == NONE) {
            days = in.word(Role.WEAK_DAYS_BACK);
        }
        return days == NONE ? null : new PrintedDay.DaysBack(days);
    }

    private static boolean isMonthOnly(PrintedDay day) {
        return day instanceof PrintedDay.Ordered parts && parts.day() == PrintedDay.ABSENT;
    }
}
