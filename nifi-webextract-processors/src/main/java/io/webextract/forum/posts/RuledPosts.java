package io.webextract.forum.posts;

import io.webextract.forum.bylines.Times;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.StampLabel;
import io.webextract.forum.survey.Survey;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds posts that have no element of their own, and are parted only by horizontal rules or by their bylines. */
final class RuledPosts {
    private static final int LONGEST_MARGIN = 80;

    private RuledPosts() {}

    /** The pieces of a lone body if all but its margins have a time, or else the posts as they are. */
    static List<FoundPost> split(Survey survey, List<FoundPost> posts) {
        if (posts.size() != 1 || survey.stampCount(posts.getFirst().frame().text()) < 2) {
            return posts;
        }
        List<FoundPost> ruled = atRules(survey, posts);
        List<FoundPost> bare = ruled.size() > 1
                ? List.of()
                : atBylines(survey, posts.getFirst().body(), posts.getFirst().kind());
        return bare.isEmpty() ? ruled : bare;
    }

    /** The {@link BareText}s of a container if it has several, or else none. */
    private static List<FoundPost> atBylines(Survey survey, int container, int kind) {
        List<FoundPost> pieces = new ArrayList<>();
        BareText.frames(survey, container, Taken.none(survey))
                .forEach(frame -> pieces.add(new FoundPost(kind, frame, null, null)));
        return pieces.size() > 1 ? Times.choose(survey, pieces) : List.of();
    }

    private static List<FoundPost> atRules(Survey survey, List<FoundPost> posts) {
        FoundPost post = posts.getFirst();
        Span whole = post.frame().text();
        // Loose times all belong to the one element, so only their runs tell where they are.
        NavigableMap<Integer, Stamp> byRun = new TreeMap<>();
        survey.stampsIn(whole).stream()
                .filter(stamp -> stamp.label() == StampLabel.NONE)
                .forEach(stamp -> byRun.putIfAbsent(stamp.run(), stamp));
        List<FoundPost> pieces = new ArrayList<>();
        for (Span piece : pieces(survey.page(), post.body(), whole)) {
            Map.Entry<Integer, Stamp> first = byRun.ceilingEntry(piece.firstRun());
            if (first != null && piece.holdsRun(first.getKey())) {
                pieces.add(new FoundPost(
                        post.kind(), new Frame(post.body(), post.body(), piece, piece), first.getValue(), null));
            } else if (survey.tally().text(piece) > 0 && !isMargin(survey, piece, whole)) {
                return posts;
            }
        }
        return pieces.size() < 2 ? posts : pieces;
    }

    /** The same where the posts lie straight in an element that no group named; empty if they do not. */
    static List<FoundPost> in(Survey survey, int body) {
        Span all = survey.span(body);
        List<FoundPost> pieces = split(survey, List.of(new FoundPost(0, new Frame(body, body, all, all), null, null)));
        return pieces.size() > 1 ? pieces : List.of();
    }

    /** A heading or some links, above the first rule or below the last. */
    private static boolean isMargin(Survey survey, Span piece, Span whole) {
        return (piece.from() == whole.from() || piece.to() == whole.to())
                && survey.tally().prose(piece) <= LONGEST_MARGIN;
    }

    private static List<Span> pieces(Page page, int body, Span text) {
        List<Span> pieces = new ArrayList<>();
        int from = text.from();
        for (int e = body + 1; e < text.to(); e++) {
            if (page.tag(e) == HtmlTag.HR && (body != page.body() || page.parent(e) == body)) {
                pieces.add(new Span(from, e, page.firstRun(from), page.firstRun(e)));
                from = e;
            }
        }
        pieces.add(new Span(from, text.to(), page.firstRun(from), text.endRun()));
        return pieces;
    }
}
