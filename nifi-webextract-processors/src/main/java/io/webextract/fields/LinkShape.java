package io.webextract.fields;

import java.util.Arrays;

/**
 * What the spelling of a link or an address suggests about the page behind it. It is read in one pass over the text as
 * written, since resolving every link of a page would cost more than the rest of the job.
 *
 * @param words the bits of each {@link Word} found in the path, or among the parameters' names
 * @param segments the depth of the path
 * @param slugWords the most words in one segment
 * @param idLength the most digits in one word
 * @param dated whether the path holds a year
 */
public record LinkShape(int words, int segments, int slugWords, int idLength, boolean dated) {
    /** Groups of words that sites use in addresses. A word inside a long slug belongs to a headline and is ignored. */
    public enum Word {
        USER("user|users|u|member|members|memberlist|profile|profiles|space|uid|author|authors|autor|auteur|people"
                + "|userinfo|username|un|staff|contributor|contributors"),
        THREAD("thread|threads|topic|topics|t|tid|viewthread|viewtopic|showthread|showtopic|topicdetail|discussion"
                + "|question|questions|comments"),
        FORUM("forum|forums|bbs|board|boards|community|discuss|foro|foren|club"),
        BOARD("forumdisplay|viewforum|showforum|topiclist|discussions|fid"),
        STORY("news|article|articles|artikel|story|stories|blog|post|posts|content|detail|nachrichten|noticias"),
        LIST("category|categories|tag|tags|tagged|section|sections|hub|collection|collections|list|archive|archives"
                + "|search|browse|kategorie|thema|channel|latest|page|series"),
        SHOP("product|products|shop|store|cart|dp|pricing|services|service|solutions"),
        MANUAL("docs|doc|documentation|api|reference|manual|wiki|guide|tutorial|help|support|faq"),
        SITE("about|contact|privacy|terms|login|signin|signup|register|subscribe|subscription|newsletter|newsletters"
                + "|account|advertise|careers|cookies|cookie|legal|copyright|impressum|datenschutz|sitemap|rss"
                + "|share|sharer|intent|download|app|apps|beian|sponsored|click|adclick");

        private final String spellings;

        Word(String spellings) {
            this.spellings = spellings;
        }

        int bit() {
            return 1 << ordinal();
        }
    }

    private static final Phrases WORDS = Phrases.grouped(
            '|', Arrays.stream(Word.values()).map(word -> word.spellings).toArray(String[]::new));
    private static final int LONGEST_READ = 300;
    private static final int SHORTEST_HEADLINE_SLUG = 4;
    private static final int LONGEST_WORD = 13;

    /** The shape of the path and query. */
    public static LinkShape of(String href) {
        return read(href, pathStart(href));
    }

    /** As {@link #of}, with the words of the host too. */
    public static LinkShape withHost(String url) {
        LinkShape path = of(url);
        int host = read(url.substring(0, pathStart(url)).replace('.', '/'), 0).words;
        return new LinkShape(path.words | host, path.segments, path.slugWords, path.idLength, path.dated);
    }

    public boolean has(Word word) {
        return (words & word.bit()) != 0;
    }

    /** Where the path starts: after the host, if there is one. */
    public static int pathStart(String href) {
        int slashes = href.indexOf("//");
        boolean hasHost =
                slashes == 0 || (slashes > 0 && slashes <= "https:".length() && href.charAt(slashes - 1) == ':');
        if (!hasHost) {
            return 0;
        }
        int end = slashes + 2;
        while (end < href.length() && "/?#".indexOf(href.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    private static LinkShape read(String href, int from) {
        int end = Math.min(Letters.indexOrEnd(href, '#', from), from + LONGEST_READ);
        int query = Math.min(end, Letters.indexOrEnd(href, '?', from));
        var reader = new Reader(href);
        for (int start = from; start < end; ) {
            int stop = start;
            while (stop < end && !endsSegment(href.charAt(stop))) {
                stop++;
            }
            if (stop > start && !href.startsWith("utm_", start)) {
                reader.segment(start, stop, start < query);
            }
            start = stop + 1;
        }
        return new LinkShape(reader.words, reader.segments, reader.slugWords, reader.idLength, reader.dated);
    }

    private static boolean endsSegment(char c) {
        return c == '/' || c == '?' || c == '&' || c == ';';
    }

    private static final class Reader {
        private final String href;
        private int words;
        private int segments;
        private int slugWords;
        private int idLength;
        private boolean dated;

        Reader(String href) {
            this.href = href;
        }

        void segment(int from, int to, boolean inPath) {
            int found = 0;
            int count = 0;
            int start = from;
            int digits = 0;
            for (int index = from; index <= to; index++) {
                char character = index == to ? '-' : href.charAt(index);
                if (character == '-' || character == '_' || character == '.' || character == '=' || character == '+') {
                    boolean isWord = digits == 0 && index > start;
                    count += isWord && href.charAt(Math.max(from, start - 1)) != '.' ? 1 : 0;
                    found |= isWord && count < SHORTEST_HEADLINE_SLUG ? lookUp(start, index) : 0;
                    number(start, index, digits, inPath);
                    start = index + 1;
                    digits = 0;
                } else if (character >= '0' && character <= '9') {
                    digits++;
                }
            }
            words |= count < SHORTEST_HEADLINE_SLUG ? found : 0;
            segments += inPath ? 1 : 0;
            slugWords = inPath ? Math.max(slugWords, count) : slugWords;
        }

        private void number(int start, int end, int digits, boolean inPath) {
            boolean isYear = digits == end - start
                    && (digits == 4 || digits == 6 || digits == 8)
                    && (href.startsWith("20", start) || href.startsWith("199", start));
            dated |= isYear && inPath;
            idLength = isYear && digits == 4 ? idLength : Math.max(idLength, digits);
        }

        private int lookUp(int start, int end) {
            int word = end - start > LONGEST_WORD ? Phrases.NO_GROUP : WORDS.groupOf(Phrases.hash(href, start, end));
            return word == Phrases.NO_GROUP ? 0 : 1 << word;
        }
    }
}
