package io.webextract.visual.vbpa;

import io.webextract.model.FeatureRow;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Piece;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pieces of a topic block, and the evidence that tells its body from bylines, captions and boxes of links. */
public final class TopicPieces {
    public static final String MODEL = "topic-text";

    private static final HintColumns HINTS = new HintColumns(
            "in",
            Hint.LEAD,
            Hint.BODY,
            Hint.CONTENT,
            Hint.TITLE,
            Hint.HEADER,
            Hint.FOOTER,
            Hint.NAVIGATION,
            Hint.SIDEBAR,
            Hint.COMMENT,
            Hint.RELATED,
            Hint.TEASER,
            Hint.ADVERT,
            Hint.SHARE,
            Hint.SUBSCRIBE,
            Hint.LEGAL,
            Hint.CAPTION,
            Hint.MEDIA,
            Hint.AUTHOR,
            Hint.META,
            Hint.TAGS,
            Hint.CONTENTS_LIST,
            Hint.QUOTE,
            Hint.ACTION,
            Hint.WIDGET);

    private static final int LONGEST_CHAIN = 8;
    /** Bylines stand within so many pieces of the start or the end. */
    private static final int END_PIECES = 12;

    private static final int LONGEST_LABEL = 24;
    private static final int LONGEST_DATELINE = 50;

    private final PageView view;
    private final Page page;
    private final Region body;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Integer, Integer> proseByParent = new HashMap<>();
    private final Map<Integer, Integer> proseByMarkup = new HashMap<>();
    private final PieceTotals prose;
    private final Piece main;

    /**
     * @param box the outermost element around the region that holds only a small part of the body
     * @param hints those of the box and of all that lies between it and the region
     */
    private record Entry(Region region, @Nullable Region box, long hints) {}

    /** The body lies in the topic and has text. */
    public TopicPieces(PageView view, Region topic, Region body) {
        this.view = view;
        this.body = body;
        page = view.page();
        collect(topic);
        prose = new PieceTotals(page);
        for (Entry entry : entries) {
            Piece piece = entry.region().text();
            prose.add(piece, piece.prose());
            if (piece.prose() > 0) {
                proseByParent.merge(parentOf(piece), piece.prose(), Integer::sum);
                proseByMarkup.merge(markupOf(piece), piece.prose(), Integer::sum);
            }
        }
        main = mainPiece();
    }

    private void collect(Region topic) {
        List<Entry> stack = new ArrayList<>(List.of(new Entry(topic, null, 0)));
        while (!stack.isEmpty()) {
            Entry entry = stack.removeLast();
            if (entry.region().isText()) {
                entries.add(entry);
            }
            for (Region child : entry.region().children().reversed()) {
                boolean isSmall = 2 * child.content().words() < body.content().words();
                Region box = entry.box() == null && isSmall && child.element() != Page.NONE ? child : entry.box();
                stack.add(new Entry(child, box, box == null ? 0 : entry.hints() | child.hints()));
            }
        }
        entries.sort(Comparator.comparingInt(entry -> entry.region().text().firstRun()));
    }

    /** The longest paragraph in the commonest markup stands for the body's font and indent. */
    private Piece mainPiece() {
        Piece best = entries.getFirst().region().text();
        long bestScore = -1;
        for (Entry entry : entries) {
            Piece piece = entry.region().text();
            long score = ((long) proseByMarkup.getOrDefault(markupOf(piece), 0) << 24) + piece.words();
            if (score > bestScore) {
                best = piece;
                bestScore = score;
            }
        }
        return best;
    }

    private int parentOf(Piece piece) {
        int block = page.block(piece.holder());
        return page.lineCount(block) > 2 ? block : page.parent(block);
    }

    private int markupOf(Piece piece) {
        int block = page.block(piece.holder());
        return (page.className(block).hashCode() * 31 + page.tag(block).ordinal()) * 31 + page.depth(block);
    }

    public int size() {
        return entries.size();
    }

    /** The text regions, in document order. */
    public Region get(int i) {
        return entries.get(i).region();
    }

    /** A date with a few words that make no sentence, as stands above a story. */
    boolean isDateline(int i) {
        Piece piece = get(i).text();
        return piece != main
                && piece.chars() <= LONGEST_DATELINE
                && view.printsTime(piece)
                && !Chars.isStop(page.lines().lastChar(piece.line()))
                && page.tag(page.block(piece.holder())).headingLevel() == 0;
    }

    /** Adds the evidence on one candidate to a model's row. */
    public void describe(int i, FeatureRow row) {
        Entry entry = entries.get(i);
        Piece piece = entry.region().text();
        addText(row, piece);
        addMarkup(row, piece);
        addPlace(row, piece, i);
        addNeighbours(row, i);
        addBox(row, entry.box() == null ? entry.region() : entry.box());
        HINTS.add(row, entry.hints());
    }

