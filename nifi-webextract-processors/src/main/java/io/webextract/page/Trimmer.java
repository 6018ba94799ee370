package io.webextract.page;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Spares the parser three quarters of a usual page. What no stage reads is cut: comments, the code of scripts, the
 * insides of drawings and the rest of long menus. What is seldom read, or needs no parsing, is postponed: most attributes, style sheets and
 * JSON-LD. {@link ElementSource} brings that back on demand.
 *
 * <p>It follows HTML's tokenizer as far as needed to know where a tag ends, and works on bytes.
 */
final class Trimmer {
    private static final AsciiWords RAW_TEXT =
            new AsciiWords("style script title textarea xmp iframe noembed noframes");

    /** Tika or the parser reads or compares the attributes of these, or their content takes care. */
    private static final AsciiWords LEFT_WHOLE = new AsciiWords(
            "meta base html body dialog plaintext " + "b big code em font i nobr s small strike strong tt u");

    private static final AsciiWords SHAPES = new AsciiWords("path use g rect circle title defs symbol polygon line "
            + "polyline clippath ellipse stop lineargradient radialgradient mask desc text tspan filter feblend "
            + "fecolormatrix feflood fegaussianblur feoffset fecomposite pattern animate animatetransform");

    private static final AsciiWords OPTIONS = new AsciiWords("option optgroup");

    /** Enough to tell how wide a menu is. */
    private static final int OPTION_TAGS_KEPT = 24;

    private static final Pattern SUITED =
            Pattern.compile("UTF-8|GB|Big5|Shift_JIS|EUC|ISO-8859|KOI8|windows-|x-windows-[89]|x-euc");

    /** Less costs the parser no more than the mark that would stand for it. */
    private static final int WORTH_POSTPONING = 20;

    private static final int MOST_POSTPONED = 30_000;

    private final byte[] in;
    /** The same bytes as a string, whose searches the JVM vectorises. */
    private final String view;

    private final Excerpt out;
    private final TagSpan tag;
    private final List<Postponed> postponed = new ArrayList<>();
    private int tags;
    private int widestTag;
    private int pageletEnd = -1;
    private int commentClose = -1;
    /** A page may show its charset only in parts that could be postponed, so the first of those stay. */
    private int samplesToKeep = 4;

    /**
     * A page as the parser gets it.
     *
     * @param tags about how many start tags it holds
     * @param widestTag the most attributes that one of them has
     */
    record Trimmed(byte[] whole, byte[] bytes, List<Postponed> postponed, int tags, int widestTag) {}

    private Trimmer(byte[] in) {
        this.in = in;
        view = new String(in, StandardCharsets.ISO_8859_1);
        out = new Excerpt(in);
        tag = new TagSpan(in, view);
    }

    /** False for UTF-16, ISO-2022 and the like, in which the byte of a bracket or a quote can be half a character. */
    static boolean suits(Charset charset) {
        return SUITED.matcher(charset.name()).lookingAt();
    }

    static Trimmed trim(byte[] bytes) {
        Trimmer trimmer = new Trimmer(bytes);
        int at = trimmer.nextMarkup(0);
        while (at >= 0 && at + 2 < bytes.length) {
            at = trimmer.nextMarkup(trimmer.skipMarkup(at));
        }
        return new Trimmed(bytes, trimmer.out.finish(), trimmer.postponed, trimmer.tags, trimmer.widestTag);
    }

    private int nextMarkup(int from) {
        return from < in.length && in[from] == '<' ? from : view.indexOf('<', from);
    }

    /** Returns where text resumes after the markup that starts here. */
    private int skipMarkup(int start) {
        if (start == pageletEnd && start - "-->".length() >= out.position()) {
            out.cut(start - "-->".length(), start + "</code>".length());
            return out.position();
        }
        byte first = in[start + 1];
        if (isLetter(first)) {
            return skipStartTag(start);
        }
        if (first == '/' && isLetter(in[start + 2])) {
            tag.read(start + 2);
            return tag.end;
        }
        if (first == '!' && view.startsWith("--", start + 2)) {
            return skipComment(start);
        }
        if (first == '!' || first == '?' || first == '/') {
            return after(view.startsWith("![CDATA[", start + 1) ? "]]>" : ">", start);
        }
        return start + 1;
    }

    private int skipStartTag(int start) {
        tags++;
        tag.read(start + 1);
        widestTag = Math.max(widestTag, tag.attributes);
        String whole = LEFT_WHOLE.find(in, start + 1, tag.nameEnd);
        if (whole != null) {
            return whole.equals("code") ? openPagelet(start, tag.end) : whole.equals("plaintext") ? in.length : tag.end;
        }
        String raw = tag.selfClosed ? null : RAW_TEXT.find(in, start + 1, tag.nameEnd);
        if (raw != null) {
            return skipRawText(raw);
        }
        postponeUpTo(tag.end, false);
        if (tag.selfClosed || (in[start + 1] | 0x20) != 's') {
            return tag.end;
        }
        if (names(start + 1, "select")) {
            return skipInside("select", OPTIONS, OPTION_TAGS_KEPT);
        }
        return names(start + 1, "svg") ? skipInside("svg", SHAPES, 0) : tag.end;
    }

    private int skipRawText(String name) {
        if (name.equals("script")) {
            return skipScript();
        }
        int end = endTag(name, tag.end);
        if (name.equals("style") && end < in.length) {
            postponeUpTo(end, true);
        }
        return end;
    }

