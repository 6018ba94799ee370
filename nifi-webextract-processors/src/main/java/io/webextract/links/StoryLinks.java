package io.webextract.links;

import io.webextract.fields.Address;
import io.webextract.fields.Language;
import io.webextract.fields.StoredUrl;
import io.webextract.fields.Uid;
import io.webextract.model.Forest;
import io.webextract.page.Page;
import io.webextract.repeat.LinkGroups;
import io.webextract.repeat.LinkGroups.Anchor;
import io.webextract.repeat.LinkRow;
import io.webextract.repeat.LinkRows;
import io.webextract.repeat.RowTimes;
import io.webextract.time.PageTime;
import io.webextract.time.PrintedTime;
import io.webextract.time.TimeContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Picks a page's story links. Each link is judged on its own evidence and then on its group's, since the links that
 * one template prints are all stories or none: that keeps a two-word headline and drops a wordy menu item.
 */
final class StoryLinks {
    private static final double WEIGHT_OF_GROUP = 0.5;
    private static final double MOST_FROM_GROUP = 2.5;
    private static final double ELSEWHERE = -4.5;

    private record Story(int first, Candidate titled, double score) {
        Story merge(Story other) {
            Candidate better = other.titled.titleRank() > titled.titleRank()
                            || (other.titled.titleRank() == titled.titleRank() && other.first < first)
                    ? other.titled
                    : titled;
            return new Story(Math.min(first, other.first), better, Math.max(score, other.score));
        }
    }

    private final Page page;
    private final @Nullable Address own;

    private StoryLinks(Page page) {
        this.page = page;
        own = Address.of(page);
    }

    static List<Link> of(Page page, double leastScore) {
        return new StoryLinks(page).find(leastScore);
    }

    private List<Link> find(double leastScore) {
        List<List<Candidate>> groups =
                LinkGroups.of(page).stream().map(this::candidates).toList();
        double elsewhere = isAggregator(groups) ? 0 : ELSEWHERE;
        Map<Address, Story> stories = new HashMap<>();
        for (List<Candidate> group : groups) {
            double mean =
                    group.stream().mapToDouble(Candidate::evidence).average().orElse(0);
            for (Candidate candidate : group) {
                double odds = (1 - WEIGHT_OF_GROUP) * candidate.evidence() + WEIGHT_OF_GROUP * mean;
                odds = Math.min(odds, candidate.evidence() + MOST_FROM_GROUP)
                        + (isElsewhere(candidate) ? elsewhere : 0);
                var story = new Story(candidate.row().link(), candidate, Forest.probabilityOf((float) odds));
                stories.merge(candidate.address(), story, Story::merge);
            }
        }
        // A plain little site may have nothing better than short titles on short addresses.
        boolean isPlain = stories.values().stream().noneMatch(story -> story.score() >= leastScore);
        return links(stories.values().stream()
                .filter(story -> story.score() >= (isPlain ? leastScore / 3 : leastScore))
                .sorted(Comparator.comparingInt(Story::first))
                .map(Story::titled)
                .toList());
    }

    private List<Candidate> candidates(List<Anchor> group) {
        var candidates = new ArrayList<Candidate>();
        List<LinkRow> rows = LinkRows.of(page, group);
        int index = 0;
        for (Anchor anchor : group) {
            while (index < rows.size() - 1 && rows.get(index + 1).start() <= anchor.link()) {
                index++;
            }
            String url = StoredUrl.ofPage(page, anchor.href());
            Address address = Address.parse(url);
            if (url != null && address != null && !address.equals(own)) {
                var row = new LinkRow(
                        anchor.link(), rows.get(index).start(), rows.get(index).end());
                candidates.add(Candidate.of(page, row, url, address, anchor.shape()));
            }
        }
        return candidates;
    }

    /** On most pages a headline that leads to another site is an advert; on a few, that is the point of the page. */
    private boolean isAggregator(List<List<Candidate>> groups) {
        List<Candidate> likely = groups.stream()
                .flatMap(List::stream)
                .filter(candidate -> candidate.evidence() > 1)
                .toList();
        return likely.size() >= 10
                && 3 * likely.stream().filter(this::isElsewhere).count() > 2L * likely.size();
    }

    private boolean isElsewhere(Candidate candidate) {
        return own != null && !candidate.address().site().equals(own.site());
    }

    private List<Link> links(List<Candidate> stories) {
        var places = new TreeSet<Integer>();
        stories.forEach(story -> places.add(story.row().link()));
        List<List<PrintedTime>> times =
                stories.stream().map(story -> timesBeside(story, places)).toList();
        TimeContext context = TimeContext.of(Language.of(page), page.fetchedAt(), page.zone())
                .withEvidence(times.stream().flatMap(List::stream).toList());
        var links = new ArrayList<Link>();
        for (int index = 0; index < stories.size(); index++) {
            Candidate story = stories.get(index);
            String title = story.title().isEmpty() ? null : story.title();
            links.add(
                    new Link(Uid.ofAddress(story.url()), story.url(), title, first(times.get(index), context), false));
        }
        return List.copyOf(links);
    }

    private List<PrintedTime> timesBeside(Candidate story, NavigableSet<Integer> places) {
        LinkRow row = story.row();
        boolean isTeaser = row.endLine(page) - row.firstLine(page) <= Candidate.MOST_LINES_IN_ROW
                && places.subSet(row.start(), row.end()).size() == 1;
        return isTeaser ? RowTimes.of(page, row, story.title()) : List.of();
    }

    private static @Nullable String first(List<PrintedTime> times, TimeContext context) {
        for (PrintedTime time : times) {
            PageTime resolved = time.form() == PrintedTime.Form.MONTH ? null : context.resolve(time);
            if (resolved != null) {
                return resolved.iso();
            }
        }
        return null;
    }
}
