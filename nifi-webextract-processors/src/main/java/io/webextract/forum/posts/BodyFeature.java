package io.webextract.forum.posts;

/** The columns of a row that describes a {@link Group}. Shares and flags are means over its members. */
public enum BodyFeature {
    // The group as a whole.
    SIZE,
    PROMISE_SHARE,
    PAGE_FRESH_SHARE,
    PAGE_PROSE_SHARE,
    PAGE_STAMP_SHARE,
    SIZE_OVER_MOST_TIMED,
    FRESH_OVER_MOST_TIMED,
    SAME_NAME,
    ROOT_SIBLINGS,
    LENGTH_SPREAD,
    HEADLINE_DISTANCE,
    PROSE_BEFORE,
    PROSE_AFTER,
    DESCRIBED,

    // Inside each body.
    LOG_LENGTH,
    LINKED,
    REPEATED,
    PROSE,
    LOOSE_TEXT,
    LARGEST_PART,
    ENDS_SENTENCE,
    HAS_STAMP,

    HAS_HEADLINE,
    HAS_HEADING,
    IS_INLINE,
    IS_PARAGRAPH,
    BODY_HINT,
    POST_HINT,
    FURNITURE_HINT,
    COMMENT_ABOVE,
    ASIDE_ABOVE,

    // What the next larger element adds.
    PARENT_FRESH,
    PARENT_PROSE,
    PARENT_REPEATED,
    PARENT_STAMP,
    PARENT_LOOSE,

    // The rest of each frame.
    FRAME_STAMP,
    FRAME_STAMPS,
    FRAME_CLOCK,
    FRAME_TITLE_LINK,
    FRAME_USER_LINK,
    FRAME_TEXT,
    FRAME_REPEATED,
    FRAME_LINKED,
    FRAME_FRESH_SHARE,
    FRAME_PROSE_BEFORE,
    FRAME_PROSE_AFTER,
    FRAME_TEXT_BEFORE,

    // Beside the posts taken already.
    TAKEN,
    HAS_USER_LINK,
    BEFORE_TAKEN,
    AFTER_TAKEN,
    INSIDE_TAKEN,
    TAKEN_DISTANCE,
    TAKEN_LEVELS,
    TIME_LIKE_TAKEN,
    LEAD_SHARE,
    LEAD_FRESH;

    static final int COUNT = values().length;
}
