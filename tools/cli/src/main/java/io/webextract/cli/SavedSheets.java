package io.webextract.cli;

import io.webextract.css.StyleSheets;
import io.webextract.page.Decoded;
import io.webextract.page.PageReader;
import io.webextract.sheets.SavedPages;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sheets that a browser saved in a folder beside a page. */
record SavedSheets(Path page) implements StyleSheets {
    @Override
    public @Nullable String text(String address) {
        try {
            return inFolder(address);
        } catch (IOException | IllegalArgumentException e) {
            return null;
        }
    }

    /** Only a file directly in such a folder is read, so a page cannot name any other. */
    private @Nullable String inFolder(String address) throws IOException {
        List<String> steps = Arrays.asList(address.replaceFirst("[?#].*", "").split("/", -1));
        String folder = steps.size() < 2 ? "" : unescaped(steps.get(steps.size() - 2));
        if (!SavedPages.isPartsFolder(folder)) {
            return null;
        }
        Path home = page.toAbsolutePath().normalize().resolveSibling("");
        Path sheet = home.resolve(folder).resolve(unescaped(steps.getLast())).normalize();
        boolean inPlace = sheet.startsWith(home) && sheet.getNameCount() == home.getNameCount() + 2;
        return inPlace
                        && SavedPages.isPartsFolder(
                                sheet.getName(home.getNameCount()).toString())
                        && Files.isRegularFile(sheet)
                        && Files.size(sheet) <= PageReader.DEFAULT_MAX_BYTES
                ? Decoded.of(Files.readAllBytes(sheet), null).text()
                : null;
    }

    private static String unescaped(String step) {
        return URLDecoder.decode(step.replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
