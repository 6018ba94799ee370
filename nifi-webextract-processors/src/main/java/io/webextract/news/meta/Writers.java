package io.webextract.news.meta;

import io.webextract.fields.CjkNames;
import io.webextract.fields.HeadlineCandidates;
import io.webextract.fields.Letters;
import io.webextract.fields.Names;
import io.webextract.model.FeatureRow;
import io.webextract.page.Hint;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.List;

/** Describes each name for the forest that picks an article's author. */
public final class Writers implements Candidates<NameSighting> {
    public static final String MODEL = "author";

    private final Outline story;
    private final List<NameSighting> all;
    private final String headline;
    private int stated;

    private int strongest;
    private int creditedPeople;

    public Writers(Outline story, List<NameSighting> all) {
        this.story = story;
        this.all = all;
        headline = Letters.of(story.title());
        for (NameSighting name : all) {
            stated += name.isStated() ? 1 : 0;

            creditedPeople += name.everCredited && name.name.given() ? 1 : 0;
            strongest = Math.max(strongest, name.strength);
        }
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
        row.add("inHeadline", headline.contains(name.letters));
    }

    private void describeSupport(NameSighting name, FeatureRow row) {
        row.add("inJsonLd", name.inJsonLd);
        row.add("organisation", name.organisation);
        row.add("timesStated", (name.inJsonLd ? 1 : 0) + (name.inAuthorTag ? 1 : 0) + (name.inOtherTag ? 1 : 0));
        row.add("credited", name.everCredited);
        row.add("linkedAsAuthor", name.everLinkedAsAuthor);
        row.add("strength", name.strength);
        row.add("strengthBehindBest", strongest - name.strength);
        row.add("rankInList", name.name.rank());
        row.add("othersStated", stated - (name.isStated() ? 1 : 0));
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
            digitsBeside |= HeadlineCandidates.isDateLine(lines, at);
        }
        row.add("nameHint", (near & Hint.NAME.bit()) != 0);
        row.add(
                "shareOfElement",
                shown ? (float) name.letters.length() / Math.max(1, page.textLength(place.element())) : -1);
        row.add("offsetInLine", shown ? name.name.start() : -1);
        row.add("otherWordsInLine", shown ? lines.words(line) - name.name.words() : -1);
        row.add("everydayWordsInLine", shown ? Names.everydayWordsIn(lines.text(line)) : -1);
        row.add("digitsBeside", digitsBeside);
        place.describe(story, row);
    }
}
