package io.webextract.visual.vbpa;

import io.webextract.layout.Rect;
import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Piece;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The regions that could be an article's body, and the evidence on each. */
public final class BodyCandidates {
    public static final String MODEL = "topic-block";

    private static final HintColumns OWN =
            new HintColumns("own", Hint.ARTICLE, Hint.CONTENT, Hint.BODY, Hint.MAIN, Hint.POST);
    private static final HintColumns AROUND = new HintColumns(
            "in", Hint.ARTICLE, Hint.COMMENT, Hint.RELATED, Hint.FOOTER, Hint.SIDEBAR, Hint.LIST, Hint.ITEM);

    private static final long NOISE = Hint.mask(
            Hint.COMMENT,
            Hint.RELATED,
            Hint.FOOTER,
            Hint.NAVIGATION,
            Hint.TEASER,
            Hint.CONSENT,
            Hint.DIALOG,
            Hint.LEGAL,
            Hint.BIOGRAPHY,
            Hint.SUBSCRIBE,
            Hint.REPLY,
            Hint.SIDEBAR);
    private static final long BODY_NAMES = Hint.mask(Hint.CONTENT, Hint.BODY);
    private static final int MOST = 48;
    private static final int LEAST_PART = 25;
    private static final int NEARBY_RUNS = 30;

    private final PageView view;
    private final Page page;
    private final Region root;
    private final PieceTotals words;
    private final PieceTotals prose;
    /** Prose that no class name marks as a comment, a teaser or the like. */
    private final PieceTotals clean;

    private final PieceTotals inParagraphs;

    public BodyCandidates(PageView view) {
        this.view = view;
        page = view.page();
        root = view.tree().root();
        words = view.words;
        prose = view.prose;
        clean = new PieceTotals(page);
        inParagraphs = new PieceTotals(page);
        long wholePage = view.hintsAroundTitle();
        for (Region text : view.tree().texts()) {
            Piece piece = text.text();
            boolean noisy = (page.inheritedHints(piece.holder()) & NOISE & ~wholePage) != 0;
            clean.add(piece, noisy ? 0 : piece.prose());
            inParagraphs.add(piece, page.tag(page.block(piece.holder())) == HtmlTag.P ? piece.prose() : 0);
        }
    }

    /** The regions within the bounds that hold the most text outside links. */
    public List<Region> within(Bounds bounds) {
        int least = Math.max(1, Math.min(root.content().prose() / LEAST_PART, 40));
        List<Region> found = new ArrayList<>();
        List<Region> regions = view.tree().regions();
        for (int i = 0; i < regions.size(); i++) {
            Region region = regions.get(i);
            if (!region.children().isEmpty() && !bounds.admitColumn(view.features(region))) {
                i += view.tree().subtree(region).size() - 1;
                continue;
            }
            boolean paragraphOfMany = region.isText()
                    && 3 * region.content().prose() < parentOf(region).content().prose();
            if (size(region) >= least && !paragraphOfMany && bounds.admitTopic(view.features(region))) {
                found.add(region);
            }
        }
        found.sort(Comparator.comparingInt(BodyCandidates::size).reversed());
        return found.subList(0, Math.min(MOST, found.size()));
    }

    private static int size(Region region) {
        Content content = region.content();
        return content.prose() + (int) (content.words() * (1 - content.linkShare())) / 8;
    }

    private static Region parentOf(Region region) {
        return Objects.requireNonNullElse(region.parent(), region);
    }

    /** Adds the evidence on one candidate to a model's row. */
    public void describe(Region region, FeatureRow row) {
        view.features(region).describe(row);
        addPlace(row, region);
        addText(row, region);
        Region largest = addChildren(row, region);
        addTitle(row, region.content());
        int element = region.element() != Page.NONE ? region.innerElement() : elementAround(region);
        OWN.add(row, region.hints());
        row.add("childNamed", largest != region && (largest.hints() & BODY_NAMES) != 0);
        row.add("parentNamed", (parentOf(region).hints() & BODY_NAMES) != 0);
        AROUND.add(row, page.inheritedHints(element) & (~view.hintsAroundTitle() | Hint.ARTICLE.bit()));
    }

