package io.webextract.css;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A declaration that bears on whether an element shows. Claims are found by searching the text for a few marks, so the
 * rest of a sheet is never read.
 *
 * @param at where its value starts
 */
record Claim(String text, int at, Kind kind) {
    /** How far from its colon a value may start or end. */
    private static final int REACH = 80;

    /** The properties that are read. */
    enum Kind {
        DISPLAY,
        VISIBILITY,
        OPACITY,
        CLIP,
        LEFT,
        TOP,
        RIGHT,
        BOTTOM,
        TEXT_INDENT,
        FONT_SIZE,
        POSITION,
        FLOAT;

        static final List<Kind> ALL = List.of(values());

        private final String property = Syntax.lower(name()).replace('_', '-');

        /** {@link #hidingIn} searches for a final y, so it also gives the claims of such kinds that hide nothing. */
        boolean isAlwaysFound() {
            return property.endsWith("y");
        }

        /** The kinds that decide whether a claim of this one takes effect, itself among them. */
        List<Kind> deciders() {
            return switch (this) {
                case CLIP, LEFT, TOP -> List.of(this, POSITION);
                case TEXT_INDENT -> List.of(this, POSITION, FLOAT, DISPLAY);
                default -> List.of(this);
            };
        }
    }

    /** All the claims of a sheet that hide, among others. */
    static List<Claim> hidingIn(String sheet) {
        // The JVM finds one character much faster than a word, so each search is for a word's rarest.
        List<Claim> claims = new ArrayList<>();
        addByNameEnd(claims, sheet, 'y');
        addByNameEnd(claims, sheet, 'Y');
        for (int at = sheet.indexOf("rect("); at >= 0; at = sheet.indexOf("rect(", at + 1)) {
            add(claims, sheet, spaceStart(sheet, at) - 1);
        }
        for (int at = sheet.indexOf('9'); at >= 0; at = sheet.indexOf('9', at + 3)) {
            if (sheet.startsWith("-999", at - 1)) {
                add(claims, sheet, spaceStart(sheet, at - 1) - 1);
            }
        }
        return claims;
    }

    /** The claims of one kind, which takes a search of its own. */
    static List<Claim> allIn(String sheet, Kind kind) {
        List<Claim> claims = new ArrayList<>();
        for (String name : List.of(kind.property, kind.property.toUpperCase(Locale.ROOT))) {
            for (int at = sheet.indexOf(name); at >= 0; at = sheet.indexOf(name, at + 1)) {
                addByName(claims, sheet, at + name.length());
            }
        }
        return claims;
    }

    static List<Claim> allInAttribute(String style) {
        List<Claim> claims = new ArrayList<>();
        for (int colon = style.indexOf(':'); colon >= 0; colon = style.indexOf(':', colon + 1)) {
            add(claims, style, colon);
        }
        return claims;
    }

    private static void addByNameEnd(List<Claim> claims, String text, char last) {
        for (int at = text.indexOf(last); at >= 0; at = text.indexOf(last, at + 1)) {
            addByName(claims, text, at + 1);
        }
    }

    private static void addByName(List<Claim> claims, String text, int nameEnd) {
        add(claims, text, nameEnd < text.length() && text.charAt(nameEnd) == ' ' ? nameEnd + 1 : nameEnd);
    }

    /** Adds the claim that has its colon here, if one has. */
    private static void add(List<Claim> claims, String text, int colon) {
        boolean isColon = colon > 0 && colon < text.length() && text.charAt(colon) == ':';
        Kind kind = isColon ? kindBefore(text, spaceStart(text, colon)) : null;
        if (kind != null) {
            int value = Syntax.skipSpace(text, colon + 1, Math.min(text.length(), colon + REACH));
            var claim = new Claim(text, value, kind);
            if (!claim.isHack()) {
                claims.add(claim);
            }
        }
    }

    /** A star before the name is a hack for old browsers, and a bracket starts a condition. */
    private static @Nullable Kind kindBefore(String text, int nameEnd) {
        for (Kind kind : Kind.ALL) {
            int start = nameEnd - kind.property.length();
            if (text.regionMatches(true, start, kind.property, 0, kind.property.length())) {
                int before = spaceStart(text, start) - 1;
                return before < 0 || ";{}/".indexOf(text.charAt(before)) >= 0 ? kind : null;
            }
        }
        return null;
    }

    private static int spaceStart(String text, int end) {
        int start = end;
        while (start > 0 && Syntax.isSpace(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    /** Whether the value is one that hides, given a box that it applies to. */
    boolean hides() {
        return switch (kind) {
            case DISPLAY -> is("none");
            case VISIBILITY -> is("hidden") || is("collapse");
            case OPACITY, FONT_SIZE -> isZero();
            case CLIP -> text.regionMatches(true, at, "rect(", 0, "rect(".length()) && isSpeck();
            case LEFT, TOP, RIGHT, BOTTOM, TEXT_INDENT -> text.startsWith("-999", at);
            case POSITION, FLOAT -> false;
        };
    }

    boolean is(String keyword) {
        int end = at + keyword.length();
        return text.regionMatches(true, at, keyword, 0, keyword.length())
                && Syntax.afterName(text, end, Math.min(text.length(), end + 1)) == end;
    }

    /** A backslash and a digit after the value, which only old browsers read. */
    private boolean isHack() {
        int backslash = text.indexOf('\\', at, end());
        return backslash >= 0 && backslash + 1 < text.length() && Syntax.isDigit(text.charAt(backslash + 1));
    }

    boolean isImportant() {
        return text.indexOf('!', at, end()) >= 0;
    }

    private boolean isZero() {
        int end = end();
        int next = at;
        while (next < end && (text.charAt(next) == '0' || text.charAt(next) == '.')) {
            next++;
        }
        return next > at && (next == end || !Syntax.isDigit(text.charAt(next)));
    }

    private boolean isSpeck() {
        List<String> edges =
                Syntax.words(text.substring(at + "rect(".length(), end()).replace(',', ' '));
        return edges.size() > 2 && (edges.get(1).startsWith("0") || edges.get(1).equals("1px"));
    }

    private int end() {
        int limit = Math.min(text.length(), at + REACH);
        int end = at;
        while (end < limit && text.charAt(end) != ';' && text.charAt(end) != '}') {
            end++;
        }
        return end;
    }
}
