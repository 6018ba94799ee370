package io.webextract.forum.survey;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A post's parts as places on the page.
 *
 * @param kind the number of its group: an opening post, replies and comments on them may each have their own markup
 */
public record FoundPost(
        int kind,
        Frame frame,
        @Nullable Stamp stamp,
        @Nullable Name author) {
    public static final Comparator<FoundPost> IN_ORDER = Comparator.comparingInt(FoundPost::body);

    public int body() {
        return frame.body();
    }

    public FoundPost withFrame(Frame other) {
        return new FoundPost(kind, other, stamp, author);
    }

    public FoundPost withStamp(@Nullable Stamp time) {
        return new FoundPost(kind, frame, time, author);
    }

    public FoundPost withAuthor(@Nullable Name name) {
        return new FoundPost(kind, frame, stamp, name);
    }
}
