package io.webextract.forum;

import static io.webextract.forum.Threads.SAID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.forum.Threads.Said;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Small pages in many themes. Each theme in the resource is a name, the list's markup and one post's. */
class ThemesTest {
    private static final Map<String, String> SIGNATURES =
            Map.of("marrowmo", "Plot 14, by the water butt", "oldspade", "Dig once, dig deep");

    static Stream<Arguments> themes() {
        return Arrays.stream(Threads.resource("themes.txt").split("\n\n"))
                .map(theme -> theme.lines().toList())
                .flatMap(lines ->
                        Stream.of(2, 4).map(count -> Arguments.of(lines.get(0), count, lines.get(1), lines.get(2))));
    }

    @ParameterizedTest(name = "{0}, {1} posts")
    @MethodSource("themes")
    void readsEveryPostWithItsAuthorAndTime(String name, int count, String list, String post) {
        List<Said> thread = SAID.stream()
                .limit(count)
                .map(said -> said.withAuthor(said.author().replace("_", "")))
                .toList();
        assertThat(Threads.posts(list.replace("%s", Threads.each(thread, said -> fill(post, said)))))
                .extracting(Post::author, Post::timeText, found -> found.text().replaceAll("\\s+", " "))
                .containsExactlyElementsOf(thread.stream()
                        .map(said -> tuple(said.author(), said.time(), said.text()))
                        .toList());
    }

    /** What stands in square brackets is printed only for a member with a signature. */
    private static String fill(String markup, Said said) {
        String signature = SIGNATURES.getOrDefault(said.author(), "");
        int member = 100 + said.author().length();
        return markup.replaceAll("\\[(.*?)]", signature.isEmpty() ? "" : "$1")
                .replace("{name}", said.author())
                .replace("{link}", said.link())
                .replace("{time}", said.time())
                .replace("{day}", said.time().substring(0, 10))
                .replace("{text}", said.text())
                .replace("{paragraphs}", "<p>" + said.text().replace(". ", ".</p><p>") + "</p>")
                .replace("{signature}", signature)
                .replace("{title}", Threads.TITLE)
                .replace("{joined}", "2012-03-" + (10 + member % 10))
                .replace("{member}", Integer.toString(member))
                .replace("{count}", Integer.toString(3 * member))
                .replace("{number}", Integer.toString(said.number()))
                .replace("{parity}", Integer.toString(1 + said.number() % 2))
                .replace("{id}", Integer.toString(58_200 + said.number()));
    }
}
