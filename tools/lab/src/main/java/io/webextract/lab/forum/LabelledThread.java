package io.webextract.lab.forum;

import io.webextract.fields.Headline;
import io.webextract.forum.ForumExtractor;
import io.webextract.forum.posts.BodyFeatures;
import io.webextract.forum.posts.BodyFeatures.Described;
import io.webextract.forum.posts.Candidates;
import io.webextract.forum.posts.Group;
import io.webextract.forum.posts.Taken;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Stamp;
import io.webextract.forum.survey.Survey;
import io.webextract.lab.corpus.Gold;
import io.webextract.lab.corpus.Words;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** A thread page, its candidate groups, and how well each of them matches the labelled posts. */
final class LabelledThread {
    /** A labelled post and how well a text matches it: 0 well below the measure's 0.8, and 1 for all its words. */
    record Match(int post, double grade) {}

    private static final double TRIMMED_GRADE = 0.6;

    /** A byline hardly lowers the match of a long post, yet a body without it is better. */
    private static final double BYLINE_GRADE = 0.7;

    final Survey survey;
    final List<Gold.Post> posts;
    private final Candidates candidates;
    private final Map<String, Integer> vocabulary = new HashMap<>();
    private final List<int[]> postWords = new ArrayList<>();
    private final Set<String> authors;
    private final int[] pageWords;
    private final int[] wordsBefore;
    private final Map<Long, Match> matches = new HashMap<>();

    LabelledThread(Page page, List<Gold.Post> labelled) {
        survey = new Survey(page, Headline.of(page));
        candidates = new Candidates(survey, ForumExtractor.SUBTREE_SIMILARITY.defaultValue());
        posts = labelled.stream()
                .filter(post ->
                        post.text() != null && !Words.tokens(post.text()).isEmpty())
                .toList();
        posts.forEach(post -> postWords.add(
                Arrays.stream(numbered(String.valueOf(post.text()))).sorted().toArray()));
        authors = posts.stream().map(post -> Words.letters(post.author())).collect(Collectors.toSet());
        wordsBefore = new int[page.runs().count() + 1];
        List<int[]> runs = new ArrayList<>();
        for (int run = 0; run < page.runs().count(); run++) {
            runs.add(
                    survey.visibility().shows(page.runs().owner(run))
                            ? numbered(page.runs().raw(run))
                            : new int[0]);
            wordsBefore[run + 1] = wordsBefore[run] + runs.getLast().length;
        }
        pageWords = runs.stream().flatMapToInt(Arrays::stream).toArray();
    }

    LabelledThread redesigned(Redesign redesign, long seed) {
        return new LabelledThread(redesign.apply(survey.page(), seed), posts);
    }

    /** The thread as it was when it had only this many posts. */
    LabelledThread cutTo(int count) {
        List<Taken> rounds = idealRounds();
        List<FoundPost> found = rounds.isEmpty() ? List.of() : rounds.getLast().posts();
        if (found.size() <= count) {
            return this;
        }
        Page page = survey.page();
        int from = Math.max(
                found.get(count).frame().whole().from(), found.get(count - 1).body() + 1);
        int to =
                found.stream().mapToInt(post -> post.frame().whole().to()).max().orElseThrow();
        Document cut = Redesign.copy(page, (e, copy) -> {
            if (e >= from && e < to) {
                copy.remove();
            }
        });
        List<Gold.Post> kept = found.subList(0, count).stream()
                .map(post -> match(post.frame().text()))
                .filter(Objects::nonNull)
                .map(match -> posts.get(match.post()))
                .toList();
        return kept.isEmpty()
                ? this
                : new LabelledThread(
                        PageReader.standard().read(PageInput.of(cut.outerHtml()).withUrl(page.url())), kept);
    }

    private int[] numbered(String text) {
        return Words.tokens(text.toLowerCase(Locale.ROOT)).stream()
                .mapToInt(word -> vocabulary.computeIfAbsent(word, unused -> vocabulary.size()))
                .toArray();
    }

    List<Described> byClass() {
        return BodyFeatures.describe(survey, candidates.byClass(), Taken.none(survey));
    }

    List<Described> candidates(Taken taken) {
        return BodyFeatures.describe(survey, groups(taken), taken);
    }

