package io.webextract.forum.survey;

import io.webextract.page.Page;

/** A stretch of the page: the elements from {@code from} up to {@code to}, and the runs of text among them. */
public record Span(int from, int to, int firstRun, int endRun) {
    public static Span of(Page page, int e) {
        return over(page, e, e);
    }

    /** From the start of one element to the end of another. */
    public static Span over(Page page, int first, int last) {
        return new Span(first, page.end(last), page.firstRun(first), page.endRun(last));
    }

    public boolean holds(int e) {
        return from <= e && e < to;
    }

    public boolean holdsRun(int run) {
        return firstRun <= run && run < endRun;
    }

    /** Without what lies from the start of {@code next} on. */
    Span before(Span next) {
        return next.from >= to || next.from <= from ? this : new Span(from, next.from, firstRun, next.firstRun);
    }

    /** Without what lies before the end of {@code previous}. */
    Span after(Span previous) {
        return previous.to <= from || previous.to >= to ? this : new Span(previous.to, to, previous.endRun, endRun);
    }
}