    private int elementAround(Region region) {
        Content content = region.content();
        return page.commonAncestor(
                page.runs().owner(content.firstRun()), page.runs().owner(content.endRun() - 1));
    }

    private void addPlace(FeatureRow row, Region region) {
        Rect box = region.box();
        Rect whole = root.box();
        row.addShare("pageOffsetX", Math.abs(box.centerX() - whole.centerX()), whole.width());
        row.addShare("widthShare", box.width(), whole.width());
        row.addShare("topShare", box.top(), whole.height());
        row.add("styled", view.layout().styled());
        row.add("merged", region.element() == Page.NONE);
        row.add("isParagraph", region.isText());
    }

    private void addText(FeatureRow row, Region region) {
        Content content = region.content();
        Content parent = parentOf(region).content();
        row.add("words", content.words());
        row.add("linkShare", content.linkShare());
        row.addShare("proseShare", content.prose(), content.words());
        row.addShare("prosePerPiece", content.prose(), content.pieces());
        row.add("children", region.children().size());
        row.addShare("headingShare", content.headings(), content.pieces());
        row.addShare("imageShare", region.images(), content.pieces());
        row.addShare("ofPageProse", content.prose(), root.content().prose());
        row.addShare("ofPageClean", clean.in(content), clean.in(root.content()));
        row.addShare("cleanShare", clean.in(content), content.words());
        row.addShare("noisyShare", prose.in(content) - clean.in(content), prose.in(content));
        row.addShare("paragraphShare", inParagraphs.in(content), prose.in(content));
        row.addShare("loose", looseProse(region), content.prose());
        row.addShare("ofParentProse", content.prose(), parent.prose());
        row.addShare("parentExtraShare", clean.in(parent) - clean.in(content), parent.words() - content.words());
    }

    /** The prose in paragraphs that stand directly in the region's element. */
    private static int looseProse(Region region) {
        int loose = region.isText() ? region.content().prose() : 0;
        for (Region part : region.parts()) {
            loose += part.isText() ? part.content().prose() : 0;
        }
        return loose;
    }

    /** Tells what the region adds to its largest child, which it returns. */
    private Region addChildren(FeatureRow row, Region region) {
        List<Region> children = region.children().isEmpty() ? List.of(region) : region.children();
        Region largest = children.getFirst();
        for (Region child : children) {
            largest = child.content().prose() > largest.content().prose() ? child : largest;
        }
        Content content = region.content();
        int extraWords = content.words() - largest.content().words();
        row.addShare("ofLargestChild", largest.content().prose(), content.prose());
        row.addShare("extraProseShare", content.prose() - largest.content().prose(), extraWords);
        row.addShare("extraCleanShare", clean.in(content) - clean.in(largest.content()), extraWords);
        row.add("extraWords", extraWords);
        row.addShare(
                "firstChildShare",
                clean.in(children.getFirst().content()),
                children.getFirst().content().words());
        row.addShare(
                "lastChildShare",
                clean.in(children.getLast().content()),
                children.getLast().content().words());
        return largest;
    }

    private void addTitle(FeatureRow row, Content content) {
        Region title = view.titleRegion();
        int start = title == null ? 0 : title.content().endRun();
        int end = root.content().endRun();
        boolean after = title != null && content.firstRun() >= start;
        row.add("holdsTitle", title == null ? -1 : !after && content.endRun() >= start ? 1 : 0);
        row.add("afterTitle", title == null ? -1 : after ? 1 : 0);
        row.add("proseFromTitle", after ? prose.between(start, content.firstRun()) : -1);
        row.add("wordsFromTitle", after ? words.between(start, content.firstRun()) : -1);
        row.addShare("cleanBefore", clean.between(start, content.firstRun()), content.prose());
        row.addShare("cleanAfter", clean.between(content.endRun(), end), content.prose());
        row.add("cleanJustAfter", clean.between(content.endRun(), Math.min(end, content.endRun() + NEARBY_RUNS)));
        row.add("titleReach", title == null ? -1 : words.between(content.firstRun(), start));
    }
}
