package io.webextract.css;

import java.util.ArrayList;
import java.util.List;

/**
 * A declaration that hides an element or shows it again. Claims are found by searching the text for a few marks, so
 * the rest of a sheet is never read.
 *
 * @param at a position inside the declaration
 */
record Claim(String text, int at, Concealment way, boolean hides) {
    /** How far from a mark its declaration may start or end. */
    private static final int REACH = 80;

    /** A clip or an offset that is only overridden in another way is rare, so those claims always hide. */
    static List<Claim> allIn(String text) {
        // The JVM finds one character much faster than a word, so each search is for a word's rarest.
        List<Claim> claims = new ArrayList<>();
        addByNames(claims, text, 'y');
        addByNames(claims, text, 'Y');
        for (int at = text.indexOf("rect("); at >= 0; at = text.indexOf("rect(", at + 2)) {
            if (follows(text, at, "clip") && isSpeck(text.substring(at + "rect(".length(), end(text, at)))) {
                add(claims, text, at, Concealment.CLIP, true);
            }
        }
        for (int at = text.indexOf('9', 1); at >= 0; at = text.indexOf('9', at + 3)) {
            boolean far = text.charAt(at - 1) == '-' && text.startsWith("999", at);
            if (far
                    && (follows(text, at - 1, "left")
                            || follows(text, at - 1, "top")
                            || follows(text, at - 1, "text-indent"))) {
                add(claims, text, at, Concealment.OFFSET, true);
            }
        }
        return claims;
    }

    private static void addByNames(List<Claim> claims, String text, char last) {
        for (int at = text.indexOf(last); at >= 0; at = text.indexOf(last, at + 1)) {
            int colon = text.startsWith(" ", at + 1) ? at + 2 : at + 1;
            if (colon < text.length() && text.charAt(colon) == ':') {
                addByName(claims, text, at + 1, colon);
            }
        }
    }

    private static void addByName(List<Claim> claims, String text, int nameEnd, int colon) {
        int value = Syntax.skipSpace(text, colon + 1, Math.min(text.length(), colon + REACH));
        if (endsWithName(text, nameEnd, "display")) {
            addKeyword(claims, text, value, Concealment.DISPLAY, "none");
        } else if (endsWithName(text, nameEnd, "visibility")) {
            addKeyword(
                    claims, text, value, Concealment.VISIBILITY, text.startsWith("c", value) ? "collapse" : "hidden");
        } else if (endsWithName(text, nameEnd, "opacity")) {
            int end = value;
            while (end < text.length() && (text.charAt(end) == '0' || text.charAt(end) == '.')) {
                end++;
            }
            boolean zero = end > value && (end == text.length() || !Syntax.isDigit(text.charAt(end)));
            add(claims, text, value, Concealment.OPACITY, zero);
        }
    }

    /** A backslash after the word is a hack that only old browsers read. */
    private static void addKeyword(List<Claim> claims, String text, int value, Concealment way, String hiding) {
        boolean hides = text.regionMatches(true, value, hiding, 0, hiding.length());
        if (!hides || !text.startsWith("\\", value + hiding.length())) {
            add(claims, text, value, way, hides);
        }
    }

    static List<Claim> allInAttribute(String style) {
        String text = Syntax.lower(style).replace(" ", "");
        List<Claim> claims = allIn(text);
        int at = text.indexOf("font-size:0");
        if (at >= 0 && !text.startsWith("font-size:0.", at)) {
            add(claims, text, at, Concealment.FONT_SIZE, true);
        }
        return claims;
    }

    private static void add(List<Claim> claims, String text, int at, Concealment way, boolean hides) {
        claims.add(new Claim(text, at, way, hides));
    }

    boolean isImportant() {
        return text.indexOf('!', at, end(text, at)) >= 0;
    }

    private static int end(String text, int at) {
        int limit = Math.min(text.length(), at + REACH);
        int end = at;
        while (end < limit && text.charAt(end) != ';' && text.charAt(end) != '}') {
            end++;
        }
        return end;
    }

    /** A star before the name is a hack for old browsers, and a bracket starts a condition. */
    private static boolean endsWithName(String text, int end, String name) {
        int start = end - name.length();
        if (!text.regionMatches(true, start, name, 0, name.length())) {
            return false;
        }
        char before = start == 0 ? ' ' : text.charAt(start - 1);
        return before == ';' || before == '{' || before == '/' || Syntax.isSpace(before);
    }

    private static boolean follows(String text, int value, String name) {
        int colon = text.startsWith(" ", value - 1) ? value - 2 : value - 1;
        return text.startsWith(":", colon) && endsWithName(text, colon, name);
    }

    private static boolean isSpeck(String edges) {
        List<String> words = Syntax.words(edges.replace(',', ' '));
        return words.size() > 2 && (words.get(1).startsWith("0") || words.get(1).equals("1px"));
    }
}
