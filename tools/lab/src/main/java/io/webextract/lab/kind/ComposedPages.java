package io.webextract.lab.kind;

import static io.webextract.lab.kind.Material.times;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import java.util.List;
import java.util.Map;

/**
 * Sets one article's sentences as an article, as a thread, and as an index or a board. The three differ in structure alone, which
 * the corpus's few indexes and threads, nearly all English and from a few engines, teach too weakly.
 */
final class ComposedPages {
    private final Material stuff;

    private ComposedPages(Material stuff) {
        this.stuff = stuff;
    }

    /** A page of each kind, by the corpus's name for the kind; none if the article is too short. */
    static List<Map.Entry<String, Page>> from(Page article, long seed) {
        var stuff = new Material(article, seed);
        var pages = new ComposedPages(stuff);
        return stuff.isEnough()
                ? List.of(
                        Map.entry("article", pages.article()),
                        Map.entry("forum", pages.thread()),
                        stuff.chance(0.75) ? Map.entry("listing", pages.index()) : Map.entry("board", pages.board()))
                : List.of();
    }

    private Page article() {
        stuff.startPage();
        String headline = stuff.headline();
        String date = stuff.chance(0.8) ? stuff.date(stuff.between(1, 5) % 3) : "";
        String credit = stuff.pick(
                "", stuff.say("By ", "来源：") + stuff.name(), stuff.say("By ", "作者：") + link("/author/a", stuff.name()));
        String byline = stuff.chance(0.5) ? credit + " " + date : date + " " + credit;
        String body = paragraphs(stuff.between(1, stuff.chance(0.25) ? 2 : 12), stuff.chance(0.7));
        boolean isBrief = stuff.chance(0.3);
        String story = heading(headline)
                + stuff.tag("div", "meta", byline)
                + stuff.tag(
                        "div",
                        stuff.pick("content", "article-body", "post"),
                        isBrief ? "<p>" + stuff.headline() + stuff.say(".", "。") + "</p>" : body);
        String comments = !isBrief && stuff.chance(0.4)
                ? stuff.tag(
                        "div",
                        "comments",
                        "<h3>" + stuff.say("Comments", "评论") + "</h3>" + posts(stuff.between(1, 12), false, ""))
                : "";
        String more = stuff.chance(0.4)
                ? stuff.tag("div", "related", teasers(stuff.between(3, 20), !isBrief && stuff.chance(0.3) ? 1 : 0))
                : "";
        String path = stuff.pick("/news/", "/2024/03/", "/a/", "/story/", "/")
                + stuff.pick(stuff.id() + ".html", stuff.id(), "river-path-reopens-after-floods", "river-path");
        return page(headline, path, stuff.tag(stuff.pick("article", "div"), "article", story) + comments + more);
    }

    private Page thread() {
        stuff.startPage();
        String title = stuff.headline();
        int count = stuff.between(1, 20);
        String path = stuff.pick("/t/", "/thread-", "/forum/", "/p/", "/viewtopic.php?t=", "/talk/") + stuff.id();
        // With nothing to mark it, a thread of one post would be a short article.
        boolean isForum = count < 3 || stuff.chance(0.5);
        return page(
                title + (isForum && stuff.chance(0.6) ? stuff.say(" - Forum", " - 论坛") : ""),
                path,
                heading(title) + posts(count, isForum, stuff.chance(0.2) ? link(path, "Re: " + title) : ""));
    }

    private Page index() {
        stuff.startPage();
        String name = stuff.name();
        String intro = stuff.chance(0.2) ? "<p>" + stuff.sentences(1) + "</p>" : "";
        int summary = stuff.chance(0.35) ? 0 : stuff.between(1, 5);
        String lists = times(stuff.between(1, 3), index -> teasers(stuff.between(4, 25), summary));
        String path =
                stuff.pick("/", "/news/", "/world", "/category/local/", "/xwzx/index.html", "/list-12.html", "/blog");
        return page(name, path, (stuff.chance(0.7) ? heading(name) : "") + intro + lists);
    }

