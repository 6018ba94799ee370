package io.webextract.forum.posts;

import io.webextract.page.Chars;
import io.webextract.page.Page;
import io.webextract.page.Runs;

/**
 * Running totals of the shown text, so that any span is measured at once. A Chinese character weighs as much as three
 * letters.
 */
final class Tally {
    /** Up to this length a run may be a label, and is the same label whatever numbers it holds. */
    private static final int LABEL_LENGTH = 40;

    private static final int SENTENCE_WEIGHT = 30;
    private static final int TITLE_WEIGHT = 24;
    private static final int WIDE_WEIGHT = 3;

    /** A run up to this length is read whole, and a longer one only in its first half of this. */
    static final int SHORT_RUN = 80;

    private final int[] text;
    private final int[] linked;
    private final int[] repeated;
    private final int[] fresh;
    private final int[] prose;
    private final int[] titleLinks;
    private final long[] hashes;
    private final int[] copies;
    private final byte[] digits;
    private final boolean[] lettered;

    Tally(Page page, Visibility visibility) {
        Runs runs = page.runs();
        int count = runs.count();
        text = new int[count + 1];
        linked = new int[count + 1];
        repeated = new int[count + 1];
        fresh = new int[count + 1];
        prose = new int[count + 1];
        titleLinks = new int[count + 1];
        hashes = new long[count];
        copies = new int[count];
        digits = new byte[count];
        lettered = new boolean[count];
        KeyTable wordings = new KeyTable(count);
        int[] wordingOf = new int[count];
        int[] uses = new int[count];
        for (int run = 0; run < count; run++) {
            int owner = runs.owner(run);
            int weight = 0;
            if (visibility.shows(owner) && runs.length(run) > 0) {
                weight = read(runs.raw(run), run, runs.length(run));
                // A quotation repeats a sentence at another depth, a signature at the same one.
                int place = weight > SENTENCE_WEIGHT / 2 ? page.depth(owner) : 0;
                wordingOf[run] = wordings.numberOf(
                        KeyTable.mix(hashes[run], place * 128L + page.tag(owner).ordinal()));
                uses[wordingOf[run]]++;
            }
            text[run + 1] = text[run] + weight;
        }
        for (int run = 0; run < count; run++) {
            int weight = weight(run);
            copies[run] = weight == 0 ? 0 : uses[wordingOf[run]];
            boolean isLink = page.link(runs.owner(run)) != Page.NONE;
            boolean isFresh = !isLink && copies[run] == 1;
            linked[run + 1] = linked[run] + (isLink ? weight : 0);
            titleLinks[run + 1] = titleLinks[run] + (isLink && copies[run] == 1 && weight >= TITLE_WEIGHT ? 1 : 0);
            repeated[run + 1] = repeated[run] + (copies[run] > 1 ? weight : 0);
            fresh[run + 1] = fresh[run] + (isFresh ? weight : 0);
            prose[run + 1] = prose[run] + (isFresh && weight >= SENTENCE_WEIGHT ? weight : 0);
        }
    }

    /** Hashes and counts the start of a run, and returns the run's weight. */
    private int read(String raw, int run, int length) {
        boolean isLabel = length <= LABEL_LENGTH;
        long hash = isLabel ? 0 : length;
        int wanted = length <= SHORT_RUN ? length : SHORT_RUN / 2;
        int seen = 0;
        int wide = 0;
        int figures = 0;
        boolean hasLetter = false;
        boolean inNumber = false;
        for (int i = 0; seen < wanted && i < raw.length(); i++) {
            char c = raw.charAt(i);
            if (c > ' ' && (c < 0xa0 || !Chars.isSpace(c))) {
                seen++;
                boolean isDigit = c <= '9' ? c >= '0' : c >= 0x660 && c < 0x1000 && Character.isDigit(c);
                hash = !isDigit || !isLabel ? hash * 31 + c : inNumber ? hash : hash * 31 + '0';
                inNumber = isDigit;
                figures += isDigit ? 1 : 0;
                wide += c >= 0x3040 && Chars.isWide(c) ? 1 : 0;
                hasLetter = hasLetter || (c > '9' && Character.isLetter(c));
            }
        }
        hashes[run] = hash;
        digits[run] = (byte) figures;
        lettered[run] = hasLetter;
        return length + (wide == 0 ? 0 : (int) ((WIDE_WEIGHT - 1L) * length * wide / seen));
    }

    /** Exact for a short run. */
    int digits(int run) {
        return digits[run];
    }

    boolean hasLetter(int run) {
        return lettered[run];
    }

    int weight(int run) {
        return text[run + 1] - text[run];
    }

    /** The same for runs of the same wording. */
    long hash(int run) {
        return hashes[run];
    }

    /** How often the run's wording stands in a like place on the page, this time included. */
    int copies(int run) {
        return copies[run];
    }

    /** The text from one run up to another; negative if they are the other way round. */
    int text(int from, int to) {
        return text[to] - text[from];
    }

    int text(Span span) {
        return text(span.firstRun(), span.endRun());
    }

    int linked(Span span) {
        return linked[span.endRun()] - linked[span.firstRun()];
    }

    /** Long links that the page has once, as a teaser's title is. */
    int titleLinks(Span span) {
        return titleLinks[span.endRun()] - titleLinks[span.firstRun()];
    }

    /** Text that the page repeats: buttons, labels, names and signatures. */
    int repeated(Span span) {
        return repeated[span.endRun()] - repeated[span.firstRun()];
    }

    /** Text that is neither repeated nor in a link. */
    int fresh(int from, int to) {
        return fresh[to] - fresh[from];
    }

    int fresh(Span span) {
        return fresh(span.firstRun(), span.endRun());
    }

    /** Fresh text in runs as long as a sentence. */
    int prose(int from, int to) {
        return prose[to] - prose[from];
    }

    int prose(Span span) {
        return prose(span.firstRun(), span.endRun());
    }
}
