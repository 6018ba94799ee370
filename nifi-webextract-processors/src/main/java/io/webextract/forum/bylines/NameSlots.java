package io.webextract.forum.bylines;

import io.webextract.forum.bylines.Slots.Entry;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.StampLabel;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import io.webextract.page.Runs;
import io.webextract.time.TimeScanner;
import java.util.List;

/** The short texts around the bodies of one kind of post, lined up in slots, of which one holds the authors. */
public final class NameSlots {
    private static final int LONGEST = 56;
    private static final int MOST_EACH_SIDE = 40;
    private static final int MOST_INSIDE = 3;
    private static final int MANY_POSTS = 5;
    private static final int LONGEST_NOTE = 160;
    private static final long MENU_HINTS = Hint.mask(Hint.NAVIGATION, Hint.BREADCRUMB);

    /** One slot's names, the posts that they stand in, and its row of {@link NameFeature}s. */
    @SuppressWarnings("ArrayRecordComponent") // Rows go to the model as they are, and are never compared.
    public record Slot(List<Entry<Name>> entries, float[] row) {
        public static Slot of(Survey survey, List<FoundPost> posts, List<Entry<Name>> entries) {
            return new Slot(entries, NameFeatures.describe(survey, posts, entries));
        }

        public float get(NameFeature feature) {
            return row[feature.ordinal()];
        }
    }

    private final Survey survey;
    private final Page page;
    private final List<FoundPost> posts;
    private final Slots<Name> slots;

    private NameSlots(Survey survey, List<FoundPost> posts) {
        this.survey = survey;
        this.posts = posts;
        page = survey.page();
        slots = new Slots<>(survey);
    }

    /** The slots that may hold names, the fullest first. Just the links to members are far less work. */
    public static List<List<Entry<Name>>> of(Survey survey, List<FoundPost> posts, boolean linksOnly) {
        var names = new NameSlots(survey, posts);
        for (int i = 0; i < posts.size(); i++) {
            names.collect(i, linksOnly);
        }
        List<List<Entry<Name>>> slots = names.slots.all();
        slots.removeIf(names::isLabel);
        slots.sort((a, b) -> b.size() - a.size());
        return slots;
    }

    /** The same unlinked words in many posts are the theme's, unless their class calls them a name. */
    private boolean isLabel(List<Entry<Name>> slot) {
        Name first = slot.getFirst().value();
        long hints = page.hints(first.element()) | page.hints(page.parent(first.element()));
        if (slot.size() < MANY_POSTS
                || survey.stampCount(first.element()) > 0
                || survey.userLinks().is(first.element())
                || (hints & NameFeatures.NAME_HINTS) != 0) {
            return false;
        }
        long key = first.key(survey);
        for (Entry<Name> entry : slot) {
            if (entry.value().key(survey) != key) {
                return false;
            }
        }
        return true;
    }

    private void collect(int post, boolean linksOnly) {
        Span whole = posts.get(post).frame().whole();
        Span text = posts.get(post).frame().text();
        int from = whole.firstRun();
        int to = Math.min(whole.endRun(), text.endRun() + MOST_EACH_SIDE);
        for (int run = from; run < to; run++) {
            if (run == from + MOST_EACH_SIDE) {
                run = Math.max(run, text.firstRun() - MOST_EACH_SIDE);
            }
            if (run == text.firstRun() + MOST_INSIDE) {
                run = Math.max(run, text.endRun() - 2 * MOST_INSIDE);
            }
            if (page.runs().length(run) <= LONGEST && (!linksOnly || isMemberLink(run))) {
                consider(post, run);
            }
        }
    }

    /** Words that every post has are mostly a button. If they are the one writer's name, the full search finds it. */
    private boolean isMemberLink(int run) {
        return (posts.size() < MANY_POSTS || survey.tally().copies(run) != posts.size())
                && survey.userLinks().is(page.link(page.runs().owner(run)));
    }

    private void consider(int post, int run) {
        Frame frame = posts.get(post).frame();
        int owner = page.runs().owner(run);
        boolean isProse = frame.text().holdsRun(run) && (owner == frame.body() || page.tag(owner) == HtmlTag.P);
        if (mayBeName(run)
                && !isProse
                && !isInitial(run)
                && !isOnlyTime(posts.get(post), run)
                && (page.link(owner) != Page.NONE
                        ? !page.runs().raw(run).endsWith("：")
                        : !(Name.isLabel(page, run) || isCounter(run) || isTag(posts.get(post), run)))
                && !isQuoted(owner, frame)
                && !isInMenu(owner, frame.root())
                && (run == 0 || run != survey.headlineRun())) {
            int element = page.link(owner) != Page.NONE ? page.link(owner) : owner;
            int variant = NameFeatures.isBesideStamp(survey, posts.get(post), element) ? 1 : 0;
            if ((variant == 1 || posts.get(post).stamp() == null || !isEditor(element, frame))
                    && !page.href(element).equals("/")
                    && !followsLastReply(run)) {
                slots.add(post, frame, element, variant, new Name(element, run));
            }
        }
    }

