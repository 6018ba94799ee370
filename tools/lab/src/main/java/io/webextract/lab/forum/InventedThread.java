package io.webextract.lab.forum;

import static io.webextract.lab.forum.Theme.div;
import static io.webextract.lab.forum.Theme.tag;
import static io.webextract.lab.kind.Material.times;

import io.webextract.lab.corpus.Gold;
import io.webextract.lab.forum.Theme.Member;
import io.webextract.page.Page;
import io.webextract.page.PageReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jsoup.Jsoup;

/**
 * A thread page in a random {@link Theme}. It supplies the shapes that the corpus is thin on: small plain pages, lone
 * and one-word posts, long signatures, posts with no wrapper, and comments on posts.
 */
final class InventedThread {
    private enum Layout {
        CARD_BESIDE,
        TABLE,
        BARE_ROWS,
        CELLS,
        BYLINE_ABOVE,
        BYLINE_BELOW,
        BYLINE_INSIDE,
        LOOSE_PARAGRAPHS,
        SIBLINGS
    }

    private enum Replies {
        FLAT,
        COMMENTS_AFTER_NAME,
        COMMENTS_BEFORE_NAME,
        COMMENTS_IN_BLOCKS,
        THREADED
    }

    /** The markup of what a writer wrote, the same with its subject and signature, the buttons, and the replies. */
    private record Parts(String text, String body, String tools, String below) {}

    private final Theme theme;
    private final Random dice;
    private final Babble babble;
    private final Layout layout;
    private final Replies replies;
    private final String title;
    private final int usualWords;
    private final List<Gold.Post> posts = new ArrayList<>();
    private final String html;

    InventedThread(long seed) {
        this(seed, false);
    }

    /** A short news story in the same furniture, which is no thread. */
    static Page story(long seed) {
        return new InventedThread(seed, true).page();
    }

    private InventedThread(long seed, boolean isStory) {
        theme = new Theme(seed);
        dice = theme.dice;
        babble = theme.babble;
        layout = Layout.values()[dice.nextInt(Layout.values().length)];
        boolean isFlat = isStory || dice.nextBoolean() || layout == Layout.SIBLINGS || layout == Layout.CELLS;
        replies = isFlat ? Replies.FLAT : Replies.values()[1 + dice.nextInt(4)];
        title = babble.words(6);
        usualWords = isStory ? 16 : 4 << dice.nextInt(3);
        html = writePage(isStory);
    }

    Page page() {
        return PageReader.standard().read(html);
    }

    List<Gold.Post> posts() {
        return posts;
    }

    private String writePage(boolean isStory) {
        boolean ownOpening = isStory || theme.habit("own opening", 3) || theme.habit("question", 8);
        String heading = "<h1>" + title + "</h1>";
        String top =
                ownOpening ? opening(heading) : heading + (theme.habit("tools", 2) ? div("tools", theme.links(3)) : "");
        int count = List.of(1, 2, 2, 2, 3, 3, 4, 5, 8, 15).get(dice.nextInt(10)) - (ownOpening ? 1 : 0);
        boolean isTable = layout == Layout.BARE_ROWS || layout == Layout.CELLS;
        String advert = theme.habit("advert", 5) ? (isTable ? "<tr><td>" : "") + theme.advert() : "";
        String list = times(isStory ? 0 : count, i -> post(i, 0) + (i == 0 ? advert : ""));
        String counted = ownOpening && !isStory && theme.habit("count", 2)
                ? "<h2>" + count + babble.either(" replies", " 条回复") + "</h2>"
                : "";
        String main = top
                + counted
                + (isTable ? "<table>" + list + "</table>" : theme.habit("no list", 4) ? list : div("list", list));
        String start = "<title>" + title + " - " + babble.words(2) + "</title>" + div("nav", theme.links(7));
        return start + (theme.habit("bare", 3) ? main + div("footer", babble.sentence(14)) : furnished(main));
    }

    private String furnished(String main) {
        String notice = theme.habit("notice", 2) ? div("notice", babble.sentence(20)) : "";
        String form = theme.habit("form", 2) ? div("form", babble.sentence(10) + theme.links(2)) : "";
        String similar = theme.habit("similar", 2) ? theme.teasers() : "";
        String side = theme.habit("side", 2) ? div("side", theme.teasers() + "<p>" + babble.sentence(20)) : "";
        String clock = theme.habit("clock", 2) ? theme.time() : "";
        return notice
                + div("page", div("main", main + form + similar) + side)
                + div("footer", theme.links(4) + "<p>" + babble.sentence(24) + "</p>" + clock);
    }

    private String opening(String heading) {
        Member member = theme.members.getFirst();
        String byline = div(
                "info",
                "<span>" + theme.author(member) + "</span> " + theme.time() + " <span>" + babble.words(1)
                        + " 214</span>");
        String body = div("topic-text", text(member, usualWords * 2, theme.habit("paragraphs", 2)));
        String tags = theme.habit("tags", 2) ? div("tags", theme.links(2)) : "";
        if (theme.habit("topic head", 2)) {
            return div("topic-head", heading + byline) + div("topic", body + tags + div("actions", theme.links(3)));
        }
        return div(
                "topic",
                heading + (theme.habit("byline first", 2) ? byline + body + tags : body + tags + byline) + comments());
    }

