package io.webextract.forum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.resource.Bundled;
import io.webextract.setting.Settings;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Small invented threads for the forum tests. */
final class Threads {
    static final String URL = "https://talk.allotment.example/threads/slugs-in-the-lettuce.412/";
    static final String TITLE = "Slugs in the lettuce again";

    /** One message of the thread. */
    record Said(int number, String author, String time, String text) {
        Said withText(String other) {
            return new Said(number, author, time, other);
        }

        Said withAuthor(String other) {
            return new Said(number, other, time, text);
        }

        Said withTime(String other) {
            return new Said(number, author, other, text);
        }

        String link() {
            return "<a href='/members/" + author + "'>" + author + "</a>";
        }
    }

    static final List<Said> SAID = List.of(
            new Said(
                    1,
                    "marrow_mo",
                    "2021-06-03 08:14",
                    "Every seedling in the north bed was eaten overnight. What works that will not harm the hedgehogs?"),
            new Said(
                    2,
                    "Tilda",
                    "2021-06-03 09:40",
                    "Go out with a torch after rain. I picked off sixty in one evening last week."),
            new Said(
                    3,
                    "oldspade",
                    "2021-06-04 18:02",
                    "Copper tape round the raised beds did nothing for me, but wool pellets helped a good deal."),
            new Said(
                    4,
                    "marrow_mo",
                    "2021-06-06 07:55",
                    "The torch it is, then. I have sown another tray indoors to be safe."));

    private Threads() {}

    static List<String> texts(List<Said> said) {
        return said.stream().map(Said::text).toList();
    }

    /** A post as most forums lay one out. */
    static String post(Said said) {
        return post(said, "", "");
    }

    static String post(Said said, String inCard, String belowText) {
        return "<div class=post id=post-" + (7000 + said.number()) + "><div class=user>" + said.link()
                + "<div>Member</div>" + inCard + "</div><div class=cell><div class=head><span class=date>" + said.time()
                + "</span></div><div class=text>" + said.text() + "</div>" + belowText
                + "<div class=tools><a href=/reply>Reply</a> <a href=/report>Report</a></div></div></div>";
    }

    static String each(List<Said> said, Function<Said, String> markup) {
        return said.stream().map(markup).collect(Collectors.joining());
    }

    static String html(String posts) {
        return "<html lang=en><title>" + TITLE + " | Allotment Talk</title><nav><a href=/forums>Forums</a> "
                + "<a href=/members>Members</a> <a href=/login>Log in</a></nav><h1>" + TITLE + "</h1><div>" + posts
                + "</div><footer><a href=/rules>Forum rules</a><p>Allotment Talk is run by volunteers, who cannot answer"
                + " for the advice that members give each other here.</footer>";
    }

    static Page page(String posts) {
        return read(PageInput.of(html(posts)).withUrl(URL));
    }

    static Page read(PageInput input) {
        return PageReader.standard().read(input);
    }

    static ForumExtractor extractor() {
        return new ForumExtractor(Settings.defaults(), TemplateStore.inMemory());
    }

    static ThreadPage thread(Page page) {
        return (ThreadPage) extractor().extract(page);
    }

    static List<Post> posts(String posts) {
        return thread(page(posts)).posts();
    }

    /** The second post, with this markup as its text. */
    static Post second(String text) {
        return posts(each(SAID, said -> post(said.number() == 2 ? said.withText(text) : said)))
                .get(1);
    }

    static void assertReads(String markup, List<Said> said) {
        assertThat(posts(markup))
                .extracting(Post::author, Post::timeText, Post::text)
                .containsExactlyElementsOf(said.stream()
                        .map(one -> tuple(one.author(), one.time(), one.text()))
                        .toList());
    }

    static String resource(String name) {
        return Bundled.text(Threads.class, name);
    }
}
