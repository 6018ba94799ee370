package io.webextract.forum.survey;

import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.page.TextJoiner;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Stamp}s outside quotations, in short text and in attributes. */
final class StampScanner {
    private static final int LONGEST_WITHOUT_DIGITS = 16;
    private static final int LONGEST_LINKED_AGE = 28;
    private static final int LONGEST_CLIPPED = 6;
    private static final int LONGEST_AGE_LINE = 36;
    private static final int LONGEST_LABEL = 60;
    private static final int MOST_JOINED_RUNS = 24;
    private static final int ATTRIBUTE_LEVELS = 3;

    /** Lines that differ only in their numbers, such as "Posts: 12", are not read once this many have held no time. */
    private static final int MOST_MISSES = 2;

    private final Page page;
    private final Runs runs;
    private final Visibility visibility;
    private final Tally tally;
    private final Quotes quotes;
    private final KeyTable wordings;

    /** For each wording, how often it has held no time; negative once it has held one. */
    private final int[] misses;

    private final BitSet claimed = new BitSet();
    private final List<Stamp> stamps = new ArrayList<>();
    private int lastTimedRun = -1;

    private StampScanner(Visibility visibility, Tally tally, Quotes quotes) {
        this.visibility = visibility;
        this.tally = tally;
        this.quotes = quotes;
        page = visibility.page();
        runs = page.runs();
        wordings = new KeyTable(2 * runs.count());
        misses = new int[2 * runs.count() + 1];
    }

    /** In the order of their elements. */
    static List<Stamp> scan(Visibility visibility, Tally tally, Quotes quotes) {
        var scanner = new StampScanner(visibility, tally, quotes);
        scanner.scanText();
        scanner.scanAttributes();
        scanner.stamps.sort((a, b) -> a.element() - b.element());
        return scanner.stamps;
    }

    /** Joins the short runs of a line, since a day and its clock are often in elements of their own. */
    private void scanText() {
        int run = 0;
        while (run < runs.count()) {
            int end = run;
            boolean worthReading = false;
            long wording = 0;
            while (end < runs.count()
                    && end - run < MOST_JOINED_RUNS
                    && runs.line(end) == runs.line(run)
                    && isShort(end)) {
                worthReading = worthReading || mayBeTime(end);
                wording = KeyTable.mix(wording, tally.hash(end) + page.depth(runs.owner(end)));
                end++;
            }
            int number = worthReading ? wordings.numberOf(wording) : -1;
            if (worthReading && misses[number] < MOST_MISSES) {
                misses[number] = scanRuns(run, end) || misses[number] < 0 ? -1 : misses[number] + 1;
            }
            run = Math.max(end, run + 1);
        }
    }

    private boolean isShort(int run) {
        return runs.length(run) <= Tally.SHORT_RUN
                && !runs.isPreformatted(run)
                && visibility.shows(runs.owner(run))
                && quotes.around(runs.owner(run)) == Page.NONE;
    }

    private boolean mayBeTime(int run) {
        int length = runs.length(run);
        if (tally.digits(run) > 0) {
            boolean isTitle =
                    length > LONGEST_LINKED_AGE && tally.digits(run) < 4 && page.link(runs.owner(run)) != Page.NONE;
            return !isTitle
                    && !isSentence(run)
                    && tally.digits(run) < length
                    && (length > 3 || runs.raw(run).indexOf('#') < 0);
        }
        // "An hour ago" and 刚刚 have no digit. Menus are full of short words, so a link must hint at a time.
        int owner = runs.owner(run);
        if (length > LONGEST_WITHOUT_DIGITS
                || length < 2
                || isLabel(run)
                || (page.link(owner) != Page.NONE && page.tag(owner) != HtmlTag.TIME && !page.has(owner, Hint.TIME))) {
            return false;
        }
        int number = wordings.numberOf(tally.hash(run));
        if (misses[number] == 0) {
            misses[number] = TimeScanner.findAll(runs.raw(run)).isEmpty() ? 1 : -1;
        }
        return misses[number] < 0;
    }

    /** A writer's sentence with a figure in it, and too few digits for a date. */
    private boolean isSentence(int run) {
        int line = runs.line(run);
        if (tally.digits(run) > 3 || tally.weight(run) <= LONGEST_AGE_LINE || line == Page.NONE) {
            return false;
        }
        int block = page.block(runs.owner(run));
        return Chars.isStop(page.lines().lastChar(line))
                || (block == runs.owner(run)
                        && tally.prose(page.firstRun(block), page.endRun(block)) > tally.weight(run));
    }

    private boolean isLabel(int run) {
        return switch (page.tag(runs.owner(run))) {
            case BUTTON, LABEL, TH, H1, H2 -> true;
            default -> !tally.hasLetter(run) || runs.raw(run).endsWith(":");
        };
    }

    /** Whether the runs hold any time. */
    private boolean scanRuns(int first, int end) {
        int[] starts = new int[end - first + 1];
        String line = join(first, end, starts);
        List<PrintedTime> times = TimeScanner.findAll(line);
        int at = 0;
        int labelStart = 0;
        for (PrintedTime time : times) {
            while (starts[at + 1] <= time.start()) {
                at++;
            }
            int label = starts[at + 1] - starts[at] - (time.end() - time.start());
            if (label <= (time.form() == PrintedTime.Form.CLOCK ? LONGEST_WITHOUT_DIGITS : LONGEST_LABEL)) {
                boolean isNote = line.startsWith("[") && line.endsWith("]");
                String around = time.start() < 3 || label < 3 ? "" : isNote ? line : runs.raw(first + at);
                add(first + at, time, line, labelStart, around);
            }
            labelStart = time.end();
        }
        lastTimedRun = times.isEmpty() ? lastTimedRun : first + at;
        return !times.isEmpty() || scanTooltips(first, end);
    }