    private void addText(FeatureRow row, Piece piece) {
        row.add("words", piece.words());
        row.addShare("linkShare", piece.linkChars(), piece.chars());
        row.add("prose", piece.prose());
        row.add("heading", page.tag(page.block(piece.holder())).headingLevel());
        row.add("bold", piece.bold());
        row.addShare("fontRatio", piece.fontSize(), main.fontSize());
        row.add("indent", piece.bounds().left() - main.bounds().left());
        Lines lines = page.lines();
        int line = piece.line();
        boolean counted = line != Page.NONE;
        char last = counted ? lines.lastChar(line) : ' ';
        row.add("stops", counted ? lines.stops(line) : -1);
        row.add("commas", counted ? lines.commas(line) : -1);
        row.addShare("digitShare", counted ? lines.digits(line) : 0, piece.chars());
        row.addShare("wideShare", counted ? lines.wide(line) : 0, piece.chars());
        row.add("endsWithStop", Chars.isStop(last));
        row.add("lastChar", Character.getType(last));
        row.add("firstChar", Character.getType(firstChar(piece)));
    }

    private char firstChar(Piece piece) {
        String raw = page.runs().raw(piece.firstRun());
        int at = 0;
        while (at < raw.length() - 1 && Chars.isSpace(raw.charAt(at))) {
            at++;
        }
        return raw.charAt(at);
    }

    /** How far in a colon stands, as in "Source: ..." and "Read more: ..."; -1 where none is near the start. */
    private int labelLength(Piece piece) {
        String raw = page.runs().raw(piece.firstRun());
        int seen = 0;
        for (int at = 0; at < raw.length() && seen < LONGEST_LABEL; at++) {
            char c = raw.charAt(at);
            if (c == ':' || c == '：') {
                return seen;
            }
            seen += Chars.isSpace(c) ? 0 : 1;
        }
        return -1;
    }

    private void addMarkup(FeatureRow row, Piece piece) {
        int block = page.block(piece.holder());
        HtmlTag tag = page.tag(block);
        boolean emphasized = false;
        for (int e = piece.holder();
                e > block && page.depth(piece.holder()) - page.depth(e) < LONGEST_CHAIN;
                e = page.parent(e)) {
            emphasized |= page.tag(e) == HtmlTag.EM || page.tag(e) == HtmlTag.I || page.tag(e) == HtmlTag.SMALL;
        }
        row.add("isP", tag == HtmlTag.P);
        row.add("isItem", tag == HtmlTag.LI);
        row.add("isCell", tag.isCell());
        row.add("isCode", page.runs().isPreformatted(piece.firstRun()));
        row.add("emphasized", emphasized);
    }

    private void addPlace(FeatureRow row, Piece piece, int i) {
        Content whole = body.content();
        Region title = view.titleRegion();
        int before = prose.between(0, piece.firstRun());
        int after = prose.between(piece.endRun(), Integer.MAX_VALUE);
        row.add("inBody", piece.firstRun() < whole.firstRun() ? -1 : piece.firstRun() >= whole.endRun() ? 1 : 0);
        row.add(
                "beforeTitle",
                title != null && piece.firstRun() < title.content().firstRun());
        row.add("proseBefore", before);
        row.add("proseAfter", after);
        row.addShare("shareBefore", before, whole.prose());
        row.addShare("shareAfter", after, whole.prose());
        boolean nearAnEnd = i < END_PIECES || i >= size() - END_PIECES;
        row.add("printsTime", nearAnEnd && view.printsTime(piece));
        row.add("labelLength", labelLength(piece));
        row.add("piecesBefore", i);
        row.add("piecesAfter", entries.size() - 1 - i);
        row.addShare("ofSameParent", proseByParent.getOrDefault(parentOf(piece), 0), whole.prose());
        row.addShare("ofSameMarkup", proseByMarkup.getOrDefault(markupOf(piece), 0), whole.prose());
        row.add("depthFromMain", page.depth(page.block(piece.holder())) - page.depth(page.block(main.holder())));
    }

    private void addNeighbours(FeatureRow row, int i) {
        Piece previous = get(Math.max(0, i - 1)).text();
        Piece next = get(Math.min(size() - 1, i + 1)).text();
        row.add("previousWords", i == 0 ? -1 : previous.words());
        row.addShare("previousLinks", previous.linkChars(), previous.chars());
        row.add("previousMarkup", markupOf(previous) == markupOf(main));
        row.add("nextWords", i == size() - 1 ? -1 : next.words());
        row.addShare("nextLinks", next.linkChars(), next.chars());
        row.add("nextMarkup", markupOf(next) == markupOf(main));
    }

    private void addBox(FeatureRow row, Region box) {
        Content content = box.content();
        row.add("boxWords", content.words());
        row.addShare("boxShare", content.words(), body.content().words());
        row.add("boxLinks", content.linkShare());
        row.addShare("boxProse", content.prose(), content.words());
        row.add("boxPieces", content.pieces());
        row.add("boxImages", box.images());
        row.add("boxPainted", box.decor().isPainted());
        row.add("boxDensity", view.features(box).textDensity());
    }
}
