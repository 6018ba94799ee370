package io.webextract.news.meta;

import io.webextract.fields.CjkNames;
import io.webextract.fields.Letters;
import io.webextract.fields.Names.Credit;
import io.webextract.model.FeatureRow;
import io.webextract.model.Models;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses an article's authors among the names that its page states or shows. */
public final class Authors implements Candidates<NameSighting> {
    public static final String MODEL = "author";

    /** A second name needs to be likely by itself, unless it stands in one list with a chosen one. */
    private static final double LEAST_FOR_ANOTHER = 0.5;

    private static final double LEAST_IN_SAME_LIST = 0.03;
    private static final int LINES_BETWEEN_COAUTHORS = 6;

    private final Outline story;
    private final List<NameSighting> all;
    private final String headline;
    private int stated;
    private int statedAndShown;
    private int strongest;
    private int creditedPeople;

    public Authors(Outline story, List<NameSighting> all) {
        this.story = story;
        this.all = all;
        headline = Letters.of(story.title());
        for (NameSighting name : all) {
            stated += name.isStated() ? 1 : 0;
            statedAndShown += name.isStated() && name.timesShown > 0 ? 1 : 0;
            creditedPeople += name.everCredited && name.name.given() ? 1 : 0;
            strongest = Math.max(strongest, name.strength);
        }
    }

    static List<String> find(Outline story, Models models, double least, @Nullable String source) {
        List<String> credited = CreditLines.authors(story);
        credited = credited.isEmpty() ? StatedByline.authors(story) : credited;
        if (!credited.isEmpty()) {
            return credited;
        }
        List<NameSighting> all = Bylines.of(story);
        all.removeIf(name -> isNoWriter(story, name, source));
        if (arePlain(story, all)) {
            return textsOf(all);
        }
        var authors = new Authors(story, all);
        float[] probabilities = authors.probabilities(models.get(MODEL));
        NameSighting best = authors.best(probabilities, least);
        if (best != null
                && (best.timesShown == 0 || (!best.everCredited && story.site().isPartlyNamed(best.letters)))) {
            // Metadata often names the publisher or a feed's account while the byline names the reporter.
            float[] ofReporters = probabilities.clone();
            for (int i = 0; i < ofReporters.length; i++) {
                ofReporters[i] = all.get(i).isReporter() && !all.get(i).place.isForeign(story) ? ofReporters[i] : -1;
            }
            best = Objects.requireNonNullElse(authors.best(ofReporters, least), best);
        }
        return best == null ? List.of() : authors.withCoauthors(probabilities, authors.inFull(best));
    }

    /** The whole name, where the likeliest is only its first word. */
    private NameSighting inFull(NameSighting best) {
        for (NameSighting name : all) {
            if (best.name.words() == 1 && name.name.given() && name.text().startsWith(best.text() + " ")) {
                return name;
            }
        }
        return best;
    }

