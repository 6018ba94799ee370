package io.webextract.page;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Spares the parser most of a usual page. What no stage reads is cut: comments, the code of scripts, the
 * insides of drawings and the rest of long menus. What needs no parsing is postponed:
 * attributes, style sheets and JSON-LD. {@link ElementSource} brings that back on demand.
 *
 * <p>It follows HTML's tokenizer as far as needed to know where a tag ends, and works on bytes.
 */
final class Trimmer {
    private static final AsciiWords RAW_TEXT =
            new AsciiWords("style script title textarea xmp iframe noembed noframes");

    /** Tika or the parser reads or compares the attributes of these, or their content takes care. */
    private static final AsciiWords LEFT_WHOLE = new AsciiWords(
            "meta base html body annotation-xml plaintext " + "b big code em font i nobr s small strike strong tt u");

    private static final AsciiWords SHAPES = new AsciiWords("path use g rect circle title defs symbol polygon line "
            + "polyline clippath ellipse stop lineargradient radialgradient mask desc text tspan filter feblend "
            + "fecolormatrix feflood fegaussianblur feoffset fecomposite pattern animate animatetransform");

    private static final AsciiWords OPTIONS = new AsciiWords("option optgroup");

    /** Enough to tell how wide a menu is. */
    private static final int OPTION_TAGS_KEPT = 24;

    private static final Pattern SUITED =
            Pattern.compile("UTF-8|GB|Big5|Shift_JIS|EUC|ISO-8859|KOI8|windows-|x-windows-[89]|x-euc");

    /** A shorter text costs the parser no more than the mark that would stand for it. */
    private static final int WORTH_POSTPONING = 20;

    private static final int MOST_POSTPONED = 30_000;

    /** Longer attributes are an application's data, which can outweigh all the rest of the page. */
    private static final int LONGEST_SAMPLE = 2048;

    private final byte[] in;
    private final Scan scan;
    private final Excerpt out;
    private final TagSpan tag;
    private final List<Postponed> postponed = new ArrayList<>();
    private int tags;
    private int widestTag;
    private int pageletEnd = -1;
    /** A page may show its charset only in parts that could be postponed, so the first of those stay. */
    private int samplesToKeep = 4;

    /**
     * A page as the parser gets it.
     *
     * @param tags about how many start tags it holds
     * @param widestTag the most attributes that one of them has
     */
    record Trimmed(byte[] whole, TagSpan spans, byte[] bytes, List<Postponed> postponed, int tags, int widestTag) {
        static final Trimmed NOTHING = trim(new byte[0]);
    }

    private Trimmer(byte[] in) {
        this.in = in;
        scan = new Scan(in);
        out = new Excerpt(in);
        tag = new TagSpan(in, scan);
    }

    /** False for UTF-16, ISO-2022 and the like, in which the byte of a bracket or a quote can be half a character. */
    static boolean suits(Charset charset) {
        return SUITED.matcher(charset.name()).lookingAt();
    }

    static Trimmed trim(byte[] bytes) {
        Trimmer trimmer = new Trimmer(bytes);
        int at = trimmer.scan.nextMarkup(0);
        while (at >= 0 && at + 2 < bytes.length) {
            at = trimmer.scan.nextMarkup(trimmer.skipMarkup(at));
        }
        return new Trimmed(
                bytes, trimmer.tag, trimmer.out.finish(), trimmer.postponed, trimmer.tags, trimmer.widestTag);
    }

