package io.webextract.time;

import static io.webextract.time.Cursor.NONE;

import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads the zone after a clock: an offset, or an abbreviation that has one meaning (so not CST or IST). */
final class ZoneReader {
    private static final int LONGEST_NAME = 4;
    static final int LARGEST_OFFSET = 14;

    private ZoneReader() {}

    static @Nullable ZoneId read(Cursor in, boolean afterSeconds) {
        int start = in.at;
        in.skipSpaces();
        ZoneId zone = offset(in, afterSeconds);
        if (zone == null) {
            zone = named(in);
        }
        if (zone == null) {
            in.at = start;
        }
        return zone;
    }

    private static @Nullable ZoneId named(Cursor in) {
        boolean bracketed = in.take("(");
        int start = in.at;
        while (in.at - start <= LONGEST_NAME && in.peek(0) >= 'A' && in.peek(0) <= 'Z') {
            in.at++;
        }
        if (in.at == start || Lexicon.isSpacedLetter(in.peek(0))) {
            return null;
        }
        ZoneId zone = byName(in.text.substring(start, in.at));
        if (ZoneOffset.UTC.equals(zone)) {
            int end = in.at;
            in.skipSpaces();
            ZoneOffset shifted = offset(in, true);
            in.at = shifted == null ? end : in.at;
            zone = shifted == null ? zone : shifted;
        }
        if (bracketed) {
            in.take(")");
        }
        return zone;
    }

    /** Unless an offset is expected, "10:00-12:00" is a range, and only a plus sign or a T before it tells. */
    private static @Nullable ZoneOffset offset(Cursor in, boolean expected) {
        int start = in.at;
        int sign = in.peek(0) == '+' ? 1 : -1;
        boolean isoClock = in.peek(-"T00:00".length()) == 'T';
        if (!in.digitAt(1) || !in.take(expected || isoClock ? "+-−" : "+")) {
            return null;
        }
        int hours = in.leadingDigits(2);
        boolean padded = in.digits == 2;
        if (in.digitAt(1)) {
            in.take(":");
        }
        int minutes = in.number(2);
        boolean complete = minutes == NONE ? expected && (padded || !in.digitAt(-3)) : minutes % 15 == 0;
        if (!complete || hours > LARGEST_OFFSET || minutes > 45 || in.digitAt(0) || in.peek(0) == ':') {
            in.at = start;
            return null;
        }
        return ZoneOffset.ofHoursMinutes(sign * hours, sign * Math.max(0, minutes));
    }

    private static @Nullable ZoneId byName(String name) {
        return switch (name) {
            case "Z", "UTC", "GMT", "UT", "WET" -> ZoneOffset.UTC;
            case "ET" -> ZoneId.of("America/New_York");
            case "CT" -> ZoneId.of("America/Chicago");
            case "PT" -> ZoneId.of("America/Los_Angeles");
            case "EDT" -> ZoneOffset.ofHours(-4);
            case "EST", "CDT" -> ZoneOffset.ofHours(-5);
            case "MDT" -> ZoneOffset.ofHours(-6);
            case "MST", "PDT" -> ZoneOffset.ofHours(-7);
            case "PST" -> ZoneOffset.ofHours(-8);
            case "BRT" -> ZoneOffset.ofHours(-3);
            case "BST", "CET", "MEZ", "WAT", "WEST" -> ZoneOffset.ofHours(1);
            case "CEST", "MESZ", "EET", "SAST" -> ZoneOffset.ofHours(2);
            case "EEST", "MSK", "EAT" -> ZoneOffset.ofHours(3);
            case "PKT" -> ZoneOffset.ofHours(5);
            case "WIB", "ICT" -> ZoneOffset.ofHours(7);
            case "HKT", "SGT", "MYT", "PHT", "AWST", "WITA" -> ZoneOffset.ofHours(8);
            case "JST", "KST" -> ZoneOffset.ofHours(9);
            case "AEST" -> ZoneOffset.ofHours(10);
            case "AEDT" -> ZoneOffset.ofHours(11);
            case "NZST" -> ZoneOffset.ofHours(12);
            case "NZDT" -> ZoneOffset.ofHours(13);
            default -> null;
        };
    }
}
