package io.webextract.time;

/** What a word can mean in a date. One word may have several roles, each with a number. */
enum Role {
    /** A month's name, 1 to 12. */
    MONTH,
    /** An abbreviation that is also an everyday word somewhere ("out", "set"), so it needs a year or a clock. */
    SHORT_MONTH,
    /** Croatian uses some Polish and Czech month names for the month before. */
    CROATIAN_MONTH,
    /** A month of the Persian calendar. */
    SOLAR_MONTH,
    /** The word before a month's number, as in Vietnamese. */
    NUMBERED_MONTH,
    /** Monday is 1. */
    WEEKDAY,
    SHORT_WEEKDAY,
    /** Today is 0, yesterday 1. */
    DAYS_BACK,
    /** The same, for a word that needs a clock: "hier" is also German for "here". */
    WEAK_DAYS_BACK,
    JUST_NOW,
    /** An index into {@link AgoReader#UNITS}. */
    UNIT,
    /** A unit that is understood with no "ago", as in "2h". */
    BARE_UNIT,
    AGO_BEFORE,
    AGO_AFTER,
    /** A number in words. */
    COUNT,
    ABOUT,
    /** After a clock: 0 before noon, 12 after it. */
    HALF_DAY,
    /** The same, before a clock. */
    HALF_DAY_BEFORE,
    /** Stands between the parts of a date: "of", "de". */
    DATE_FILLER,
    /** Stands between a date and its clock: "at", "um". */
    CLOCK_FILLER,
    ORDINAL,
    YEAR_SUFFIX,
    CLOCK_SUFFIX,
    /** The year before an era's first. */
    ERA;

    int bit() {
        return 1 << ordinal();
    }
}
