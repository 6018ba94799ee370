package io.webextract.css;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** The lexical rules of CSS that every parser here shares: space, comments, strings, brackets and names. */
final class Syntax {
    private static final int MAX_HEX_DIGITS = 6;

    private static final boolean[] NAME_CHARS = new boolean[0x80];

    static {
        for (char c = 0; c < NAME_CHARS.length; c++) {
            NAME_CHARS[c] = Character.isLetterOrDigit(c) || c == '-' || c == '_';
        }
    }

    private Syntax() {}

    static boolean isSpace(char c) {
        return c <= ' ';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isNameChar(char c) {
        return c >= NAME_CHARS.length || NAME_CHARS[c];
    }

    /** The first position from {@code at} that is neither space nor in a comment. */
    static int skipSpace(String text, int at, int end) {
        int i = at;
        while (i < end) {
            char c = text.charAt(i);
            if (isSpace(c)) {
                i++;
            } else if (c == '/' && text.startsWith("*", i + 1)) {
                i = afterComment(text, i, end);
            } else {
                break;
            }
        }
        return i;
    }

    static int afterComment(String text, int at, int end) {
        int close = text.indexOf("*/", Math.min(at + 2, end), end);
        return close < 0 ? end : close + 2;
    }

    /** The position after the string that opens at {@code at}. A line break ends an unclosed one. */
    static int afterString(String text, int at, int end) {
        char quote = text.charAt(at);
        for (int i = at + 1; i < end; i++) {
            char c = text.charAt(i);
            if (c == quote || c == '\n') {
                return i + 1;
            }
            if (c == '\\') {
                i += text.startsWith("\r\n", i + 1) ? 2 : 1;
            }
        }
        return end;
    }

    /** The first {@code wanted} outside strings, comments and brackets, or {@code end}. */
    static int find(String text, char wanted, int from, int end) {
        int depth = 0;
        int i = from;
        while (i < end) {
            char c = text.charAt(i);
            if (c == wanted && depth == 0) {
                return i;
            }
            if (isNameChar(c)) {
                i++;
                continue;
            }
            switch (c) {
                case '(' -> {
                    depth++;
                    i = opensBareUrl(text, i) ? endOfBareUrl(text, i, end) - 1 : i;
                }
                case '[', '{' -> depth++;
                case ')', ']', '}' -> depth = Math.max(0, depth - 1);
                case '\\' -> i++;
                case '"', '\'' -> i = afterString(text, i, end) - 1;
                case '/' -> i = text.startsWith("*", i + 1) ? afterComment(text, i, end) - 1 : i;
                default -> {}
            }
            i++;
        }
        return end;
    }

    /** Whether this bracket opens an address without quotes, in which quotes and comment marks mean nothing. */
    static boolean opensBareUrl(String text, int bracket) {
        if (!text.regionMatches(true, bracket - "url".length(), "url", 0, "url".length())) {
            return false;
        }
        int first = bracket + 1;
        while (first < text.length() && isSpace(text.charAt(first))) {
            first++;
        }
        return !text.startsWith("\"", first) && !text.startsWith("'", first);
    }

    static int endOfBareUrl(String text, int from, int end) {
        int close = text.indexOf(')', from, end);
        while (close > from && text.charAt(close - 1) == '\\') {
            close = text.indexOf(')', close + 1, end);
        }
        return close < 0 ? end : close;
    }

    static String withoutComments(String text) {
        if (text.indexOf('/') < 0) {
            return text;
        }
        var kept = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            char c = text.charAt(i);
            boolean comment = text.startsWith("/*", i);
            int next = comment
                    ? afterComment(text, i, text.length())
                    : c == '"' || c == '\''
                            ? afterString(text, i, text.length())
                            : Math.min(text.length(), i + (c == '\\' ? 2 : 1));
            kept.append(text, i, comment ? i : next);
            i = next;
        }
        return kept.toString();
    }

    /** Whether the text starts as a name must: not with a digit, even after a hyphen. */
    static boolean startsName(String text, int at) {
        int first = text.startsWith("-", at) ? at + 1 : at;
        return first < text.length() && !isDigit(text.charAt(first)) && afterName(text, first, first + 1) > first;
    }

    /** The position after the name at {@code at}, escapes included. */
    static int afterName(String text, int at, int end) {
        int i = at;
        while (i < end) {
            char c = text.charAt(i);
            if (isNameChar(c)) {
                i++;
            } else if (c == '\\') {
                i = afterEscape(text, i, end);
            } else {
                break;
            }
        }
        return i;
    }

    private static int afterEscape(String text, int at, int end) {
        int i = at + 1;
        while (i < end && i <= at + MAX_HEX_DIGITS && HexFormat.isHexDigit(text.charAt(i))) {
            i++;
        }
        return i < end && (i == at + 1 || isSpace(text.charAt(i))) ? i + 1 : i;
    }

    static String unescape(String text) {
        if (text.indexOf('\\') < 0) {
            return text;
        }
        var plain = new StringBuilder(text.length());
        int i = 0;
        while (i < text.length()) {
            boolean escape = text.charAt(i) == '\\' && i + 1 < text.length();
            int next = escape ? afterEscape(text, i, text.length()) : i + 1;
            if (escape && HexFormat.isHexDigit(text.charAt(i + 1))) {
                int code = Integer.parseInt(text.substring(i + 1, next).trim(), 16);
                plain.appendCodePoint(Character.isValidCodePoint(code) ? code : 0xFFFD);
            } else {
                plain.append(text.charAt(next - 1));
            }
            i = next;
        }
        return plain.toString();
    }

    static boolean isString(String word) {
        return word.startsWith("\"") || word.startsWith("'");
    }

    /** The value of a string or a name. */
    static String unquote(String word) {
        return unescape(isString(word) && word.length() > 1 ? word.substring(1, word.length() - 1) : word);
    }

    /** What stands between the brackets of {@code name(...)}. */
    static String arguments(String call) {
        int open = call.indexOf('(') + 1;
        return call.substring(open, Math.max(open, call.endsWith(")") ? call.length() - 1 : call.length()));
    }

    /** The trimmed parts between the separators that stand outside strings and brackets. */
    static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>(4);
        for (int i = 0; i <= text.length(); ) {
            int stop = find(text, separator, i, text.length());
            parts.add(text.substring(i, stop).trim());
            i = stop + 1;
        }
        return parts;
    }

    /** The components of a value. A call, a string or a bracket is one word, and so is each comma, slash and star. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>(4);
        int end = text.length();
        for (int i = skipSpace(text, 0, end); i < end; ) {
            int stop = afterWord(text, i, end);
            words.add(text.substring(i, stop));
            i = skipSpace(text, stop, end);
        }
        return words;
    }

    private static int afterWord(String text, int at, int end) {
        for (int i = at; i < end; i++) {
            char c = text.charAt(i);
            if (c == '(' || (c == '[' && i == at)) {
                boolean bare = c == '(' && opensBareUrl(text, i);
                return Math.min(
                        end, 1 + (bare ? endOfBareUrl(text, i, end) : find(text, c == '(' ? ')' : ']', i + 1, end)));
            }
            if (c == '"' || c == '\'') {
                return i > at ? i : afterString(text, i, end);
            }
            if (isSpace(c) || c == ',' || c == '/' || c == '*' || c == '[') {
                return Math.max(i, at + 1);
            }
        }
        return end;
    }

    static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
