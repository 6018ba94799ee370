package io.webextract.forum;

import io.webextract.fields.Stems;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.StampLabel;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import io.webextract.text.Selection;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Selects what a post's writer wrote: its body without the byline, signature, buttons, edit notes and noise. */
final class PostText {
    private static final int LONGEST_NOTE = 160;
    private static final int LONGEST_BUTTONS = 80;
    private static final int LONGEST_ASIDE = 12;
    private static final int LONGEST_CAPTION = 20;
    private static final Stems EDITOR_WORDS = new Stems("reply|quote");
    private static final Stems LOGIN_WORDS = new Stems("login|logging|signin");
    private static final Stems REGISTER_WORDS = new Stems("register|signup");
    private static final int SUBJECT_RUNS = 8;
    private static final int HEADER_LINES = 5;
    private static final Pattern LABELLED = Pattern.compile("[\\p{L} -]{2,10}[:：]");
    private static final long FURNITURE =
            Hint.mask(Hint.ACTION, Hint.SHARE, Hint.MODIFIED, Hint.ADVERT, Hint.AVATAR, Hint.TAGS);

    /** A post's text, and the quotations in it, if any. */
    record Parts(Selection text, @Nullable Selection quoted) {}

    private final Survey survey;
    private final Page page;
    private final FoundPost post;
    private final Span span;
    private final int posts;
    private final int body;
    private final int bodyLength;

    /** The runs to leave out, counted from the body's first. */
    private final BitSet dropped = new BitSet();

    private final Selection text;
    private @Nullable Selection quoted;

    private PostText(Survey survey, FoundPost post, int posts) {
        this.survey = survey;
        this.post = post;
        this.posts = posts;
        page = survey.page();
        span = post.frame().text();
        body = post.frame().holder(page);
        bodyLength = page.textLength(body);
        text = new Selection(page);
    }

    /** @param posts how many posts of this kind the page has */
    static Parts of(Survey survey, FoundPost post, int posts, @Nullable String title) {
        var selector = new PostText(survey, post, posts);
        selector.dropFurniture();
        selector.dropByline();
        selector.dropMailHeader();
        selector.dropSubject(title);
        selector.dropExcerpt();
        selector.dropTrailingButtons();
        selector.drop(new RuledSignature(survey, selector.span, selector.body).firstRun(), selector.span.endRun());
        selector.addRuns();
        return new Parts(selector.text, selector.quoted);
    }

    private void dropFurniture() {
        int e = Math.max(span.from(), body + 1);
        while (e < span.to()) {
            if (page.hider(e) == e || page.isRemoved(e) || isFurniture(e)) {
                drop(page.firstRun(e), page.endRun(e));
                e = page.end(e);
            } else {
                if (page.tag(e) == HtmlTag.IMG) {
                    text.addImage(e);
                }
                // Code is content, whatever its markup is called.
                e = page.tag(e).isPreformatted() && page.hider(e) != e ? page.end(e) : e + 1;
            }
        }
    }

    private boolean isFurniture(int e) {
        int length = page.textLength(e);
        if (length == bodyLength) {
            return false;
        }
        if (page.tag(e) == HtmlTag.BUTTON
                || Noise.isNoise(page, e)
                || isControl(e)
                || isAdvert(e)
                || isGuestNotice(e)) {
            return true;
        }
        if (page.has(e, Hint.SIGNATURE)) {
            return page.tag(e).isBlock() || page.firstLine(e) > page.firstLine(body);
        }
        return (page.hints(e) & FURNITURE) != 0 && length <= LONGEST_NOTE && standsAlone(e) && !page.has(e, Hint.QUOTE);
    }

