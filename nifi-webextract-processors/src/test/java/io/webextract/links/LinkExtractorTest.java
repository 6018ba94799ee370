package io.webextract.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinkExtractorTest {
    private static final String SITE = "https://dale.example";

    @Test
    void takesStoriesAndLeavesMenusTagsAuthorsAndAdverts() {
        List<Link> links = extract("""
                <nav><a href=/local>Local</a><a href=/what-is-on-in-the-dale>What is on in the Dale</a></nav>
                <main>
                <article><a href=/2024/03/mill><img src=m.jpg></a><h2><a href=/2024/03/mill>Old mill turns again after forty years</a></h2>
                <p>By <a href=/author/ann-marie-de-la-weir>Ann Marie de la Weir</a> <time datetime=2024-03-05T09:14:00Z>Tuesday</time></p>
                <a href=/tag/mills-and-water-wheels>Mills and water wheels</a> <a href=/2024/03/mill#comments>3 comments</a></article>
                <div class=advert><a href=/offers/buy-two-sacks-get-one-free>Buy two sacks of flour and get one free</a></div>
                <article><h2><a href="/2024/03/floods?utm_source=front">Floods</a></h2><p>4 March 2024</p></article>
                <article><h2><a href=/2024/03/bridge>Bridge to close for repairs in June</a></h2></article>
                <article><h2><a href=https://loans.example/get-a-loan-in-minutes>Get a loan in just five minutes</a></h2></article>
                </main><footer><a href=/privacy-and-cookie-policy>Our privacy and cookie policy</a></footer>""");
        assertThat(links)
                .extracting(Link::url, Link::title, Link::published)
                .containsExactly(
                        tuple(
                                SITE + "/2024/03/mill",
                                "Old mill turns again after forty years",
                                "2024-03-05T09:14:00+00:00"),
                        tuple(SITE + "/2024/03/floods?utm_source=front", "Floods", "2024-03-04"),
                        tuple(SITE + "/2024/03/bridge", "Bridge to close for repairs in June", null));
    }

    @Test
    void readsAChineseListWithCutTitlesAndDatesInsideLinks() {
        List<Link> links = extract("""
                <div><a href=/>首页</a><a href=/zwgk/>政务公开</a><a href=/hdjl/>互动交流</a></div><ul>
                <li><a href=202403/t20240305_4417.html title=河谷县老磨坊修缮工程通过竣工验收>河谷县老磨坊修缮工程...</a><span>2024-03-05</span></li>
                <li><a href=202403/t20240304_4416.html>关于3月1日洪水情况的通报<span>[2024-03-04]</span></a></li>
                </ul><a href=index_1.html>下一页</a><a href=https://beian.example/12345678>河ICP备12345678号</a>""");
        assertThat(links)
                .extracting(Link::title, Link::published)
                .containsExactly(tuple("河谷县老磨坊修缮工程通过竣工验收", "2024-03-05"), tuple("关于3月1日洪水情况的通报", "2024-03-04"));
    }

    @Test
    void findsTheHeadlineOfACardWhoseLinkIsEmptyOrWrapsItAll() {
        List<Link> links = extract("""
                <div><div><h3>Old mill turns again</h3><p>The wheel moved at noon.</p><a href=/news/4417206></a></div>
                <div><h3>Bridge to close in June</h3><a href=/news/4417207>Read more</a></div></div>
                <a href=/news/4417208><p>Local</p><h3>Weir gets a fish ladder</h3><p>Salmon may return, the trust says.</p></a>""");
        assertThat(links)
                .extracting(Link::title)
                .containsExactly("Old mill turns again", "Bridge to close in June", "Weir gets a fish ladder");
    }

    @Test
    void takesShortHeadlinesWithPlainAddressesWhenTheyAreAllThePageLists() {
        List<Link> links = extract("""
                <a href=/>Home</a> <a href=/about>About us</a><h1>News</h1><ul><li><a href=/s/1>Mill reopens</a> 2024-03-05</li>
                <li><a href=/s/2>Bridge to close</a> 2024-03-04</li><li><a href=/s/3>Flood warning</a> 2024-03-03</li></ul>""");
        assertThat(links).extracting(Link::url).containsExactly(SITE + "/s/1", SITE + "/s/2", SITE + "/s/3");
    }

    @Test
    void takesShortUndatedHeadlinesOnAPlainSite() {
        assertThat(extract("<li><a href=/story/1>Story number 1</a><li><a href=/story/2>Story number 2</a>"))
                .hasSize(2);
    }

    @Test
    void givesOnlyWebAddressesAndNoCredentials() {
        List<Link> links = extract("""
                <h2><a href="javascript:open(4417206)">Old mill turns again after forty years</a></h2>
                <h2><a href="ftp://dale.example/4417207">Bridge to close for repairs in June</a></h2>
                <h2><a href="https://me:secret@dale.example/4417208">Weir gets a fish ladder at long last</a></h2>""");
        assertThat(links).extracting(Link::url).containsExactly(SITE + "/4417208");
    }

    @Test
    void saysWhyAPageHasNoStories() {
        assertThatThrownBy(() -> extract("<div id=app></div><script src=app.js></script>"))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.SCRIPT_ONLY));
        assertThatThrownBy(() -> extract("<a href=/about>About</a><p>Nothing yet."))
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.reason()).isEqualTo(Reason.NO_ARTICLE));
    }

    @Test
    void readsRss() {
        List<Link> links = extract("""
                <?xml version="1.0"?><rss version="2.0"><channel><title>Dale</title><link>https://dale.example/</link>
                <image><url>https://dale.example/logo.png</url></image>
                <item><media:title>Photo</media:title><title><![CDATA[Mill &amp; weir <b>reopen</b>]]></title>
                <link> https://dale.example/mill </link><pubDate>Tue, 05 Mar 2024 09:14:00 +0800</pubDate></item>
                <item><title>When a &lt; b</title><guid>https://dale.example/sums</guid></item>
                <item><title>No address</title><guid isPermaLink="false">17</guid><link>javascript:go()</link></item>
                <item><title>Again</title><link>https://dale.example/mill?utm_medium=rss</link></item></channel></rss>""");
        assertThat(links)
                .extracting(Link::url, Link::title, Link::published)
                .containsExactly(
                        tuple(SITE + "/mill", "Mill & weir reopen", "2024-03-05T09:14:00+08:00"),
                        tuple(SITE + "/sums", "When a < b", null));
    }

    @Test
    void readsAtom() {
        List<Link> links = extract("""
                <feed xmlns="http://www.w3.org/2005/Atom" xml:base="/blog/"><link href="/"/><entry><title>磨坊重开</title>
                <link rel="replies" href="mill/comments"/><link href="mill"/><updated>2024-03-06T01:00:00Z</updated>
                <published>2024-03-05T01:00:00Z</published></entry></feed>""");
        assertThat(links)
                .extracting(Link::url, Link::title, Link::published)
                .containsExactly(tuple(SITE + "/blog/mill", "磨坊重开", "2024-03-05T01:00:00+00:00"));
    }

    @Test
    void resolvesAnEntrysBaseAgainstTheFeeds() {
        assertThat(extract("<feed xml:base='/blog/'><entry xml:base='2024/'><link href='mill'/></entry></feed>"))
                .extracting(Link::url)
                .containsExactly(SITE + "/blog/2024/mill");
    }

    @Test
    void prefersAnEntrysWebPageToItsOtherTypes() {
        assertThat(extract("""
                <feed><entry><link type="application/pdf" href="/mill.pdf"/><link type="text/html" href="/mill"/></entry>
                <entry><link type="application/pdf" href="/weir.pdf"/></entry></feed>""")).extracting(Link::url).containsExactly(SITE + "/mill", SITE + "/weir.pdf");
    }

    @Test
    void takesNoAmpersandAndSemicolonInATitleForHtml() {
        assertThat(
                        extract(
                                "<rss><channel><item><title>Q&amp;A; the &lt;main&gt; tag</title><link>/main</link></item></channel></rss>"))
                .extracting(Link::title)
                .containsExactly("Q&A; the <main> tag");
    }

    @Test
    void listsASitemapNewestFirstWithoutCallingAChangeThePublication() {
        List<Link> links = extract("""
                <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>https://dale.example/undated</loc></url>
                <url><image:image><image:loc>https://dale.example/a.jpg</image:loc></image:image>
                <loc>https://dale.example/old</loc><lastmod>2023-01-01</lastmod></url>
                <url><loc>https://dale.example/new</loc><news:news><news:title>New</news:title>
                <news:publication_date>2024-03-05</news:publication_date></news:news></url></urlset>""");
        assertThat(links)
                .extracting(Link::url, Link::title, Link::published, Link::sitemap)
                .containsExactly(
                        tuple(SITE + "/new", "New", "2024-03-05", false),
                        tuple(SITE + "/old", null, null, false),
                        tuple(SITE + "/undated", null, null, false));
    }

    @Test
    void marksTheSitemapsOfAnIndex() {
        assertThat(extract("<sitemapindex><sitemap><loc>https://dale.example/2024.xml</loc></sitemap></sitemapindex>"))
                .extracting(Link::url, Link::sitemap)
                .containsExactly(tuple(SITE + "/2024.xml", true));
    }

    @Test
    void givesNothingForAnEmptyFeed() {
        assertThat(extract("<rss version='2.0'><channel><title>Dale</title></channel></rss>"))
                .isEmpty();
    }

    private static List<Link> extract(String content) {
        PageInput input =
                PageInput.of(content).withUrl(SITE + "/news/").withFetchedAt(Instant.parse("2024-03-06T12:00:00Z"));
        return new LinkExtractor(Settings.defaults())
                .extract(PageReader.standard().acceptingFeeds().read(input));
    }
}
