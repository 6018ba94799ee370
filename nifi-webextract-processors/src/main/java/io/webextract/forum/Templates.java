package io.webextract.forum;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.webextract.fields.LinkShape;
import io.webextract.forum.posts.Found;
import io.webextract.forum.posts.Known;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.template.Template;
import io.webextract.forum.template.Template.Rule;
import io.webextract.forum.template.TemplateJson;
import io.webextract.page.Page;
import io.webextract.refusal.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Looks up a page's template, and brings it up to date with what was found on the page. */
final class Templates {
    private static final int LONGEST_SECTION = 16;
    private static final int ENOUGH_POSTS = 5;

    /** A template after a page has been read with it. */
    record Outcome(String json, TemplateStatus status) {}

    /** What the store had for a page. */
    record Stored(String json, Template template) {}

    private final TemplateStore store;
    private final Cache<String, Template> parsed =
            Caffeine.newBuilder().maximumSize(1000).executor(Runnable::run).build();

    Templates(TemplateStore store) {
        this.store = store;
    }

    Template parse(String json) {
        return parsed.get(json, TemplateJson::read);
    }

    @Nullable
    Stored lookUp(@Nullable String key) {
        String json = key == null ? null : store.get(key);
        try {
            return json == null ? null : new Stored(json, parse(json));
        } catch (Refusal unreadable) {
            // A newer release on another node may have written it. It is only a cache.
            return null;
        }
    }

    /** Keeps a template that described the page, adds the kinds of post that it lacked, or replaces it. With no key, stores nothing. */
    Outcome update(Page page, @Nullable Stored stored, List<Known> known, Found found, @Nullable String key) {
        List<Rule> old = stored == null ? List.of() : stored.template().rules();
        List<Rule> rules = new ArrayList<>();
        for (int kind = 0; kind < found.kinds().size(); kind++) {
            List<FoundPost> posts = found.kinds().get(kind);
            int source = found.sources().get(kind);
            if (source >= 0 && old.get(source).learnedFrom() >= Math.min(ENOUGH_POSTS, posts.size())) {
                rules.add(old.get(source));
            } else if (!posts.isEmpty()) {
                rules.add(Rule.of(page, posts));
            }
        }
        if (stored != null && areAllKnown(rules, old)) {
            return new Outcome(stored.json(), TemplateStatus.REUSED);
        }
        TemplateStatus status = stored == null ? TemplateStatus.LEARNED : statusOf(page, known, found);
        for (int i = 0; i < old.size() && rules.size() < Template.MOST_RULES; i++) {
            // A rule that matched nothing may serve another page: the first of a thread, or one in the site's other
            // skin.
            if (known.get(i).bodies().length == 0) {
                rules.add(old.get(i));
            }
        }
        String json = TemplateJson.write(new Template(rules));
        if (key != null) {
            store.put(key, json);
        }
        return new Outcome(json, key == null && status == TemplateStatus.REPAIRED ? TemplateStatus.LEARNED : status);
    }

    private static boolean areAllKnown(List<Rule> rules, List<Rule> old) {
        for (Rule rule : rules) {
            int enough = Math.min(ENOUGH_POSTS, rule.learnedFrom());
            boolean isKnown = false;
            for (Rule other : old) {
                isKnown |= other.learnedFrom() >= enough && other.body().equals(rule.body());
            }
            if (!isKnown) {
                return false;
            }
        }
        return true;
    }

    /** A template has stopped fitting when it misses most of the posts. One that merely lacked some is learned further. */
    private static TemplateStatus statusOf(Page page, List<Known> known, Found found) {
        if (found.sources().stream().anyMatch(source -> source >= 0)) {
            return TemplateStatus.REUSED;
        }
        List<FoundPost> posts = found.posts();
        for (Known rule : known) {
            long met = posts.stream()
                    .filter(post -> meets(page, rule.bodies(), post.body()))
                    .count();
            if (2 * met > Math.max(posts.size(), rule.bodies().length) || (met > 0 && rule.support() == 1)) {
                return TemplateStatus.LEARNED;
            }
        }
        return TemplateStatus.REPAIRED;
    }

    /** Whether one of the elements is the body, holds it or lies in it. */
    private static boolean meets(Page page, int[] elements, int body) {
        int at = Arrays.binarySearch(elements, body);
        int next = -at - 1;
        return at >= 0
                || (next > 0 && page.contains(elements[next - 1], body))
                || (next < elements.length && page.contains(body, elements[next]));
    }

    /** The host, and the section or script that serves the page, since one site can run several forums. */
    static @Nullable String keyOf(Page page) {
        String base = page.resolve("#");
        if (base == null) {
            return null;
        }
        int start = LinkShape.pathStart(base) + 1;
        int end = start;
        while (base.charAt(end) == '.' || (base.charAt(end) >= 'a' && base.charAt(end) <= 'z')) {
            end++;
        }
        String first = base.substring(start, end);
        boolean isSection = base.charAt(end) == '/' || (first.endsWith(".php") && "?#".indexOf(base.charAt(end)) >= 0);
        String host = page.host() != null ? page.host() : HttpUrl.get(base).host();
        return host + "/" + (isSection && first.length() <= LONGEST_SECTION ? first : "");
    }
}
