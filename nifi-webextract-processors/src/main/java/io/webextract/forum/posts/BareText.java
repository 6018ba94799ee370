package io.webextract.forum.posts;

import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Posts whose text has no element of its own. It lies bare in a container, beside the blocks that hold its byline and
 * perhaps the replies. The container stands for the body.
 */
final class BareText {
    private static final int LONGEST_BYLINE = 160;
    /** What passes for a post above the text is a label of its byline if it is shorter than this. */
    private static final int LONGEST_LABEL = 12;

    private static final double LEAST_COVERED = 0.8;

    private final Survey survey;
    private final Page page;
    private final int container;
    /** The timed blocks, which part the texts. */
    private final List<Span> marks = new ArrayList<>();
    /** The text before each mark, and last the text after them all. */
    private final List<@Nullable Span> texts = new ArrayList<>();

    private @Nullable Span open;
    private int fresh;
    private int freshestBox;

    private BareText(Survey survey, int container) {
        this.survey = survey;
        this.container = container;
        page = survey.page();
    }

    /** The main group's posts, and an opening post of bare text. That displaces what was only a part of it. */
    static Taken withOpening(Survey survey, Choice main) {
        Page page = survey.page();
        Taken none = Taken.none(survey);
        int[] members = main.group().members();
        Taken taken = none.with(members);
        int container = container(
                survey,
                main.isBeyondDoubt() ? page.firstRun(members[0]) : page.runs().count());
        if (container == Page.NONE || container == members[0]) {
            return taken;
        }
        boolean yields = members.length == 1 && (main.isWeak() || page.contains(members[0], container));
        List<Frame> bare = frames(survey, container, yields ? none : taken);
        if (bare.size() != 1) {
            return taken;
        }
        Span opening = bare.getFirst().whole();
        int[] others = taken.posts().stream()
                .filter(post -> !opening.holds(
                        post.stamp() == null ? post.body() : post.stamp().element()))
                .mapToInt(FoundPost::body)
                .toArray();
        if (yields || others.length == 0) {
            return none.with(new int[] {container});
        }
        return others[0] < opening.to() ? taken : none.with(others).with(new int[] {container});
    }

    /** The block with a time in it that holds the longest bare sentence between the headline and a run, or none. */
    static int container(Survey survey, int endRun) {
        int container = Page.NONE;
        int longest = 0;
        for (int run = survey.headlineRun() < endRun ? survey.headlineRun() : 0; run < endRun; run++) {
            int length = survey.tally().prose(run, run + 1);
            int block =
                    length > longest ? survey.page().block(survey.page().runs().owner(run)) : Page.NONE;
            if (block != Page.NONE && survey.stampCount(block) > 0) {
                container = block;
                longest = length;
            }
        }
        return container;
    }

    /** A frame for each bare text in the container that has a byline, up to the first of the taken posts. */
    static List<Frame> frames(Survey survey, int container, Taken taken) {
        var bare = new BareText(survey, container);
        return survey.stampCount(container) > 0 && bare.read(taken) ? bare.pair() : List.of();
    }

    /** Whether the container has bare prose, and more of it than any of its untimed blocks has. */
    private boolean read(Taken taken) {
        int prose = 0;
        int run = page.firstRun(container);
        int child = page.firstChild(container);
        for (; child != Page.NONE; run = page.endRun(child), child = page.nextSibling(child)) {
            prose += extend(new Span(child, child, run, page.firstRun(child)));
            Span span = survey.span(child);
            if (taken.longestIn(span) >= (fresh > 0 ? 0 : LONGEST_LABEL)) {
                break;
            } else if (!page.tag(child).isBlock()) {
                prose += extend(span);
            } else if (survey.ownStamps(span) > 0) {
                texts.add(open);
                marks.add(span);
                open = null;
            } else if (survey.isBox(child) || page.tag(child).headingLevel() > 0) {
                freshestBox = Math.max(freshestBox, survey.fresh(child));
            } else {
                extend(span);
            }
        }
        int end = page.end(container);
        prose += child == Page.NONE ? extend(new Span(end, end, run, page.endRun(container))) : 0;
        texts.add(open);
        return prose > 0 && fresh >= freshestBox && (!marks.isEmpty() || child != Page.NONE);
    }

    /** Adds a piece to the open text, and returns its prose. */
    private int extend(Span piece) {
        if (survey.tally().text(piece) > 0 || (open != null && holdsImage(piece))) {
            open = open == null ? piece : new Span(open.from(), piece.to(), open.firstRun(), piece.endRun());
            fresh += survey.tally().fresh(piece);
        }
        return survey.tally().prose(piece);
    }

    private boolean holdsImage(Span piece) {
        return IntStream.range(piece.from(), piece.to()).anyMatch(e -> page.tag(e) == HtmlTag.IMG);
    }

    private List<Frame> pair() {
        Span first = texts.getFirst();
        if (marks.isEmpty()) {
            // The byline is then a line of the text itself.
            return first != null && survey.ownStamps(first) == 1
                    ? List.of(new Frame(container, container, first, first))
                    : List.of();
        }
        boolean isSignedBelow = first != null && survey.tally().prose(first) > 0;
        if (isSignedBelow && survey.followsStamp(first)) {
            return List.of();
        }
        List<Frame> frames = new ArrayList<>();
        Span before = new Span(container, container + 1, page.firstRun(container), page.firstRun(container));
        int covered = 0;
        for (int i = 0; i < marks.size(); i++) {
            Span text = texts.get(isSignedBelow ? i : i + 1);
            if (text != null && survey.tally().text(marks.get(i)) <= LONGEST_BYLINE) {
                Span last = isSignedBelow ? marks.get(i) : text;
                before = new Span(before.to(), last.to(), before.endRun(), last.endRun());
                frames.add(new Frame(container, container, text, before));
                covered += survey.tally().fresh(text);
            }
        }
        if (covered < LEAST_COVERED * fresh) {
            return List.of();
        }
        // Where most timed blocks have no bare text they are replies, and the later texts only notes among them.
        return frames.size() > 1 && 2 * frames.size() < marks.size() ? frames.subList(0, 1) : frames;
    }
}
