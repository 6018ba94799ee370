package io.webextract.fields;

import static org.assertj.core.api.Assertions.assertThat;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UidTest {
    private static final String SITE = "https://dale.example";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://www.dale.example/news/mill-42?lang=en&id=7",
                "https://DALE.example:443/news/mill-42/?id=7&lang=en#comments",
                "https://reader:secret@dale.example/news/mill-42?id=7&lang=en",
                "https://dale.example/news/mill-42?utm_source=feed&id=7&fbclid=abc&lang=en&from=timeline",
                "https://dale.example/news/mill-42;jsessionid=AB12?id=7&lang=en&sid=0123456789abcdef0123456789abcdef",
            })
    void isTheSameHoweverTheAddressIsSpelled(String url) {
        assertThat(Uid.ofAddress(url)).isEqualTo(Uid.ofAddress(SITE + "/news/mill-42?id=7&lang=en"));
    }

    @Test
    void isTheSameWhetherOrNotChineseIsEscaped() {
        assertThat(Uid.ofAddress(SITE + "/文/1")).isEqualTo(Uid.ofAddress(SITE + "/%e6%96%87/1"));
    }

    @ParameterizedTest
    @CsvSource({
        "/story.php?sid=12, /story.php?sid=13",
        "/show?sid=0123456789abcdef0123456789abcdef, /show?sid=f123456789abcdef0123456789abcdef",
        "/view.php?ref=alpha, /view.php?ref=beta",
        "/log-1?from=2024-01-01, /log-1?from=2024-02-01",
        "/#/story/1, /#/story/2",
        "/#!story-one, /#!story-two",
        "/a/Ab3x, /a/aB3x",
        "/mill, /mill?page=1",
        ":8080/mill, :8081/mill",
    })
    void differsBetweenPages(String one, String other) {
        assertThat(Uid.ofAddress(SITE + one)).isNotEqualTo(Uid.ofAddress(SITE + other));
    }

    /** Stored rows are found by these, so a change here repeats every row in every user's database. */
    @Test
    void keepsItsValuesBetweenVersions() {
        assertThat(Uid.ofAddress(SITE + "/news/mill")).isEqualTo("7ed1e332e544fa148767d8a04c90cc9c");
        assertThat(Uid.ofThreadAddress(SITE + "/thread-5-2-1.html")).isEqualTo("c25adb9ade7584d6cfeb901395bc834a");
    }

    @ParameterizedTest
    @CsvSource({
        "/news/old-mill-reopens-today/amp, /news/old-mill-reopens-today",
        "/news/old-mill-reopens-today?hpt=top, /news/old-mill-reopens-today",
        "/news/4417206/mill-to-reopen, /news/4417206/mill-has-reopened",
        "/local/old-mill-reopens-today, /business/old-mill-reopens-today",
    })
    void followsACanonicalLinkToTheSameStory(String own, String canonical) {
        assertThat(Uid.ofPage(withCanonical(own, canonical))).isEqualTo(Uid.ofAddress(SITE + canonical));
    }

    @ParameterizedTest
    @CsvSource({
        "/news/old-mill-reopens-today, /",
        "/news/old-mill-reopens-today, /index.html",
        "/news/old-mill-reopens-today, /news/",
        "/news/old-mill-reopens-today, /news/some-other-story-entirely",
        "/news/old-mill-reopens-today, https://wire.example/news/old-mill-reopens-today",
        "/20240305/mill, /20240305/",
        "/show.php?id=12, /show.php",
        "/show.php?key=mill, /show.php",
        "/news/old-mill-reopens-today?page=2, /news/old-mill-reopens-today",
        "/news/old-mill-reopens-today?teil=2, /news/old-mill-reopens-today",
        "/news/old-mill-reopens-today/2/, /news/old-mill-reopens-today/",
        "/2024/03/t4417206_2.html, /2024/03/t4417206.html",
    })
    void ignoresACanonicalLinkThatOtherPagesShare(String own, String canonical) {
        assertThat(Uid.ofPage(withCanonical(own, canonical))).isEqualTo(Uid.ofAddress(SITE + own));
    }

    @Test
    void knowsAPageWithNoAddressByItsContent() {
        String head = "<link rel=canonical href='https://dale.example/mill'>";
        assertThat(Uid.ofPage(page(null, head + "<p>One")))
                .isEqualTo(Uid.ofPage(page(null, head + "\r\n<P>\r\n  One</P>")))
                .isNotEqualTo(Uid.ofPage(page(null, head + "<p>Two")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/thread-512-1-1.html /thread-512-3-7.html /forum.php?mod=viewthread&tid=512&extra=page%3D2&page=3",
                "/read.php?tid=512 /read.php?tid=512&page=2&_ff=7 /read-htm-tid-512-page-2.html /read.php?tid-512-page-2.html",
                "/p/8057560733 /p/8057560733?pn=2 /p/8057560733?see_lz=1&fr=frs /p/8057560733?pid=12&cid=0#12",
                "/post-free-512-1.shtml /post-free-512-14.shtml",
                "/viewtopic.php?f=2&t=512 /viewtopic.php?t=512&start=15 /viewtopic.php?f=9&t=512&p=77#p77",
                "/threads/mill.512/ /threads/mill.512/page-2 /threads/renamed.512/unread /index.php?threads/mill.512/page-3",
                "/t/mill/512 /t/mill/512?page=2 /t/renamed/512/45 /t/512",
                "/showthread.php?512-Mill /showthread.php?512-Mill/page2 /showthread.php?t=512&page=2",
                "/index.php?topic=512.0 /index.php?topic=512.20 /index.php?topic=512.msg77#msg77",
                "/topic/51234-mill/ /topic/51234-mill/page/2/ /topic/51234-renamed/?do=getNewComment",
                "/discussion/512/mill /discussion/512/mill/p2",
                "/cars/51234-windows-10.html /cars/51234-windows-10-2.html",
                "/forums/topic/mill/ /forums/topic/mill/page/2/",
                "/item?id=512 /item?id=512&p=2",
            })
    void givesAllAddressesOfAThreadOneUid(String paths) {
        List<String> urls =
                Arrays.stream(paths.split(" ")).map(path -> SITE + path).toList();
        assertThat(urls.stream().map(Uid::ofThreadAddress).distinct()).hasSize(1);
        assertThat(Uid.ofThread(page(urls.getLast(), "<p>Hi"))).isEqualTo(Uid.ofThreadAddress(urls.getFirst()));
    }

    @ParameterizedTest
    @CsvSource({
        "/thread-5-1-1.html, /thread-6-1-1.html",
        "/a/viewtopic.php?t=5, /b/viewtopic.php?t=5",
        "/thread/1, /thread/2",
        "/p/1, /p/2",
        "/?p=11, /?p=12",
        "/viewtopic.php?f=2&p=11, /viewtopic.php?f=2&p=12",
        "/board/7/12, /board/7/13",
        "/topic/146535/1085/1/Mill, /topic/146535/1086/1/Weir",
        "/topic/2024-plans/, /topic/2024-review/",
        "/topic/10000-steps/, /topic/10000-hours/",
        "/topic/windows-10/, /topic/windows-11/",
        "/topics/2024/05/mill, /topics/2024/05/weir",
        "/forum/514-general/12, /forum/514-general/13",
        "/post-free-512-1.shtml, /post-cars-512-1.shtml",
    })
    void keepsThreadsApart(String one, String other) {
        assertThat(Uid.ofThreadAddress(SITE + one)).isNotEqualTo(Uid.ofThreadAddress(SITE + other));
    }

    @Test
    void findsTheThreadOfALinkToOnePost() {
        assertThat(Uid.ofThread(withCanonical("/viewtopic.php?p=7781", "/viewtopic.php?t=512&start=15")))
                .isEqualTo(Uid.ofThreadAddress(SITE + "/viewtopic.php?t=512"));
    }

    @ParameterizedTest
    @CsvSource({
        "/thread-512-1-3.html, 1",
        "/thread-512-4-1.html, 4",
        "/forum.php?mod=viewthread&tid=512&extra=page%3D3, 1",
        "/p/8057560733?pn=3, 3",
        "/viewtopic.php?t=512&start=0, 1",
        "/viewtopic.php?t=512&start=30, 2",
        "/index.php?topic=512.20, 2",
        "/threads/mill.512/page-7, 7",
        "/cars/51234-windows-10.html, 1",
        "/thread/12, 1",
    })
    void readsThePageNumber(String path, int number) {
        assertThat(PageNumber.of(page(SITE + path, "<a href='/thread'>Threads</a>")))
                .isEqualTo(number);
    }

    @Test
    void takesABareNumberForAPageWhenTheFirstPageIsLinked() {
        assertThat(PageNumber.of(page(SITE + "/cars/51234-mill-3.html", "<a href='51234-mill.html'>1</a>")))
                .isEqualTo(3);
    }

    @Test
    void keepsTheKeysOfAPartApart() {
        assertThat(Uid.ofPart("thread", "ab", "c")).isNotEqualTo(Uid.ofPart("thread", "a", "bc"));
    }

    private static Page withCanonical(String path, String canonical) {
        return page(SITE + path, "<link rel=canonical href='" + canonical + "'><p>The mill.");
    }

    private static Page page(@Nullable String url, String html) {
        return PageReader.standard().read(PageInput.of(html).withUrl(url));
    }
}
