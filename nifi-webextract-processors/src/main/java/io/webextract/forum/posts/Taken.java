package io.webextract.forum.posts;

import io.webextract.forum.bylines.Times;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Paragraphs;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The posts chosen so far. Further groups are judged by what these leave unexplained. */
public final class Taken {
    private static final int WIDENING_TEXT = 900;

    private final Survey survey;
    private final List<FoundPost> posts;
    private final int kinds;
    private final int[] bodies;
    private final int[] claimedBefore;

    private Taken(Survey survey, List<FoundPost> posts, int kinds) {
        this.survey = survey;
        this.posts = posts;
        this.kinds = kinds;
        bodies = new int[posts.size()];
        claimedBefore = new int[survey.stamps().size() + 1];

        for (int i = 0; i < bodies.length; i++) {
            FoundPost post = posts.get(i);
            bodies[i] = post.body();

            if (post.stamp() != null) {
                claimedBefore[survey.stampsBefore(post.stamp().element()) + 1] = 1;
            }
        }
        for (int i = 1; i < claimedBefore.length; i++) {
            claimedBefore[i] += claimedBefore[i - 1];
        }
    }

    public static Taken none(Survey survey) {
        return new Taken(survey, List.of(), 0);
    }

    /** These posts and those of one more group. */
    public Taken with(int[] members) {
        List<FoundPost> added = new ArrayList<>(members.length);
        for (Frame frame : frames(members)) {
            added.add(new FoundPost(kinds, frame, null, null));
        }
        List<FoundPost> all = Times.choose(survey, added);
        if (!posts.isEmpty()) {
            all.addAll(0, posts);
            all.sort(FoundPost.IN_ORDER);
        }
        for (int i = 0; i + 1 < all.size(); i++) {
            FoundPost post = all.get(i);
            all.set(i, post.withFrame(post.frame().before(all.get(i + 1).frame())));
        }
        return new Taken(survey, all, kinds + 1);
    }

    /** The frames that a further group would have. */
    public List<Frame> frames(int[] members) {
        if (members.length == 1) {
            List<Frame> bare = BareText.frames(survey, members[0], this);
            return bare.size() == 1 ? bare : List.of(alone(members[0]));
        }
        var framer = new Framer(survey, members, this);
        List<Frame> frames = new ArrayList<>(members.length);
        for (int i = 0; i < members.length; i++) {
            frames.add(clip(framer.frame(i)));
        }
        return frames;
    }

    /** In document order. */
    public List<FoundPost> posts() {
        return posts;
    }

    /** The posts of each kind, with room for their fields: an opening post can have them some way off. */
    public List<List<FoundPost>> byKind() {
        List<List<FoundPost>> lists = new ArrayList<>();
        for (int kind = 0; kind < kinds; kind++) {
            lists.add(new ArrayList<>());
        }
        posts.forEach(post -> lists.get(post.kind()).add(post));
        for (int kind = 0; kind < kinds; kind++) {
            List<FoundPost> list = lists.get(kind);
            boolean isStale = false;
            for (FoundPost post : list) {
                isStale |= post.stamp() != null
                        && !post.frame().whole().holds(post.stamp().element());
            }
            boolean isApart = list.size() == 1
                    || (list.getFirst().stamp() == null && list.getLast().stamp() != null);
            if (isApart) {
                list.set(0, widened(list.getFirst()));
            }
            if (isStale || isApart) {
                list.replaceAll(post -> post.withStamp(null));
                lists.set(kind, Times.choose(survey, list));
            }
        }
        return lists;
    }

    private FoundPost widened(FoundPost post) {
        Frame frame = post.frame();
        int at = Arrays.binarySearch(bodies, post.body());
        for (int e = survey.page().parent(frame.root());
                e > 0 && !hasByline(frame);
                e = survey.page().parent(e)) {
            Frame wider = between(new Frame(frame.body(), frame.root(), frame.text(), survey.span(e)), at - 1, at + 1);
            if (survey.tally().text(wider.whole()) - survey.tally().text(frame.text()) > WIDENING_TEXT) {
                break;
            }
            frame = wider;
        }
        return post.withFrame(frame);
    }

    private boolean hasByline(Frame frame) {
        return survey.stampCount(frame.whole()) > survey.stampCount(frame.text())
                && survey.userLinks().anyBeside(frame);
    }

