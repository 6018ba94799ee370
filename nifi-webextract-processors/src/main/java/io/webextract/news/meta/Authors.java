package io.webextract.news.meta;

import io.webextract.fields.CjkNames;
import io.webextract.fields.Names;
import io.webextract.fields.Names.Credit;
import io.webextract.fields.StructuredData;
import io.webextract.model.Models;
import io.webextract.page.Chars;
import io.webextract.page.Hint;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses an article's authors among the names that its page states or shows. */
final class Authors {
    /** A second name needs to be likely by itself, unless it stands in one list with a chosen one. */
    private static final double LEAST_FOR_ANOTHER = 0.5;

    private static final double LEAST_IN_SAME_LIST = 0.03;
    private static final int LINES_BETWEEN_COAUTHORS = 6;

    private final Outline story;
    private final List<NameSighting> all;

    private Authors(Outline story, @Nullable String source) {
        this.story = story;
        all = Bylines.of(story);
        all.removeIf(name -> isNoWriter(story, name, source));
    }

    static List<String> find(Outline story, Models models, double least, @Nullable String source) {
        List<String> names = CreditLines.authors(story);
        names = names.isEmpty() ? StatedByline.authors(story) : withUnshown(story, names);
        if (!names.isEmpty()) {
            return names;
        }
        names = textsOf(new Authors(story, source).likeliest(models, least));
        return names.isEmpty() ? Poster.of(story) : names;
    }

    /** A byline of several reporters can fold the last ones away, while JSON-LD lists them all. */
    private static List<String> withUnshown(Outline story, List<String> credited) {
        List<String> stated = new ArrayList<>();
        for (StructuredData.Author author :
                credited.size() > 1 ? story.data().authors() : List.<StructuredData.Author>of()) {
            stated.addAll(author.organisation() ? List.of() : Names.in(author.name()));
        }
        return stated.containsAll(credited) ? stated.stream().distinct().toList() : credited;
    }

    private List<NameSighting> likeliest(Models models, double least) {
        if (all.isEmpty()) {
            return all;
        }
        var writers = new Writers(story, all);
        float[] probabilities = writers.probabilities(models.get(Writers.MODEL));
        NameSighting best = writers.best(probabilities, least);
        if (best == null) {
            NameSighting signature = signature();
            return signature != null && (signature.name.team() || signature.everCredited)
                    ? List.of(signature)
                    : List.of();
        }
        if (best.timesShown == 0
                || (!best.everCredited
                        && (story.site().isPartlyNamed(best.letters)
                                || BylineShape.creditBelow(story, best.place.line()) != Page.NONE))) {
            // Metadata often names the publisher or a feed's account while the byline names the reporter.
            boolean ofSite = story.site().isNamed(best.letters);
            float[] ofReporters = probabilities.clone();
            for (int i = 0; i < ofReporters.length; i++) {
                NameSighting name = all.get(i);
                boolean heads = ofSite
                        && best.timesShown == 0
                        && name.name.given()
                        && name.name.words() > 1
                        && story.isInRow(name.place.line());
                ofReporters[i] = (name.isReporter() || heads) && !name.place.isForeign(story) ? ofReporters[i] : -1;
            }
            NameSighting reporter = writers.best(ofReporters, least / 2);
            reporter = reporter == null && ofSite ? signature() : reporter;
            best = Objects.requireNonNullElse(reporter, best);
        }
        return withCoauthors(probabilities, inFull(best));
    }

