package io.webextract.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A few lower-case names, to be recognised in bytes in any case without making a string. */
final class AsciiWords {
    private static final int SLOTS = 256;

    private final @Nullable String[] table = new String[SLOTS];

    AsciiWords(String spaced) {
        for (String word : List.of(spaced.split(" "))) {
            int slot = hash(word) & (SLOTS - 1);
            while (table[slot] != null) {
                slot = (slot + 1) & (SLOTS - 1);
            }
            table[slot] = word;
        }
    }

    /** The word that these bytes spell, or null. The range must not be empty. */
    @Nullable
    String find(byte[] bytes, int from, int to) {
        for (int slot = hash(bytes, from, to); ; slot++) {
            String word = table[slot & (SLOTS - 1)];
            if (word == null || (word.length() == to - from && spells(bytes, from, word))) {
                return word;
            }
        }
    }

    static boolean spells(byte[] bytes, int from, String word) {
        for (int i = 0; i < word.length(); i++) {
            int b = bytes[from + i];
            if ((b >= 'A' && b <= 'Z' ? b | 0x20 : b) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The same for an ASCII name in any case, and as {@link #hash(String)}. */
    static int hash(byte[] bytes, int from, int to) {
        return hash(to - from, bytes[from], bytes[to - 1]);
    }

    static int hash(String name) {
        return hash(name.length(), name.charAt(0), name.charAt(name.length() - 1));
    }

    private static int hash(int length, int first, int last) {
        return ((length << 16 | (first & 0x1f) << 8 | (last & 0x1f)) * 0x9e3779b1) >>> 24;
    }
}
