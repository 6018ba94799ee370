package io.webextract.time;

import io.webextract.resource.Bundled;

/**
 * The words of dates in all languages, as one trie in a hash table. A slot holds an edge and the roles of the word that
 * it ends, so a step costs one look into memory, and a node is known by its slot. A word's value in a role is one more
 * edge, labelled with the role's ordinal, which no folded character can equal.
 */
final class Lexicon {
    private static final int TABLE_BITS = 15;
    private static final int SLOTS = 1 << TABLE_BITS;
    private static final int ROOT = SLOTS;

    static final Lexicon WORDS = new Lexicon("common-words.tsv", "locale-words.tsv");

    private final long[] slots = new long[SLOTS];
    /** The first characters of all words, which spare most of a text the look into the large table. */
    private final long[] initials = new long[(Character.MAX_VALUE + 1) / Long.SIZE];

    private Lexicon(String... resources) {
        for (String resource : resources) {
            for (String line : Bundled.text(Lexicon.class, resource).split("\n", -1)) {
                if (!line.isBlank() && line.charAt(0) != '#') {
                    addRow(line.strip().split("\t"));
                }
            }
        }
    }

    /** The roles of all the whole words that start at {@code from}. */
    int rolesAt(String text, int from) {
        char initial = from < text.length() ? fold(text.charAt(from)) : 0;
        if ((initials[initial / Long.SIZE] & 1L << initial) == 0) {
            return 0;
        }
        int found = 0;
        int node = ROOT;
        for (int at = from; at < text.length(); at++) {
            node = slot(node, fold(text.charAt(at)));
            if (slots[node] == 0) {
                break;
            }
            found |= (int) slots[node] != 0 && endsWord(text, at + 1) ? (int) slots[node] : 0;
        }
        return found;
    }

    /** The longest word at {@code from} in a role that {@link #rolesAt} gave, for {@link #end} and {@link #value}. */
    long match(String text, int from, Role role) {
        long longest = 0;
        int node = ROOT;
        for (int at = from; at < text.length(); at++) {
            node = slot(node, fold(text.charAt(at)));
            if (slots[node] == 0) {
                break;
            }
            if (((int) slots[node] & role.bit()) != 0 && endsWord(text, at + 1)) {
                longest = (long) (at + 1) << Integer.SIZE | node;
            }
        }
        return longest;
    }

    static int end(long match) {
        return (int) (match >>> Integer.SIZE);
    }

    int value(long match, Role role) {
        return (int) slots[slot((int) match, role.ordinal())];
    }

    static boolean isHan(char c) {
        return c >= 0x4E00 && c <= 0x9FFF;
    }

    /** Whether the character belongs to a word of a script that puts spaces between words. */
    static boolean isSpacedLetter(char c) {
        if (c < 0x80) {
            return (char) ((c | 0x20) - 'a') < 26;
        }
        boolean unspaced = c >= 0x2E80 || (c >= 0x0E00 && c <= 0x0EFF);
        return !unspaced && (Character.isAlphabetic(c) || Character.getType(c) == Character.NON_SPACING_MARK);
    }

    static boolean isSpace(char c) {
        return c <= ' ' || c == 0xA0 || (c >= 0x2000 && c <= 0x200F) || c == 0x202F || c == 0x3000;
    }

    private static boolean endsWord(String text, int end) {
        return end == text.length() || !isSpacedLetter(text.charAt(end)) || !isSpacedLetter(text.charAt(end - 1));
    }

    private static char fold(char c) {
        if (c > ' ' && c < 0x80) {
            return c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c;
        }
        if (isSpace(c)) {
            return ' ';
        }
        return switch (c) {
            case '’' -> '\'';
            case 'ı' -> 'i';
            case 'ς' -> 'σ';
            case 'ي' -> 'ی';
            case 'ك' -> 'ک';
            default -> c >= 0x2E80 ? c : Character.toLowerCase(c);
        };
    }

    private int slot(int node, int label) {
        int edge = edge(node, label);
        int slot = (edge * 0x9E3779B1) >>> (Integer.SIZE - TABLE_BITS);
        while (slots[slot] != 0 && (int) (slots[slot] >>> Integer.SIZE) != edge) {
            slot = (slot + 1) & (SLOTS - 1);
        }
        return slot;
    }

    private static int edge(int node, int label) {
        return node << Character.SIZE | label;
    }

    private void addRow(String[] cells) {
        Role role = Role.valueOf(cells[0]);
        int value = Integer.parseInt(cells[1]);
        for (int i = 2; i < cells.length; i++) {
            int node = ROOT;
            for (char c : cells[i].toCharArray()) {
                node = link(node, fold(c), 0);
            }
            initials[fold(cells[i].charAt(0)) / Long.SIZE] |= 1L << fold(cells[i].charAt(0));
            slots[node] |= role.bit();
            link(node, role.ordinal(), value);
        }
    }

    /** Adds the edge unless it exists, so the first meaning listed wins, and returns where it leads. */
    private int link(int node, int label, int value) {
        int slot = slot(node, label);
        if (slots[slot] == 0) {
            slots[slot] = (long) edge(node, label) << Integer.SIZE | value;
        }
        return slot;
    }
}
