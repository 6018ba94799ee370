package io.webextract.forum.bylines;

/** The columns of a row that describes one slot of {@link Name}s. Shares and flags are means over the slot. */
public enum NameFeature {
    POSTS,
    COVERAGE,
    DISTINCT,
    LENGTH,
    SPACES,
    DIGITS,
    LETTERS,
    STARTS_WITH_MARK,
    ENDS_WITH_COLON,
    COPIES,
    IS_LINK,
    USER_LINK,

    ADDRESS_HOLDS_TEXT,
    ADDRESS_TWICE,
    ADDRESS_FOLLOWS_TEXT,
    FIRST_USER_LINK,
    NAMES_IMAGE,

    NAME_HINT,
    NAME_HINT_ABOVE,
    OTHER_HINT,
    STRONG,
    AFTER_BY,
    HAS_STAMP,
    BESIDE_STAMP,
    STAMP_DISTANCE,
    ORDINAL,
    EARLIER_WORDS,
    BODY_DISTANCE,
    IN_BODY,
    LEVELS_TO_BODY;

    static final int COUNT = values().length;
}
