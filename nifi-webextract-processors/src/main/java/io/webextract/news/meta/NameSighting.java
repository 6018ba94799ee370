package io.webextract.news.meta;

import io.webextract.fields.Names.Credit;
import io.webextract.fields.Names.Name;
import io.webextract.fields.Phrases;
import org.jspecify.annotations.Nullable;

/** Everything that a page says about one possible author. It fills up while {@link Bylines} reads the page. */
public final class NameSighting {
    /** What standing near the headline adds to a name's strength. */
    static final int NEAR = 3;

    private static final int MOST_WORDS = 4;

    private static final Phrases LOGINS = Phrases.of("admin|administrator|root|user|webmaster|system|cms|wpadmin");

    final String letters;
    Name name;
    Place place = Place.NOWHERE;
    int strength = -1;
    int timesShown;
    boolean inJsonLd;
    boolean organisation;
    boolean inAuthorTag;
    boolean inOtherTag;
    boolean everCredited;
    boolean everLinkedAsAuthor;
    boolean everHinted;

    /** The name before this one in the same list. */
    @Nullable
    NameSighting previous;

    NameSighting(String letters, Name name) {
        this.letters = letters;
        this.name = name;
    }

    public String text() {
        return name.text();
    }

    boolean isStated() {
        return inJsonLd || inAuthorTag || inOtherTag;
    }

    /** Whether metadata states the name, or the row by the headline marks it. */
    public boolean isClaimed(Outline story) {
        return isStated() || (isMarked() && story.isInRow(place.line()));
    }

    boolean overlaps(NameSighting other) {
        return letters.contains(other.letters) || other.letters.contains(letters);
    }

    /** Whether a label, a class or a link calls the name an author's. */
    boolean isMarked() {
        return everCredited || everHinted || everLinkedAsAuthor;
    }

    /** A name that only meta tags give is the site's owner or a login, unless it looks like a person's or a team's. */
    boolean isAdmissible() {
        boolean lone = name.words() == 1 && !name.given() && !name.team() && !everCredited && !everHinted;
        boolean phrase =
                !everCredited && !name.given() && !name.team() && name.words() > 1 && (name.topic() || hasSmallEnd());
        boolean section = name.topic() && text().indexOf(' ') < 0 && !everCredited;
        if (section || (phrase && !isStated() && !(everHinted && everLinkedAsAuthor))) {
            return false;
        }
        if (name.credit() == Credit.OTHER || (lone && everLinkedAsAuthor && strength < NEAR)) {
            return isStated();
        }
        return timesShown > 0 || (inJsonLd && !isLogin()) || name.given() || name.team();
    }

    boolean isLogin() {
        return LOGINS.contains(letters);
    }

    /** Whether a byline credits the name and it looks like a person's. */
    boolean isReporter() {
        return everCredited
                && name.words() >= 2
                && !name.topic()
                && (name.given() || everHinted || everLinkedAsAuthor || isShapedLikePerson());
    }

    /** Two to four words, capitalised at both ends, with no article and no abbreviation. */
    boolean isShapedLikePerson() {
        String text = text();
        int last = text.lastIndexOf(' ') + 1;
        return name.words() >= 2
                && name.words() <= MOST_WORDS
                && !hasSmallEnd()
                && !text.startsWith("The ")
                && text.length() > last + 1
                && (name.words() > 2 || !Character.isUpperCase(text.charAt(text.length() - 1)));
    }

    private boolean hasSmallEnd() {
        return Character.isLowerCase(text().charAt(0))
                || Character.isLowerCase(text().charAt(text().lastIndexOf(' ') + 1));
    }
}
