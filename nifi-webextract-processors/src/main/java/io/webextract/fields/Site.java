package io.webextract.fields;

import io.webextract.page.Chars;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The site that a page belongs to, so that its name is not taken for a headline or an author. */
public final class Site {
    private static final Stems SEPARATORS = new Stems(" - | – | — | :: | » | « | › | ‹ | · |｜");
    private static final Stems CHINESE_SEPARATORS = new Stems("_|--|——");
    private static final int LONGEST_NAME = 40;
    private static final int EDGE_LINES = 3;

    private static final Set<String> HOME_PATHS =
            Set.of("/", "index.html", "index.htm", "index.php", "/index.html", "/index.htm", "/index.php");

    private final Page page;

    private final boolean titledByName;
    private final List<String> names = new ArrayList<>();

    Site(Page page, StructuredData data) {
        this.page = page;
        addName(data.siteName());
        addName(data.publisher());
        String title = page.head().title();
        titledByName = title != null
                && title.length() <= LONGEST_NAME
                && data.socialTitle() == null
                && data.headline() == null
                && headsMenu(title);
        addName(titledByName ? title : null);
        String host = page.host();
        if (host != null) {
            String bare = host.startsWith("www.") ? host.substring("www.".length()) : host;
            addName(bare);
            for (int from = 0, dot = bare.indexOf('.'); dot >= 0; from = dot + 1, dot = bare.indexOf('.', from)) {
                addName(dot - from > 3 || from == 0 ? bare.substring(from, dot) : null);
            }
        }
    }

    /** Whether the title tag is only the site's name, as on every page of many small sites. */
    public boolean isTitledByName() {
        return titledByName;
    }

    /** Whether these {@link Letters} are the site's name, its publisher's or its host's. */
    public boolean isNamed(String letters) {
        return names.contains(letters);
    }

    /** Whether these {@link Letters} hold one of those names, or the other way round. */
    public boolean isPartlyNamed(String letters) {
        for (String name : names) {
            if (letters.contains(name) || name.contains(letters)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the rest of a title opens with a separator, and ends with the site's name or calls it a forum. */
    boolean isSuffix(String rest) {
        if (!SEPARATORS.startAt(rest, 0) && !rest.startsWith(" | ")) {
            return false;
        }
        String last = Letters.of(parts(rest).getLast());
        return isNamed(last) || last.endsWith("forum") || last.endsWith("forums");
    }

    /** Whether the element lies in a link to a site's front page. */
    public boolean isHomeLink(int element) {
        int link = page.link(element);
        if (link == Page.NONE) {
            return false;
        }
        String href = page.href(link);
        int host = href.indexOf("//");
        int path = href.indexOf('/', host < 0 ? 0 : host + 2);
        return host < 0 ? HOME_PATHS.contains(href) : path < 0 || path == href.length() - 1;
    }

    /** The title without the site and section around it. A dash is cut only before a name that is known or short. */
    String removeFrom(String whole) {
        String title = whole.substring(0, Math.min(whole.length(), StatedTitle.LONGEST));
        List<String> parts = parts(title);
        int first = parts.size() > 1 && isNamed(Letters.of(parts.getFirst())) ? 1 : 0;
        int last = parts.size() - 1;
        boolean known = first > 0;
        while (last > first && isNamed(Letters.of(parts.get(last)))) {
            last--;
            known = true;
        }
        while (last > first && isLabel(title, parts.get(last), parts.get(first), known)) {
            last--;
            known = true;
        }
        int start = title.indexOf(parts.get(first));
        return title.substring(
                start, title.indexOf(parts.get(last), start) + parts.get(last).length());
    }

    private static boolean isLabel(String title, String part, String opening, boolean siteRemoved) {
        boolean afterDash = title.contains("- " + part) || title.contains("– " + part) || title.contains("— " + part);
        boolean capital = !Character.isLowerCase(part.charAt(0));
        return part.length() < opening.length() && (!afterDash || (!siteRemoved && capital && part.length() <= 25));
    }

    /** What stands between a title's separators. */
    public static List<String> parts(String title) {
        boolean chinese = false;
        for (int at = 0; at < title.length(); at++) {
            chinese |= Chars.isWide(title.charAt(at));
        }
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= title.length(); at = Math.max(start, at + 1)) {
            int gap = at == title.length() || title.charAt(at) == '|' ? 1 : SEPARATORS.lengthAt(title, at);
            gap = gap == 0 && chinese ? CHINESE_SEPARATORS.lengthAt(title, at) : gap;
            if (gap > 0) {
                parts.add(title.substring(start, at).strip());
                start = at + gap;
            }
        }
        parts.removeAll(List.of(""));
        return parts.isEmpty() ? List.of(title) : parts;
    }

    /** Whether the title is one of the page's first lines, right above a menu that opens with the front page. */
    private boolean headsMenu(String title) {
        Lines lines = page.lines();
        for (int line = 1; line <= EDGE_LINES && line < lines.count(); line++) {
            if (lines.linkLength(line) > 0 && isHomeLink(page.runs().owner(lines.firstRun(line)))) {
                return lines.text(0).equals(title) && Headline.lineAboveProse(page, line) != Page.NONE;
            }
        }
        return false;
    }

    private void addName(@Nullable String name) {
        String letters = name == null ? "" : Letters.of(name);
        if (letters.length() > 1) {
            names.add(letters);
        }
    }
}
