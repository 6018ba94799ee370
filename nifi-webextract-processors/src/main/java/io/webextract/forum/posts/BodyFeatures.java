package io.webextract.forum.posts;

import io.webextract.forum.survey.FeatureSums;
import io.webextract.forum.survey.Frame;
import io.webextract.forum.survey.Labels;
import io.webextract.forum.survey.Paragraphs;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.forum.survey.Tally;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes groups to the models, and to the paper's rule, as rows of {@link BodyFeature}s. */
public final class BodyFeatures {
    private static final int SAMPLES = 6;
    private static final int COMPARED = 50;

    /** A group, the frames of some of its members, and its row. */
    @SuppressWarnings("ArrayRecordComponent") // Rows go to the model as they are, and are never compared.
    public record Described(Group group, List<Frame> samples, float[] row) {
        float get(BodyFeature feature) {
            return row[feature.ordinal()];
        }
    }

    private final Survey survey;
    private final Page page;
    private final Tally tally;
    private final Taken taken;
    private final int runCount;
    private FeatureSums<BodyFeature> row = new FeatureSums<>(0);

    private BodyFeatures(Survey survey, Taken taken) {
        this.survey = survey;
        this.taken = taken;
        page = survey.page();
        tally = survey.tally();
        runCount = page.runs().count();
    }

    /** Each group that has members left beside the taken posts, with only those. */
    public static List<Described> describe(Survey survey, List<Group> groups, Taken taken) {
        var features = new BodyFeatures(survey, taken);
        List<Described> described = new ArrayList<>(groups.size());
        for (Group group : groups) {
            int[] free = taken.isEmpty() ? group.members() : taken.free(group.members());
            Described one = free.length == 0
                    ? null
                    : features.describe(free.length == group.size() ? group : Group.of(survey, free, group.routes()));
            if (one != null) {
                described.add(one);
            }
        }
        compare(described);
        return described;
    }

    /** Sets each group beside the most promising, and the largest of those whose frames have times. */
    private static void compare(List<Described> described) {
        float size = 1;
        float fresh = 1e-3f;
        float promise = 1e-3f;
        for (Described one : described) {
            promise = Math.max(promise, one.group().promise());
            if (one.get(BodyFeature.FRAME_STAMP) > 0.7
                    && one.get(BodyFeature.HAS_STAMP) < 0.5
                    && one.get(BodyFeature.SIZE) > 1) {
                size = Math.max(size, one.get(BodyFeature.PROSE) > 0.3 ? one.get(BodyFeature.SIZE) : 0);
                fresh = Math.max(fresh, one.get(BodyFeature.PAGE_FRESH_SHARE));
            }
        }
        for (Described one : described) {
            one.row()[BodyFeature.PROMISE_SHARE.ordinal()] = one.group().promise() / promise;
            one.row()[BodyFeature.SIZE_OVER_MOST_TIMED.ordinal()] = one.get(BodyFeature.SIZE) / size;
            one.row()[BodyFeature.FRESH_OVER_MOST_TIMED.ordinal()] =
                    Math.min(4, one.get(BodyFeature.PAGE_FRESH_SHARE) / fresh);
        }
    }

    /** Null if the members have no text. */
    private @Nullable Described describe(Group group) {
        int[] members = group.members();
        row = new FeatureSums<>(BodyFeature.COUNT);
        var parts = new MemberFeatures(survey, taken, row);
        Framer framer = new Framer(survey, members, taken);
        int samples = Math.min(SAMPLES, members.length);
        List<Frame> frames = new ArrayList<>(samples);
        for (int sample = 0; sample < samples; sample++) {
            int i = (int) ((long) sample * members.length / samples);
            Frame frame = members.length == 1 ? taken.alone(members[0]) : taken.clip(framer.frame(i));
            if (tally.text(frame.text()) > 0) {
                frames.add(frame);
                parts.add(frame);
            }
        }
        if (frames.isEmpty()) {
            return null;
        }
        row.average(frames.size());

        setLikeness(frames);
        setTotals(group, frames.getFirst());
        setLead(frames.getFirst());
        setSameName(members);
        return new Described(group, frames, row.values());
    }

    private void setLikeness(List<Frame> frames) {
        for (int i = 1; i < frames.size(); i++) {
            Frame a = frames.get(i - 1);
            Frame b = frames.get(i);
            double share = 1.0 / (frames.size() - 1);
            row.add(BodyFeature.ROOT_SIBLINGS, page.parent(a.root()) == page.parent(b.root()) ? share : 0);
            row.add(
                    BodyFeature.LENGTH_SPREAD,
                    share * Math.abs(FeatureSums.log(tally.text(a.text())) - FeatureSums.log(tally.text(b.text()))));
        }
    }

    private void setTotals(Group group, Frame first) {
        int[] members = group.members();
        int fresh = tally.fresh(first.text());
        int prose = tally.prose(first.text());
        int end = first.text().endRun();
        boolean described = first.text().holdsRun(survey.describedRun());
        for (int member : members) {
            if (page.firstRun(member) >= end) {
                Span text = Paragraphs.textOf(survey, member);
                end = text.endRun();
                fresh += tally.fresh(text);
                prose += tally.prose(text);
            }
        }
        double allProse = tally.prose(0, runCount) + 1.0;
        int start = first.text().firstRun();
        row.set(BodyFeature.SIZE, members.length);
        row.set(BodyFeature.PAGE_FRESH_SHARE, fresh / (tally.fresh(0, runCount) + 1.0));
        row.set(BodyFeature.PAGE_PROSE_SHARE, prose / allProse);
        row.set(BodyFeature.PAGE_STAMP_SHARE, members.length / (survey.stamps().size() + 1.0));

        int fromHeadline = tally.text(survey.headlineRun(), start);
        row.set(
                BodyFeature.HEADLINE_DISTANCE,
                fromHeadline < 0 ? -FeatureSums.log(-fromHeadline) : FeatureSums.log(fromHeadline));
        row.set(BodyFeature.PROSE_BEFORE, tally.prose(Math.min(survey.headlineRun(), start), start) / allProse);
        row.set(BodyFeature.PROSE_AFTER, tally.prose(end, runCount) / allProse);
        row.set(BodyFeature.DESCRIBED, survey.describedRun() < 0 ? -1 : described ? 1 : 0);
    }

    /** One wrong member hardly moves a mean over samples, so this looks at more of them. */
    private void setSameName(int[] members) {
        int count = Math.min(members.length, COMPARED);
        Labels labels = survey.labels();
        int named = labels.namedWrapper(members[count / 2]);
        int sameName = 0;
        for (int i = 0; i < count; i++) {
            sameName += labels.first(labels.namedWrapper(members[i])) == labels.first(named) ? 1 : 0;
        }
        row.set(BodyFeature.SAME_NAME, labels.isNamed(named) ? (double) sameName / count : -1);
    }

    /** The lead is what lies between the headline and the first taken post: the place of an opening post. */
    private void setLead(Frame first) {
        if (!taken.isEmpty()) {
            int end = taken.posts().getFirst().frame().whole().firstRun();
            int lead = tally.fresh(Math.min(survey.headlineRun() + 1, end), end);
            row.set(BodyFeature.LEAD_FRESH, FeatureSums.log(lead));
            row.set(
                    BodyFeature.LEAD_SHARE,
                    first.text().firstRun() < end ? tally.fresh(first.text()) / (lead + 1.0) : -1);
        }
    }
}
