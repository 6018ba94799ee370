package io.webextract.kind;

import io.webextract.fields.LinkShape;
import io.webextract.model.FeatureRow;
import io.webextract.page.Chars;
import io.webextract.page.Head;
import io.webextract.page.Page;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a page claims to be, in its address and its metadata. */
public final class Claims {

    private static final LinkShape.Word[] WORDS = LinkShape.Word.values();
    private static final List<String> FORUM_NAMES = List.of("forum", "community", "论坛", "論壇", "社区", "форум", "bbs");

    private static final int LONGEST_TITLE = 300;

    private Claims() {}

    /** Adds the claims to a row for a model. */
    public static void addTo(FeatureRow row, Page page) {
        Head head = page.head();
        addAddress(row, page.url() != null ? page.url() : page.resolve(head.link("canonical")));
        String type = Objects.requireNonNullElse(head.meta("og:type"), "");
        row.add("article", type.equalsIgnoreCase("article"));
        row.add("notArticle", !type.isEmpty() && !type.equalsIgnoreCase("article"));
        row.add("published", head.meta("article:published_time") != null);
        row.add("author", head.meta("author") != null || head.meta("article:author") != null);
        row.add("hasNextPage", head.link("next") != null);
        row.add("forum", isTitledForum(page));
        row.add("titleLead", leadWeight(Objects.requireNonNullElse(head.title(), "")));
    }

    /** A section's title starts with a short name, a story's with its headline. */
    private static int leadWeight(String title) {
        int end = endOfTitlePart(title, 0);
        int weight = 0;
        for (int index = 0; index < Math.min(end, LONGEST_TITLE); index++) {
            weight += Chars.isWide(title.charAt(index)) ? 3 : 1;
        }
        return weight;
    }

    /** The next bar or spaced dash of a title, or its end. */
    static int endOfTitlePart(String title, int start) {
        for (int index = start; index < title.length(); index++) {
            char character = title.charAt(index);
            boolean isSpaced = index > 0 && title.charAt(index - 1) == ' ';
            if (character == '|' || character == '_' || (isSpaced && "-–—:•".indexOf(character) >= 0)) {
                return index;
            }
        }
        return title.length();
    }

    /** Whether the address or the title speaks of a forum. */
    static boolean isInForum(Page page) {
        LinkShape own = LinkShape.withHost(Objects.requireNonNullElse(page.url(), ""));
        return own.has(LinkShape.Word.FORUM) || own.has(LinkShape.Word.BOARD) || isTitledForum(page);
    }

    static boolean isTitledForum(Page page) {
        String title = Objects.requireNonNullElse(page.head().title(), "");
        String start =
                title.substring(0, Math.min(title.length(), LONGEST_TITLE)).toLowerCase(Locale.ROOT);
        for (String name : FORUM_NAMES) {
            if (start.contains(name)) {
                return true;
            }
        }
        return false;
    }

    private static void addAddress(FeatureRow row, @Nullable String url) {
        LinkShape shape = url == null ? new LinkShape(0, -1, -1, -1, false) : LinkShape.withHost(url);
        row.add("segments", shape.segments());
        row.add("slugWords", shape.slugWords());
        row.add("idLength", shape.idLength());
        row.add("namesItem", shape.slugWords() >= 4 || shape.idLength() >= 4 || shape.dated());
        row.add("dated", shape.dated());
        for (LinkShape.Word word : WORDS) {
            row.add(word.name(), shape.has(word));
        }
        addLastSegment(row, Objects.requireNonNullElse(url, ""));
    }

    /** A story's address ends in its name or number, and a section's in a word or two, or in nothing. */
    private static void addLastSegment(FeatureRow row, String url) {
        int start = LinkShape.pathStart(url);
        int end = start;
        while (end < url.length() && url.charAt(end) != '?' && url.charAt(end) != '#') {
            end++;
        }
        int slash = url.lastIndexOf('/', end - 1);
        if (slash >= start && (slash == end - 1 || url.startsWith("/index.", slash))) {
            end = slash;
            slash = url.lastIndexOf('/', end - 1);
        }
        LinkShape leaf = LinkShape.of(url.substring(Math.max(start, slash), end));
        row.add("home", !url.isEmpty() && end == start);
        row.add("leafWords", url.isEmpty() ? -1 : leaf.slugWords());
        row.add("leafIsSection", leaf.has(LinkShape.Word.STORY) || leaf.has(LinkShape.Word.LIST));
    }
}
