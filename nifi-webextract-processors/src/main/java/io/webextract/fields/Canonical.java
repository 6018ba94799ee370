package io.webextract.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Decides whether a canonical link can stand for the page. Many point at the home page, at a section, or at the first
 * page of several.
 */
final class Canonical {
    /** Words of an address that choose a format and not a page. */
    private static final Set<String> FORMATS =
            Set.of("amp", "print", "mobile", "m", "html", "htm", "shtml", "php", "asp", "aspx", "jsp");

    private static final int SHORTEST_ID = 6;
    private static final int SHORTEST_SLUG = 4;
    private static final int LONGEST_PAIR = 4_000;

    private Canonical() {}

    static boolean namesTheSamePage(Address own, Address canonical) {
        if (own.equals(canonical)
                || canonical.isHome()
                || !canonical.site().equals(own.site())
                || own.key().length() + canonical.key().length() > LONGEST_PAIR) {
            return false;
        }
        List<String> kept = tokens(canonical.path() + ' ' + String.join(" ", canonical.parameters()));
        List<String> lost = tokens(own.path());
        kept.forEach(lost::remove);
        if (lost.stream().anyMatch(Paging::isCount)) {
            return false;
        }
        List<String> leaf = tokens(lastNamingSegment(own.path()));
        boolean sharesId = tokens(own.path()).stream().anyMatch(token -> isId(token) && kept.contains(token));
        boolean keepsLeaf = leaf.stream().noneMatch(lost::contains);
        boolean isSection = own.path().startsWith(canonical.path()) && !lost.isEmpty();
        boolean pathSuffices = sharesId || leaf.size() >= SHORTEST_SLUG;
        return (keepsLeaf || (sharesId && !isSection))
                && own.parameters().stream()
                        .allMatch(parameter ->
                                canonical.parameters().contains(parameter) || (pathSuffices && !isPlace(parameter)));
    }

    /** A number in a parameter may count pages or pictures, whatever its name. */
    private static boolean isPlace(String parameter) {
        return Paging.isCount(Address.valueOf(parameter)) && !FORMATS.contains(Address.nameOf(parameter));
    }

    /** A long number, unless it is a month or a day, which stories share. */
    private static boolean isId(String token) {
        boolean isDate = token.length() <= 8 && (token.startsWith("19") || token.startsWith("20"));
        return token.length() >= SHORTEST_ID && !isDate && Letters.isNumber(token);
    }

    private static String lastNamingSegment(String path) {
        int slash = Math.max(0, path.lastIndexOf('/'));
        boolean isFormat = slash > 0 && tokens(path.substring(slash)).isEmpty();
        return isFormat ? path.substring(path.lastIndexOf('/', slash - 1), slash) : path.substring(slash);
    }

    /** The runs of letters and the runs of digits, less the formats. */
    private static List<String> tokens(String text) {
        var tokens = new ArrayList<String>();
        int start = 0;
        for (int index = 1; index <= text.length(); index++) {
            if (index == text.length() || sort(text.charAt(index)) != sort(text.charAt(start))) {
                String token = text.substring(start, index).toLowerCase(Locale.ROOT);
                if (sort(text.charAt(start)) != 0 && !FORMATS.contains(token)) {
                    tokens.add(token);
                }
                start = index;
            }
        }
        return tokens;
    }

    private static int sort(char character) {
        if (Character.isDigit(character)) {
            return 1;
        }
        return Character.isLetter(character) ? 2 : 0;
    }
}
