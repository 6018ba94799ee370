package io.webextract.lab.body;

import io.webextract.fields.Headline;
import io.webextract.lab.corpus.Gold;
import io.webextract.lab.kind.Material;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * A small plain page, set from one real article's sentences. Saved pages are large and rich in class names, and models
 * that had seen only those would take the teasers, comments and notices of a plain page for more of its story.
 */
final class ComposedStory {
    private static final int FEWEST_SENTENCES = 14;

    private final Material stuff;
    private final List<String> story = new ArrayList<>();
    private final List<String> unused;
    private final List<String> notices;
    private final String byline;

    private ComposedStory(Material stuff, List<String> sentences, List<String> notices) {
        this.stuff = stuff;
        this.notices = notices;
        unused = sentences;
        stuff.startPage();
        byline = stuff.pick(stuff.say("By ", "来源："), "") + stuff.name() + " " + stuff.date(stuff.between(1, 5) % 3);
    }

    /** Null if the article is too short to furnish a page. */
    static @Nullable LabelledPage of(Gold gold, Page article, LineLabels labels) {
        var sentences = new ArrayList<String>();
        var notices = new ArrayList<String>();
        Lines lines = article.lines();
        for (int line = 0; line < lines.count(); line++) {
            if (lines.words(line) > 15 && lines.stops(line) > 0 && lines.linkLength(line) == 0) {
                if (labels.share(line) > 0.9) {
                    sentences.addAll(Material.sentencesOf(lines.text(line)));
                } else if (labels.share(line) == 0 && !sentences.isEmpty() && lines.words(line) < 120) {
                    notices.add(Entities.escape(lines.text(line)));
                }
            }
        }
        var distinct = new ArrayList<>(sentences.stream().distinct().toList());
        Headline headline = Headline.of(article);
        var stuff = new Material(article, gold.id().hashCode() * 31L);
        if (distinct.size() < FEWEST_SENTENCES || headline == null || !stuff.isEnough()) {
            return null;
        }
        return new ComposedStory(stuff, distinct, notices).page(Entities.escape(headline.text()));
    }

    private LabelledPage page(String headline) {
        String main = top(headline) + body() + (stuff.chance(0.35) ? foreign() : "");
        String html = "<title>" + headline + " | Site</title>" + stuff.menu()
                + (stuff.chance(0.2) ? foreignBox() : "")
                + (stuff.chance(0.75) ? stuff.tag(stuff.pick("article", "div"), "story", main) : main)
                + (stuff.chance(0.7) ? foreign() : "")
                + (stuff.chance(0.15) ? announcements() : "")
                + stuff.tag(
                        stuff.pick("div", "footer"), "footer", stuff.chance(0.3) ? notice() : "© 2024 " + stuff.name());
        return LabelledPage.of(html, "https://site.example/news/" + stuff.id(), story);
    }

    private String top(String headline) {
        String top = stuff.tag(stuff.pick("h1", "h1", "h1", "h2"), "title", headline);
        String meta = stuff.chance(0.8) ? stuff.tag(stuff.pick("div", "div", "p"), "meta", byline) : "";
        if (stuff.chance(0.65)) {
            return top + meta;
        }
        String lead = own(stuff.pick("p", "div"), "standfirst", next(stuff.between(1, 4)));
        lead = stuff.chance(0.4) ? stuff.tag("div", "lead", lead) : lead;
        top += stuff.chance(0.6) ? lead + meta : meta + lead;
        return (stuff.chance(0.5) ? stuff.tag(stuff.pick("div", "header"), "head", top) : top)
                + (stuff.chance(0.3) ? stuff.tag("div", "tools", stuff.menu()) : "");
    }

    private String body() {
        String tag = stuff.pick("p", "p", "p", "p", "p", "div");
        String piece = stuff.pick("", "div", "div", "div", "section");
        var body = new StringBuilder();
        for (int pieces = piece.isEmpty() || stuff.chance(0.75) ? 1 : stuff.between(2, 4); pieces > 0; pieces--) {
            var part = new StringBuilder(own(tag, "", next(stuff.between(1, 2))));
            for (int count = stuff.between(1, 7); count > 1 && unused.size() > 4; count--) {
                part.append(stuff.chance(0.25) ? inset() : "").append(own(tag, "", next(stuff.between(1, 2))));
            }
            part.append(stuff.chance(0.1) ? items() : "");
            body.append(piece.isEmpty() ? part : stuff.tag(piece, "text", part.toString()));
            body.append(pieces > 1 ? stuff.tag("div", "ad", stuff.pick("", stuff.name(), links())) : "");
        }
        return body.toString();
    }

