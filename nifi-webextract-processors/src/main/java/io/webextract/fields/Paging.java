package io.webextract.fields;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An address split into the series of pages it belongs to, and its place there.
 *
 * @param series the address without the page number
 * @param place a page number, or an offset in items
 */
record Paging(Address series, int place, Form form) {
    /** How the address states its place. */
    enum Form {
        /** It does not: this is the first page. */
        NONE,
        NUMBER,
        /** A count of the items on earlier pages. */
        OFFSET,
        /** A bare number at the end, which may as well be part of a title: {@code windows-10.html}. */
        SUFFIX
    }

    private record Spelling(Pattern pattern, Form form) {
        /** The expression's groups are the text before the place, the place, and the text after it. */
        Spelling(String expression, Form form) {
            this(Pattern.compile(expression, Pattern.CASE_INSENSITIVE), form);
        }
    }

    private static final Set<String> NUMBERS = Set.of(
            ("page pn pg paged pageno page_no pagenum page_num pagenumber pageindex currentpage curpage seite pagina "
                            + "strona sayfa")
                    .split(" "));
    private static final Set<String> OFFSETS = Set.of("start", "offset", "st", "skip", "limitstart");
    private static final Set<String> SHORT_NUMBER = Set.of("p");
    private static final String ENDING = "(\\.[a-z]{3,5}|)";
    private static final List<Spelling> SPELLINGS = List.of(
            new Spelling("(.*/thread-\\d+)-(\\d{1,5})-\\d+" + ENDING, Form.NUMBER),
            new Spelling("(.*/(?:forum-|thread|post-\\w+-|viewthread-\\d+-)\\d+)-(\\d{1,5})" + ENDING, Form.NUMBER),
            new Spelling("(.*)[/_,-](?:page|seite|pagina|strona)[/_-]?(\\d{1,5})" + ENDING, Form.NUMBER),
            new Spelling("(.*/index)_?(\\d{1,5})(\\.s?html?)", Form.NUMBER),
            new Spelling("(.+)/p(\\d{1,3})()", Form.NUMBER),
            new Spelling("(.*-[tf]\\d+)-s?(\\d{1,6})" + ENDING, Form.OFFSET),
            new Spelling("(.*)[/_-](\\d{1,3})" + ENDING, Form.SUFFIX));
    /** The page number inside a parameter: {@code topic=12.30}, or {@code ?12-title/page2}. */
    private static final List<Spelling> PARAMETER_SPELLINGS = List.of(
            new Spelling("((?:topic|board)=\\d+)\\.(\\d{1,6})()", Form.OFFSET),
            new Spelling("([^=]+)[/-]page-?(\\d{1,5})(\\.html|)/?", Form.NUMBER));

    private static final int LONGEST_PATH = 400;
    private static final int LONGEST_PLACE = 6;

    static Paging of(Address address) {
        for (String parameter : address.parameters()) {
            String name = Address.nameOf(parameter);
            String value = Address.valueOf(parameter);
            boolean isNumber = NUMBERS.contains(name) || (SHORT_NUMBER.contains(name) && isShortPage(address, value));
            if ((isNumber || OFFSETS.contains(name)) && isCount(value)) {
                Address series = address.withoutParameters(parameter::equals);
                return new Paging(series, Integer.parseInt(value), isNumber ? Form.NUMBER : Form.OFFSET);
            }
        }
        for (String parameter : address.parameters()) {
            if (parameter.length() >= LONGEST_PATH || (parameter.indexOf('.') < 0 && !parameter.contains("page"))) {
                continue;
            }
            for (Spelling spelling : PARAMETER_SPELLINGS) {
                Matcher match = spelling.pattern().matcher(parameter);
                if (match.matches()) {
                    List<String> parameters = address.parameters().stream()
                            .map(other -> other.equals(parameter) ? match.group(1) + match.group(3) : other)
                            .toList();
                    Address series = new Address(address.host(), address.path(), parameters);
                    return new Paging(series, Integer.parseInt(match.group(2)), spelling.form());
                }
            }
        }
        return inPath(address);
    }

    /** Whether earlier pages exist, if the place is one. */
    boolean isLater() {
        return place > (form == Form.OFFSET ? 0 : 1);
    }

    static boolean isCount(String value) {
        return value.length() <= 9 && Letters.isNumber(value);
    }

    private static Paging inPath(Address address) {
        if (address.path().length() < LONGEST_PATH && endsInNumber(address.path(), LONGEST_PLACE)) {
            for (Spelling spelling : SPELLINGS) {
                Matcher match = spelling.pattern().matcher(address.path());
                if (match.matches()) {
                    Address series = address.withPath(match.group(1) + match.group(3));
                    return new Paging(series, Integer.parseInt(match.group(2)), spelling.form());
                }
            }
        }
        return new Paging(address, 0, Form.NONE);
    }

    /** A quick look that spares most addresses the patterns. */
    static boolean endsInNumber(String address, int mostDigits) {
        int end = address.length();
        while (end > Math.max(0, address.length() - ".shtml".length()) && !Character.isDigit(address.charAt(end - 1))) {
            end--;
        }
        int start = end;
        while (start > 0 && Character.isDigit(address.charAt(start - 1))) {
            start--;
        }
        return start < end && end - start <= mostDigits;
    }

    /** {@code p} is as often a post's id. It counts pages when it is small and something else names the subject. */
    private static boolean isShortPage(Address address, String value) {
        return value.length() <= 3
                && (address.parameters().size() > 1
                        || !(address.path().isEmpty() || address.leaf().contains(".php")));
    }
}
