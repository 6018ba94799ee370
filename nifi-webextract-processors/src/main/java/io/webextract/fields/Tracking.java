package io.webextract.fields;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Knows the parameters that describe the visit and not the page: tracking codes and session ids. */
final class Tracking {
    private static final Set<String> SESSIONS = Set.of(
            "phpsessid", "jsessionid", "aspsessionid", "oscsid", "zenid", "cfid", "cftoken", "formhash", "_dsign");
    /** These are a session's only when the value looks like one: {@code sid=12} is often a story. */
    private static final Set<String> SESSIONS_BY_VALUE = Set.of("s", "sid", "session", "sessionid", "session_id");

    private static final Set<String> CODES = Set.of(
            ("fbclid gclid gclsrc dclid gbraid wbraid msclkid yclid twclid ttclid igshid srsltid _ga _gl _hsenc _hsmi "
                            + "mc_cid mc_eid mkt_tok spm scm xtor ocid cmpid ncid icid intcmp smid mbid wt.mc_id wt_mc "
                            + "guccounter ref_src refer_flag isappinstalled chksm pass_ticket wx_header exportkey "
                            + "sharer_sharetime sharer_shareid share_token wxshare_count xhsshare wfr tt_from")
                    .split(" "));
    /** These track only when the rest of the address names the page, and their value is no number. */
    private static final Set<String> DOUBTFUL_CODES =
            Set.of("from", "ref", "referrer", "referer", "source", "src", "fr", "via", "share", "cmp", "campaign");

    private static final int SESSION_ID_LENGTH = 26;

    private Tracking() {}

    /** The parameters of a query that identify the page, sorted. */
    static List<String> without(String path, String query) {
        var kept = new ArrayList<String>();
        var doubtful = new ArrayList<String>();
        for (String parameter : query.replace(';', '&').split("&", -1)) {
            String name = Address.nameOf(parameter);
            if (name.isEmpty() || parameter.endsWith("=") || isCode(name) || SESSIONS.contains(name)) {
                continue;
            }
            (isDoubtful(name, Address.valueOf(parameter)) ? doubtful : kept).add(parameter);
        }
        if (kept.isEmpty() && !namesAPage(path)) {
            kept.addAll(doubtful);
        }
        kept.sort(null);
        return List.copyOf(kept);
    }

    /** The address as written, less its session id, which would expire and is a secret of the visitor's. */
    static String withoutSession(String written) {
        int fragment = Letters.indexOrEnd(written, '#', 0);
        int query = Math.min(fragment, Letters.indexOrEnd(written, '?', 0));
        String path = withoutPathSession(written.substring(0, query));
        if (query == fragment) {
            return path + written.substring(query);
        }
        var kept =
                new ArrayList<>(List.of(written.substring(query + 1, fragment).split("&", -1)));
        boolean named = kept.size() > 1 || namesAPage(written.substring(LinkShape.pathStart(written), query));
        kept.removeIf(parameter -> SESSIONS.contains(Address.nameOf(parameter))
                || (named && isSessionId(Address.nameOf(parameter), Address.valueOf(parameter))));
        return path + (kept.isEmpty() ? "" : '?' + String.join("&", kept)) + written.substring(fragment);
    }

    static String withoutPathSession(String path) {
        int start = path.indexOf(';') < 0 ? -1 : path.toLowerCase(Locale.ROOT).indexOf(";jsessionid=");
        return start < 0 ? path : path.substring(0, start);
    }

    private static boolean isCode(String name) {
        return name.startsWith("utm_") || name.startsWith("pk_") || name.startsWith("mtm_") || CODES.contains(name);
    }

    private static boolean isDoubtful(String name, String value) {
        return isSessionId(name, value) || (DOUBTFUL_CODES.contains(name) && !Letters.hasDigit(value));
    }

    private static boolean isSessionId(String name, String value) {
        return SESSIONS_BY_VALUE.contains(name)
                && value.length() >= SESSION_ID_LENGTH
                && value.chars().allMatch(HexFormat::isHexDigit);
    }

    /** A number or a slug names a page; a bare script such as {@code /show.php} needs its parameters. */
    private static boolean namesAPage(String path) {
        return path.indexOf('-') >= 0 || Letters.hasDigit(path);
    }
}
