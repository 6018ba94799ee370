package io.webextract.forum;

import io.webextract.forum.survey.FoundPost;
import io.webextract.page.Page;
import java.util.List;

/** Tells which post each reply is shown under. */
final class Nesting {
    private Nesting() {}

    /** For each post, in document order, the index of its parent or -1. */
    static int[] parents(Page page, List<FoundPost> posts) {
        int[] parents = new int[posts.size()];
        int[] scopes = new int[posts.size()];
        for (int i = 0; i < parents.length; i++) {
            int parent = i - 1;
            int body = posts.get(i).body();
            while (parent >= 0 && (posts.get(parent).body() == body || !page.contains(scopes[parent], body))) {
                parent = parents[parent];
            }
            parents[i] = parent;
            scopes[i] = scope(page, posts, i);
        }
        return parents;
    }

    /** The element that holds a post and the replies under it. */
    private static int scope(Page page, List<FoundPost> posts, int i) {
        FoundPost post = posts.get(i);
        int last = posts.getLast().body();
        if (i > 0) {
            boolean isAlone = post.kind() != posts.get(i - 1).kind()
                    && i + 1 < posts.size()
                    && post.kind() != posts.get(i + 1).kind();
            int scope = post.frame().root();
            while (isAlone
                    && page.parent(scope) > posts.get(i - 1).body()
                    && !holdsOwnKind(page, posts, i, page.parent(scope))) {
                scope = page.parent(scope);
            }
            return scope > posts.get(i - 1).body() ? scope : post.body();
        }
        // The whole thread may lie inside the opening post's element, and is still not a list of comments on it.
        int scope = post.body();
        while (page.parent(scope) > 0 && !page.contains(page.parent(scope), last)) {
            scope = page.parent(scope);
        }
        boolean hasLike = posts.size() > 1 && post.kind() == posts.get(1).kind();
        return hasLike ? post.frame().root() : page.contains(scope, last) ? page.end(post.body()) - 1 : scope;
    }

    private static boolean holdsOwnKind(Page page, List<FoundPost> posts, int i, int e) {
        for (int next = i + 1;
                next < Math.min(posts.size(), i + 64)
                        && page.contains(e, posts.get(next).body());
                next++) {
            if (posts.get(next).kind() == posts.get(i).kind()) {
                return true;
            }
        }
        return false;
    }
}