    private int skipScript() {
        int end = scriptEnd(tag.end);
        boolean isData = view.indexOf("ld+json", tag.nameEnd, tag.end) >= 0
                || view.indexOf("LD+JSON", tag.nameEnd, tag.end) >= 0;
        if (isData) {
            postponeUpTo(end, false);
        } else if (tag.closed) {
            out.cut(tag.nameEnd, end);
            out.add('>');
        }
        return end;
    }

    /** Within a comment in a script, a {@code <script>} takes the next end tag for itself. */
    private int scriptEnd(int from) {
        int escapedUpTo = 0;
        boolean nested = false;
        for (int at = nextMarkup(from); at >= 0 && at + 1 < in.length; at = view.indexOf('<', at + 1)) {
            nested &= at < escapedUpTo;
            if (in[at + 1] == '/' && names(at + 2, "script")) {
                if (!nested) {
                    return at;
                }
                nested = false;
            } else if (at < escapedUpTo) {
                nested |= names(at + 1, "script");
            } else if (in[at + 1] == '!' && view.startsWith("--", at + 2)) {
                escapedUpTo = commentClose(at + 2);
            }
        }
        return in.length;
    }

    /** The next {@code -->}. The answer is kept, or many openings with no close would each search the rest. */
    private int commentClose(int from) {
        if (commentClose < from) {
            int found = view.indexOf("-->", from);
            commentClose = found < 0 ? in.length : found;
        }
        return commentClose;
    }

    /** Leaves the tag at hand with a mark and the attributes that are always read, and goes on at {@code end}. */
    private void postponeUpTo(int end, boolean isSheet) {
        if (tag.otherBytes + end - tag.end < WORTH_POSTPONING
                || !tag.closed
                || tag.attributes > TagSpan.MOST_ATTRIBUTES
                || postponed.size() == MOST_POSTPONED
                || (samplesToKeep > 0 && !isSheet && keepsAsSample(end))) {
            return;
        }
        out.cut(tag.nameEnd, end);
        out.add(' ');
        out.add(Postponed.MARK.charAt(0));
        out.add('=');
        out.add('"');
        out.addNumber(postponed.size());
        out.add('"');
        for (int i = 0; i < tag.neededEnd; i += 2) {
            out.add(' ');
            out.copy(tag.needed[i], tag.needed[i + 1]);
        }
        if (tag.selfClosed) {
            out.add(' ');
            out.add('/');
        }
        out.add('>');
        postponed.add(new Postponed(tag.nameEnd, tag.end, end, tag.otherNames));
    }

    private boolean keepsAsSample(int end) {
        int bits = 0;
        for (int i = tag.nameEnd; i < end; i++) {
            bits |= in[i];
        }
        samplesToKeep -= bits < 0 ? 1 : 0;
        return bits < 0;
    }

    private int skipComment(int start) {
        int close = view.indexOf('>', start + 4);
        while (close >= 0
                && !view.startsWith("--", close - 2)
                && !(close >= start + 7 && view.startsWith("--!", close - 3))) {
            close = view.indexOf('>', close + 1);
        }
        int end = close < 0 ? in.length : close + 1;
        // Only between tags can it go whole: elsewhere the text around it could join into a tag or an entity.
        if (start > 0 && (in[start - 1] == '>' || TagSpan.isSpace(in[start - 1]))) {
            out.cut(start, end);
        }
        return end;
    }

    /** Some sites send parts of a page as {@code <code><!-- markup --></code>}, for a script to unwrap. */
    private int openPagelet(int start, int content) {
        if (start < pageletEnd || !view.startsWith("<!--", content)) {
            return content;
        }
        int markup = content + "<!--".length();
        while (markup < in.length && TagSpan.isSpace(in[markup])) {
            markup++;
        }
        int close = commentClose(content);
        if (!view.startsWith("<", markup) || close < markup || !view.startsWith("--></code>", close)) {
            return content;
        }
        out.cut(start, markup);
        pageletEnd = close + "-->".length();
        return markup;
    }

    /**
     * Cuts what the element at hand holds, but for its first few tags. One that is never closed, or that holds other
     * tags than those expected, is left to the parser.
     */
    private int skipInside(String parent, AsciiWords expected, int tagsKept) {
        int from = tag.end;
        int seen = 0;
        for (int at = nextMarkup(from); at >= 0 && at + 2 < in.length; at = view.indexOf('<', at + 1)) {
            from = tagsKept > 0 && seen++ <= tagsKept ? at : from;
            if (in[at + 1] == '/' && names(at + 2, parent)) {
                out.cut(from, at);
                return at;
            }
            int name = in[at + 1] == '/' ? at + 2 : at + 1;
            if (expected.find(in, name, tag.nameEnd(name)) == null) {
                break;
            }
        }
        return tag.end;
    }

    private int endTag(String name, int from) {
        int at = nextMarkup(from);
        while (at >= 0 && !(names(at + 2, name) && in[at + 1] == '/')) {
            at = view.indexOf('<', at + 1);
        }
        return at < 0 ? in.length : at;
    }

    private int after(String close, int from) {
        int at = view.indexOf(close, from);
        return at < 0 ? in.length : at + close.length();
    }

    private boolean names(int at, String name) {
        int end = at + name.length();
        return end < in.length && AsciiWords.spells(in, at, name) && TagSpan.endsName(in[end]);
    }

    private static boolean isLetter(byte b) {
        return (b | 0x20) >= 'a' && (b | 0x20) <= 'z';
    }
}