    private Page board() {
        stuff.startPage();
        String name = stuff.name();
        String thread = stuff.pick("/t/", "/thread-", "/p/", "/read.php?tid=", "/viewtopic.php?t=");
        String cell = stuff.pick("td", "div");
        boolean hasPreviews = stuff.chance(0.25);
        int dateForm = stuff.between(1, 10);
        String rows = times(stuff.between(2, 40), index -> {
            String person = link("/user/" + stuff.id(), stuff.name());
            return stuff.tag(
                    cell.equals("td") ? "tr" : "div",
                    "thread",
                    stuff.tag(
                                    cell,
                                    "title",
                                    link(thread + stuff.id(), stuff.headline())
                                            + (hasPreviews ? "<p>" + stuff.sentences(1) + "</p>" : ""))
                            + stuff.tag(cell, "author", person)
                            + stuff.tag(cell, "replies", Integer.toString(stuff.between(1, 300)))
                            + stuff.tag(cell, "date", stuff.date(dateForm)));
        });
        return page(
                name + stuff.say(" - Forum", " - 论坛"),
                stuff.pick("/forum/2", "/forum-2-1.html", "/thread.php?fid=2", "/viewforum.php?f=2", "/c/local"),
                heading(name) + stuff.tag(cell.equals("td") ? "table" : "div", "threads", rows));
    }

    private String posts(int count, boolean withCards, String subject) {
        String layout = stuff.pick("div", "div", "article", "li", "tr");
        String profile = stuff.pick("", "/user/", "/member.php?u=", "/");
        String actions = stuff.pick("", stuff.say("Reply", "回复"), withCards ? stuff.say("Quote", "引用") : "Like");
        int dateForm = stuff.between(1, 10);
        boolean inParagraphs = stuff.chance(0.3);
        boolean inOneLine = !withCards && stuff.chance(0.5);
        String rows = times(count, index -> {
            String name = profile.isEmpty() ? stuff.name() : link(profile + stuff.id(), stuff.name());
            String card = stuff.tag(inOneLine ? "span" : "div", "user", name)
                    + (withCards ? "<div>" + stuff.say("Posts: ", "帖子 ") + stuff.between(1, 900) + "</div>" : " ");
            String text = stuff.chance(0.25) ? stuff.name() : paragraphs(stuff.between(1, 3), inParagraphs);
            String post = stuff.tag(inOneLine ? "span" : "div", "date", stuff.date(dateForm))
                    + "<div>" + subject + "</div>"
                    + stuff.tag("div", "message", text)
                    + "<div>" + link("#", actions) + "</div>";
            return stuff.tag(
                    layout, "post", layout.equals("tr") ? "<td>" + card + "</td><td>" + post + "</td>" : card + post);
        });
        return stuff.tag(layout.equals("tr") ? "table" : layout.equals("li") ? "ul" : "div", "posts", rows);
    }

    private String teasers(int count, int summary) {
        String layout = summary == 0 ? "li" : stuff.pick("div", "article", "li");
        String level = summary == 0 && stuff.chance(0.7) ? "span" : stuff.pick("h2", "h3", "div");
        int dateForm = stuff.chance(0.4) ? 0 : stuff.between(1, 10);
        String picture = stuff.chance(0.4) ? link("/a/1", "<img src='a.jpg'>") : "";
        String more = summary > 0 && stuff.chance(0.3) ? link("/a/1", stuff.say("Read more", "详细")) : "";
        return stuff.tag(
                layout.equals("li") ? "ul" : "div",
                "list",
                times(
                        count,
                        index -> stuff.tag(
                                layout,
                                "item",
                                picture
                                        + stuff.tag(level, "title", link("/news/" + stuff.id(), stuff.headline()))
                                        + (dateForm == 0 ? "" : stuff.tag("span", "date", stuff.date(dateForm)))
                                        + (summary == 0 ? "" : "<p>" + stuff.sentences(summary) + "</p>")
                                        + more)));
    }

    private String paragraphs(int count, boolean areTagged) {
        return times(count, index -> {
            String text = stuff.sentences(stuff.between(1, 4));
            return areTagged ? "<p>" + text + "</p>" : text + "<br>";
        });
    }

    private String heading(String text) {
        return stuff.tag(stuff.pick("h1", "h1", "h1", "h2", "div"), "title", text);
    }

    private Page page(String title, String path, String main) {
        boolean isFurnished = stuff.chance(0.7);
        String side =
                isFurnished && stuff.chance(0.4) ? stuff.tag("div", "sidebar", teasers(stuff.between(4, 15), 0)) : "";
        String html = "<title>" + title + " | Site</title>" + (isFurnished ? stuff.menu() : "") + "<div>" + main
                + "</div>" + side + (isFurnished ? stuff.menu() : "");
        return PageReader.standard()
                .read(PageInput.of(html).withUrl(stuff.chance(0.75) ? "https://site.example" + path : null));
    }

    private static String link(String href, String text) {
        return "<a href='" + href + "'>" + text + "</a>";
    }
}
