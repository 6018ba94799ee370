package io.webextract.server;

import io.webextract.resource.Bundled;
import java.nio.charset.Charset;

/** The bundled pages. They are invented, like the places and people in them. */
public enum Sample {
    CHINESE_ARTICLE("zh-article.html", "/news/2026/0314/58213.html", "GBK"),
    ENGLISH_ARTICLE("en-article.html", "/local/2026/03/night-ferry-returns", "UTF-8"),
    CHINESE_THREAD("zh-thread.html", "/bbs/thread-4471-1-1.html", "GBK"),
    ENGLISH_THREAD("en-thread.html", "/forum/topic/812-sourdough-starter-smells-of-apples", "UTF-8"),
    BOARD("en-board.html", "/forum/board/bread", "UTF-8"),
    SCRIPT_SHELL("script-shell.html", "/app/dashboard", "UTF-8");

    private final String resource;
    private final String path;
    private final String charset;

    Sample(String resource, String path, String charset) {
        this.resource = resource;
        this.path = path;
        this.charset = charset;
    }

    String path() {
        return path;
    }

    String contentType() {
        return "text/html; charset=" + charset;
    }

    /** The page as its site would send it. */
    public byte[] bytes() {
        return Bundled.text(Sample.class, "samples/" + resource).getBytes(Charset.forName(charset));
    }
}
