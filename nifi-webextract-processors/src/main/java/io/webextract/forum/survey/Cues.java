package io.webextract.forum.survey;

import java.util.Arrays;

/** Words to look for in a short text. A word is searched for only if the text has all of its characters. */
public final class Cues {
    private final String[] words;
    private final long[] masks;

    private Cues(String[] words) {
        this.words = words;
        masks = Arrays.stream(words).mapToLong(Cues::charactersOf).toArray();
    }

    /** From lower-case words parted by bars. */
    public static Cues of(String words) {
        return new Cues(words.split("\\|"));
    }

    /** Whether the text, in lower case, holds any of the words. */
    public boolean isAnyIn(String text) {
        long characters = charactersOf(text);
        for (int i = 0; i < words.length; i++) {
            if ((masks[i] & ~characters) == 0 && text.contains(words[i])) {
                return true;
            }
        }
        return false;
    }

    private static long charactersOf(String text) {
        long mask = 0;
        for (int i = 0; i < text.length(); i++) {
            mask |= 1L << text.charAt(i);
        }
        return mask;
    }
}
