package io.webextract.forum.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.webextract.fields.Uid;
import io.webextract.forum.BoardPage;
import io.webextract.forum.BoardThread;
import io.webextract.forum.ForumExtractor;
import io.webextract.forum.TemplateStore;
import io.webextract.kind.PageKinds;
import io.webextract.model.Models;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardReaderTest {
    private static final int[] ALL = {0, 1, 2, 3, 4, 5};

    @ParameterizedTest
    @EnumSource
    void readsEveryFieldOfEveryThread(Boards engine) {
        BoardPage board = BoardReader.read(engine.read(engine.html(ALL)));
        assertThat(board.threads())
                .containsExactlyElementsOf(
                        IntStream.of(ALL).mapToObj(n -> expected(engine, n)).toList());
        assertThat(board.nextUrl()).isEqualTo(Boards.SITE + engine.next);
        assertThat(board.title()).isEqualTo("磨坊闲谈");
    }

    @ParameterizedTest
    @EnumSource
    void isKnownForABoardWithOrWithoutClassNames(Boards engine) {
        for (String html : List.of(engine.html(ALL), engine.html(0, 1), withoutClasses(engine.html(ALL)))) {
            assertThat(PageKinds.of(engine.read(html), Models.bundled()).isBoard())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void findsTheThreadsByStructureAlone(Boards engine) {
        assertThat(BoardReader.read(engine.read(withoutClasses(engine.html(ALL))))
                        .threads())
                .extracting(BoardThread::uid)
                .containsExactlyElementsOf(IntStream.of(ALL)
                        .mapToObj(n -> expected(engine, n).uid())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"by ", "by: ", "Started by: ", "作者 "})
    void givesTheStarterWithoutItsLabel(String label) {
        String row = "<li><a href=/thread/51#>A question about wheels, part #</a> <span class=author>" + label
                + "grower#</span> <span># replies</span>";
        assertThat(threadsOf(row)).extracting(BoardThread::author).containsExactly("grower0", "grower1", "grower2");
    }

    @Test
    void takesNoLinkedNamesForTitlesThoughTheyOutnumberThem() {
        String person = "<div class=who><a class=author-name href=/home/main?id=%1$s#>%1$s#</a><span>5-2#</span></div>";
        String row = "<li><div><div><a href=/p/9012377#>求助#</a></div>" + person.formatted("山间小溪")
                + "</div><div><div>番茄只开花不结果。</div>" + person.formatted("一碗热干面") + "</div>";
        assertThat(threadsOf(row)).extracting(BoardThread::title).containsExactly("求助0", "求助1", "求助2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<cite>wren72#</cite><em>2024-5-28 10:05 UTC</em>", "<b>2024</b>年5月28日 10:05 UTC"})
    void partsTheLastPostsTimeFromANameThatEndsInADigitButNotFromItsYear(String cell) {
        String row = "<li><a href=/thread/51#>A question about wheels, part #</a><div>" + cell + "</div>";
        assertThat(threadsOf(row).getFirst().lastPostAt()).isEqualTo("2024-05-28T10:05:00Z");
    }

    private static List<BoardThread> threadsOf(String row) {
        String rows =
                IntStream.range(0, 3).mapToObj(n -> row.replace("#", "" + n)).collect(Collectors.joining());
        return BoardReader.read(
                        PageReader.standard().read(PageInput.of("<ul>" + rows).withUrl(Boards.SITE)))
                .threads();
    }

    @ParameterizedTest
    @EnumSource
    void listsAPinnedThreadOnceThoughItAlsoStandsAmongTheNewOnes(Boards engine) {
        assertThat(BoardReader.read(engine.read(engine.html(0, 1, 0, 2))).threads())
                .containsExactly(expected(engine, 0), expected(engine, 1), expected(engine, 2));
    }

    @ParameterizedTest
    @EnumSource(names = {"NGA", "XENFORO"})
    void staysABoardWithMembersMessagesBesideIt(Boards engine) {
        String box = IntStream.range(0, 4)
                .mapToObj(n -> "<li><a href=/members/" + n + ">member" + n + "</a><p>"
                        + List.of(
                                        "Back at the mill at last, and glad of it.",
                                        "The wheel needs grease before the winter.",
                                        "Flour is ready for whoever ordered some.",
                                        "Away for a week, so write to the warden.")
                                .get(n)
                        + "</p><time>2021-06-0" + (n + 1) + " 10:00</time>")
                .collect(Collectors.joining());
        Page page = engine.read(engine.html(ALL) + "<aside><ul>" + box + "</ul></aside>");
        assertThat(new ForumExtractor(Settings.defaults(), TemplateStore.inMemory()).extract(page))
                .isInstanceOf(BoardPage.class);
    }

    @Test
    void givesTheDiscussionAndNotTheStoryOnALinkAggregator() {
        String row = """
                <tr><td><a href="https://siteN.example/a/story">A story worth reading, number N</a></td></tr>
                <tr><td>N points by <a href="user?id=wren">wren</a> <a href="item?id=5120N">N0 comments</a></td></tr>""";
        String rows = row.replace("N", "1") + row.replace("N", "2") + row.replace("N", "3");
        BoardThread last =
                BoardReader.read(Boards.NGA.read("<table>" + rows)).threads().getLast();
        assertThat(last.url()).isEqualTo(Boards.SITE + "/item?id=51203");
        assertThat(last.title()).isEqualTo("A story worth reading, number 3");
        assertThat(last.replies()).isEqualTo(30);
    }

    @Test
    void leavesOutAnAdvertDressedAsAThread() {
        String html = Boards.TIEBA.html(ALL).replace("/p/51203", "https://ads.example/click/1");
        assertThat(BoardReader.read(Boards.TIEBA.read(html)).threads())
                .extracting(BoardThread::title)
                .hasSize(5)
                .doesNotContain(Boards.TITLES.get(2));
    }

    @Test
    void givesNoCountForARoundedOne() {
        String html = Boards.XENFORO.html(ALL).replace("<dd>35</dd>", "<dd>1.2K</dd>");
        assertThat(BoardReader.read(Boards.XENFORO.read(html))
                        .threads()
                        .getLast()
                        .replies())
                .isNull();
    }

    @Test
    void refusesAPageWithNoRows() {
        Page page = Boards.NGA.read("<p>本版块还没有主题。");
        assertThatThrownBy(() -> BoardReader.read(page))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("no threads");
    }

    private static BoardThread expected(Boards engine, int n) {
        String url = Boards.SITE + engine.url.replace("ID", Integer.toString(Boards.FIRST_ID + n));
        return new BoardThread(
                Uid.ofThreadAddress(url),
                Boards.TITLES.get(n),
                url,
                Boards.NAMES.get(n),
                7 * n,
                Boards.LAST_POST,
                n == 0);
    }

    private static String withoutClasses(String html) {
        return html.replaceAll(" (class|id)=(\"[^\"]*\"|[\\w-]+)", "");
    }
}
