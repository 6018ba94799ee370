package io.webextract.news.body;

import io.webextract.resource.Bundled;
import java.util.StringTokenizer;

/** The phrases of {@code cues.txt}, looked up by the hash of their words so that no string is built. */
final class Cues {
    /** Set where a longer phrase starts with these words. */
    static final int CONTINUES = 1 << 30;

    static final Cues ALL = new Cues();

    private static final int SLOT_BITS = 12;

    private static final int ENDS = 1;
    private static final int GOES_ON = 2;
    private static final int FILTER_BITS = 14;

    /** Two bits for each hash: whether some phrase ends with it, and whether one goes on. Few words need more. */
    private final int[] filter = new int[2 * (1 << FILTER_BITS) / Integer.SIZE];

    /** Each slot has a key in its high half and the cues in its low one. */
    private final long[] slots = new long[1 << SLOT_BITS];

    private Cues() {
        Cue cue = Cue.RELATED;
        var words = new WordHashes();
        for (var entries = new StringTokenizer(Bundled.text(Cues.class, "cues.txt"), ",\r\n");
                entries.hasMoreTokens(); ) {
            String entry = entries.nextToken();
            if (entry.startsWith("[")) {
                cue = Cue.valueOf(entry.substring(1, entry.length() - 1));
            } else if (!entry.startsWith("#")) {
                add(words.read(entry), cue);
            }
        }
    }

    static int extend(int phrase, int word) {
        return Integer.rotateLeft(phrase, 13) * 0x2545f491 + word;
    }

    /** The bits of the cues that this phrase gives, with {@link #CONTINUES} where a longer one may start so. */
    int get(int phrase) {
        int bit = bit(phrase);
        int known = filter[bit / Integer.SIZE] >>> bit;
        return (known & ENDS) != 0 ? (int) slots[slot(phrase)] : (known & GOES_ON) != 0 ? CONTINUES : 0;
    }

    private void add(WordHashes words, Cue cue) {
        int phrase = 0;
        for (int i = 0; i < words.count(); i++) {
            phrase = extend(phrase, words.get(i));
            int slot = slot(phrase);
            filter[bit(phrase) / Integer.SIZE] |= (i == words.count() - 1 ? ENDS : GOES_ON) << bit(phrase);
            slots[slot] |= (long) phrase << Integer.SIZE | (i == words.count() - 1 ? cue.bit() : CONTINUES);
        }
    }

    private static int bit(int phrase) {
        return 2 * ((phrase * 0x9e3779b1) >>> (Integer.SIZE - FILTER_BITS));
    }

    private int slot(int phrase) {
        int slot = (phrase * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
        while (slots[slot] != 0 && (int) (slots[slot] >>> Integer.SIZE) != phrase) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
