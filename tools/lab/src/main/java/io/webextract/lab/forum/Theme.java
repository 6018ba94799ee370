package io.webextract.lab.forum;

import static io.webextract.lab.kind.Material.times;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A random forum theme: its habits, its members, and the markup of the small parts of a page. */
final class Theme {
    record Member(String name, int number, String signature) {}

    final Random dice;
    final Babble babble;
    final List<Member> members;
    private final long seed;
    private final int timeStyle;
    private final String profilePath;
    private LocalDateTime now;

    Theme(long seed) {
        this.seed = seed;
        dice = new Random(seed);
        babble = new Babble(dice, dice.nextInt(5) < 2);
        members = IntStream.range(0, 3 + dice.nextInt(8))
                .mapToObj(i -> new Member(
                        habit("numbered names", 8) ? babble.either("user", "网友") + dice.nextInt(9000) : babble.name(),
                        dice.nextInt(9000),
                        dice.nextInt(3) > 0 ? babble.sentence(14) : ""))
                .toList();
        timeStyle = dice.nextInt(6);
        profilePath = choice("profile", "/user/", "/members/", "/space-uid-", "/home/", "/", "", "", "");
        now = LocalDateTime.of(2020, 1, 1, 0, 0).plusMinutes(dice.nextInt(2_000_000));
    }

    /** Something that one theme in so many always does, and the others never. */
    boolean habit(String name, int oneIn) {
        return pick(name, oneIn) == 0;
    }

    /** The same at each call with this name. */
    String choice(String name, String... options) {
        return options[pick(name, options.length)];
    }

    private int pick(String name, int count) {
        return new SplittableRandom(seed * 31 + name.hashCode()).nextInt(count);
    }

    Member anyone() {
        return members.get(dice.nextInt(members.size()));
    }

    String author(Member member) {
        if (profilePath.isEmpty() || (habit("guests", 2) && member.number() % 5 == 0)) {
            return tag(choice("name", "span", "b", "strong", "font"), "name", member.name());
        }
        return "<a class=name href='" + profilePath + (habit("named profiles", 2) ? member.name() : member.number())
                + "'>" + member.name() + "</a>";
    }

    /** A later time at each call. */
    String time() {
        return tag(choice("time", "span", "span", "small", "i", "time"), "date", laterTime());
    }

    String earlierTime() {
        return babble.time(now.minusDays(dice.nextInt(400)), timeStyle);
    }

    private String laterTime() {
        now = now.plusMinutes(1 + dice.nextInt(900));
        return babble.time(now, timeStyle);
    }

    /** The time with what stands around it in a post's head. */
    String dateline(Member member, int number) {
        String filter = " | <a href='/t/7?authorid=" + member.number() + "'>"
                + babble.either("Only this member", "只看该作者") + "</a>";
        return (habit("posted", 2) ? babble.either("Posted ", "发表于 ") : "")
                + time()
                + (habit("numbers", 2) ? " <a href=#p" + number + ">#" + number + "</a>" : "")
                + (habit("filter", 5) ? filter : "");
    }

    /** Name and time together. A plain theme prints them as one run of text. */
    String byline(Member member, int number) {
        if (habit("plain byline", 4)) {
            return choice(
                            "wording",
                            "{name}, {time}",
                            "— {name} {time}",
                            "{name} ({time})",
                            "On {time}, {name} wrote:",
                            "by {name} » {time}",
                            "{time} - {name}")
                    .replace("{name}", member.name())
                    .replace("{time}", laterTime());
        }
        if (habit("labelled byline", 8)) {
            return "<b>" + babble.either("From:", "作者：") + "</b> "
                    + (habit("loose name", 2) ? member.name() : author(member)) + "<br><b>"
                    + babble.either("Date:", "时间：") + "</b> " + time();
        }
        return author(member) + " " + dateline(member, number);
    }

    String avatar(Member member) {
        return habit("avatars", 2) ? div("avatar", "<img src=/a/" + member.number() + ".png>") : "";
    }

    String card(Member member) {
        int number = member.number();
        String rank = babble.either(number % 3 == 0 ? "Veteran" : "Member", number % 3 == 0 ? "高级会员" : "新手");
        String joined = babble.either("Joined: ", "注册时间 ")
                + babble.time(LocalDateTime.of(2005, 1, 1, 0, 0).plusDays(number / 2), 1);
        return div("who", author(member))
                + avatar(member)
                + div("rank", habit("linked ranks", 2) ? "<a href=/group/" + number % 3 + ">" + rank + "</a>" : rank)
                + (habit("joined", 2) ? div("joined", joined) : "")
                + div("count", babble.either("Posts: ", "帖子 ") + number);
    }

    String buttons() {
        return "<a href=/reply>" + babble.either("Reply", "回复") + "</a> <a href=/report>"
                + babble.either("Report", "举报") + "</a>";
    }

    String advert() {
        return div("ad", "<a href=https://shop.example/>" + babble.sentence(8) + "</a> " + babble.sentence(6));
    }

    /** A list of other threads. */
    String teasers() {
        boolean summaries = dice.nextInt(3) == 0;
        boolean bylines = dice.nextBoolean();
        String items = times(
                3 + dice.nextInt(5),
                i -> "<li>"
                        + div("title", "<a href=/t/" + dice.nextInt(9000) + ">" + babble.words(6) + "</a>")
                        + (summaries ? div("summary", babble.sentence(12)) : "")
                        + (bylines ? div("info", author(anyone()) + " " + earlierTime()) : ""));
        return "<h3>" + babble.words(2) + "</h3><ul>" + items + "</ul>";
    }

    String links(int count) {
        return times(count, i -> "<a href=/c/" + dice.nextInt(99) + ">" + babble.words(1) + "</a> ");
    }

    static String div(String name, String content) {
        return tag("div", name, content);
    }

    static String tag(String tag, String name, String content) {
        return "<" + tag + " class='" + name + "'>" + content + "</" + tag + ">";
    }
}
