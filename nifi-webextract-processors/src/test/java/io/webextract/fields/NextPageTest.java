package io.webextract.fields;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NextPageTest {
    private static final String SITE = "https://dale.example";

    @ParameterizedTest
    @CsvSource({
        "/2024/t4417.html, /2024/t4417_2.html, 下一页",
        "/2024/t4417.html, /2024/t4417_1.html, 2",
        "/2024/t4417_2.html, /2024/t4417_3.html, 下一頁",
        "/2024/t4417_2.html, /2024/t4417_3.html, [3]",
        "/a/12.html, /a/12_2.html, 下一页",
        "/a/12_2.html, /a/12_3.html, 下一页",
        "/story/mill, /story/mill?page=2, Next",
        "/story/mill?page=2, /story/mill?page=3, 次のページ",
        "/story/old-mill/, /story/old-mill/2/, 2",
        "/story/old-mill, /story/old-mill/seite-2, Nächste Seite »",
        "/show.php?id=12, /show.php?id=12&teil=2, Page suivante",
        "/story/mill, /story/mill?page=2, Следующая страница",
        "/story/mill, /story/mill?page=2, ›",
    })
    void findsAnArticlesNextPage(String own, String next, String label) {
        assertThat(ofArticle(page(own, link(next, label)))).isEqualTo(SITE + next);
    }

    @ParameterizedTest
    @CsvSource({
        "/2024/t4417.html, /2024/t4418.html, 下一篇",
        "/2024/t4417_3.html, /2024/t4418.html, 下一页",
        "/a/12, /a/13, Next",
        "/a/12, /a/123, Next page",
        "/story/mill-part-1, /story/mill-part-2, Next",
        "/story/mill?page=3, /story/mill?page=2, 2",
        "/story/mill?page=3, /story/mill?page=3, Next",
        "/story/mill, /story/mill?page=9, »",
        "/story/mill/, /story/mill/comment-page-2/, Next",
        "/story/mill, https://other.example/story/mill?page=2, Next page",
        "/story/mill, javascript:go(2), 下一页",
        "/story/mill, #note2, 2",
    })
    void takesNothingElseForIt(String own, String other, String label) {
        assertThat(ofArticle(page(own, link(other, label)))).isNull();
    }

    @Test
    void checksWhatTheHeadCallsNext() {
        assertThat(ofArticle(page("/2024/mill/", "<link rel=next href='/2024/weir/'><p>Mill")))
                .isNull();
        assertThat(ofArticle(page("/2024/mill/", "<link rel=next href='/2024/mill/2/'><p>Mill")))
                .isEqualTo(SITE + "/2024/mill/2/");
    }

    @Test
    void followsANumberAddedToAnAddressOfOneWord() {
        assertThat(ofArticle(page("/2024/mill/", "Pages: 1 " + link("/2024/mill/2/", "2"))))
                .isEqualTo(SITE + "/2024/mill/2/");
    }

    @Test
    void leavesOutThePagesOfComments() {
        assertThat(ofArticle(page("/mill", "<div id=comments>" + link("?page=2", "Next") + "</div>")))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "/thread-512-1-1.html, /thread-512-2-1.html, 下一页",
        "/thread-512-1-1.html, /forum.php?mod=viewthread&tid=512&page=2, 2",
        "/forum-2-1.html, /forum.php?mod=forumdisplay&fid=2&page=2, 下一页",
        "/f?kw=mill&pn=50, /f?kw=mill&pn=100, 下一页>",
        "/viewtopic.php?f=2&t=512, /viewtopic.php?t=512&start=15, Next",
        "/viewtopic.php?t=512&start=15, /viewtopic.php?t=512&start=30, 3",
        "/index.php?topic=512.0, /index.php?topic=512.20, 2",
        "/threads/mill.512/page-2, /threads/mill.512/page-3, Next",
        "/news/, /news/index_1.html, 下一页",
        "/, /page/2/, Older posts",
        "/newest, /newest?next=4417&n=31, More",
        "/list.jsp?board=mill, /list.jsp?board=mill&nextid=1700000000, 下一页",
    })
    void findsTheNextPageOfAThreadOrAList(String own, String next, String label) {
        assertThat(NextPage.of(page(own, link(next, label)))).isEqualTo(SITE + next);
    }

    @ParameterizedTest
    @CsvSource({
        "/viewtopic.php?t=512, /viewtopic.php?t=512&view=next, Next",
        "/viewtopic.php?t=512, /viewtopic.php?t=513, Next page",
        "/thread/12, /thread/13, Next",
        "/t/mill/512, /t/mill/512/2, #2",
        "/forum-2-1.html, /thread-512-2-1.html, 2",
        "/threads/mill.512/, /threads/mill.512/page-40, »",
    })
    void takesNoOtherThreadOrPostForIt(String own, String other, String label) {
        assertThat(NextPage.of(page(own, link(other, label)))).isNull();
    }

    @Test
    void picksTheNearestNumberOfAPager() {
        String pager = link("?t=5", "1") + "<b>2</b>" + link("?t=5&start=30", "3") + link("?t=5&start=45", "4");
        assertThat(NextPage.of(page("/viewtopic.php?t=5&start=15", pager)))
                .isEqualTo(SITE + "/viewtopic.php?t=5&start=30");
    }

    @Test
    void readsAnIconByItsLabel() {
        assertThat(NextPage.of(page("/board", "<a href='?page=2' aria-label='Next page'><i></i></a>")))
                .isEqualTo(SITE + "/board?page=2");
    }

    @Test
    void dropsTheSessionAndTheFragment() {
        String href = "?t=5&start=15&sid=0123456789abcdef0123456789abcdef#top";
        assertThat(NextPage.of(page("/viewtopic.php?t=5", link(href, "Next"))))
                .isEqualTo(SITE + "/viewtopic.php?t=5&start=15");
    }

    private static String link(String href, String label) {
        return "<a href='" + href.replace("&", "&amp;") + "'>" + label + "</a> ";
    }

    private static Page page(String path, String html) {
        return PageReader.standard().read(PageInput.of(html).withUrl(SITE + path));
    }

    private static @Nullable String ofArticle(Page page) {
        return NextPage.ofArticle(page, 0);
    }
}
