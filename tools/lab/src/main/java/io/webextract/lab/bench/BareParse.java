package io.webextract.lab.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.Jsoup;

/** The least that a Java program can do with a page. The command line's start is held against it. */
public final class BareParse {
    private BareParse() {}

    public static void main(String[] args) throws IOException {
        System.out.println(Jsoup.parse(Path.of(args[0])).title());
    }
}
