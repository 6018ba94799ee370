package io.webextract.sheets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Tells the pages in a folder from the sheets, frames and pictures that a browser saved beside them. */
public final class SavedPages {
    /** What browsers add to a page's name for the folder of its parts, by their language. */
    private static final List<String> ENDINGS =
            List.of("_files", ".files", "-Dateien", "_fichiers", "_archivos", "_arquivos", "_文件");

    private SavedPages() {}

    public static boolean isPartsFolder(String name) {
        return ENDINGS.stream().anyMatch(name::endsWith);
    }

    /** The files at any depth that are neither hidden nor parts of a page, by name. */
    public static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(file -> Files.isRegularFile(file) && mayBePage(folder.relativize(file)))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static boolean mayBePage(Path relative) {
        for (Path step : relative) {
            if (step.toString().startsWith(".") || isPartsFolder(step.toString())) {
                return false;
            }
        }
        return true;
    }
}
