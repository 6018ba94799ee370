package io.webextract.visual.vbpa;

import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import io.webextract.repeat.Shapes;
import io.webextract.visual.vips.Content;
import io.webextract.visual.vips.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The regions that could hold one post of a thread, and the evidence on each. */
public final class PostCandidates {
    public static final String MODEL = "post-block";

    private static final HintColumns OWN = new HintColumns(
            "own",
            Hint.POST,
            Hint.REPLY,
            Hint.COMMENT,
            Hint.THREAD,
            Hint.CONTENT,
            Hint.BODY,
            Hint.ARTICLE,
            Hint.ITEM,
            Hint.LIST);
    private static final HintColumns AROUND = new HintColumns(
            "in",
            Hint.POST,
            Hint.REPLY,
            Hint.COMMENT,
            Hint.QUOTE,
            Hint.SIGNATURE,
            Hint.RELATED,
            Hint.SIDEBAR,
            Hint.FOOTER,
            Hint.USER,
            Hint.BODY,
            Hint.NAVIGATION);

    private final PageView view;
    private final Page page;
    private final Content whole;
    private final Shapes shapes;
    private final PostMarks marks;
    private final PieceTotals prose;
    private final PieceTotals ledWords;
    private final @Nullable Peers[] peersByRegion;
    private final List<Region> regions = new ArrayList<>();
    /** The peers that look most like posts. */
    private final Peers leader;

    public PostCandidates(PageView view) {
        this.view = view;
        page = view.page();
        whole = view.tree().root().content();
        shapes = Shapes.of(page);
        marks = new PostMarks(view);
        prose = view.prose;
        peersByRegion = new Peers[view.tree().regions().size()];
        Map<Integer, Peers> byMarkup = new LinkedHashMap<>();
        for (Region region : view.tree().regions()) {
            if (region.element() != Page.NONE && region.content().chars() > 0) {
                Peers peers = byMarkup.computeIfAbsent(Peers.markupOf(page, region.element()), unused -> new Peers());
                peers.add(region, page, shapes, marks);
                peersByRegion[region.number()] = peers;
                regions.add(region);
            }
        }
        Peers strongest = new Peers();
        for (Peers peers : byMarkup.values()) {
            strongest = peers.strength() > strongest.strength() ? peers : strongest;
        }
        leader = strongest;
        ledWords = new PieceTotals(page);
        countLedWords();
    }

    private Peers peersOf(Region region) {
        return Objects.requireNonNull(peersByRegion[region.number()]);
    }

    private void countLedWords() {
        boolean[] led = new boolean[page.runs().count()];
        for (Region member : leader.members) {
            Arrays.fill(led, member.content().firstRun(), member.content().endRun(), true);
        }
        for (Region text : view.tree().texts()) {
            ledWords.add(text.text(), led[text.text().firstRun()] ? text.text().words() : 0);
        }
    }

    /** With no trained model: the strongest peers, if they have times and hold most of the prose. */
    List<Region> leadingPeers() {
        boolean arePosts = leader.mostHaveTimes() && 2 * leader.prose() > whole.prose();
        return arePosts ? leader.members : List.of();
    }

    /** The elements with text outside links that lie within the bounds, each before its descendants. */
    public List<Region> within(Bounds bounds) {
        return regions.stream()
                .filter(region -> region.content().chars() > region.content().linkChars() || !region.isText())
                .filter(region -> bounds.admitPost(view.features(region)))
                .toList();
    }

    /** Adds the evidence on one candidate to a model's row. */
    public void describe(Region region, FeatureRow row) {
        Region parent = elementAbove(region);
        view.features(region).describe(row);
        addContent(row, region, parent.content());
        peersOf(region).describe(row, whole.prose());
        addRelatives(row, region, parent);
        long around = page.inheritedHints(region.element()) | region.hints() | parent.hints();
        OWN.add(row, region.hints());
        AROUND.add(row, around & ~view.hintsAroundTitle());
    }

    private static Region elementAbove(Region region) {
        Region above = Objects.requireNonNullElse(region.parent(), region);
        while (above.element() == Page.NONE) {
            above = Objects.requireNonNull(above.parent());
        }
        return above;
    }

    private void addContent(FeatureRow row, Region region, Content parent) {
        Content content = region.content();
        Region title = view.titleRegion();
        int start = title == null ? 0 : title.content().endRun();
        row.addShare(
                "widthShare", region.box().width(), view.tree().root().box().width());
        row.add("words", content.words());
        row.add("pieces", content.pieces());
        row.add("linkShare", content.linkShare());
        row.addShare("proseShare", content.prose(), content.words());
        row.addShare("ofPageProse", content.prose(), whole.prose());
        row.addShare("ofParentProse", content.prose() + 1, parent.prose() + 1);
        row.add("images", region.images());
        row.add("headings", content.headings());
        row.add("isText", region.isText());
        row.add("times", marks.times.in(content));
        row.add("users", marks.users.in(content));
        row.add("bodies", marks.bodies.in(content));
        row.add("parentTimes", marks.times.in(parent));
        row.add("parentUsers", marks.users.in(parent));
        row.add("parentBodies", marks.bodies.in(parent));
        row.addShare("proseBefore", prose.between(0, content.firstRun()), whole.prose());
        row.addShare("proseAfter", prose.between(content.endRun(), whole.endRun()), whole.prose());
        row.add(
                "fromTitle",
                content.endRun() < start
                        ? -2
                        : content.firstRun() < start ? -1 : prose.between(start, content.firstRun()));
    }

    private void addRelatives(FeatureRow row, Region region, Region parent) {
        Content content = region.content();
        Region largest = largestElementIn(region);
        Peers peers = peersOf(region);
        Peers below = peersOf(largest);
        int parentPeers = peersOf(parent).size();
        Region led = leader.members.isEmpty() ? region : leader.members.getLast();
        row.add("parentPeers", parentPeers);
        row.addShare("parentPeerRatio", peers.size(), parentPeers);
        row.addShare("childPeers", below.size(), peers.size());
        row.addShare("childPeerProse", below.prose(), whole.prose());
        row.addShare("ofLargestChild", largest.content().words(), content.words());
        row.add("leaderLikeness", (float) shapes.likeness(led.element(), region.element()));
        row.add("inLeader", peers == leader);
        row.addShare("aroundLeader", peers.size(), leader.size());
        row.addShare("leaderOverlap", ledWords.in(content), content.words());
    }

    /** The next element down on the way to most of the text, or the region itself where there is none. */
    private static Region largestElementIn(Region region) {
        Region step = region;
        while (!step.children().isEmpty()) {
            Region largest = step.children().getFirst();
            for (Region child : step.children()) {
                largest = child.content().chars() > largest.content().chars() ? child : largest;
            }
            if (largest.element() != Page.NONE) {
                return largest;
            }
            step = largest;
        }
        return region;
    }
}
