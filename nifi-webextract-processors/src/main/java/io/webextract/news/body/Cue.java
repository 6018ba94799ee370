package io.webextract.news.body;

/** The kinds of stock phrase that surround stories. {@code cues.txt} lists the phrases. */
enum Cue {
    RELATED,
    APPEAL,
    CREDIT,
    LEGAL,
    BYLINE,
    ADVERT,
    SOCIAL,
    INTERFACE,
    BIOGRAPHY,
    /** How to reach the writer. */
    CONTACT,
    COMMENTS,
    /** Says outright that the line is the site's and not the story's. */
    GIVEAWAY,

    /** The site speaking to its reader: we, our, you. */
    ADDRESS,
    /** Reported speech, which belongs to a story. */
    SPEECH;

    int bit() {
        return 1 << ordinal();
    }
}
