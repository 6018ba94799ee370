package io.webextract.forum.survey;

import io.webextract.page.Page;

/**
 * Where one post lies.
 *
 * @param body the element that holds its text
 * @param root the element around the body that holds its other parts too, or one of the rows that do
 * @param text the body, up to the first reply nested in it
 * @param whole the post with all its parts, up to the first reply nested in it
 */
public record Frame(int body, int root, Span text, Span whole) {
    /** Without what belongs to a later post. */
    public Frame before(Frame next) {
        Span limit = next.whole.from() > body ? next.whole : next.text;
        return limit.from() >= whole.to() ? this : new Frame(body, root, text.before(limit), whole.before(limit));
    }

    /** Without what belongs to an earlier post. */
    public Frame after(Frame previous) {
        Span limit = previous.whole.to() <= body ? previous.whole : previous.text;
        return limit.to() <= whole.from() || limit.to() > body ? this : new Frame(body, root, text, whole.after(limit));
    }

    /** The body, or its parent where the text is loose paragraphs. */
    public int holder(Page page) {
        return text.from() < body || text.to() > page.end(body) ? page.parent(body) : body;
    }
}