    /** Returns where text resumes after the markup that starts here. */
    private int skipMarkup(int start) {
        if (start == pageletEnd && start - "-->".length() >= out.position()) {
            out.cut(start - "-->".length(), start + "</code>".length());
            return out.position();
        }
        byte first = in[start + 1];
        if (TagSpan.isLetter(first)) {
            return skipStartTag(start);
        }
        if (first == '/' && TagSpan.isLetter(in[start + 2])) {
            tag.read(start + 2);
            return tag.end;
        }
        if (first == '!' && scan.startsWith("--", start + 2)) {
            return skipComment(start);
        }
        if (first == '!' || first == '?' || first == '/') {
            return scan.after(scan.startsWith("![CDATA[", start + 1) ? "]]>" : ">", start);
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
        if (tag.selfClosed) {
            return tag.end;
        }
        if (tag.isElement("select")) {
            return skipInside("select", OPTIONS, OPTION_TAGS_KEPT);
        }
        return tag.isElement("svg") ? skipInside("svg", SHAPES, 0) : tag.end;
    }

    private int skipRawText(String name) {
        if (name.equals("script")) {
            return skipScript();
        }
        int end = scan.endTag(name, tag.end);
        if (name.equals("style") && end < in.length) {
            postponeUpTo(end, true);
        }
        return end;
    }

    private int skipScript() {
        int end = scan.scriptEnd(tag.end);
        boolean isData = scan.holds("ld+json", tag.nameEnd, tag.end) || scan.holds("LD+JSON", tag.nameEnd, tag.end);
        if (isData) {
            postponeUpTo(end, false);
        } else if (tag.closed) {
            out.cut(tag.nameEnd, end);
            out.add('>');
        }
        return end;
    }

    /** Leaves the tag at hand with a mark in place of its attributes, and goes on at {@code end}. */
    private void postponeUpTo(int end, boolean isSheet) {
        if ((tag.attributes == 0 && end - tag.end < WORTH_POSTPONING)
                || !tag.closed
                || tag.hasForeignName
                || tag.attributes > TagSpan.MOST_ATTRIBUTES
                || postponed.size() == MOST_POSTPONED
                || (samplesToKeep > 0 && !isSheet && tag.end - tag.nameEnd <= LONGEST_SAMPLE && keepsAsSample(end))) {
            return;
        }
        out.cut(tag.nameEnd, end);
        StandIn.write(postponed.size(), out);
        if (isHiddenInput()) {
            out.add(" type='hidden'");
        }
        if (tag.selfClosed) {
            out.add('/');
        }
        out.add('>');
        postponed.add(new Postponed(tag.nameEnd, tag.end, end, tag.names, tag.classStart, tag.classEnd, tag.hasHref));
    }

    /** The parser lets such an input stay in a table, and moves any other out. */
    private boolean isHiddenInput() {
        return tag.isElement("input") && tag.findAttribute(tag.nameEnd, "type") && tag.hasValue("hidden");
    }

    private boolean keepsAsSample(int end) {
        boolean isSample = !scan.isAscii(tag.nameEnd, end);
        samplesToKeep -= isSample ? 1 : 0;
        return isSample;
    }

    private int skipComment(int start) {
        int end = scan.commentEnd(start);
        // Only between tags can it go whole: elsewhere the text around it could join into a tag or an entity.
        if (start > 0 && (in[start - 1] == '>' || TagSpan.isSpace(in[start - 1]))) {
            out.cut(start, end);
        }
        return end;
    }

    /** Some sites send parts of a page as {@code <code><!-- markup --></code>}, for a script to unwrap. */
    private int openPagelet(int start, int content) {
        if (start < pageletEnd || !scan.startsWith("<!--", content)) {
            return content;
        }
        int markup = content + "<!--".length();
        while (markup < in.length && TagSpan.isSpace(in[markup])) {
            markup++;
        }
        int close = scan.commentClose(content);
        if (!scan.startsWith("<", markup) || close < markup || !scan.startsWith("--></code>", close)) {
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
        for (int at = scan.nextMarkup(from); at >= 0 && at + 2 < in.length; at = scan.nextMarkup(at + 1)) {
            from = tagsKept > 0 && seen++ <= tagsKept ? at : from;
            if (in[at + 1] == '/' && scan.names(at + 2, parent)) {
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
}
