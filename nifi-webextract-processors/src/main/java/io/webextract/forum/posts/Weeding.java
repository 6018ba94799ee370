package io.webextract.forum.posts;

import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.StampLabel;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Drops what has a post's markup and is none: adverts, notices, and copies such as a preview of the best answer. */
final class Weeding {
    private static final double MOST = 0.6;

    /** Shorter posts can be the same by chance: "+1", or 顶. */
    private static final int TELLING_LENGTH = 40;

    private static final long FURNITURE = Hint.mask(Hint.SIGNATURE, Hint.BREADCRUMB, Hint.SIDEBAR);

    private Weeding() {}

    static List<List<FoundPost>> weed(Survey survey, List<List<FoundPost>> kinds) {
        List<List<FoundPost>> weeded = new ArrayList<>();
        kinds.forEach(kind -> weeded.add(signed(survey, kind)));
        List<FoundPost> main = weeded.getFirst();
        if (main.size() > 2 && isInFurniture(survey.page(), main.getFirst(), main.getLast())) {
            main.removeFirst();
        }
        if (!main.isEmpty() && weeded.size() > 1) {
            BitSet bylines = new BitSet();
            main.forEach(
                    post -> bylines.set(post.stamp() == null ? 0 : post.stamp().element()));
            for (List<FoundPost> kind : weeded.subList(1, weeded.size())) {
                boolean isAlone = kind.size() == 1;
                // Text in other markup that has only a main post's byline for its own is no post.
                kind.removeIf(post -> isAside(survey, post, main.getFirst())
                        || (post.stamp() == null
                                ? main.getLast().stamp() != null && !(isAlone && mayOpen(survey, post, main.getFirst()))
                                : bylines.get(post.stamp().element())));
            }
        }
        Set<Integer> copies = isOneList(survey, weeded) ? Set.of() : copies(survey, weeded);
        if (!copies.isEmpty()) {
            weeded.forEach(kind -> kind.removeIf(post -> copies.contains(post.body())));
        }
        return weeded;
    }

    /** Among posts with times, text in other markup with none is a notice, unless it opens the thread. */
    private static boolean mayOpen(Survey survey, FoundPost post, FoundPost first) {
        int start = first.frame().whole().from();
        return post.body() <= start
                && !isHeadline(survey, post)
                && (post.author() != null || !survey.page().contains(post.body(), start));
    }

    private static boolean isHeadline(Survey survey, FoundPost post) {
        Span text = post.frame().text();
        Runs runs = survey.page().runs();
        return survey.headlineRun() > 0
                && text.endRun() > text.firstRun()
                && runs.line(text.firstRun()) == runs.line(survey.headlineRun())
                && runs.line(text.endRun() - 1) == runs.line(survey.headlineRun());
    }

    /** Text in other markup that lies in furniture which the main posts are not in, or is a few words by nobody. */
    private static boolean isAside(Survey survey, FoundPost post, FoundPost first) {
        Page page = survey.page();
        Span text = post.frame().text();
        boolean isCaption = post.author() == null
                && post.stamp() != null
                && survey.tally().text(text) < TELLING_LENGTH
                && (first.author() != null || text.holdsRun(post.stamp().run()));
        return isCaption
                || (post.stamp() != null
                        && post.stamp().label() == StampLabel.EDIT
                        && survey.tally().text(text) < 3 * TELLING_LENGTH)
                || isInFurniture(page, post, first);
    }

    private static boolean isInFurniture(Page page, FoundPost post, FoundPost usual) {
        return (page.inheritedHints(post.body()) & ~page.inheritedHints(usual.body()) & FURNITURE) != 0;
    }

