package io.webextract.forum.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.webextract.forum.ForumExtractor;
import io.webextract.forum.TemplateStore;
import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrontPageTest {
    private static final List<String> BOARDS = List.of(
            "Wheels and tyres", "Frames and forks", "Touring abroad", "For sale and wanted", "Club announcements");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<tr><td><a href='viewforum.php?f=#'>NAME</a><br>All about it<td>1#0 Topics<td>9#4 Posts<td>by <a href='memberlist.php?u=#'>wren</a> 2024-03-1# 10:20",
                "<tr><td><a href='index.php?board=#.0'>NAME</a><td>9#4 Posts<br>1#0 Topics<td>Last post in <a href='index.php?topic=77#.0'>Re: A long question that somebody asked on day #</a> on 2024-03-1# 10:20",
                "<tr><td><h3><a href='/forums/part.#/'>NAME</a></h3><td><dl><dt>Threads<dd>1#0<dt>Messages<dd>9#4</dl><td><a href='/threads/asked.77#/'>A long question that somebody asked on day #</a> 2024-03-1# 10:20",
                "<tr><td><h2><a href='forum-#-1.html'>NAME</a></h2><td>1#0 / 9#4<td><a href='thread-77#-1-1.html'>第#个很长很长的问题有人知道吗</a> 2024-3-1# 10:20 <a href='space-uid-#.html'>阿狸</a>"
            })
    void refusesAListOfBoards(String row) {
        var rows = new StringBuilder();
        for (int i = 0; i < BOARDS.size(); i++) {
            rows.append(row.replace("NAME", BOARDS.get(i)).replace("#", Integer.toString(i + 1)));
        }
        Page page = PageReader.standard()
                .read(PageInput.of("<title>Cycling forum</title><h1>Cycling forum</h1><table>" + rows + "</table>")
                        .withUrl("https://forum.cycling.example/"));
        assertThatThrownBy(() -> new ForumExtractor(Settings.defaults(), TemplateStore.inMemory()).extract(page))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.NO_POSTS));
        assertThatThrownBy(() -> BoardReader.read(page)).hasMessageContaining("lists a forum's boards");
    }
}