    /** A short block that is a link to nowhere, perhaps after a label: "Click to expand", "Code: Select all". */
    private boolean isControl(int e) {
        if (page.textLength(e) > LONGEST_CAPTION || page.textLength(e) == 0 || page.block(e) != e) {
            return false;
        }
        int run = page.endRun(e) - 1;
        int link = page.runs().owner(run);
        return page.tag(link) == HtmlTag.A
                && page.tag(e).headingLevel() == 0
                && (page.href(link).isEmpty() || page.href(link).equals("#"))
                && !page.runs().raw(run).contains("@")
                && (run == page.firstRun(e) || LABELLED.matcher(page.text(e)).lookingAt());
    }

    /** The caption of a slot for an advert, which sites put above the writer's text. */
    private boolean isAdvert(int e) {
        return page.tag(e) == HtmlTag.DIV
                && page.firstRun(e) == span.firstRun()
                && page.linkLength(e) > 0
                && page.textLength(e) <= LONGEST_BUTTONS
                && Name.advertWord(page, page.firstRun(e)) > 0;
    }

    /** A short box that offers both to log in and to register is addressed to the reader. */
    private boolean isGuestNotice(int e) {
        if (page.tag(e) != HtmlTag.DIV || page.linkLength(e) == 0 || page.textLength(e) > LONGEST_NOTE) {
            return false;
        }
        int login = linkWith(LOGIN_WORDS, e);
        int register = login == Page.NONE ? Page.NONE : linkWith(REGISTER_WORDS, e);
        return register != Page.NONE && register != login;
    }

    /** The first link in the box to a page of this site with one of the words in its address. */
    private int linkWith(Stems words, int box) {
        for (int e = box + 1; e < page.end(box); e++) {
            if (words.occurIn(page.href(e))) {
                HttpUrl target = page.resolveUrl(page.href(e));
                return target == null || target.host().equals(page.host()) ? e : Page.NONE;
            }
        }
        return Page.NONE;
    }

    /** A class name alone must not take words out of a sentence. */
    private boolean standsAlone(int e) {
        int line = page.firstLine(e);
        return page.tag(e).isBlock()
                || page.textLength(e) == 0
                || (line < page.endLine(e) && page.lines().length(line) <= page.textLength(e));
    }

    /** Some engines print the author, time and edit notes in the element that holds the text. */
    private void dropByline() {
        for (Stamp stamp : survey.stampsIn(span)) {
            if (stamp.label() == StampLabel.EDIT) {
                dropAround(stamp.element(), stamp.run());
            }
        }
        Stamp own = post.stamp();
        if (own != null && (span.holds(own.element()) || span.holdsRun(own.run()))) {
            dropAround(own.element(), own.run());
        }
        if (post.author() != null && span.holdsRun(post.author().run())) {
            dropAround(post.author().element(), post.author().run());
            dropSignOff(post.author().run(), post.stamp());
        }
    }

    /** Boards that grew out of mail open each text with labelled lines, of which the last gives its time. */
    private void dropMailHeader() {
        Stamp own = post.stamp();
        if (own == null || !span.holdsRun(own.run())) {
            return;
        }
        Lines lines = page.lines();
        int first = page.runs().line(span.firstRun());
        int last = page.runs().line(own.run());
        if (first != Page.NONE
                && last > first
                && last < first + HEADER_LINES
                && lines.endRun(last) < span.endRun()
                && IntStream.rangeClosed(first, last)
                        .allMatch(line -> LABELLED.matcher(lines.text(line)).lookingAt())) {
            drop(span.firstRun(), lines.endRun(last));
        }
    }

    /** A name and a time can also close the very line that holds the text. */
    private void dropSignOff(int name, @Nullable Stamp stamp) {
        if (stamp == null || stamp.text() == null || stamp.run() != span.endRun() - 1 || name == span.firstRun()) {
            return;
        }
        int length = 0;
        for (int run = name + 1; run <= stamp.run() && length <= LONGEST_BUTTONS; run++) {
            length += page.runs().length(run);
        }
        if (length <= stamp.text().length() + LONGEST_ASIDE) {
            drop(name, span.endRun());
        }
    }