    /** Whether any of the posts has a time. */
    boolean isTimed() {
        return claimedBefore[claimedBefore.length - 1] > 0;
    }

    /** Whether the stamp with this number is a post's. */
    boolean claims(int stamp) {
        return claimedBefore[stamp + 1] > claimedBefore[stamp];
    }

    /** One past the last post's last element. */
    int end() {
        return posts.getLast().frame().whole().to();
    }

    /** Whether the element lies in a taken post ahead of its body, as the lines of a user card do. */
    boolean headsPost(int e) {
        int next = next(e);
        return next < bodies.length
                && survey.page().contains(posts.get(next).frame().root(), e);
    }

    int kinds() {
        return kinds;
    }

    boolean isEmpty() {
        return posts.isEmpty();
    }

    /** The members that are free. */
    public int[] free(int[] members) {
        return Survey.filter(members, this::isFree);
    }

    /** Whether the element is no part of a taken body. One that holds taken posts must start before them. */
    boolean isFree(int e) {
        int next = next(e);
        boolean isInside = next > 0 && posts.get(next - 1).frame().text().holds(e);
        return liesIn(e) ? e < posts.get(next).frame().whole().from() && !isInside : !isInside || isBeside(e, next - 1);
    }

    /** Whether the body of a post lies inside the element. */
    boolean liesIn(int e) {
        int next = next(e);
        return next < bodies.length && survey.page().contains(e, bodies[next]);
    }

    /** Signed and timed messages can follow an opening post's text inside its very element. */
    private boolean isBeside(int e, int post) {
        return posts.size() == 1 && e != bodies[post] && survey.stampCount(bodies[post]) > 3;
    }

    /** The longest text of the posts whose bodies start in the span, or -1 if none does. */
    int longestIn(Span span) {
        int longest = -1;
        for (int i = next(span.from() - 1); i < bodies.length && span.holds(bodies[i]); i++) {
            longest = Math.max(longest, survey.text(bodies[i]));
        }
        return longest;
    }

    /** The index of the first post whose body starts after the element. */
    private int next(int e) {
        int at = Arrays.binarySearch(bodies, e);
        return at >= 0 ? at + 1 : -at - 1;
    }

    /** The post before the element, if any. */
    @Nullable
    FoundPost before(int e) {
        int next = next(e);
        return next == 0 ? null : posts.get(next - 1);
    }

    Frame clip(Frame frame) {
        int next = next(frame.body());
        return between(frame, next - 1, next);
    }

    private Frame between(Frame frame, int previous, int next) {
        Frame clipped = next < posts.size() ? frame.before(posts.get(next).frame()) : frame;
        return previous >= 0 ? clipped.after(posts.get(previous).frame()) : clipped;
    }

    /** The frame of a post with no like: up to the first element that adds a time which no other post has. */
    Frame alone(int body) {
        Page page = survey.page();
        Span text = Paragraphs.textOf(survey, body);
        Frame frame = clip(new Frame(body, body, text, text));
        for (int e = page.parent(body);
                e > 0 && freeStamps(frame.whole()) == freeStamps(frame.text()) && !isSigned(frame);
                e = page.parent(e)) {
            Frame wider = clip(new Frame(body, e, text, survey.span(e)));
            // A text with a time of its own must not borrow that of the posts beside it.
            boolean takesInOthers = freeStamps(frame.text()) > 0
                    && survey.tally().prose(wider.whole()) > survey.tally().prose(wider.text())
                    && survey.ownStamps(frame.text()) > 0;
            if (takesInOthers
                    || survey.tally().text(wider.whole()) - survey.tally().text(wider.text()) > 2 * WIDENING_TEXT) {
                break;
            }
            frame = wider;
        }
        return frame;
    }

    /** A comment can have its time inside its text, and only its author beside it. */
    private boolean isSigned(Frame frame) {
        return !posts.isEmpty()
                && frame.body() > bodies[0]
                && freeStamps(frame.text()) == 1
                && survey.userLinks().anyBeside(frame);
    }

    int freeStamps(Span span) {
        int from = survey.stampsBefore(span.from());
        int to = survey.stampsBefore(span.to());
        return to - from - (claimedBefore[to] - claimedBefore[from]);
    }
}
