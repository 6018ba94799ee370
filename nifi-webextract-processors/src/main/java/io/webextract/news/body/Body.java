package io.webextract.news.body;

import io.webextract.page.CssSelector;
import io.webextract.page.Page;
import io.webextract.text.Selection;
import io.webextract.text.TextFormat;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The lines of an article's body. */
public final class Body {
    private final Page page;
    private final BitSet lines;
    private final double confidence;
    /** An operator's selector can take part of a line. */
    private final @Nullable Selection selected;

    Body(Page page, BitSet lines, double confidence) {
        this(page, lines, confidence, null);
    }

    private Body(Page page, BitSet lines, double confidence, @Nullable Selection selected) {
        this.page = page;
        this.lines = lines;
        this.confidence = confidence;
        this.selected = selected;
    }

    /** All that an operator's selector matches, or null if that holds no text. */
    public static @Nullable Body selectedBy(CssSelector selector, Page page) {
        var selection = new Selection(page);
        var lines = new BitSet();
        int taken = 0;
        for (int element : page.select(selector)) {
            if (element >= taken && page.textLength(element) > 0) {
                selection.addSubtree(element);
                lines.set(page.firstLine(element), page.endLine(element));
                taken = page.end(element);
            }
        }
        return lines.isEmpty() ? null : new Body(page, lines, 1, selection);
    }

    /** This body less a stretch of lines, unless an operator selected it or nothing would be left. */
    public Body without(int firstLine, int lastLine) {
        if (selected != null || firstLine == Page.NONE) {
            return this;
        }
        var rest = (BitSet) lines.clone();
        rest.clear(firstLine, lastLine + 1);
        return rest.isEmpty() ? this : new Body(page, rest, confidence);
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }

    /** The first line, or {@link Page#NONE}. */
    public int first() {
        return lines.nextSetBit(0);
    }

    /** The last line, or {@link Page#NONE}. */
    public int last() {
        return lines.length() - 1;
    }

    /** The chance that these lines are the page's main text, nearly all of it and little else. */
    public double confidence() {
        return confidence;
    }

    /** The text, with the story's pictures where the format has them. */
    public String render(TextFormat format) {
        if (selected != null) {
            return format.render(selected);
        }
        var selection = new Selection(page);
        for (int line = first(); line >= 0; line = lines.nextSetBit(line + 1)) {
            selection.addLine(line);
        }
        if (format != TextFormat.PLAIN && !isEmpty()) {
            new Pictures(page, lines).addTo(selection);
        }
        return format.render(selection);
    }
}
