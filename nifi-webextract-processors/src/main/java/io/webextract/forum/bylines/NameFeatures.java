package io.webextract.forum.bylines;

import io.webextract.forum.bylines.Slots.Entry;
import io.webextract.forum.survey.FeatureSums;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.Survey;
import io.webextract.forum.survey.Tally;
import io.webextract.page.Hint;
import io.webextract.page.HtmlTag;
import io.webextract.page.Page;
import java.util.List;

/** Describes slots of names as rows of {@link NameFeature}s. */
public final class NameFeatures {
    private static final int SAMPLES = 3;
    private static final int COMPARED = 12;
    private static final int NEARBY = 12;
    static final long NAME_HINTS = Hint.mask(Hint.USER, Hint.AUTHOR, Hint.NAME);
    private static final long OTHER_HINTS = Hint.mask(Hint.TITLE, Hint.TIME, Hint.MODIFIED, Hint.AVATAR, Hint.SIGNATURE)
            | Hint.mask(Hint.ACTION, Hint.TAGS, Hint.BREADCRUMB, Hint.SHARE, Hint.RELATED, Hint.NAVIGATION);
    private static final List<String> BY = List.of("by", "By", "von", "par", "por", "作者", "楼主", "由", "Autor", "Author");

    private final Survey survey;
    private final Page page;
    private final FeatureSums<NameFeature> row = new FeatureSums<>(NameFeature.COUNT);

    private NameFeatures(Survey survey) {
        this.survey = survey;
        page = survey.page();
    }

    static float[] describe(Survey survey, List<FoundPost> posts, List<Entry<Name>> slot) {
        var features = new NameFeatures(survey);
        int samples = Math.min(SAMPLES, slot.size());
        for (int sample = 0; sample < samples; sample++) {
            Entry<Name> entry = slot.get((int) ((long) sample * slot.size() / samples));
            FoundPost post = posts.get(entry.post());
            features.addText(entry.value());
            features.addLink(entry.value(), post.frame());
            features.addMarkup(entry.value(), post.frame());
            features.addPlace(entry.value(), post);
            features.addRivals(entry.value(), post.frame(), posts.size());
        }
        features.row.average(samples);
        features.addVariety(slot);
        features.row.add(NameFeature.POSTS, Math.min(posts.size(), 5));
        features.row.add(NameFeature.COVERAGE, (double) slot.size() / posts.size());
        return features.row.values();
    }

    /** Counts the earlier words in the post that are no label and no figure. A name mostly comes first. */
    private void addRivals(Name name, Frame frame, int posts) {
        Tally tally = survey.tally();
        int rivals = 0;
        for (int run = Math.max(frame.whole().firstRun(), name.run() - 2 * NEARBY); run < name.run(); run++) {
            boolean varies = tally.copies(run) < Math.max(2, posts) && tally.hash(run) != tally.hash(name.run());
            boolean isWords = tally.hasLetter(run)
                    && tally.weight(run) > 2
                    && 3 * tally.digits(run) < page.runs().length(run);
            rivals += varies
                            && isWords
                            && run != survey.headlineRun()
                            && !frame.text().holdsRun(run)
                    ? 1
                    : 0;
        }
        row.add(NameFeature.EARLIER_WORDS, Math.min(rivals, 5));
    }

    /** Whether the time nearest to the element in the tree is the post's own, and not an editor's or a member's. */
    public static boolean isBesideStamp(Survey survey, FoundPost post, int element) {
        Stamp stamp = post.stamp();
        return stamp != null && survey.page().contains(survey.timedAncestor(element), stamp.element());
    }

    private void addText(Name name) {
        String text = page.runs().raw(name.run()).strip();
        int spaces = 0;
        int digits = 0;
        int letters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            spaces += c == ' ' && text.charAt(i - 1) > ' ' ? 1 : 0;
            digits += c >= '0' && c <= '9' ? 1 : 0;
            letters += c > '9' && Character.isLetter(c) ? 1 : 0;
        }
        double length = page.runs().length(name.run());
        row.add(NameFeature.LENGTH, survey.tally().weight(name.run()));
        row.add(NameFeature.SPACES, spaces);
        row.add(NameFeature.DIGITS, digits / length);
        row.add(NameFeature.LETTERS, letters / length);
        row.add(NameFeature.STARTS_WITH_MARK, !text.isEmpty() && !Character.isLetter(text.charAt(0)));
        row.add(NameFeature.ENDS_WITH_COLON, text.endsWith(":") || text.endsWith("："));
        row.add(NameFeature.COPIES, Math.min(survey.tally().copies(name.run()), 4));