    /** An age can be too clipped to read, as "1w" is, and have the full time in its tooltip. */
    private boolean scanTooltips(int first, int end) {
        for (int run = first; run < end; run++) {
            int owner = runs.owner(run);
            boolean isClipped =
                    tally.digits(run) > 0 && tally.hasLetter(run) && page.textLength(owner) <= LONGEST_CLIPPED;
            PrintedTime exact = isClipped && !claimed.get(owner) && !StatedTimes.isMarked(page, owner)
                    ? StatedTimes.inTitle(page, owner)
                    : null;
            if (exact != null) {
                claimed.set(owner);
                addStated(owner, exact);
                return true;
            }
        }
        return false;
    }

    /** The runs as one line. {@code starts} takes where each of them starts in it. */
    private String join(int first, int end, int[] starts) {
        if (end == first + 1) {
            String line = TextJoiner.clean(runs.raw(first));
            starts[1] = line.length() + 1;
            return line;
        }
        var joined = new StringBuilder(64);
        for (int run = first; run < end; run++) {
            joined.append(TextJoiner.clean(runs.raw(run))).append(run + 1 < end && endsName(run) ? " ¦ " : " ");
            starts[run - first + 1] = joined.length();
        }
        return joined.substring(0, joined.length() - 1);
    }

    /** A linked or bold name must not lend its last word to the date after it. */
    private boolean endsName(int run) {
        int owner = runs.owner(run);
        boolean isBold = page.tag(owner) == HtmlTag.B || page.tag(owner) == HtmlTag.STRONG;
        return page.link(owner) != page.link(runs.owner(run + 1))
                || (isBold && tally.digits(run) == 0 && !mayBeTime(run));
    }

    private void add(int run, PrintedTime time, String line, int labelStart, String around) {
        int owner = runs.owner(run);
        PrintedTime exact = claimExact(owner, time);
        if (time.form() == PrintedTime.Form.CLOCK && exact == null && completesDay(run, time)) {
            return;
        }
        String before = line.substring(labelStart, time.start());
        StampLabel label = StampLabel.of(page, owner, time.start() == 0 ? wordsAbove(owner, run) : before, around);
        stamps.add(new Stamp(owner, run, line.substring(time.start(), time.end()), time, exact, label));
    }

    /** A label before an earlier time is that time's. */
    private String wordsAbove(int element, int run) {
        return run - 1 == lastTimedRun ? "" : StampLabel.inRunBefore(page, element, run);
    }

    /** A clock printed apart completes the day just before it. */
    private boolean completesDay(int run, PrintedTime clock) {
        Stamp day = stamps.isEmpty() ? null : stamps.getLast();
        if (day == null || day.printed() == null || run - day.run() > 2) {
            return false;
        }
        PrintedTime whole =
                day.printed().hasClock() ? day.printed() : day.printed().withClockOf(clock);
        stamps.set(stamps.size() - 1, new Stamp(day.element(), day.run(), day.text(), whole, day.exact(), day.label()));
        return true;
    }

    /** The time that an attribute states on the element or just above it. A tooltip adds nothing to a full time. */
    private @Nullable PrintedTime claimExact(int element, PrintedTime printed) {
        boolean isFull = printed.form() == PrintedTime.Form.DATE && printed.hasClock();
        PrintedTime exact = null;
        for (int e = element, level = 0;
                level < ATTRIBUTE_LEVELS && e > 0 && page.textLength(e) <= LONGEST_LABEL;
                level++) {
            if (exact == null && !claimed.get(e)) {
                exact = StatedTimes.isMarked(page, e)
                        ? StatedTimes.inMarked(page, e)
                        : page.tag(e).isBlock() || (isFull && page.link(e) == e) ? null : StatedTimes.inTitle(page, e);
            }
            claimed.set(e);
            e = page.parent(e);
        }
        return exact;
    }

    /** Times that only an attribute states, as scripts are to print them. */
    private void scanAttributes() {
        for (int e = page.body() + 1; e < page.size(); e++) {
            if (StatedTimes.isMarked(page, e) && isUnread(e)) {
                PrintedTime exact = StatedTimes.inMarked(page, e);
                if (exact != null) {
                    addStated(e, exact);
                }
            }
        }
    }

    private boolean isUnread(int e) {
        return !claimed.get(e)
                && page.textLength(e) <= LONGEST_LABEL
                && quotes.around(e) == Page.NONE
                && visibility.shows(e)
                && !page.isRemoved(e);
    }

    private void addStated(int e, PrintedTime exact) {
        String words = page.textLength(e) > 0 ? page.text(e) : "";
        String text = words.isEmpty() ? TextJoiner.clean(page.attr(e, "datetime")) : words;
        String before = words.isEmpty() ? StampLabel.inRunBefore(page, e, page.firstRun(e)) : words;
        stamps.add(new Stamp(
                e, page.firstRun(e), text.isEmpty() ? null : text, null, exact, StampLabel.of(page, e, before, words)));
    }
}
