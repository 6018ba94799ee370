package io.webextract.forum.posts;

import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import io.webextract.repeat.LikeRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Picks the runs of like subtrees that are most likely to be posts. */
final class Records {
    private Records() {}

    /** The members of the best runs; and again with their unlike siblings, since one odd post must not be lost. */
    static List<int[]> likeliest(Survey survey, List<LikeRun> runs, int most) {
        record Weighed(LikeRun run, double weight) {}
        List<Weighed> best = new ArrayList<>();
        for (LikeRun run : runs) {
            best.add(new Weighed(run, weight(survey, run)));
        }
        best.removeIf(weighed -> weighed.weight() == 0);
        best.sort((a, b) -> Double.compare(b.weight(), a.weight()));
        List<int[]> records = new ArrayList<>();
        for (Weighed weighed : best.subList(0, Math.min(most, best.size()))) {
            int[] like = weighed.run().members();
            int[] rows = childrenThat(survey, weighed.run().parent(), e -> true);
            int[] all = childrenThat(
                    survey,
                    weighed.run().parent(),
                    e -> survey.page().tag(e) == survey.page().tag(like[0]));
            if (records.stream().noneMatch(known -> Arrays.equals(known, all))) {
                records.add(all);
            }
            if (all.length >= 2 * like.length) {
                records.add(like);
            }
            if (survey.stampCount(like[0]) > 0 && rows.length >= 2 * like.length) {
                addRowsBeside(rows, like, -1, records);
                addRowsBeside(rows, like, 1, records);
            }
        }
        return records;
    }

    /** Posts have text of their own, and mostly a time and a link to a member. */
    private static double weight(Survey survey, LikeRun run) {
        double weight = 0;
        int[] members = run.members();
        for (int i = 0; i < members.length; i++) {
            int member = members[i];
            int marks = (survey.stampCount(member) > 0 ? 2 : 0)
                    + (survey.userLinks().anyIn(survey.span(member)) ? 1 : 0);
            // A row with a name and a time has its text in the next row.
            int end = marks > 1 && i + 1 < members.length
                    ? survey.page().firstRun(members[i + 1])
                    : survey.page().endRun(member);
            weight += Math.sqrt(survey.tally().fresh(survey.page().firstRun(member), end)) * (1 + marks);
        }
        return weight;
    }

    /** Where like rows are spaced out by others, the row before each of them, or the row after each. */
    private static void addRowsBeside(int[] rows, int[] members, int offset, List<int[]> records) {
        int[] beside = new int[members.length];
        for (int i = 0; i < members.length; i++) {
            int at = Arrays.binarySearch(rows, members[i]) + offset;
            if (at < 0 || at >= rows.length || Arrays.binarySearch(members, rows[at]) >= 0) {
                return;
            }
            beside[i] = rows[at];
        }
        records.add(beside);
    }

    /** Of those with text. */
    private static int[] childrenThat(Survey survey, int parent, IntPredicate test) {
        IntStream.Builder children = IntStream.builder();
        for (int e = survey.page().firstChild(parent);
                e != Page.NONE;
                e = survey.page().nextSibling(e)) {
            if (survey.text(e) > 0 && test.test(e)) {
                children.add(e);
            }
        }
        return children.build().toArray();
    }
}
