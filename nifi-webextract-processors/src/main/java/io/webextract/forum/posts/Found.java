package io.webextract.forum.posts;

import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Paragraphs;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import java.util.ArrayList;
import java.util.List;

/**
 * The posts of each kind in document order, the main kind first.
 *
 * @param posts all of them in document order
 * @param sources for each kind, the index of the known group that it is, or -1
 * @param score how well the main kind scored
 */
public record Found(List<List<FoundPost>> kinds, List<FoundPost> posts, List<Integer> sources, double score) {
    Found(List<List<FoundPost>> kinds, List<Integer> sources, double score) {
        this(kinds, inOrder(kinds), sources, score);
    }

    /** Whether each of the elements has nearly the same text as one of the posts. */
    public boolean hasAll(Survey survey, int[] bodies) {
        int at = 0;
        for (int body : bodies) {
            Span text = Paragraphs.textOf(survey, body);
            while (at < posts.size() && posts.get(at).frame().text().endRun() <= text.firstRun()) {
                at++;
            }
            Span found = at == posts.size() ? null : posts.get(at).frame().text();
            if (found == null
                    || found.firstRun() >= text.endRun()
                    || !isNearly(survey.tally().text(found), survey.tally().text(text))) {
                return false;
            }
        }
        return true;
    }

    private static List<FoundPost> inOrder(List<List<FoundPost>> kinds) {
        if (kinds.size() == 1) {
            return kinds.getFirst();
        }
        List<FoundPost> posts = new ArrayList<>();
        kinds.forEach(posts::addAll);
        posts.sort(FoundPost.IN_ORDER);
        return posts;
    }

    /** A fresh reading that is somewhat shorter has mostly left out furniture. */
    private static boolean isNearly(int found, int expected) {
        return found >= 0.5 * expected && found <= 1.2 * expected;
    }
}
