package io.webextract.sheets;

import java.nio.file.Path;
import java.util.List;

/** The folder beside a saved page in which a browser puts its sheets, frames and pictures. */
public final class PartsFolder {
    /** What browsers add to the page's name, by their language. */
    private static final List<String> ENDINGS =
            List.of("_files", ".files", "-Dateien", "_fichiers", "_archivos", "_arquivos", "_文件");

    private PartsFolder() {}

    public static boolean isNamed(String name) {
        return ENDINGS.stream().anyMatch(name::endsWith);
    }

    /** Whether a file, by its path from the folder being searched, is neither hidden nor a part of a page. */
    public static boolean mayBePage(Path relative) {
        for (Path step : relative) {
            if (step.toString().startsWith(".") || isNamed(step.toString())) {
                return false;
            }
        }
        return true;
    }
}