    /** Whether each name has two words or more, and is marked in the row and either stated or credited in one line. */
    private static boolean arePlain(Outline story, List<NameSighting> all) {
        for (NameSighting name : all) {
            int line = name.place.line();
            boolean stated = name.isStated() && name.isMarked() && story.isInRow(line);
            boolean japanese = name.name.given()
                    && !story.isChinese()
                    && Chars.isWide(name.text().charAt(0));
            boolean credited = (name.everCredited || japanese)
                    && story.isInByline(line)
                    && line == all.getFirst().place.line();
            boolean inList = all.size() == 1 || name.inJsonLd || name.name.given();
            if ((name.name.words() < 2 && !japanese)
                    || name.name.credit() == Credit.OTHER
                    || !inList
                    || !(stated || credited)) {
                return false;
            }
            for (NameSighting other : all) {
                if (!other.equals(name)
                        && (overlaps(name, other) || other.inJsonLd != name.inJsonLd || name.organisation)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static List<String> textsOf(List<NameSighting> names) {
        List<String> texts = new ArrayList<>(names.size());
        for (NameSighting name : names) {
            texts.add(name.text());
        }
        return texts;
    }

    /** Themes fill the author tag with the site's name, and Chinese systems with the editor's or the source's. */
    private static boolean isNoWriter(Outline story, NameSighting name, @Nullable String source) {
        if (name.place.isAnothers(story) && !name.isStated()) {
            return true;
        }
        boolean siteName = story.site().isNamed(name.letters);
        if (!story.isChinese()) {
            boolean person = name.name.given() && name.name.words() > 1 && name.isStated();
            return siteName && !person && !name.inJsonLd && !name.isMarked();
        }
        boolean isSource = source != null && source.contains(name.text());
        return siteName
                || isSource
                || (!name.everCredited && SourceLabel.endsLikeOutlet(name.text()))
                || name.name.credit() == Credit.OTHER
                || (name.timesShown == 0 && !name.inJsonLd);
    }

    private List<String> withCoauthors(float[] probabilities, NameSighting best) {
        List<NameSighting> chosen = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            NameSighting name = all.get(i);
            boolean listed =
                    chosen.contains(name.previous) || name.equals(best.previous) || (name.inJsonLd && best.inJsonLd);
            boolean beside = name.name.given()
                    && name.place.line() <= story.first()
                    && name.place.isOnPage()
                    && Math.abs(name.place.line() - best.place.line()) <= LINES_BETWEEN_COAUTHORS;
            boolean likely =
                    listed ? probabilities[i] >= LEAST_IN_SAME_LIST : beside && probabilities[i] >= LEAST_FOR_ANOTHER;
            boolean employer = best.name.given()
                    && !name.name.given()
                    && !name.name.team()
                    && (name.organisation || name.name.topic());
            boolean sameByline = name.place.isOnPage()
                    && name.place.line() == best.place.line()
                    && name.name.given()
                    && name.everCredited == best.everCredited
                    && (name.name.rank() > 0 || name.everLinkedAsAuthor || name.equals(best.previous));
            if (name.equals(best) || ((likely || sameByline) && !employer && !overlaps(name, best))) {
                chosen.add(name);
            }
        }
        return textsOf(chosen);
    }

    private static boolean overlaps(NameSighting one, NameSighting other) {
        return one.letters.contains(other.letters) || other.letters.contains(one.letters);
    }

    @Override
    public List<NameSighting> values() {
        return all;
    }

    @Override
    public void describe(int index, FeatureRow row) {
        describeShape(all.get(index), row);
        describeSupport(all.get(index), row);
        describeSetting(all.get(index), row);
    }

    private void describeShape(NameSighting name, FeatureRow row) {
        String text = name.text();
        int capitals = 0;
        int oddCharacters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            capitals += Character.isUpperCase(c) ? 1 : 0;
            oddCharacters += Character.isLetter(c) || c == ' ' || c == '-' ? 0 : 1;
        }
        boolean chineseName = CjkNames.isPersonal(text);
        row.add("words", chineseName ? 2 : name.name.words());
        row.add("capitalsPerWord", chineseName ? 1 : (float) capitals / name.name.words());
        row.add("length", chineseName ? 12 : text.length());
        row.add("oddCharacters", oddCharacters);
        row.add("givenName", name.name.given());
        row.add("team", name.name.team());
        row.add("topicWord", name.name.topic());
        row.add("siteName", story.site().isNamed(name.letters));
        row.add("likeSiteName", story.site().isPartlyNamed(name.letters));
        row.add("inHeadline", headline.contains(name.letters));
    }

    private void describeSupport(NameSighting name, FeatureRow row) {
        row.add("inJsonLd", name.inJsonLd);
        row.add("organisation", name.organisation);
        row.add("inAuthorTag", name.inAuthorTag);
        row.add("timesStated", (name.inJsonLd ? 1 : 0) + (name.inAuthorTag ? 1 : 0) + (name.inOtherTag ? 1 : 0));
        row.add("timesShown", name.timesShown);
        row.add("credited", name.everCredited);

        row.add("linkedAsAuthor", name.everLinkedAsAuthor);
        row.add("authorHint", name.everHinted);
        row.add("strength", name.strength);
        row.add("strengthBehindBest", strongest - name.strength);
        row.add("rankInList", name.name.rank());

        row.add("othersStated", stated - (name.isStated() ? 1 : 0));
        row.add("othersStatedAndShown", statedAndShown - (name.isStated() && name.timesShown > 0 ? 1 : 0));
        row.add("creditedPeople", creditedPeople - (name.everCredited && name.name.given() ? 1 : 0));
    }

    private void describeSetting(NameSighting name, FeatureRow row) {
        Page page = story.page();
        Lines lines = page.lines();
        Place place = name.place;
        long near = place.nearHints(page);
        int line = place.line();
        boolean shown = place.isOnPage();
        boolean digitsBeside = false;
        for (int at = Math.max(0, line - 1); shown && at < Math.min(lines.count(), line + 3); at++) {
            digitsBeside |= lines.digits(at) >= 5 && lines.length(at) < 100;
        }
        row.add("nameHint", (near & Hint.NAME.bit()) != 0);
        row.add("topicHint", (near & Hint.mask(Hint.TAGS, Hint.BREADCRUMB, Hint.SHARE, Hint.ACTION)) != 0);

        row.add(
                "shareOfElement",
                shown ? (float) name.letters.length() / Math.max(1, page.textLength(place.element())) : -1);
        row.add("offsetInLine", shown ? name.name.start() : -1);
        row.add("endsWithStop", shown && Chars.isStop(lines.lastChar(line)));
        row.add("otherWordsInLine", shown ? lines.words(line) - name.name.words() : -1);
        row.add("digitsBeside", digitsBeside);
        place.describe(story, row);
    }
}
