package io.webextract.server.measure;

import io.webextract.page.Decoded;
import io.webextract.server.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

/** The pages that a measurement sends. */
final class Pages {
    static final String HTML = "text/html; charset=";

    /** In a page's name, for a header that names no charset. */
    static final String NO_CHARSET = "none";

    private Pages() {}

    /** The bundled articles, threads and board. */
    static List<byte[]> samples() {
        return EnumSet.complementOf(EnumSet.of(Sample.SCRIPT_SHELL)).stream()
                .map(Sample::bytes)
                .toList();
    }

    static List<byte[]> read(List<String> files) throws IOException {
        List<byte[]> pages = new ArrayList<>();
        for (String file : files) {
            pages.add(Files.readAllBytes(Path.of(file)));
        }
        return pages;
    }

    /** The charset that the page's site would name in its header. */
    static String charset(byte[] page) {
        return Decoded.of(page, null).charset().name();
    }

    /** Writes a page where {@link Sketch#feed} finds it, and returns its name. */
    static String stage(Path folder, int number, byte[] page, String charset) throws IOException {
        String name = number + "." + charset;
        Files.write(Files.createDirectories(folder).resolve(name), page);
        return name;
    }
}
