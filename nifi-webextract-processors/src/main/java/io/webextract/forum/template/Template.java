package io.webextract.forum.template;

import io.webextract.forum.posts.Known;
import io.webextract.forum.survey.FoundPost;
import io.webextract.forum.survey.Survey;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule for each kind of post on a site's thread pages. */
public record Template(List<Rule> rules) {
    public static final int MOST_RULES = 8;

    /**
     * One kind of post. The author and the time are looked for around each body.
     *
     * @param learnedFrom how many posts the rule was made from; 0 if a person wrote it
     */
    public record Rule(
            TemplateSelector body,
            @Nullable TemplateSelector author,
            @Nullable TemplateSelector time,
            int learnedFrom) {
        /** The rule that describes these posts, which are of one kind. */
        public static Rule of(Page page, List<FoundPost> posts) {
            int[] bodies = new int[posts.size()];
            int[] authors = new int[posts.size()];
            int[] times = new int[posts.size()];
            int named = 0;
            int timed = 0;
            for (int i = 0; i < bodies.length; i++) {
                FoundPost post = posts.get(i);
                bodies[i] = post.body();
                if (post.author() != null) {
                    authors[named++] = post.author().element();
                }
                if (post.stamp() != null) {
                    times[timed++] = post.stamp().element();
                }
            }
            int height = page.depth(posts.getLast().body())
                    - page.depth(posts.getLast().frame().root());
            return new Rule(
                    Paths.ofBodies(page, bodies, height),
                    2 * named > bodies.length ? Paths.ofField(page, Arrays.copyOf(authors, named)) : null,
                    2 * timed > bodies.length ? Paths.ofField(page, Arrays.copyOf(times, timed)) : null,
                    bodies.length);
        }

        Known match(Survey survey) {
            Page page = survey.page();
            return new Known(
                    Survey.filter(survey.elements(), body.on(page)),
                    author == null ? null : author.on(page),
                    time == null ? null : time.on(page),
                    learnedFrom);
        }
    }

    public Template {
        rules = List.copyOf(rules);
    }

    /** What each rule matches on a page. */
    public List<Known> match(Survey survey) {
        List<Known> known = new ArrayList<>(rules.size());
        rules.forEach(rule -> known.add(rule.match(survey)));
        return known;
    }
}
