package io.webextract.lab.kind;

import io.webextract.page.HtmlTag;
import io.webextract.page.Lines;
import io.webextract.page.Page;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Entities;

/** The sentences and menus of one real article, and the dice with which they are set as new pages. */
public final class Material {
    private static final int FEWEST_SENTENCES = 6;

    private final List<String> sentences = new ArrayList<>();
    private final List<String> menus = new ArrayList<>();
    private final Random dice;
    private final boolean isChinese;
    private boolean hasClasses;

    public Material(Page page, long seed) {
        dice = new Random(seed);
        Lines lines = page.lines();
        int wide = 0;
        for (int line = 0; line < lines.count(); line++) {
            if (lines.words(line) > 15
                    && lines.stops(line) > 0
                    && lines.linkLength(line) == 0
                    && !lines.isHidden(line)) {
                sentences.addAll(sentencesOf(lines.text(line)));
                wide += lines.wide(line);
            }
        }

        isChinese = wide > 100;
        for (int e = 0; e < page.size(); e++) {
            if ((page.tag(e) == HtmlTag.NAV || page.tag(e) == HtmlTag.FOOTER) && page.linkLength(e) > 20) {
                menus.add(page.element(e).outerHtml());
                e = page.end(e);
            }
        }
    }

    public static List<String> sentencesOf(String paragraph) {
        return Arrays.stream(paragraph.split("(?<=[.!?]) |(?<=[。！？])", 0))
                .filter(sentence -> sentence.length() >= 15)
                .toList();
    }

    public static String times(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    public boolean isEnough() {
        return sentences.size() >= FEWEST_SENTENCES;
    }

    /** Decides whether the next page has telling class names. */
    public void startPage() {
        hasClasses = chance(0.5);
    }

    public boolean chance(double probability) {
        return dice.nextDouble() < probability;
    }

    /** Small numbers are the likelier. */
    public int between(int least, int most) {
        return (int) (least * Math.pow((most + 1.0) / least, dice.nextDouble()));
    }

    public String pick(String... choices) {
        return choices[dice.nextInt(choices.length)];
    }

    public String say(String english, String chinese) {
        return isChinese ? chinese : english;
    }

    /** The tag around the content, with the class if this page has any. */
    public String tag(String name, String className, String content) {
        return "<" + name + (hasClasses && !className.isEmpty() ? " class='" + className + "'>" : ">") + content + "</"
                + name + ">";
    }

    String sentences(int count) {
        var text = new StringBuilder();
        for (int index = 0; index < count; index++) {
            text.append(Entities.escape(sentence())).append(' ');
        }
        return text.toString();
    }

    public String headline() {
        return start(isChinese ? between(9, 26) : between(28, 90));
    }

    public String name() {
        return start(isChinese ? between(2, 5) : between(5, 14));
    }

    public String id() {
        return Integer.toString(between(10, 9_000_000));
    }

    public String date(int form) {
        String[] forms = {
            "20%2$d-0%1$d-%2$d %2$d:%2$d",
            "20%2$d-0%1$d-%2$d",
            say("March %1$d, 20%2$d", "20%2$d年%1$d月%2$d日"),
            say("%1$d hours ago", "%1$d小时前"),
            say("Mar %2$d, 20%2$d at %1$d:%2$d pm", "0%1$d-%2$d %2$d:%2$d")
        };
        return String.format(Locale.ROOT, forms[form % forms.length], 1 + dice.nextInt(9), 10 + dice.nextInt(14));
    }

    /** One of the article's menus, or a short one. */
    public String menu() {
        if (!menus.isEmpty() && chance(0.5)) {
            return menus.get(dice.nextInt(menus.size()));
        }
        var links = new StringBuilder();
        for (int count = between(1, 12); count > 0; count--) {
            links.append("<a href='/s")
                    .append(count)
                    .append("'>")
                    .append(name())
                    .append("</a> ");
        }
        // News sites link to their forums too.
        links.append(chance(0.3) ? "<a href='/bbs/'>" + say("Forum", "论坛") + "</a>" : "");
        return tag("div", "nav", links.toString());
    }

    public String sentence() {
        return sentences.get(dice.nextInt(sentences.size()));
    }

    private String start(int length) {
        String text = sentence().replaceAll("[.!?。！？]", "");
        return Entities.escape(text.substring(0, Math.min(length, text.length())));
    }
}
