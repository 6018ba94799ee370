package io.webextract.news.body;

/**
 * What the first words of a line say.
 *
 * @param cues the bits of every {@link Cue} among them
 * @param leadingCues those that the line starts with
 * @param stockWords how many of the words are in phrases that stories do not use
 * @param noticeWords how many phrases are those of an appeal, a legal notice or a biography
 * @param topicWords how many are in the headline or the description
 * @param opening a hash of the first few words
 */
record Wording(
        int cues,
        int leadingCues,
        int stockWords,
        int noticeWords,
        int topicWords,
        int words,
        int capitals,
        int colons,
        char firstChar,
        int opening) {

    /** The cues that speak against a line. */
    static final int STOCK = ~(Cue.ADDRESS.bit() | Cue.SPEECH.bit() | Cues.CONTINUES);

    private static final int NOTICE = Cue.APPEAL.bit() | Cue.LEGAL.bit() | Cue.BIOGRAPHY.bit() | Cue.CONTACT.bit();

    boolean isMostlyStock() {
        return stockWords > 0 && 2 * stockWords >= words;
    }

    boolean isAllOf(Cue cue) {
        return has(cue) && stockWords >= words;
    }

    boolean has(Cue cue) {
        return (cues & cue.bit()) != 0;
    }

    boolean startsWith(Cue cue) {
        return (leadingCues & cue.bit()) != 0;
    }

    /** How much the words are like the site speaking to its reader rather than like a story. */
    int siteVoice() {
        return noticeWords == 0
                ? 0
                : 2 * noticeWords
                        + (has(Cue.ADDRESS) ? 1 : 0)
                        + (has(Cue.SOCIAL) ? 1 : 0)
                        - (has(Cue.SPEECH) ? 2 : 0)
                        - Math.min(2, topicWords);
    }

    static Wording of(WordHashes words, TopicWords topic) {
        int cues = 0;
        int leading = 0;
        int stockWords = 0;
        int noticeWords = 0;
        for (int start = 0; start < words.count(); start++) {
            int phrase = 0;
            int found = Cues.CONTINUES;
            for (int at = start; at < words.count() && found >= Cues.CONTINUES; at++) {
                phrase = Cues.extend(phrase, words.get(at));
                found = Cues.ALL.get(phrase);
                cues |= found;
                stockWords += (found & STOCK) == 0 ? 0 : at - start + 1;
                noticeWords += (found & NOTICE) == 0 ? 0 : 1;
            }
            leading = start == 0 ? cues : leading;
        }
        return new Wording(
                cues,
                leading,
                stockWords,
                noticeWords,
                topic.countIn(words),
                words.count(),
                words.capitals(),
                words.colons(),
                words.firstChar(),
                words.opening());
    }
}
