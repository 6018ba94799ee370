package io.webextract.css;

/** Tags, ids and classes as 64-bit hashes, so that matching builds and compares no strings. */
final class NameHashes {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** The root has this name, so that {@code :root} is filed as a tag is. */
    static final long ROOT = tag(":root");

    /** No element has this one, so that a selector with a state such as {@code :hover} is dropped early. */
    static final long NEVER = tag(":never");

    private NameHashes() {}

    static long tag(String lowerCase) {
        return (lowerCase.hashCode() * 2L + 1) * GOLDEN;
    }

    /** A class if the mark is a full stop, an id if it is a number sign. */
    static long marked(char mark, String name) {
        return marked(mark, name, 0, name.length());
    }

    private static long marked(char mark, String text, int from, int end) {
        long hash = mark;
        for (int i = from; i < end; i++) {
            hash = hash * 131 + text.charAt(i);
        }
        return 2 * hash * GOLDEN;
    }

    /** In quirks mode, classes and ids are compared in lower case. */
    static long marked(char mark, String text, int from, int end, boolean quirks) {
        return quirks ? marked(mark, Syntax.lower(text.substring(from, end))) : marked(mark, text, from, end);
    }

    /** The same for a name as a selector writes it, with escapes. */
    static long written(char mark, String text, int from, int end, boolean quirks) {
        if (text.indexOf('\\', from, end) < 0) {
            return marked(mark, text, from, end, quirks);
        }
        String name = Syntax.unescape(text.substring(from, end));
        return marked(mark, name, 0, name.length(), quirks);
    }

    /** A well-spread number of the given width, for a table or a filter. */
    static int slot(long name, int bits) {
        return (int) (name >>> (Long.SIZE - bits));
    }

    /** The end of the name that starts here in a class attribute. */
    static int classEnd(String classes, int start) {
        int end = start;
        while (end < classes.length() && !Syntax.isSpace(classes.charAt(end))) {
            end++;
        }
        return end;
    }
}
