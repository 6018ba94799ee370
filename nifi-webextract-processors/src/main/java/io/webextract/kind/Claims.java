package io.webextract.kind;

import io.webextract.fields.LinkShape;
import io.webextract.fields.Phrases;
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
    private enum Schema {
        ARTICLE("Article|NewsArticle|BlogPosting|ReportageNewsArticle|OpinionNewsArticle|AnalysisNewsArticle|Review"
                + "|LiveBlogPosting|Recipe"),
        DISCUSSION("DiscussionForumPosting|QAPage|SocialMediaPosting"),
        COLLECTION("CollectionPage|ItemList|SearchResultsPage|OfferCatalog"),
        OFFER("Product|Offer|Service|LocalBusiness");

        @SuppressWarnings("ImmutableEnumChecker") // Phrases never changes.
        private final Phrases types;

        Schema(String types) {
            this.types = Phrases.of(types);
        }
    }

    private static final Schema[] SCHEMAS = Schema.values();
    private static final LinkShape.Word[] WORDS = LinkShape.Word.values();
    private static final List<String> FORUM_NAMES = List.of("forum", "community", "论坛", "論壇", "社区", "форум", "bbs");
    private static final String TYPE = "\"@type\"";
    private static final int LONGEST_TITLE = 300;

    private Claims() {}

    /** Adds the claims that are cheap to read. */
    public static void addBriefly(FeatureRow row, Page page) {
        Head head = page.head();
        addAddress(row, page.url() != null ? page.url() : page.resolve(head.link("canonical")));
        String type = Objects.requireNonNullElse(head.meta("og:type"), "");
        row.add("article", type.equalsIgnoreCase("article"));
        row.add("notArticle", !type.isEmpty() && !type.equalsIgnoreCase("article"));
        row.add("published", head.meta("article:published_time") != null);
        row.add("author", head.meta("author") != null || head.meta("article:author") != null);
        row.add("forum", isTitledForum(page));
    }

    static void addTo(FeatureRow row, Page page) {
        addBriefly(row, page);
        Head head = page.head();
        int schemas = 0;
        for (String script : head.jsonLd()) {
            schemas |= schemasIn(script);
        }
        for (Schema schema : SCHEMAS) {
            row.add(schema.name(), (schemas & (1 << schema.ordinal())) != 0);
        }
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
    }

    /** Looks only at the types, so the JSON need not be parsed, nor be valid. */
    private static int schemasIn(String script) {
        int found = 0;
        for (int at = script.indexOf(TYPE); at >= 0; at = script.indexOf(TYPE, at + TYPE.length())) {
            int start = script.indexOf('"', at + TYPE.length()) + 1;
            int end = start == 0 ? -1 : script.indexOf('"', start);
            int type = end < 0 ? Phrases.NO_LETTERS : Phrases.hash(script, start, end);
            for (Schema schema : SCHEMAS) {
                found |= schema.types.contains(type) ? 1 << schema.ordinal() : 0;
            }
        }
        return found;
    }
}