        String before = name.run() == 0 || page.runs().length(name.run() - 1) > 32
                ? ""
                : page.runs().raw(name.run() - 1).strip();
        boolean afterBy = false;
        for (String word : BY) {
            afterBy |= before.endsWith(word) || before.startsWith(word, before.length() - word.length() - 1);
        }
        row.add(NameFeature.AFTER_BY, afterBy || text.contains("by "));
        row.add(NameFeature.NAMES_IMAGE, namesImage(name, text));
    }

    /** An avatar's text mostly holds its owner's name. */
    private boolean namesImage(Name name, String text) {
        for (int e = Math.max(0, name.element() - NEARBY); e < Math.min(page.size(), name.element() + NEARBY); e++) {
            if (page.tag(e) == HtmlTag.IMG
                    && text.length() > 1
                    && page.attr(e, "alt").contains(text)) {
                return true;
            }
        }
        return false;
    }

    private void addLink(Name name, Frame frame) {
        int link = page.link(name.element());
        if (link == Page.NONE) {
            return;
        }
        String href = page.href(link);
        boolean isDead = href.length() < 2 || href.startsWith("#") || href.startsWith("javascript");
        row.add(NameFeature.IS_LINK, true);

        row.add(NameFeature.USER_LINK, survey.userLinks().is(link));
        row.add(
                NameFeature.ADDRESS_HOLDS_TEXT,
                holdsStart(href, page.runs().raw(name.run()).strip()));
        boolean twice = false;
        String earlierUser = null;
        for (int e = Math.max(frame.whole().from(), link - 4 * NEARBY);
                e < Math.min(frame.whole().to(), link + NEARBY);
                e++) {
            if (page.link(e) == e && e != link) {
                String other = page.href(e);
                twice |= other.equals(href);
                earlierUser =
                        earlierUser == null && e < link && survey.userLinks().is(e) ? other : earlierUser;
            }
        }
        row.add(NameFeature.ADDRESS_TWICE, twice && !isDead);
        row.add(
                NameFeature.FIRST_USER_LINK,
                survey.userLinks().is(link) && (earlierUser == null || earlierUser.equals(href)));
    }

    private static boolean holdsStart(String href, String text) {
        int length = text.indexOf(' ') > 2 ? text.indexOf(' ') : text.length();
        for (int at = href.length() - length; length > 2 && at >= Math.max(0, href.length() - 100); at--) {
            if ((href.charAt(at) | 0x20) == (text.charAt(0) | 0x20) && href.regionMatches(true, at, text, 0, length)) {
                return true;
            }
        }
        return false;
    }

    private void addMarkup(Name name, Frame frame) {
        int owner = page.runs().owner(name.run());
        int length = page.textLength(owner);
        long own = 0;
        long above = 0;
        boolean strong = false;
        int common = page.commonAncestor(frame.body(), owner);
        for (int e = owner; e != common; e = page.parent(e)) {
            if (page.textLength(e) == length || e >= name.element()) {
                own |= page.hints(e);
                strong |= page.tag(e) == HtmlTag.B
                        || page.tag(e) == HtmlTag.STRONG
                        || page.tag(e).headingLevel() > 2;
            } else {
                above |= page.hints(e);
            }
        }
        row.add(NameFeature.NAME_HINT, (own & NAME_HINTS) == 0 ? 0 : (own & Hint.NAME.bit()) != 0 ? 2 : 1);
        row.add(NameFeature.NAME_HINT_ABOVE, (above & NAME_HINTS) != 0);
        row.add(NameFeature.OTHER_HINT, ((own & OTHER_HINTS) != 0 ? 2 : 0) + ((above & OTHER_HINTS) != 0 ? 1 : 0));
        row.add(NameFeature.STRONG, strong);
        row.add(NameFeature.LEVELS_TO_BODY, page.depth(frame.body()) - page.depth(common));
    }

    private void addPlace(Name name, FoundPost post) {
        Span text = post.frame().text();
        Stamp stamp = post.stamp();
        int run = name.run();
        row.add(NameFeature.IN_BODY, text.holdsRun(run));
        row.add(
                NameFeature.ORDINAL,
                FeatureSums.log(survey.tally().text(post.frame().whole().firstRun(), run)));
        row.add(
                NameFeature.BODY_DISTANCE,
                run < text.firstRun()
                        ? -FeatureSums.log(survey.tally().text(run, text.firstRun()))
                        : FeatureSums.log(survey.tally().text(text.endRun(), run + 1)));
        int owner = page.runs().owner(run);
        boolean hasStamp = false;
        int first = survey.stampsBefore(owner);
        for (int i = first; i < Math.min(survey.stampsBefore(owner + 1), first + NEARBY); i++) {
            hasStamp |= survey.stamps().get(i).run() == run;
        }
        row.add(NameFeature.HAS_STAMP, hasStamp);
        row.add(NameFeature.BESIDE_STAMP, isBesideStamp(survey, post, name.element()));
        if (stamp != null) {
            int distance = survey.tally().text(stamp.run(), run);
            row.add(
                    NameFeature.STAMP_DISTANCE,
                    distance < 0
                            ? -FeatureSums.log(survey.tally().text(run + 1, stamp.run()) + 1)
                            : FeatureSums.log(distance));
        }
    }

    /** Names differ from post to post, and a name's address changes just when the name does. */
    private void addVariety(List<Entry<Name>> slot) {
        int count = Math.min(slot.size(), COMPARED);
        long[] texts = new long[count];
        int[] addresses = new int[count];
        int distinct = 0;
        int agreeing = 0;
        for (int i = 0; i < count; i++) {
            Name name = slot.get(i).value();
            texts[i] = name.key(survey);
            addresses[i] = page.link(name.element()) == Page.NONE
                    ? 0
                    : page.href(name.element()).hashCode();
            boolean textSeen = false;
            boolean addressSeen = false;
            for (int j = 0; j < i; j++) {
                textSeen |= texts[j] == texts[i];
                addressSeen |= addresses[j] == addresses[i];
            }
            distinct += textSeen ? 0 : 1;
            agreeing += textSeen == addressSeen ? 1 : 0;
        }
        row.add(NameFeature.DISTINCT, count == 1 ? -1 : (distinct - 1.0) / (count - 1));
        row.add(
                NameFeature.ADDRESS_FOLLOWS_TEXT,
                count == 1 || addresses[0] == 0 ? -1 : (agreeing - 1.0) / (count - 1));
    }
}