    private List<Group> groups(Taken taken) {
        return taken.posts().isEmpty() ? candidates.byEveryRoute() : candidates.beside(taken);
    }

    /** The mean grade of a group's members beside the taken posts, each labelled post counting once. */
    double precision(Group group, Taken taken) {
        double[] grades = grades(group, taken);
        return grades[0] / Math.max(1, grades[1]);
    }

    double f1(Group group) {
        double[] grades = grades(group, Taken.none(survey));
        return 2 * grades[0] / (grades[1] + posts.size());
    }

    /** The sum of the grades, and how many members have words. */
    private double[] grades(Group group, Taken taken) {
        BitSet used = new BitSet();
        for (FoundPost post : taken.posts()) {
            Match match = match(post.frame().text());
            if (match != null && match.grade() > 0) {
                used.set(match.post());
            }
        }
        double[] grades = new double[2];
        for (Frame frame : taken.frames(group.members())) {
            Match match = match(frame.text());
            if (match != null) {
                // Two labelled posts can have the same few words.
                boolean isNew = !used.get(match.post()) || (postWords.get(match.post()).length < 8 && group.size() > 2);
                boolean holdsByline = survey.ownStamps(frame.text()) > 0
                        && survey.ownStamps(frame.whole()) == survey.ownStamps(frame.text());
                grades[0] += isNew ? Math.min(match.grade(), holdsByline ? BYLINE_GRADE : 1) : 0;
                grades[1]++;
                used.set(match.post(), used.get(match.post()) || match.grade() > 0);
            }
        }
        grades[0] = Math.min(grades[0], posts.size());
        return grades;
    }

    /** Null for a text with no words. */
    @Nullable
    Match match(Span text) {
        int from = wordsBefore[text.firstRun()];
        int to = wordsBefore[text.endRun()];
        return from == to ? null : matches.computeIfAbsent((long) from << 32 | to, unused -> bestMatch(text));
    }

    /** A body with the byline inside is trimmed later, so it counts, though for less than a clean one. */
    private Match bestMatch(Span text) {
        Match whole = bestMatch(Arrays.stream(pageWords, wordsBefore[text.firstRun()], wordsBefore[text.endRun()]));
        List<Stamp> stamps = survey.stampsIn(text);
        if (whole.grade() >= TRIMMED_GRADE || stamps.size() != 1) {
            return whole;
        }
        Page page = survey.page();
        Match trimmed = bestMatch(IntStream.range(text.firstRun(), text.endRun())
                .filter(run -> run != stamps.getFirst().run())
                .filter(run -> run != text.firstRun()
                        || !authors.contains(Words.letters(page.runs().raw(run))))
                .flatMap(run -> Arrays.stream(pageWords, wordsBefore[run], wordsBefore[run + 1])));
        return trimmed.grade() == 1 ? new Match(trimmed.post(), TRIMMED_GRADE) : whole;
    }

    private Match bestMatch(IntStream text) {
        int[] words = text.sorted().toArray();
        int best = 0;
        double highest = 0;
        for (int post = 0; post < posts.size(); post++) {
            int[] wanted = postWords.get(post);
            if (wanted.length < 2 * words.length && words.length < 2 * wanted.length) {
                double f1 = 2.0 * shared(wanted, words) / (wanted.length + words.length);
                best = f1 > highest ? post : best;
                highest = Math.max(highest, f1);
            }
        }
        return new Match(best, Math.pow(Math.clamp((highest - 0.7) / 0.28, 0, 1), 2));
    }

    private static int shared(int[] a, int[] b) {
        int shared = 0;
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
            int order = Integer.compare(a[i], b[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return shared;
    }

    /** What a faultless judge would have taken after each round; empty if no group is good. */
    List<Taken> idealRounds() {
        List<Taken> rounds = new ArrayList<>();
        Taken taken = Taken.none(survey);
        while (rounds.size() < 4) {
            Group best = null;
            double highest = 0;
            for (Group group : groups(taken)) {
                double[] grades = grades(group, taken);
                double gain = 1.6 * grades[0] - 0.6 * grades[1];
                if (gain > highest) {
                    highest = gain;
                    best = group;
                }
            }
            if (best == null) {
                break;
            }
            taken = taken.with(best.members());
            rounds.add(taken);
        }
        return rounds;
    }
}
