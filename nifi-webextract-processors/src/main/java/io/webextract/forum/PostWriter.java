package io.webextract.forum;

import io.webextract.fields.PageNumber;
import io.webextract.fields.StoredUrl;
import io.webextract.fields.Uid;
import io.webextract.forum.posts.Found;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Name;
import io.webextract.forum.survey.Span;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import io.webextract.text.Images;
import io.webextract.text.Selection;
import io.webextract.text.TextFormat;
import io.webextract.time.PageTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the places of a page's posts into {@link Post}s. */
final class PostWriter {

    /** A longer number is the site's key for the post, not its place in the thread. */
    private static final Pattern PRINTED_NUMBER = Pattern.compile("#(\\d{1,3})$|(\\d{1,4}) ?[楼樓#]");

    private final Survey survey;
    private final Page page;
    private final TextFormat format;
    private final @Nullable String title;
    private final String threadUid;
    private final Map<String, @Nullable String> authorUrls = new HashMap<>();
    private final Map<List<String>, Integer> keyUses = new HashMap<>();

    PostWriter(Survey survey, TextFormat format, @Nullable String title) {
        this.survey = survey;
        this.format = format;
        this.title = title;
        page = survey.page();
        threadUid = Uid.ofThread(page);
    }

    List<Post> write(Found found) {
        List<FoundPost> places = found.posts();
        var times = new PostTimes(survey, places);
        int[] parents = Nesting.parents(page, places);
        String address = page.resolve("#");
        List<PostAnchor> anchors = new ArrayList<>(places.size());
        Map<String, Integer> numberUses = new HashMap<>();
        for (int i = 0; i < places.size(); i++) {
            anchors.add(PostAnchor.of(page, places.get(i), top(places, i), address));
            numberUses.merge(anchors.getLast().number(), 1, Integer::sum);
        }
        boolean isFirstPage = PageNumber.of(page) == 1 && printedNumber(places.getFirst()) <= 2;
        List<Post> posts = new ArrayList<>(places.size());
        for (int i = 0; i < places.size(); i++) {
            FoundPost place = places.get(i);
            PostText.Parts parts =
                    PostText.of(survey, place, found.kinds().get(place.kind()).size(), title);
            String rendered = format.render(parts.text());
            String author = author(place.author());
            PageTime time = times.of(place);
            String parentUid = parents[i] < 0 ? null : posts.get(parents[i]).uid();
            PostAnchor anchor = anchors.get(i);
            String number = numberUses.getOrDefault(anchor.number(), 0) == 1 ? anchor.number() : "";
            posts.add(new Post(
                    uid(number, author, PostTimes.isFixed(place) ? time : null, parts.text(), rendered, parentUid),
                    i + 1,
                    author,
                    authorUrl(place.author()),
                    place.stamp() == null ? null : place.stamp().text(),
                    time == null ? null : time.iso(),
                    time == null ? null : time.instant(),
                    withoutColon(rendered, place),
                    anchor.url(),
                    i == 0 && isFirstPage,
                    parentUid,
                    parts.quoted() == null ? null : format.render(parts.quoted()),
                    imageUrls(parts.text()),
                    threadUid,
                    title));
        }
        return posts;
    }

    /** A lone post has no neighbour to show where it ends, so it reaches up to just below the headline's parent. */
    private int top(List<FoundPost> places, int i) {
        int top = places.get(i).frame().root();
        int previous = i == 0 ? page.body() : places.get(i - 1).body();
        int next = i + 1 < places.size() ? places.get(i + 1).body() : Page.NONE;
        for (int e = page.parent(top);
                e > previous && !page.contains(e, next) && !survey.holdsHeadline(e);
                e = page.parent(e)) {
            top = e;
        }
        return top;
    }

    /** The colon after a name is the byline's, even where it shares the text's element. */
    private String withoutColon(String text, FoundPost post) {
        int first = post.frame().text().firstRun();
        boolean followsName = post.author() != null && post.author().run() + 1 == first;
        return followsName
                        && (text.startsWith(": ")
                                || text.startsWith("：")
                                || (text.startsWith(":") && page.runs().length(first) == 1))
                ? text.substring(1).stripLeading()
                : text;
    }

    /** The post's number as printed beside it, "#22" or "22楼", or 0. Some sites count from the first reply. */
    private int printedNumber(FoundPost post) {
        Span whole = post.frame().whole();
        int from = Math.max(whole.firstRun(), page.firstRun(post.frame().root()));
        for (int run = from;
                run < Math.min(whole.endRun(), page.endRun(post.frame().root()));
                run++) {
            String raw = page.runs().length(run) > 30 ? "" : page.runs().raw(run);
            if ((raw.indexOf('#') >= 0 || raw.indexOf('楼') >= 0 || raw.indexOf('樓') >= 0)
                    && !post.frame().text().holdsRun(run)) {
                Matcher number = PRINTED_NUMBER.matcher(raw.strip());
                if (number.lookingAt()) {
                    return Integer.parseInt(number.group(number.group(1) == null ? 2 : 1));
                }
            }
        }
        return 0;
    }

    private @Nullable String author(@Nullable Name name) {
        String text = name == null ? "" : name.text(page);
        return text.isEmpty() ? null : text;
    }

    private @Nullable String authorUrl(@Nullable Name name) {
        int link = name == null ? Page.NONE : page.link(name.element());
        String href = link == Page.NONE ? "" : page.href(link).strip();
        return href.isEmpty() || href.startsWith("#")
                ? null
                : authorUrls.computeIfAbsent(href, unused -> StoredUrl.of(page, href));
    }

    private List<String> imageUrls(Selection text) {
        int[] images = text.images();
        if (images.length == 0) {
            return List.of();
        }
        Set<String> addresses = new LinkedHashSet<>();
        for (int image : images) {
            String address = Images.address(page, image);
            if (address != null) {
                addresses.add(address);
            }
        }
        return List.copyOf(addresses);
    }

    /** The site's key where it gives one. Else who wrote what and when, which holds on whatever page the post is. */
    private String uid(
            String number,
            @Nullable String author,
            @Nullable PageTime time,
            Selection text,
            String rendered,
            @Nullable String parentUid) {
        List<String> keys = new ArrayList<>();
        if (number.length() >= PostAnchor.KEY_DIGITS) {
            keys.add(number);
        } else {
            keys.add(Objects.requireNonNullElse(parentUid, ""));
            keys.add(Objects.requireNonNullElse(author, ""));
            keys.add(time == null ? "" : time.local().toString());
            boolean isTold = author != null && time != null && time.precision() == PageTime.Precision.SECOND;
            keys.add(isTold ? "" : format == TextFormat.PLAIN ? rendered : TextFormat.PLAIN.render(text));
            int uses = keyUses.merge(List.copyOf(keys), 1, Integer::sum);
            keys.add(Integer.toString(uses));
        }
        return Uid.ofPart(threadUid, keys.toArray(String[]::new));
    }
}