    /** A heading at the top that repeats the thread's title, perhaps after "Re:". */
    private void dropSubject(@Nullable String title) {
        for (int run = span.firstRun();
                title != null && run < Math.min(span.endRun(), span.firstRun() + SUBJECT_RUNS);
                run++) {
            int block = page.block(page.runs().owner(run));
            if (block > body
                    && page.tag(block).headingLevel() > 0
                    && page.textLength(block) < bodyLength
                    && page.textLength(block) <= 2 * title.length()
                    && page.text(block).endsWith(title)) {
                drop(page.firstRun(block), page.endRun(block));
                return;
            }
        }
    }

    /** Some engines make a post's subject from its first words. */
    private void dropExcerpt() {
        int run = span.firstRun();
        if (run + 1 < span.endRun() && page.runs().length(run) <= LONGEST_BUTTONS) {
            int block = page.block(page.runs().owner(run));
            if (block > body
                    && page.endRun(block) == run + 1
                    && (page.has(block, Hint.TITLE) || page.tag(block).headingLevel() > 0)) {
                String subject = page.text(block);
                if (subject.endsWith("…")
                        && page.runs()
                                .raw(run + 1)
                                .strip()
                                .startsWith(subject.substring(0, subject.length() - 1)
                                        .strip())) {
                    drop(run, run + 1);
                }
            }
        }
    }

    /** Drops the largest short element around a run, or else its line if the run lies loose in the body. */
    private void dropAround(int element, int run) {
        int e = element;
        while (e > body && isByline(page.parent(e))) {
            e = page.parent(e);
        }
        Lines lines = page.lines();
        int line = span.holdsRun(run) ? page.runs().line(run) : Page.NONE;
        if (line != Page.NONE
                && lines.length(line) <= LONGEST_BUTTONS
                && lines.length(line) < bodyLength
                && e == body) {
            drop(lines.firstRun(line), lines.endRun(line));
        } else if (e > body && page.textLength(e) <= LONGEST_NOTE && page.textLength(e) < bodyLength) {
            drop(page.firstRun(e), page.endRun(e));
        }
    }

    private boolean isByline(int e) {
        return e > body && page.textLength(e) <= LONGEST_NOTE && page.textLength(e) < bodyLength;
    }

    /** Links at the very end are buttons if most posts have them, or if they lead to the editor. */
    private void dropTrailingButtons() {
        int length = 0;
        for (int run = span.endRun() - 1; run > span.firstRun() && length < LONGEST_BUTTONS; run--) {
            int owner = page.runs().owner(run);
            boolean isButton = page.link(owner) > body
                    && (survey.tally().copies(run) >= Math.max(2, 0.6 * posts) || leadsToEditor(page.link(owner)));
            boolean isSeparator = page.runs().length(run) == 1
                    && length > 0
                    && survey.tally().copies(run) >= posts
                    && page.link(page.runs().owner(run - 1)) > body;
            if (isButton || isSeparator) {
                drop(run, run + 1);
                length += page.runs().length(run);
            } else if (!dropped.get(run - span.firstRun())) {
                return;
            }
        }
    }

    private boolean leadsToEditor(int link) {
        return posts < 3 && page.textLength(link) <= LONGEST_CAPTION && EDITOR_WORDS.occurIn(page.href(link));
    }

    private void drop(int firstRun, int endRun) {
        int from = Math.max(firstRun - span.firstRun(), 0);
        dropped.set(from, Math.max(from, Math.min(endRun, span.endRun()) - span.firstRun()));
    }

    private void addRuns() {
        for (int run = span.firstRun(); run < span.endRun(); run++) {
            int owner = page.runs().owner(run);
            if (!dropped.get(run - span.firstRun()) && page.hider(owner) <= body) {
                text.addRun(run);
                if (survey.quotes().isBelow(body, owner)) {
                    quoted = (quoted == null ? new Selection(page) : quoted).addRun(run);
                }
            }
        }
    }
}
