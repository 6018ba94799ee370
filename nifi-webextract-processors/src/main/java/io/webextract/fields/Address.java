package io.webextract.fields;

import io.webextract.page.Page;
import io.webextract.page.WebAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a web address that tell one page from another. Two spellings of an address parse to equal values:
 * the scheme, credentials, a leading {@code www.}, a last slash or {@code index.html}, the order of parameters, and tracking and
 * session parameters make no difference.
 *
 * @param host in lower case, with its port unless that is the default
 * @param path empty for the home page; a fragment that is a script's route ({@code #/a}, {@code #!a}) is part of it
 * @param parameters each as {@code name=value}, sorted
 */
public record Address(String host, String path, List<String> parameters) {
    private static final Set<String> SECOND_LEVELS =
            Set.of("com", "co", "org", "net", "gov", "edu", "ac", "go", "or", "ne", "gob", "gouv", "mil");
    private static final Set<String> FOLDER_PAGES =
            Set.of("index.html", "index.htm", "index.shtml", "index.php", "default.htm", "default.aspx");

    public Address {
        int leaf = path.lastIndexOf('/');
        if (leaf >= 0 && (leaf == path.length() - 1 || isFolderPage(path, leaf + 1))) {
            path = path.substring(0, leaf);
        }
    }

    /** Parses an absolute http or https address. Anything else gives null. */
    public static @Nullable Address parse(@Nullable String url) {
        if (url != null && WebAddress.isNormal(url)) {
            return split(url);
        }
        HttpUrl parsed = url == null ? null : HttpUrl.parse(url);
        return parsed == null ? null : split(parsed.toString());
    }

    /** Where a link on the page leads, or null unless that is http or https. */
    public static @Nullable Address of(Page page, @Nullable String reference) {
        String url = page.resolve(reference);
        return url == null ? null : split(url);
    }

    /** The address that the page was fetched from, else the one that it gives itself. */
    public static @Nullable Address of(Page page) {
        String url = page.url();
        return url != null ? split(url) : canonical(page);
    }

    /** Cuts up an address in the form that {@link HttpUrl} writes. */
    static Address split(String url) {
        int authority = url.indexOf("//") + 2;
        int slash = url.indexOf('/', authority);
        int fragment = Letters.indexOrEnd(url, '#', slash);
        int query = Math.min(fragment, Letters.indexOrEnd(url, '?', slash));
        int start = Math.max(authority, url.lastIndexOf('@', slash) + 1);
        String host = url.substring(url.startsWith("www.", start) ? start + "www.".length() : start, slash);
        boolean isRoute = url.length() > fragment + 2 && "/!".indexOf(url.charAt(fragment + 1)) >= 0;
        String path = Tracking.withoutPathSession(url.substring(slash, query));
        path = upperCaseEscapes(isRoute ? path + url.substring(fragment) : path);
        return new Address(
                host.startsWith("[") ? host.substring(1).replace("]", "") : host,
                path,
                query == fragment
                        ? List.of()
                        : Tracking.without(path, upperCaseEscapes(url.substring(query + 1, fragment))));
    }

    static @Nullable Address canonical(Page page) {
        return of(page, page.head().link("canonical"));
    }

    /** One string that is equal for equal addresses. */
    public String key() {
        return parameters.isEmpty() ? host + path : host + path + '?' + String.join("&", parameters);
    }

    /** The domain that the host's owner registered, judged by its form: {@code example.com.cn}. */
    public String site() {
        int port = host.lastIndexOf(':');
        String name = port < 0 ? host : host.substring(0, port);
        int top = name.lastIndexOf('.');
        if (top <= 0 || Character.isDigit(name.charAt(name.length() - 1))) {
            return name;
        }
        int second = name.lastIndexOf('.', top - 1);
        boolean country = name.length() - top == 3 && SECOND_LEVELS.contains(name.substring(second + 1, top));
        return name.substring((country ? name.lastIndexOf('.', second - 1) : second) + 1);
    }

    /** Whether this is a host's first page. */
    public boolean isHome() {
        return parameters.isEmpty() && path.isEmpty();
    }

    /** Whether this states a thread's id, in one of the ways that forums do. */
    public boolean namesAThread() {
        return ThreadKey.byId(this) != null;
    }

    /** The page number or offset that this clearly states, else 0. */
    public int place() {
        Paging paging = Paging.of(this);
        return paging.form() == Paging.Form.SUFFIX ? 0 : paging.place();
    }

    /** The path's last segment. */
    public String leaf() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The value of the first parameter whose lower-case name is one of these. */
    public @Nullable String value(Set<String> names) {
        for (String parameter : parameters) {
            if (names.contains(nameOf(parameter))) {
                return valueOf(parameter);
            }
        }
        return null;
    }

    Address withPath(String other) {
        return new Address(host, other, parameters);
    }

    Address withoutParameters(Predicate<String> dropped) {
        var kept = new ArrayList<>(parameters);
        return kept.removeIf(dropped) ? new Address(host, path, List.copyOf(kept)) : this;
    }

    private static boolean isFolderPage(String path, int leaf) {
        return (path.charAt(leaf) == 'i' || path.charAt(leaf) == 'd') && FOLDER_PAGES.contains(path.substring(leaf));
    }

    static String nameOf(String parameter) {
        return parameter.substring(0, Letters.indexOrEnd(parameter, '=', 0)).toLowerCase(Locale.ROOT);
    }

    static String valueOf(String parameter) {
        int equals = parameter.indexOf('=');
        return equals < 0 ? "" : parameter.substring(equals + 1);
    }

    /** Escapes are not decoded, since their bytes may be in any charset. */
    private static String upperCaseEscapes(String text) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        char[] characters = text.toCharArray();
        for (int index = 1; index < characters.length; index++) {
            if (characters[index - 1] == '%' || (index > 1 && characters[index - 2] == '%')) {
                characters[index] = Character.toUpperCase(characters[index]);
            }
        }
        return new String(characters);
    }
}
