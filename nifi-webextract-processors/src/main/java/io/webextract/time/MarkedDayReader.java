package io.webextract.time;

import static io.webextract.time.Cursor.NONE;
import static io.webextract.time.PrintedDay.ABSENT;

import org.jspecify.annotations.Nullable;

/** Reads a Chinese, Japanese or Korean day: 2020年3月5日, 3月5日, 二〇二〇年三月五日, 令和2年3月5日, 2020년 3월 5일. */
final class MarkedDayReader {

    private final Cursor in;

    MarkedDayReader(Cursor in) {
        this.in = in;
    }

    static boolean isNumeral(char c) {
        return c >= '○' && (c == '十' || numeral(c) != NONE);
    }

    /** On failure the cursor is left anywhere. */
    @Nullable
    PrintedDay read() {
        int era = in.digitAt(0) ? NONE : in.word(Role.ERA);
        int number = era != NONE && in.take("元") ? 1 : number();
        int year = ABSENT;
        if (number != NONE && in.peek(0) == ' ' && (in.peek(2) == '月' || in.peek(3) == '月')) {
            int month = number();
            return in.take("月") ? inWesternOrder(month, number) : null;
        }
        if (number != NONE && in.takeSpaced("年년")) {
            year = year(era, number);
            number = year == ABSENT ? NONE : number();
        }
        if (number < 1 || number > 12 || !in.takeSpaced("月월")) {
            return null;
        }
        int afterMonth = in.at;
        int day = number();
        boolean marked = day != NONE && in.takeSpaced("日号號일");
        if (marked || (year != ABSENT && day != NONE && Lexicon.isSpace(in.peek(0)))) {
            return Calendars.day(year, number, day);
        }
        if (year == ABSENT) {
            return inWesternOrder(number, day);
        }
        in.at = afterMonth;
        return new PrintedDay.Ordered(year, number, ABSENT);
    }

    /** Translated themes keep the English order: 3月 5, 2020 and 5 3月, 2020. */
    private @Nullable PrintedDay inWesternOrder(int month, int day) {
        in.skip(",");
        int year = Calendars.fullYear(in.number(4));
        return year == ABSENT || in.peek(0) == '年' ? null : Calendars.day(year, month, day);
    }

    private int year(int era, int printed) {
        if (era != NONE) {
            return Calendars.fullYear(era + printed);
        }
        if (printed >= 100 && printed < 1000) {
            return Calendars.republicYear(printed);
        }
        return in.digits == 2 && printed < 40 ? Calendars.twoDigitYear(printed) : Calendars.fullYear(printed);
    }

    private int number() {
        in.skipSpaces();
        if (in.digitAt(0)) {
            return in.number(4);
        }
        int value = 0;
        int length = 0;
        for (; length < 4 && isNumeral(in.peek(0)); length++) {
            char c = in.text.charAt(in.at++);
            if (c == '十') {
                value = Math.max(1, value) * 10;
            } else {
                value = (in.peek(-2) == '十' ? value : value * 10) + numeral(c);
            }
        }
        in.digits = 0;
        return length == 0 ? NONE : value;
    }

    private static int numeral(char c) {
        return switch (c) {
            case '〇', '零', '○', 'Ｏ' -> 0;
            case '一' -> 1;
            case '二' -> 2;
            case '三' -> 3;
            case '四' -> 4;
            case '五' -> 5;
            case '六' -> 6;
            case '七' -> 7;
            case '八' -> 8;
            case '九' -> 9;
            default -> NONE;
        };
    }
}
