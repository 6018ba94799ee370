package io.webextract;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.webextract");

    /** From the top. A package imports only from rows below its own. */
    private static final List<List<String>> ROWS = List.of(
            List.of("nifi"),
            List.of("news", "forum", "links", "visual"),
            List.of("kind"),
            List.of("repeat", "layout"),
            List.of("fields"),
            List.of("setting", "row", "sheets"),
            List.of("text"),
            List.of("page"),
            List.of("css", "time", "model"),
            List.of("fetch"),
            List.of("refusal", "resource"));

    @Test
    void importsRunOneWay() {
        List<String> above = new ArrayList<>();
        for (List<String> row : ROWS) {
            above.addAll(row);
            for (String name : row) {
                String[] barred = above.stream()
                        .filter(other -> !other.equals(name))
                        .map(ArchitectureTest::tree)
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage(tree(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(barred)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void everyPackageHasItsRow() {
        String[] listed =
                ROWS.stream().flatMap(List::stream).map(ArchitectureTest::tree).toArray(String[]::new);
        noClasses().should().resideOutsideOfPackages(listed).check(CLASSES);
    }

    @Test
    void onlyTheProcessorsKnowNifi() {
        noClasses()
                .that()
                .resideOutsideOfPackage(tree("nifi"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.nifi..")
                .check(CLASSES);
    }

    private static String tree(String name) {
        return "io.webextract." + name + "..";
    }
}