    /** Where most posts have a time, or an author, one without is suspect. */
    private static List<FoundPost> signed(Survey survey, List<FoundPost> posts) {
        int timed = 0;
        int named = 0;
        for (FoundPost post : posts) {
            timed += post.stamp() != null ? 1 : 0;
            named += post.author() != null ? 1 : 0;
        }
        List<FoundPost> kept = new ArrayList<>(posts.size());
        for (FoundPost post : posts) {
            Span text = post.frame().text();
            // Some sites give an edited post only the time of its edit.
            boolean lacksTime = post.stamp() == null
                    && timed >= MOST * posts.size()
                    && (post.author() == null || !isEdited(survey, post));
            boolean lacksAuthor = post.author() == null && named >= MOST * posts.size();
            boolean isByMember =
                    post.author() != null && survey.userLinks().is(post.author().element());
            boolean isFirst = post.body() == posts.getFirst().body();
            boolean isAdvert = 2 * survey.tally().linked(text) > survey.tally().text(text)
                    || survey.page().has(post.frame().root(), Hint.ADVERT);
            boolean isBlank = survey.tally().text(text) == 0 && post.stamp() == null && post.author() == null;
            boolean isSuspect = lacksTime
                    ? !isFirst
                            || isAdvert
                            || isPreview(survey, posts)
                            || (!isByMember && survey.tally().text(text) < TELLING_LENGTH)
                    : lacksAuthor && timed == 0 && !isFirst;
            if (!isSuspect && !isBlank && !isByAdvertiser(survey.page(), post.author())) {
                kept.add(post);
            }
        }
        return kept;
    }

    /** A page can state its opening post twice, first without a byline for search engines. */
    private static boolean isPreview(Survey survey, List<FoundPost> posts) {
        return survey.wording(posts.getFirst().frame().text())
                == survey.wording(posts.get(1).frame().text());
    }

    private static boolean isEdited(Survey survey, FoundPost post) {
        return survey.stampsIn(post.frame().whole()).stream().anyMatch(stamp -> stamp.label() == StampLabel.EDIT);
    }

    private static boolean isByAdvertiser(Page page, @Nullable Name author) {
        return author != null
                && Name.advertWord(page, author.run())
                        == Math.max(1, page.runs().length(author.run()));
    }

    private static boolean isOneList(Survey survey, List<List<FoundPost>> kinds) {
        List<FoundPost> posts = kinds.getFirst();
        boolean isOne = kinds.size() == 1;
        for (int i = 1; isOne && i < posts.size(); i++) {
            isOne = survey.page().parent(posts.get(i).frame().root())
                    == survey.page().parent(posts.getFirst().frame().root());
        }
        return isOne;
    }

    /** Of two posts with one author, time and wording, the copy is the one outside the main list, or else the first. */
    private static Set<Integer> copies(Survey survey, List<List<FoundPost>> kinds) {
        Map<Long, FoundPost> originals = new HashMap<>();
        Set<Integer> copies = new HashSet<>();
        for (List<FoundPost> kind : kinds) {
            for (FoundPost post : kind.reversed()) {
                Span text = post.frame().text();
                FoundPost original = originals.putIfAbsent(survey.wording(text), post);
                if (original != null && isCopy(survey, post, original)) {
                    copies.add(post.body());
                }
            }
        }
        return copies;
    }

    private static boolean isCopy(Survey survey, FoundPost post, FoundPost original) {
        int length = survey.tally().text(post.frame().text());
        boolean isApart = post.kind() != original.kind()
                || survey.page().parent(post.frame().root())
                        != survey.page().parent(original.frame().root());
        if (length == 0
                || !isApart
                || length > survey.tally().text(original.frame().text())) {
            return false;
        }
        boolean sameAuthor = post.author() == null
                || original.author() == null
                || post.author().text(survey.page()).equals(original.author().text(survey.page()));
        boolean sameTime = post.stamp() != null
                && original.stamp() != null
                && Objects.equals(post.stamp().text(), original.stamp().text());
        return sameAuthor
                && (length >= TELLING_LENGTH
                        ? sameTime || post.kind() != original.kind()
                        : sameTime && post.kind() != original.kind());
    }
}
