package io.webextract.forum.posts;

import io.webextract.forum.survey.FeatureSums;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Paragraphs;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.Survey;
import io.webextract.forum.survey.Tally;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the {@link BodyFeature}s that single members of a group have. */
final class MemberFeatures {
    private static final int READ_CHILDREN = 24;
    private static final long BODY_HINTS = Hint.mask(Hint.CONTENT, Hint.BODY);
    private static final long POST_HINTS = Hint.mask(Hint.POST, Hint.COMMENT, Hint.REPLY, Hint.THREAD, Hint.ARTICLE);
    private static final long COMMENT_HINTS = Hint.mask(Hint.COMMENT, Hint.REPLY);
    private static final long FURNITURE_HINTS =
            Hint.mask(Hint.USER, Hint.AUTHOR, Hint.META, Hint.TIME, Hint.MODIFIED, Hint.TITLE)
                    | Hint.mask(Hint.SIGNATURE, Hint.ACTION, Hint.HEADER, Hint.FOOTER, Hint.TAGS, Hint.SHARE);
    private static final long ASIDE_HINTS =
            Hint.mask(Hint.SIDEBAR, Hint.RELATED, Hint.FOOTER, Hint.WIDGET, Hint.NAVIGATION)
                    | Hint.mask(Hint.DIALOG, Hint.SIGNATURE, Hint.CONSENT, Hint.LOGIN, Hint.ADVERT);

    private final Survey survey;
    private final Page page;
    private final Tally tally;
    private final Taken taken;
    private final FeatureSums<BodyFeature> row;

    MemberFeatures(Survey survey, Taken taken, FeatureSums<BodyFeature> row) {
        this.survey = survey;
        this.taken = taken;
        this.row = row;
        page = survey.page();
        tally = survey.tally();
    }

    /** Adds a member that has text. */
    void add(Frame frame) {
        addBody(frame);
        addParts(frame);
        addParent(frame);
        addFrame(frame);
        if (!taken.isEmpty()) {
            addTaken(frame);
        }
    }

    private void addBody(Frame frame) {
        Span text = frame.text();
        double length = tally.text(text);
        row.add(BodyFeature.LOG_LENGTH, FeatureSums.log(tally.text(text)));
        row.add(BodyFeature.LINKED, tally.linked(text) / length);
        row.add(BodyFeature.REPEATED, tally.repeated(text) / length);
        row.add(BodyFeature.PROSE, tally.prose(text) / length);
        row.add(BodyFeature.ENDS_SENTENCE, endsSentence(text));
        row.add(BodyFeature.HAS_STAMP, survey.ownStamps(text) > 0);

        row.add(BodyFeature.HAS_HEADLINE, survey.headlineRun() > 0 && text.holdsRun(survey.headlineRun()));

        row.add(BodyFeature.COMMENT_ABOVE, (page.inheritedHints(frame.body()) & COMMENT_HINTS) != 0);
        long above = 0;
        for (int e = frame.body(), level = 0; e > page.body() && level < 6; e = page.parent(e), level++) {
            above |= 2 * survey.text(e) < tally.text(0, page.runs().count()) ? page.hints(e) : 0;
        }
        row.add(BodyFeature.ASIDE_ABOVE, (above & ASIDE_HINTS) != 0);
    }

    private boolean endsSentence(Span text) {
        int last = text.endRun() - 1;
        while (tally.weight(last) == 0) {
            last--;
        }
        int line = page.runs().line(last);
        return line != Page.NONE && Chars.isStop(page.lines().lastChar(line));
    }

    /** Looks through wrappers to the element that divides the text, and at what it divides it into. */
    private void addParts(Frame frame) {
        int length = survey.text(frame.body());
        int inner = survey.wrapper(frame.body());
        long hints = page.hints(inner);
        boolean isBlock = page.tag(inner).isBlock();
        boolean isParagraph = page.tag(inner) == HtmlTag.P;
        int inBoxes = 0;
        int largest = 0;

        boolean hasHeading = false;
        int child = page.firstChild(inner);
        for (int read = 0; child != Page.NONE && child < frame.text().to() && read < READ_CHILDREN; read++) {
            int part = survey.text(child);
            if (part == length) {
                hints |= page.hints(child);
                child = page.firstChild(child);
                continue;
            }
            if (part > 0) {
                boolean isBox = survey.isBox(child);
                inBoxes += isBox ? part : 0;
                largest = Math.max(largest, isBox ? part : 0);

                hasHeading |= page.tag(child).headingLevel() > 0;
            }
            child = page.nextSibling(child);
        }
        row.add(BodyFeature.LOOSE_TEXT, 1 - (double) inBoxes / length);
        row.add(BodyFeature.LARGEST_PART, (double) largest / length);
        row.add(BodyFeature.HAS_HEADING, hasHeading);

        row.add(BodyFeature.IS_INLINE, !isBlock);
        row.add(BodyFeature.IS_PARAGRAPH, isParagraph);
        row.add(BodyFeature.BODY_HINT, (hints & BODY_HINTS) != 0);
        row.add(BodyFeature.POST_HINT, (hints & POST_HINTS) != 0);
        row.add(BodyFeature.FURNITURE_HINT, (hints & FURNITURE_HINTS) != 0);
    }

