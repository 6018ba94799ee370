package io.webextract.fields;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What all the addresses of one thread share, whatever page, post, board or title they spell out. */
final class ThreadKey {
    private static final Set<String> ID_NAMES =
            Set.of("tid", "topic", "topicid", "topic_id", "showtopic", "thread", "threadid", "thread_id");
    /** Elsewhere than on a script, {@code t} is usually a time stamp. */
    private static final Set<String> SCRIPT_ID_NAMES = Set.of("t");
    /** Parameters that choose a view of a thread, or recall the board page that linked to it. */
    private static final Set<String> VIEWS =
            Set.of(("extra mobile highlight hilit goto view sort order orderby ordertype see_lz authorid answertab tab "
                            + "lastpage fpage fromuid")
                    .split(" "));

    private static final Set<String> POST_NAMES = Set.of("pid", "cid");
    private static final Set<String> BOARD_NAMES = Set.of("f", "fid");
    private static final String THREAD_WORD = "(?:t|d|topics?|threads?|discussions?|questions?)";
    /** The pattern's groups are the forum's folder and the thread's id. It is tried only where the text holds the sign. */
    private record IdForm(Stems sign, Pattern pattern) {
        IdForm(String sign, String expression) {
            this(new Stems(sign), Pattern.compile(expression));
        }
    }

    private static final List<IdForm> ID_FORMS = List.of(
            new IdForm("/thread|/read-htm", "(.*)/(?:thread-|thread(?=\\d)|read-htm-tid-)(\\d+)(?:-[\\w-]*)?\\.html?"),
            new IdForm("read.php", "(.*)/(?:read|showthread|viewthread)\\.php[/?](?:tid-)?(\\d+)(?:[-/.].*)?"),
            new IdForm(
                    "/t/|/d/|?t/|?d/|topic|thread|discussion|question",
                    "(.*?)[/?]" + THREAD_WORD + "/(?:[^/]*\\.)?(\\d+)(?:/(?!\\d+/).*)?"),
            new IdForm("/t/", "(.*?)/t/[^/]+/(\\d+)(?:/\\w+)?"),
            // A title may begin with a year or a round number, which is no id.
            new IdForm(
                    "/t/|/d/|/topic|/thread|/discussion|/question", "(.*?)/" + THREAD_WORD + "/(\\d{5,}+)(?<!00)-.*"),
            new IdForm(".html", "(.*)/[^/]*-t(\\d{3,})(?:-s?\\d+)?\\.html"));

    private static final Pattern ID_TITLE_AND_NUMBER =
            Pattern.compile(".*/(?:(?!(?:19|20)\\d\\d-)\\d{3,}-[^/]+-\\d+\\.html?" + "|\\d{5,}/(?!\\d+/)[^/]+/\\d+|"
                    + THREAD_WORD + "/\\d+-[^/]+/\\d+)");
    private static final int LONGEST_ADDRESS = 600;

    private ThreadKey() {}

    static String of(Address address) {
        String byId = byId(address);
        return byId != null ? byId : byPath(address);
    }

    /** The key of an address that states no id. */
    static String byPath(Address address) {
        boolean isNumbered = Letters.isNumber(address.leaf());
        Address bare = address.withoutParameters(parameter -> VIEWS.contains(Address.nameOf(parameter))
                || (isNumbered && POST_NAMES.contains(Address.nameOf(parameter))));
        Paging paging = Paging.of(bare);
        // Beside a board's id and nothing else, "p" names a post and not a page.
        boolean namesPost =
                bare.value(Set.of("p")) != null && bare.parameters().size() == 2 && bare.value(BOARD_NAMES) != null;
        return withoutSuffixes(paging.form() == Paging.Form.SUFFIX || namesPost ? bare : paging.series());
    }

    /** The key of an address that states a thread's id, or null. */
    static @Nullable String byId(Address address) {
        String value = address.value(ID_NAMES);
        if (value == null && address.leaf().contains(".") && !address.leaf().contains(".htm")) {
            value = address.value(SCRIPT_ID_NAMES);
        }
        String id = value == null ? "" : value.substring(0, Letters.indexOrEnd(value, '.', 0));
        if (Letters.isNumber(id)) {
            String path = address.path();
            return key(address, address.leaf().contains(".") ? path.substring(0, path.lastIndexOf('/')) : path, id);
        }
        String written = address.path() + routeParameter(address);
        if (written.length() >= LONGEST_ADDRESS || !Letters.hasDigit(written)) {
            return null;
        }
        for (IdForm form : ID_FORMS) {
            Matcher match = form.sign().occurIn(written) ? form.pattern().matcher(written) : null;
            if (match != null && match.matches()) {
                return key(address, match.group(1), match.group(2));
            }
        }
        return null;
    }

    /** Some forums write their path as a parameter with no value: {@code index.php?threads/title.12/}. */
    private static String routeParameter(Address address) {
        for (String parameter : address.parameters()) {
            if (parameter.indexOf('=') < 0) {
                return '?' + parameter;
            }
        }
        return "";
    }

    /**
     * Drops bare numbers from the end, where an id before them keeps threads apart. All of them go, so that
     * {@code 512-windows-10.html} and its second page {@code 512-windows-10-2.html} agree.
     */
    private static String withoutSuffixes(Address address) {
        Address rest = address;
        Paging paging = Paging.of(rest);
        while (paging.form() == Paging.Form.SUFFIX
                && ID_TITLE_AND_NUMBER.matcher(rest.path()).matches()) {
            rest = paging.series();
            paging = Paging.of(rest);
        }
        return rest.key();
    }

    private static String key(Address address, String folder, String id) {
        return address.host() + folder + " thread " + id;
    }
}