    private String post(int index, int depth) {
        Member member = theme.anyone();
        boolean isLoose = layout == Layout.LOOSE_PARAGRAPHS || (layout == Layout.SIBLINGS && theme.habit("loose", 3));
        String text = text(member, usualWords, isLoose || theme.habit("paragraphs", 2));
        String subject = theme.habit("subject", 4) ? "<h3>Re: " + title + "</h3>" : "";
        String signature = theme.habit("signatures", 2) && !member.signature().isEmpty()
                ? div("signature", member.signature())
                : "";
        String tools = theme.habit("no buttons", 3) ? "" : div("tools", theme.buttons());
        String below = replies == Replies.THREADED && depth < 3 && dice.nextBoolean()
                ? div("children", times(1 + dice.nextInt(2), i -> post(i, depth + 1)))
                : comments();
        String body = subject + div("text", text) + signature;
        if (theme.habit("comments in body", 3)
                && replies != Replies.THREADED
                && layout != Layout.BYLINE_INSIDE
                && !isLoose) {
            body = subject + div("wrap", div("text", text) + below) + signature;
            below = "";
        }
        return laidOut(member, index, new Parts(text, body, tools, below), isLoose);
    }

    private String laidOut(Member member, int index, Parts parts, boolean isLoose) {
        String text = parts.text();
        String body = parts.body();
        String tools = parts.tools();
        String below = parts.below();
        String byline = theme.byline(member, index + 1);
        String head = div("head", theme.dateline(member, index + 1));
        String style = "post row" + index % 2;
        return switch (layout) {
            case CARD_BESIDE -> div(style, div("user", theme.card(member)) + div("cell", head + body + tools + below));
            case TABLE ->
                tag(
                        "table",
                        style,
                        "<tr><td class=user>" + theme.card(member) + "<td class=cell>" + head + body + below
                                + "<tr><td><td>" + tools);
            case BARE_ROWS ->
                rows(
                        "<tr><td class=user>" + theme.author(member) + "<td>" + head,
                        "<tr><td class=cell colspan=2>" + body,
                        tools,
                        below);
            case CELLS ->
                "<tr><td>" + (theme.habit("three cells", 2) ? member.name() + "<td>" + theme.time() : byline) + "<td>"
                        + text;
            case BYLINE_ABOVE ->
                div(style, theme.avatar(member) + div("cell", div("head", byline) + body + tools) + below);
            case BYLINE_BELOW -> div(style, body + div("head", byline) + tools + below);
            case BYLINE_INSIDE -> div(style, div("cell", inside(member, text)) + below);
            case LOOSE_PARAGRAPHS ->
                div(style, tag(theme.choice("head", "header", "p", "h4"), "head", byline) + text + tools + below);
            case SIBLINGS ->
                tag(theme.choice("head", "dt", "p", "h4", "div"), "head", byline)
                        + (isLoose ? text : tag(theme.choice("text", "dd", "div"), "text", text));
        };
    }

    private String inside(Member member, String text) {
        return theme.habit("time last", 2)
                ? theme.author(member) + " " + text + "<br>" + theme.time()
                : theme.author(member) + " " + theme.time() + "<br>" + text;
    }

    private String rows(String byline, String body, String tools, String below) {
        String text = body + (below.startsWith("<div") ? "<table>" + below + "</table>" : below);
        return (theme.habit("text row first", 4) ? text + byline : byline + text)
                + (tools.isEmpty() ? "" : "<tr><td colspan=2>" + tools);
    }

    private String comments() {
        if (replies == Replies.FLAT || replies == Replies.THREADED || dice.nextInt(5) < 3) {
            return "";
        }
        return tag("ul", "comments", times(1 + dice.nextInt(3), i -> "<li>" + comment(theme.anyone()) + "</li>"));
    }

    private String comment(Member member) {
        String said = babble.sentence(1 + dice.nextInt(12));
        posts.add(new Gold.Post(said, member.name(), null, null, null, null));
        boolean isLoose = theme.habit("loose comments", 2);
        String text = tag("span", "said", said);
        String author = theme.author(member);
        String reply = theme.habit("comment button", 2) ? " <a href=#>" + babble.either("Reply", "回复") + "</a>" : "";
        return switch (replies) {
            case COMMENTS_AFTER_NAME ->
                isLoose
                        ? div("who", author) + div("note", said + " " + theme.time())
                        : theme.avatar(member) + div("note", author + ": " + text + div("tail", theme.time() + reply));
            case COMMENTS_BEFORE_NAME -> div("note", text + " – " + author + " " + theme.time());
            default -> div("who", author + " " + theme.time()) + div("note", isLoose ? said : text) + reply;
        };
    }

    private String text(Member member, int words, boolean inParagraphs) {
        String quote = posts.isEmpty() || dice.nextInt(6) > 0
                ? ""
                : "<blockquote><cite>" + posts.getLast().author() + " " + theme.earlierTime() + "</cite> "
                        + babble.sentence(8) + "</blockquote>";
        int paragraphs = dice.nextBoolean() ? 1 : 1 + dice.nextInt(4);
        String text = quote
                + times(paragraphs, i -> {
                    String said = babble.sentence(dice.nextInt(5) == 0 ? 1 : words)
                            + (dice.nextInt(12) == 0 ? " " + theme.links(1) : "");
                    return inParagraphs ? "<p>" + said + "</p>" : said + (i + 1 < paragraphs ? "<br>" : "");
                });
        posts.add(new Gold.Post(Jsoup.parse(text).text(), member.name(), null, null, null, null));
        return text;
    }
}
