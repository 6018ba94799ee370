package io.webextract.text;

import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * The runs and images of a page that make one text. Add them in any order; each is written once, in document order.
 * Its size follows what is added, not the page, so a thread can have one for each post.
 */
public final class Selection {
    private final Page page;
    private final Numbers runs = new Numbers();
    private final Numbers images = new Numbers();
    private final Set<Integer> spaced = new HashSet<>();

    public Selection(Page page) {
        this.page = page;
    }

    public Selection addLine(int line) {
        Lines lines = page.lines();
        for (int run = lines.firstRun(line); run < lines.endRun(line); run++) {
            if (page.runs().line(run) == line) {
                runs.add(run);
            }
        }
        return this;
    }

    public Selection addRun(int run) {
        runs.add(run);
        return this;
    }

    /** Parts a run from the one before it on its line, where the markup has no space but the styles leave one. */
    public Selection spaceBefore(int run) {
        spaced.add(run);
        return this;
    }

    /** Adds an {@code img} element. Plain text leaves images out. */
    public Selection addImage(int element) {
        images.add(element);
        return this;
    }

    /** Adds the text and images that show if {@code root} does. */
    public Selection addSubtree(int root) {
        return addSubtree(root, element -> false);
    }

    /** As {@link #addSubtree(int)}, without the descendants that {@code skip} names and all inside them. */
    public Selection addSubtree(int root, IntPredicate skip) {
        int run = page.firstRun(root);
        int e = root;
        while (e < page.end(root)) {
            if (e > root && (page.hider(e) == e || page.isRemoved(e) || skip.test(e))) {
                addRuns(run, page.firstRun(e));
                run = page.endRun(e);
                e = page.end(e);
            } else {
                if (page.tag(e) == HtmlTag.IMG) {
                    images.add(e);
                }
                e++;
            }
        }
        addRuns(run, page.endRun(root));
        return this;
    }

    /** The chosen runs, in document order. */
    public int[] runs() {
        return runs.sorted();
    }

    /** The chosen {@code img} elements, in document order. */
    public int[] images() {
        return images.sorted();
    }

    boolean hasSpaceBefore(int run) {
        return !spaced.isEmpty() && spaced.contains(run);
    }

    Page page() {
        return page;
    }

    private void addRuns(int first, int end) {
        for (int run = first; run < end; run++) {
            runs.add(run);
        }
    }

    private static final class Numbers {
        private int[] values = new int[16];
        private int size;
        private boolean ascending = true;

        void add(int value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, 2 * size);
            }
            ascending &= size == 0 || values[size - 1] < value;
            values[size++] = value;
        }

        int[] sorted() {
            return ascending
                    ? Arrays.copyOf(values, size)
                    : Arrays.stream(values, 0, size).sorted().distinct().toArray();
        }
    }
}