    private void addParent(Frame frame) {
        int parent = page.parent(survey.wrapper(frame.body()));
        Span body = Paragraphs.textOf(survey, frame.body());
        Span around = survey.span(parent);
        double added = Math.max(1, tally.text(around) - tally.text(body));
        row.add(BodyFeature.PARENT_FRESH, (tally.fresh(around) - tally.fresh(body)) / added);
        row.add(BodyFeature.PARENT_PROSE, (tally.prose(around) - tally.prose(body)) / added);
        row.add(BodyFeature.PARENT_REPEATED, (tally.repeated(around) - tally.repeated(body)) / added);
        row.add(BodyFeature.PARENT_STAMP, survey.stampCount(around) > survey.stampCount(body));
        row.add(BodyFeature.PARENT_LOOSE, isLoose(body.firstRun() - 1, parent) || isLoose(body.endRun(), parent));
    }

    /** Whether the run is a sentence that lies right in the parent, or in a paragraph or quotation of it. */
    private boolean isLoose(int run, int parent) {
        if (run < page.firstRun(parent) || run >= page.endRun(parent) || tally.fresh(run, run + 1) < 12) {
            return false;
        }
        int block = page.block(page.runs().owner(run));
        return block <= parent
                || survey.quotes().around(block) > parent
                || (page.parent(block) == parent && !survey.isBox(block));
    }

    private void addFrame(Frame frame) {
        Span text = frame.text();
        Span whole = frame.whole();
        int stamps = taken.freeStamps(whole) - taken.freeStamps(text);
        int rest = tally.text(whole) - tally.text(text);
        row.add(BodyFeature.FRAME_STAMP, stamps > 0);
        row.add(BodyFeature.FRAME_STAMPS, Math.min(stamps, 6));

        row.add(BodyFeature.FRAME_CLOCK, survey.clocks(whole) > survey.clocks(text));
        row.add(BodyFeature.FRAME_TITLE_LINK, tally.titleLinks(whole) > tally.titleLinks(text));
        row.add(BodyFeature.FRAME_USER_LINK, survey.userLinks().anyBeside(frame));

        row.add(BodyFeature.FRAME_TEXT, FeatureSums.log(rest));
        row.add(BodyFeature.FRAME_REPEATED, (tally.repeated(whole) - tally.repeated(text)) / (rest + 1.0));
        row.add(BodyFeature.FRAME_LINKED, (tally.linked(whole) - tally.linked(text)) / (rest + 1.0));
        row.add(BodyFeature.FRAME_FRESH_SHARE, tally.fresh(text) / (tally.fresh(whole) + 1.0));
        row.add(
                BodyFeature.FRAME_PROSE_BEFORE,
                tally.prose(whole.firstRun(), text.firstRun()) / (tally.prose(whole) + 1.0));
        row.add(BodyFeature.FRAME_PROSE_AFTER, tally.prose(text.endRun(), whole.endRun()) / (tally.prose(whole) + 1.0));
        row.add(BodyFeature.FRAME_TEXT_BEFORE, tally.text(whole.firstRun(), text.firstRun()) / (rest + 1.0));
    }

    private void addTaken(Frame frame) {
        FoundPost before = taken.before(frame.body());
        Frame nearest = (before == null ? taken.posts().getFirst() : before).frame();
        row.add(BodyFeature.TAKEN, Math.min(4, taken.posts().size()));
        row.add(BodyFeature.HAS_USER_LINK, survey.userLinks().anyIn(frame.text()));
        row.add(BodyFeature.BEFORE_TAKEN, before == null);
        row.add(BodyFeature.AFTER_TAKEN, frame.body() > taken.posts().getLast().body());
        row.add(
                BodyFeature.INSIDE_TAKEN,
                before != null
                        && (page.contains(nearest.root(), frame.body())
                                || nearest.whole().holds(frame.body())));

        int distance = before == null
                ? tally.text(frame.text().endRun(), nearest.whole().firstRun())
                : tally.text(nearest.text().endRun(), frame.text().firstRun());
        row.add(BodyFeature.TAKEN_DISTANCE, FeatureSums.log(distance));
        row.add(
                BodyFeature.TAKEN_LEVELS,
                page.depth(nearest.root()) - page.depth(page.commonAncestor(nearest.root(), frame.body())));
        addTimeLikeness(frame, (before == null ? taken.posts().getFirst() : before).stamp());
    }

    /** A site prints the times of all its posts alike, and those of teasers otherwise. */
    private void addTimeLikeness(Frame frame, @Nullable Stamp taken) {
        List<Stamp> own = survey.stampsIn(frame.whole());
        if (taken == null || own.isEmpty() || own.getFirst().equals(taken)) {
            row.add(BodyFeature.TIME_LIKE_TAKEN, -1);
            return;
        }
        Stamp stamp = own.getFirst();
        row.add(BodyFeature.TIME_LIKE_TAKEN, stamp.hasClock() == taken.hasClock());
        row.add(
                BodyFeature.TIME_LIKE_TAKEN,
                survey.labels().first(stamp.element()) == survey.labels().first(taken.element()));
    }
}