    private boolean isQuoted(int element, Frame frame) {
        int quote = survey.quotes().around(element);
        return quote != Page.NONE && !page.contains(quote, frame.body());
    }

    private boolean isInMenu(int element, int root) {
        if (root > page.body() && page.contains(root, element)) {
            return false;
        }
        int link = page.link(element);
        if (link != Page.NONE
                && page.endRun(link) <= survey.headlineRun()
                && !survey.userLinks().is(link)) {
            return true;
        }
        for (int e = element; e > 0 && page.endRun(e) <= survey.headlineRun(); e = page.parent(e)) {
            if (page.tag(e) == HtmlTag.NAV || (page.hints(e) & MENU_HINTS) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether the element stands in a short note whose only time is that of an edit. */
    private boolean isEditor(int element, Frame frame) {
        int note = survey.timedAncestor(element);
        List<Stamp> near = survey.stampsIn(survey.span(note));
        return near.size() == 1
                && near.getFirst().label() == StampLabel.EDIT
                && survey.text(note) <= LONGEST_NOTE
                && !page.contains(note, frame.body());
    }

    /** "Last reply by Ann" can share a line with the opening post's byline. */
    private boolean followsLastReply(int run) {
        Runs runs = page.runs();
        return run > 0 && runs.line(run - 1) == runs.line(run) && StampLabel.announcesLatest(runs.raw(run - 1));
    }

    /** A name has a letter, or is a long number. */
    private boolean mayBeName(int run) {
        int digits = survey.tally().digits(run);
        if (survey.tally().weight(run) == 0 || survey.tally().hasLetter(run)) {
            return survey.tally().weight(run) > 0;
        }
        int link = page.link(page.runs().owner(run));
        return survey.userLinks().is(link)
                ? digits == 0
                        || digits > 4
                        || page.href(link).endsWith("/" + page.runs().raw(run))
                : digits > 5 && digits == page.runs().length(run);
    }

    /** A first letter stands in for a missing avatar, just before the name. */
    private boolean isInitial(int run) {
        Runs runs = page.runs();
        if (runs.length(run) > 1 || run + 1 == runs.count()) {
            return false;
        }
        String initial = runs.raw(run).strip();
        return runs.raw(run + 1).strip().regionMatches(true, 0, initial, 0, initial.length());
    }

    private boolean isOnlyTime(FoundPost post, int run) {
        Stamp stamp = post.stamp();
        if (stamp == null || stamp.run() != run || stamp.printed() == null) {
            return false;
        }
        String text = page.runs().raw(run).strip();
        int brackets = text.startsWith("[") || text.startsWith("(") ? 2 : 0;
        return stamp.printed().end() - stamp.printed().start() + brackets >= text.length();
    }

    /** "Posts: 303", "2 replies" or "3楼". */
    private boolean isCounter(int run) {
        int digits = survey.tally().digits(run);
        String text = digits == 0 ? "" : page.runs().raw(run).strip();
        if (digits == 0 || (survey.stampCount(page.runs().owner(run)) > 0 && TimeScanner.first(text) != null)) {
            return false;
        }
        int colon = Math.max(text.indexOf(':'), text.indexOf('：'));
        boolean isFloor = text.length() == digits + 1 && (text.endsWith("楼") || text.endsWith("樓"));
        boolean opensWithNumber = Character.isDigit(text.charAt(0)) && (isFloor || text.indexOf(' ') == digits);
        return opensWithNumber
                || (colon > 0 && text.substring(colon + 1).chars().noneMatch(Character::isLetter));
    }

    /** The time's own label, or a labelled value after it, such as "ID:aB0x" or "IP:10.1.*". */
    private boolean isTag(FoundPost post, int run) {
        if (post.stamp() == null || post.stamp().run() != run) {
            return false;
        }
        String text = new Name(page.runs().owner(run), run).text(page);
        return text.indexOf(':') > 0 || text.indexOf('：') > 0 || Name.isLabel(text);
    }
}
