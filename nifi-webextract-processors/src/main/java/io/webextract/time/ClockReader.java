package io.webextract.time;

import static io.webextract.time.Cursor.NONE;

import java.time.LocalTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Reads a time of day: 21:14:05, 9.14 pm, 21h14, 下午3点20分, with its zone. */
final class ClockReader {
    private static final int NOON = 12;

    private final Cursor in;
    private int minute;
    private int second;

    ClockReader(Cursor in) {
        this.in = in;
    }

    /** Reads a clock. {@code besideDate} admits "21.14", which anywhere else is a price or a score. */
    @Nullable
    Clock read(boolean besideDate) {
        int start = in.at;
        Clock clock = attempt(besideDate);
        if (clock == null) {
            in.at = start;
        }
        return clock;
    }

    private @Nullable Clock attempt(boolean besideDate) {
        int halfDay = in.digitAt(0) ? NONE : in.word(Role.HALF_DAY_BEFORE);
        in.skipSpaces();
        int hour = in.number(2);
        if (hour == NONE || hour > 23) {
            return null;
        }
        minute = 0;
        second = NONE;
        boolean dotted = in.peek(0) == '.';
        boolean hasMinutes = separatedMinutes(besideDate) || markedMinutes(besideDate || halfDay != NONE);
        int after = halfDayAfter();
        boolean suffixed = after == NONE && (hasMinutes || besideDate) && suffix(hasMinutes);
        boolean certain = (hasMinutes && (besideDate || !dotted)) || after != NONE || suffixed;
        if (!certain || minute > 59 || second > 59) {
            return null;
        }
        halfDay = after == NONE ? halfDay : after;
        if (halfDay != NONE && hour <= NOON) {
            hour = hour % NOON + halfDay;
        }
        ZoneId zone = ZoneReader.read(in, second != NONE);
        return new Clock(LocalTime.of(hour, minute, Math.max(0, second)), second != NONE, zone);
    }

    private boolean separatedMinutes(boolean besideDate) {
        int start = in.at;
        boolean dotted = in.peek(0) == '.';
        if (!in.take(":：.")) {
            return false;
        }
        // A template that sets each field on a line of its own prints "2020- 03- 05 21: 14".
        if (besideDate && !dotted) {
            in.skipSpaces();
        }
        int minutes = in.number(2);
        if (minutes == NONE || in.digits < 2 || (dotted && in.peek(0) == '.' && in.digitAt(1))) {
            return in.backTo(start);
        }
        minute = minutes;
        if (in.digitAt(1) && in.digitAt(2) && in.take(":：")) {
            second = in.leadingDigits(2);
            if (in.digitAt(1) && in.take(".")) {
                in.leadingDigits(9);
            }
        }
        return true;
    }

    /** 21h14, 21 h 14, 21时14分5秒, 21시 14분. */
    private boolean markedMinutes(boolean expected) {
        int start = in.at;
        if (in.takeSpaced("hHu")) {
            in.skipSpaces();
            int minutes = in.number(2);
            if (minutes == NONE || in.digits < 2) {
                return in.backTo(start);
            }
            minute = minutes;
            return true;
        }
        if (!in.takeSpaced("时時点點시")) {
            return false;
        }
        int minutes = marked("分분");
        minute = Math.max(0, minutes);
        second = marked("秒초");
        return minutes != NONE || expected || in.backTo(start);
    }

    private int marked(String marks) {
        int start = in.at;
        in.skipSpaces();
        int value = in.number(2);
        if (value != NONE && in.takeSpaced(marks)) {
            return value;
        }
        in.at = start;
        return NONE;
    }

    private int halfDayAfter() {
        int start = in.at;
        int halfDay = in.word(Role.HALF_DAY);
        // In "12:30 am 5. März" the word is German for "on".
        boolean german = in.peek(-2) == 'a' && in.digitAt(1) && (in.peek(2) == '.' || in.peek(3) == '.');
        if (halfDay == NONE || german) {
            in.at = start;
            return NONE;
        }
        if (in.peek(-2) == '.' || in.peek(-3) == '.') {
            in.take(".");
        }
        return halfDay;
    }

    /** "Uhr" makes a bare hour a clock; "h" after a bare number is more often a duration. */
    private boolean suffix(boolean hasMinutes) {
        int start = in.at;
        int strength = in.word(Role.CLOCK_SUFFIX);
        return strength == 1 || (strength == 0 && hasMinutes) || in.backTo(start);
    }
}
