package io.webextract.forum.posts;

import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import io.webextract.repeat.LikeRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

            int[] all = siblingsOfTag(survey, like[0]);
            if (records.stream().noneMatch(known -> Arrays.equals(known, all))) {
                records.add(all);
            }
            if (all.length >= 2 * like.length) {
                records.add(like);
            }
            int[] before = Arrays.stream(like).map(survey.places()::previous).toArray();
            // A byline can be a row of its own under the text.
            if (survey.stampCount(like[0]) > 0 && Arrays.stream(before).allMatch(e -> survey.stampCount(e) == 0)) {
                records.add(before);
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

    /** Of those with text, the element among them. */
    private static int[] siblingsOfTag(Survey survey, int member) {
        Page page = survey.page();
        return IntStream.iterate(page.firstChild(page.parent(member)), e -> e != Page.NONE, page::nextSibling)
                .filter(e -> survey.text(e) > 0 && page.tag(e) == page.tag(member))
                .toArray();
    }
}
