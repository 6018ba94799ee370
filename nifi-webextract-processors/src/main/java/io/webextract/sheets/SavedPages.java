package io.webextract.sheets;

import static java.nio.file.FileVisitResult.CONTINUE;
import static java.nio.file.FileVisitResult.SKIP_SUBTREE;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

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
        List<Path> pages = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return inner.equals(folder) || mayBePage(inner) ? CONTINUE : SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && mayBePage(file)) {
                    pages.add(file);
                }
                return CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                // A link back to a folder above holds no further page.
                if (failure instanceof FileSystemLoopException || (!file.equals(folder) && !mayBePage(file))) {
                    return CONTINUE;
                }
                throw failure;
            }
        });
        return pages.stream().sorted().toList();
    }

    private static boolean mayBePage(Path path) {
        String name = String.valueOf(path.getFileName());
        return !name.startsWith(".") && !isPartsFolder(name);
    }
}
