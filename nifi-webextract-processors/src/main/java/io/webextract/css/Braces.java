package io.webextract.css;

/**
 * Finds the braces of a sheet that stand outside strings and comments, front to back. Most of a sheet is never read
 * in any other way, so this jumps from mark to mark with {@link String#indexOf}, which the JVM runs on vector units.
 */
final class Braces {
    private final String text;
    private int open = -1;
    private int close = -1;
    private int quote = -1;
    private int apostrophe = -1;
    private int comment = -1;
    private int escape = -1;

    /** The first of the four marks that can hide a brace. */
    private int hiding = -1;

    Braces(String text) {
        this.text = text;
    }

    /** The first brace at or after {@code from}, which must not be less than in the call before; else the text's end. */
    int next(int from) {
        int end = text.length();
        int at = from;
        while (at < end) {
            open = advance(open, '{', at);
            close = advance(close, '}', at);
            if (hiding < at) {
                findHiding(at);
            }
            int brace = Math.min(open, close);
            if (brace <= hiding) {
                return brace;
            }
            at = afterHiding(at, end);
        }
        return end;
    }

    /** The position after the brace that closes the block whose contents start at {@code from}. */
    int afterBlock(int from) {
        int at = from;
        for (int depth = 1; depth > 0 && at < text.length(); ) {
            int brace = next(at);
            depth += text.startsWith("{", brace) ? 1 : -1;
            at = brace + 1;
        }
        return Math.min(at, text.length());
    }

    private int afterHiding(int from, int end) {
        if (hiding == escape) {
            return hiding + 2;
        }
        int word = hiding - 1;
        while (word >= from && text.charAt(word) > ')') {
            word--;
        }
        if (word >= from && text.charAt(word) == '(' && Syntax.opensBareUrl(text, word)) {
            return Syntax.endOfBareUrl(text, hiding, end);
        }
        return hiding == comment ? Syntax.afterComment(text, hiding, end) : Syntax.afterString(text, hiding, end);
    }

    private void findHiding(int at) {
        quote = advance(quote, '"', at);
        apostrophe = advance(apostrophe, '\'', at);
        escape = advance(escape, '\\', at);
        if (comment < at) {
            comment = orEnd(text.indexOf("/*", at));
        }
        hiding = Math.min(Math.min(quote, apostrophe), Math.min(escape, comment));
    }

    private int advance(int known, char mark, int at) {
        return known >= at ? known : orEnd(text.indexOf(mark, at));
    }

    private int orEnd(int position) {
        return position < 0 ? text.length() : position;
    }
}
