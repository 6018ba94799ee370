package io.webextract.css;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parsed contents of one pair of braces or one {@code style} attribute. Immutable once built. */
final class Declarations {
    /**
     * One property's value.
     *
     * @param logical whether it names the side by where lines start, so that it changes sides in right-to-left text
     */
    record Declaration(Property property, Value value, boolean logical) {}

    /** A value with {@code var()} in it, which can be read only once the element's variables are known. */
    record Deferred(Shorthand shorthand, String text) implements Value {}

    /** Further declarations of one block are skipped. */
    private static final int MAX_SIZE = 20_000;

    /** A longer value is skipped. Real ones that long are embedded images. */
    private static final int MAX_VALUE_LENGTH = 8192;

    final List<Declaration> normal = new ArrayList<>();
    final List<Declaration> important = new ArrayList<>();
    final Map<String, String> variables = new HashMap<>();
    final Map<String, String> importantVariables = new HashMap<>();

    /** Whether the block can give a pseudo-element a box. */
    final boolean setsContent;

    /** What reading the block and keeping it costs of a {@link Budget}. */
    final long cost;

    Declarations(String text, int from, int end, DeclarationReader reader) {
        for (int i = Syntax.skipSpace(text, from, end); i < end && size() < MAX_SIZE; ) {
            int nameEnd = Syntax.afterName(text, i, end);
            int colon = Syntax.skipSpace(text, nameEnd, end);
            int stop = Syntax.find(text, ';', colon, end);
            boolean valid = colon < stop && text.charAt(colon) == ':' && stop - colon <= MAX_VALUE_LENGTH;
            Shorthand shorthand = valid ? Shorthands.named(text, i, nameEnd) : null;
            if (shorthand != null) {
                add(shorthand, text.substring(colon + 1, stop), reader);
            } else if (valid && text.startsWith("--", i)) {
                addVariable(text.substring(i, nameEnd), text.substring(colon + 1, stop));
            }
            i = Syntax.skipSpace(text, stop + 1, end);
        }
        setsContent = setsContent(normal) || setsContent(important);
        cost = 200L + 4L * (end - from) + 30L * size();
    }

    private int size() {
        return normal.size() + important.size() + variables.size() + importantVariables.size();
    }

    private static boolean setsContent(List<Declaration> declarations) {
        for (int i = 0; i < declarations.size(); i++) {
            if (declarations.get(i).property() == Property.CONTENT) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return normal.isEmpty() && important.isEmpty() && !setsVariables();
    }

    boolean setsVariables() {
        return !variables.isEmpty() || !importantVariables.isEmpty();
    }

    private void add(Shorthand shorthand, String value, DeclarationReader reader) {
        int bang = importantAt(value);
        List<Declaration> read = reader.read(shorthand, bang < 0 ? value : value.substring(0, bang));
        for (int i = 0; i < read.size(); i++) {
            (bang < 0 ? normal : important).add(read.get(i));
        }
    }

    private void addVariable(String name, String value) {
        int bang = importantAt(value);
        (bang < 0 ? variables : importantVariables).put(name, trimmed(bang < 0 ? value : value.substring(0, bang)));
    }

    private static String trimmed(String value) {
        return value.substring(Syntax.skipSpace(value, 0, value.length())).trim();
    }

    /** Where {@code !important} starts, or -1. */
    private static int importantAt(String value) {
        int bang = value.indexOf('!') < 0 ? -1 : value.lastIndexOf('!');
        return bang >= 0
                        && Syntax.withoutComments(value.substring(bang + 1))
                                .trim()
                                .equalsIgnoreCase("important")
                ? bang
                : -1;
    }
}
