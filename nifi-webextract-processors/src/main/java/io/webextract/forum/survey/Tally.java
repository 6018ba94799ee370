package io.webextract.forum.survey;

import io.webextract.page.Chars;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import java.util.stream.IntStream;

/**
 * Running totals of the shown text, so that any span is measured at once. A Chinese character weighs as much as three
 * letters.
 */
public final class Tally {
    /** Up to this length a run may be a label, and is the same label whatever numbers it holds. */
    private static final int LABEL_LENGTH = 40;

    private static final int SENTENCE_WEIGHT = 30;
    private static final int TITLE_WEIGHT = 24;
    private static final int WIDE_WEIGHT = 3;

    /** A run up to this length is read whole, and a longer one only in its first half of this. */
    static final int SHORT_RUN = 80;

    /** Each kind of character is a count of one in a byte of its own, so that one sum counts them all. */
    private static final int SEEN = 1;

    private static final int DIGIT = 1 << 8;
    private static final int LETTER = 1 << 16;
    private static final int WIDE = 1 << 24;
    private static final int[] LATIN_KINDS =
            IntStream.range(0, 256).map(c -> kindOf((char) c)).toArray();

    private final char[] buffer = new char[SHORT_RUN];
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
        int wanted = length <= SHORT_RUN ? length : SHORT_RUN / 2;
        int skipsDigits = length <= LABEL_LENGTH ? 1 : 0;
        long hash = length <= LABEL_LENGTH ? 0 : length;
        int counts = 0;
        // A piece at a time, so that the inner loop need not ask when to stop.
        for (int at = 0, end; (counts & 0xff) < wanted && at < raw.length(); at = end) {
            end = Math.min(raw.length(), at + (length <= SHORT_RUN ? buffer.length : wanted - (counts & 0xff)));
            raw.getChars(at, end, buffer, 0);
            for (int i = 0; i < end - at; i++) {
                char c = buffer[i];
                int kind = c < LATIN_KINDS.length ? LATIN_KINDS[c] : kindOf(c);
                counts += kind;
                int isHashed = kind & ~(kind >> 8 & skipsDigits) & SEEN;
                hash += (hash * 32 + c) & -isHashed;
            }
        }
        digits[run] = (byte) (counts >> 8);
        lettered[run] = (counts >> 16 & 0xff) > 0;
        hashes[run] = digits[run] > 0 ? ~hash : hash;
        int wide = counts >> 24;
        return length + (wide == 0 ? 0 : (int) ((WIDE_WEIGHT - 1L) * length * wide / (counts & 0xff)));
    }

    private static int kindOf(char c) {
        if (c >= 0x4e00 && c <= 0x9fa5) {
            return SEEN | LETTER | WIDE;
        }
        if (c <= ' ' || Chars.isSpace(c)) {
            return 0;
        }
        return SEEN
                | (c < 0x1000 && Character.isDigit(c) ? DIGIT : 0)
                | (Character.isLetter(c) ? LETTER : 0)
                | (Chars.isWide(c) ? WIDE : 0);
    }

    /** Exact for a short run. */
    public int digits(int run) {
        return digits[run];
    }

    public boolean hasLetter(int run) {
        return lettered[run];
    }

    public int weight(int run) {
        return text[run + 1] - text[run];
    }

    /** The same for runs of the same wording. */
    public long hash(int run) {
        return hashes[run];
    }

    /** How often the run's wording stands in a like place on the page, this time included. */
    public int copies(int run) {
        return copies[run];
    }

    /** The text from one run up to another; negative if they are the other way round. */
    public int text(int from, int to) {
        return text[to] - text[from];
    }

    public int text(Span span) {
        return text(span.firstRun(), span.endRun());
    }

    public int linked(Span span) {
        return linked[span.endRun()] - linked[span.firstRun()];
    }

    /** Long links that the page has once, as a teaser's title is. */
    public int titleLinks(Span span) {
        return titleLinks[span.endRun()] - titleLinks[span.firstRun()];
    }

    /** Text that the page repeats: buttons, labels, names and signatures. */
    public int repeated(Span span) {
        return repeated[span.endRun()] - repeated[span.firstRun()];
    }

    /** Text that is neither repeated nor in a link. */
    public int fresh(int from, int to) {
        return fresh[to] - fresh[from];
    }

    public int fresh(Span span) {
        return fresh(span.firstRun(), span.endRun());
    }

    /** Fresh text in runs as long as a sentence. */
    public int prose(int from, int to) {
        return prose[to] - prose[from];
    }

    public int prose(Span span) {
        return prose(span.firstRun(), span.endRun());
    }
}
