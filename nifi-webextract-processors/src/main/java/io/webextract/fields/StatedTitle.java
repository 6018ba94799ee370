package io.webextract.fields;

import org.jspecify.annotations.Nullable;

/** A title that a page states in its head, to compare lines with. */
public final class StatedTitle {
    /** No headline is longer, and the bound keeps a giant title tag cheap. */
    static final int LONGEST = 400;

    private final String letters;

    /**
     * How a line and a title overlap.
     *
     * @param common the length of their longest common substring
     * @param ofLine that length as a share of the line's; -1 where the page states no such title
     * @param ofTitle that length as a share of the title's; -1 likewise
     * @param opens whether the title starts with the line
     */
    public record Overlap(int common, float ofLine, float ofTitle, boolean opens) {
        /** High only when the line is most of the title and little else. */
        public float likeness() {
            return common == 0 ? 0 : ofLine * ofLine * (float) Math.sqrt(ofTitle);
        }
    }

    StatedTitle(@Nullable String text) {
        letters = text == null ? "" : Letters.of(text.substring(0, Math.min(text.length(), LONGEST)));
    }

    String letters() {
        return letters;
    }

    Overlap overlap(String line) {
        if (letters.isEmpty()) {
            return new Overlap(0, -1, -1, false);
        }
        int common = commonLength(line);
        return new Overlap(
                common, (float) common / line.length(), (float) common / letters.length(), letters.startsWith(line));
    }

    private int commonLength(String line) {
        if (letters.contains(line) || line.contains(letters)) {
            return Math.min(line.length(), letters.length());
        }
        // The window only grows or slides, so there are no more searches than letters.
        int longest = 0;
        for (int end = 1; end <= line.length(); end++) {
            longest += letters.contains(line.substring(end - longest - 1, end)) ? 1 : 0;
        }
        return longest;
    }
}