    /** Something that stands between two paragraphs. */
    private String inset() {
        return switch (stuff.pick("heading", "heading", "items", "quote", "picture", "pointer")) {
            case "heading" -> own(stuff.pick("h2", "h3"), "", stuff.name() + " " + stuff.name());
            case "items" -> items();
            case "quote" -> own("blockquote", "", next(1));
            case "picture" ->
                stuff.tag(
                        "div",
                        "photo",
                        "<img src='a.jpg'>" + stuff.tag(stuff.pick("div", "span"), "caption", other(1)));
            default -> "<p>" + stuff.name() + ": " + link() + "</p>";
        };
    }

    private String items() {
        boolean isTable = stuff.chance(0.3);
        String rows = Material.times(
                stuff.between(2, 7),
                row -> isTable
                        ? "<tr>" + own("td", "", stuff.name()) + own("td", "", stuff.id())
                        : own("li", "", stuff.name()));
        return stuff.tag(isTable ? "table" : "ul", "", rows);
    }

    private String foreign() {
        return stuff.chance(0.15) ? "<h2>" + stuff.name() + "</h2>" + teasers() : foreignBox();
    }

    private String foreignBox() {
        String heading = stuff.chance(0.6) ? "<h3>" + stuff.name() + "</h3>" : "";
        return switch (stuff.pick("teasers", "teasers", "comments", "links", "notice")) {
            case "teasers" -> stuff.tag(stuff.pick("div", "section"), "more", heading + teasers());
            case "comments" -> stuff.tag("div", "comments", heading + comments());
            case "links" -> stuff.chance(0.5) ? stuff.tag("div", "related", heading + links()) : heading + links();
            default ->
                stuff.tag(stuff.pick("aside", "aside", "div"), stuff.pick("disclaimer", "sidebar"), heading + notice());
        };
    }

    private String teasers() {
        boolean areCards = stuff.chance(0.25);
        String level = stuff.pick("h2", "h3", "h4");
        int length = stuff.between(1, 4);
        return Material.times(
                stuff.between(2, 14),
                index -> stuff.tag(
                        "div",
                        "item",
                        (areCards ? "<a href='/a'><img src='a.jpg'></a>" : "")
                                + stuff.tag(level, "title", areCards ? stuff.headline() : link())
                                + "<p>" + other(length) + "</p>"));
    }

    /** Paragraphs with no title and no link, such as family notices, far down the page. */
    private String announcements() {
        String item = stuff.pick("<p>%s</p>", "<div><p>%s</p></div>", "<div>%s</div>");
        return "<h3>" + stuff.name() + "</h3>" + links() + links()
                + stuff.tag("div", "board", Material.times(stuff.between(4, 20), index -> item.formatted(other(1))));
    }

    private String comments() {
        int form = stuff.between(1, 10);
        return Material.times(
                stuff.between(2, 10),
                index -> stuff.tag(
                        "div",
                        "comment",
                        "<div><b>" + stuff.name() + "</b> " + stuff.date(form) + "</div><p>"
                                + other(stuff.between(1, 4)) + "</p>"));
    }

    private String links() {
        return "<ul>" + Material.times(stuff.between(2, 12), index -> "<li>" + link()) + "</ul>";
    }

    private String link() {
        return "<a href='/news/" + stuff.id() + "'>" + stuff.headline() + "</a>";
    }

    private String notice() {
        return "<p>" + (notices.isEmpty() ? other(2) : stuff.pick(notices.toArray(String[]::new))) + "</p>";
    }

    private String own(String tag, String className, String text) {
        story.add(Parser.unescapeEntities(text, false));
        return stuff.tag(tag, className, text);
    }

    private String next(int count) {
        return Material.times(
                count, index -> Entities.escape(unused.size() > 1 ? unused.removeFirst() : stuff.headline()) + " ");
    }

    /** Sentences on another subject: the article's own, spelt backwards. */
    private String other(int count) {
        return Material.times(count, index -> Entities.escape(ShortStory.backwards(stuff.sentence())) + " ");
    }
}