    /** The name of a person or a team that stands alone at the end of the text. */
    private @Nullable NameSighting signature() {
        for (NameSighting name : all) {
            if ((name.name.given() || name.name.team() || name.everCredited)
                    && BylineShape.closes(story, name.name.words(), name.place.line())) {
                return name;
            }
        }
        return null;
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

    private static List<String> textsOf(List<NameSighting> names) {
        List<String> texts = new ArrayList<>(names.size());
        for (NameSighting name : names) {
            texts.add(name.text());
        }
        return texts;
    }

    /** Themes fill the author tag with the site's name, and Chinese systems with the editor's or the source's. */
    private static boolean isNoWriter(Outline story, NameSighting name, @Nullable String source) {
        boolean inFooter = !name.isMarked() && (name.place.foreignHints(story) & Hint.FOOTER.bit()) != 0;
        if (!name.isStated() && (inFooter || name.place.isAnothers(story))) {
            return true;
        }
        // A name in the headline is what the story is about, even in a "The Mill by Ann Hale" further down.
        int line = name.place.line();
        boolean signs = name.everHinted
                || (name.isMarked()
                        && (line <= story.first() || BylineShape.closes(story, name.name.words() + 1, line)));
        if (!name.isStated() && !signs && !story.isChinese() && story.title().contains(name.text())) {
            return true;
        }
        boolean siteName = story.site().isNamed(name.letters);
        // Chinese systems also fill the tag for their editions in other languages.
        if (name.timesShown == 0 && !name.inJsonLd && CjkNames.isPersonal(name.text())) {
            return !String.valueOf(story.language()).startsWith("ja");
        }
        if (!story.isChinese()) {
            boolean person = name.name.given() && name.name.words() > 1 && name.isStated();
            return siteName && !person && !name.inJsonLd && !name.isMarked();
        }
        boolean isSource = source != null && source.contains(name.text());
        return (siteName && !name.everCredited)
                || isSource
                || name.isLogin()
                || (!name.everCredited
                        && (SourceLabel.endsLikeOutlet(name.text()) || SourceLabel.isControl(name.text())))
                || name.name.credit() == Credit.OTHER
                || (name.place.line() < story.anchor() && !name.isStated() && !name.everCredited && !name.everHinted)
                || (name.timesShown == 0 && !name.inJsonLd);
    }

    private List<NameSighting> withCoauthors(float[] probabilities, NameSighting best) {
        List<NameSighting> chosen = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            NameSighting name = all.get(i);
            boolean listed =
                    chosen.contains(name.previous) || name.equals(best.previous) || (name.inJsonLd && best.inJsonLd);
            boolean likely = listed
                    ? probabilities[i] >= LEAST_IN_SAME_LIST
                    : probabilities[i] >= LEAST_FOR_ANOTHER && isBeside(name, best);
            boolean joins = (likely || sharesByline(name, best)) && !isEmployer(name, best) && !name.overlaps(best);
            if (joins || name.equals(best)) {
                chosen.add(name);
            }
        }
        return chosen;
    }

    private boolean isBeside(NameSighting name, NameSighting best) {
        boolean account = best.everCredited && !name.everCredited && name.place.line() < best.place.line();
        boolean sameScript =
                Chars.isWide(name.text().charAt(0)) == Chars.isWide(best.text().charAt(0));
        return (name.name.given() || (name.everCredited && name.isShapedLikePerson() && best.isShapedLikePerson()))
                && !account
                && sameScript
                && name.place.isOnPage()
                && best.place.isOnPage()
                && (name.place.line() <= story.first() || best.place.line() == story.first())
                && Math.abs(name.place.line() - best.place.line()) <= LINES_BETWEEN_COAUTHORS;
    }

    private static boolean sharesByline(NameSighting name, NameSighting best) {
        return name.name.given()
                && name.place.isOnPage()
                && name.place.line() == best.place.line()
                && name.everCredited == best.everCredited
                && (name.name.rank() > 0 || name.everLinkedAsAuthor || name.equals(best.previous));
    }

    /** Beside a person, a name that has not the shape of one is an outlet, a post or a place. */
    private boolean isEmployer(NameSighting name, NameSighting best) {
        if (name.name.team() || name.equals(best)) {
            return false;
        }
        String title = Objects.requireNonNullElse(story.page().head().title(), "");
        if (title.endsWith(" " + name.text())
                && !title.contains(best.text())
                && !story.title().endsWith(name.text())) {
            return true;
        }
        if (name.name.given()) {
            return false;
        }
        return (best.name.given()
                        && (name.organisation
                                || name.name.topic()
                                || story.site().isPartlyNamed(name.letters)))
                || (best.isShapedLikePerson() && !name.isShapedLikePerson());
    }
}
