package io.webextract.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsTest {
    @TempDir
    private Path folder;

    @Test
    void findsThePagesOfAFolderButNotWhatABrowserSavedBesideThem() throws IOException {
        List<String> pages = List.of(file("a.HTM"), file("b.mhtml"), file("deep/c.html"), file("no-extension"));
        for (String other :
                List.of("a_files/frame.html", "a-Dateien/frame.html", ".git/d.html", ".hidden.html", "picture.png")) {
            file(other);
        }
        assertThat(Inputs.resolve(List.of(folder.toString()))).isEqualTo(pages);
    }

    @Test
    void takesANamedFileWhateverItsExtensionAndEachInputOnce() throws IOException {
        String page = file("page.php");
        assertThat(Inputs.resolve(List.of("HTTPS://news.example/a", page, page)))
                .containsExactly("HTTPS://news.example/a", page);
    }

    @Test
    void refusesAFolderWithNoPages() {
        assertThatThrownBy(() -> Inputs.resolve(List.of(folder.toString()))).hasMessageContaining("no saved pages");
    }

    @Test
    void refusesAnInputThatWouldBecomeTwoLinesOfTheList() {
        assertThatThrownBy(() -> Inputs.resolve(List.of("https://news.example/a\nb.html")))
                .hasMessageContaining("line break");
    }

    private String file(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.createFile(file).toString();
    }
}
