package io.webextract.news.body;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.page.PageReader;
import io.webextract.setting.Settings;
import io.webextract.text.TextFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Writes small news pages around one story. */
public final class StoryPages {
    public static final String HEADLINE = "Harbour ferry returns after winter repairs";
    public static final List<String> PARAGRAPHS = List.of(
            "The harbour ferry will carry passengers again from Monday, the port authority said, after four months of repairs to its hull.",
            "Engineers found deep corrosion below the waterline in November, and had to replace eleven steel plates before it could sail.",
            "Commuters have used a replacement bus since then, which takes forty minutes to go round the estuary instead of twelve.",
            "Maren Oakes, who skippers the boat, said that the crew had spent the winter repainting the cabins and servicing both engines.",
            "Fares stay as they were until the autumn, when the council is due to review the subsidy that keeps the crossing open.");
    public static final String STORY = String.join("\n", PARAGRAPHS);

    static final String SHORT_STORY = PARAGRAPHS.get(0) + "\n" + PARAGRAPHS.get(1);

    static final String LONG_NOTICE = """
            <p>Disclaimer: everything on this site is offered for informational purposes, and the views expressed belong to
            their writers, who alone answer for them wherever and however they may later be repeated.</p>
            <p>No part may be copied without our written permission, and your use of these pages is subject to our terms of
            service and our privacy policy, which we may change at any time and without telling you first.</p>
            <p>We and our partners place cookies on your device with your consent, so as to count visits, remember your
            choices and choose which advertisements to show here and on other sites that you go to.</p>""";

    private StoryPages() {}

    /** The story's paragraphs from one index up to another. */
    public static String paragraphs(int first, int end) {
        return PARAGRAPHS.subList(first, end).stream()
                .map(text -> "<p>" + text + "</p>")
                .collect(Collectors.joining());
    }

    /** A page whose story is interrupted by this markup. */
    public static Page interruptedBy(String markup) {
        return article("<div class=text>" + paragraphs(0, 3) + markup + paragraphs(3, 5) + "</div>", "");
    }

    /** A page with this markup under the headline and byline, and more after the article. */
    public static Page article(String inside, String after) {
        return page(
                HEADLINE,
                "<main><article><h1>" + HEADLINE + "</h1>"
                        + "<div class=byline>By Ann Leigh, <time>4 March 2024</time></div>" + inside + "</article>"
                        + after + "</main>");
    }

    /** A page with a site's usual menu and footer around this markup. */
    public static Page page(String title, String markup) {
        String html = """
                <html><head><title>%s - Dale Post</title><style>.off { display: none }</style></head><body>
                <header><a href="/">Dale Post</a><ul><li><a href="/local">Local</a><li><a href="/sport">Sport</a>
                <li><a href="/weather">Weather</a></ul></header>
                %s
                <footer><a href="/about">About</a> <a href="/contact">Contact</a><p>© 2024 Dale Post</p></footer>
                </body></html>""".formatted(title, markup);
        return PageReader.standard().read(PageInput.of(html).withUrl("https://dale.example/local/ferry-returns"));
    }

    static String text(Page page) {
        return new BodyFinder(Settings.defaults())
                .find(Story.of(page))
                .render(TextFormat.PLAIN)
                .replace("\n\n", "\n");
    }
}
