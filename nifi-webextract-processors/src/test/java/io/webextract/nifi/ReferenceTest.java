package io.webextract.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.annotation.behavior.DynamicProperty;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.expression.ExpressionLanguageScope;
import org.apache.nifi.processor.Processor;
import org.junit.jupiter.api.Test;

/** Holds what the canvas and the manual say of the processors to what they do. */
class ReferenceTest {
    private static final Path REFERENCE = Path.of("..", "docs", "processors.md");
    private static final String MARK =
            "<!-- The rest is made from the processors: mvn test -Dtest=ReferenceTest -Dreference.rewrite -pl nifi-webextract-processors -->\n";

    private static final String SHARED = """

            ## What the extractors share

            ExtractNews gives one record, so it writes no `fragment` or `segment` attributes. ExtractArticleLinks has no Text Format.
            """;

    private enum Table {
        PROPERTIES("| Property | Default | Description |\n|---|---|---|"),
        RELATIONSHIPS("| Relationship | Gets |\n|---|---|"),
        ATTRIBUTES("| Attribute | Holds |\n|---|---|");

        private final String head;

        Table(String head) {
            this.head = head;
        }
    }

    private record Row(Table table, List<String> cells) {
        static Row of(Table table, String name, String description) {
            return new Row(table, List.of("`" + name + "`", description));
        }
    }

    private static List<Processor> processors() {
        return ServiceLoader.load(Processor.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(processor -> processor.getClass().getName().startsWith("io.webextract."))
                .toList();
    }

    private static List<String> documented(Class<?> processor) {
        return Stream.of(processor.getAnnotation(WritesAttributes.class).value())
                .map(WritesAttribute::attribute)
                .toList();
    }

    @Test
    void everyFieldIsADocumentedAttribute() {
        assertThat(documented(ExtractNews.class)).containsAll(ExtractNews.ARTICLES.attributeNames());
        assertThat(documented(ExtractForumPosts.class))
                .containsAll(ExtractForumPosts.POSTS.attributeNames())
                .containsAll(ExtractForumPosts.THREADS.attributeNames());
        assertThat(documented(ExtractArticleLinks.class)).containsAll(ExtractArticleLinks.LINKS.attributeNames());
        assertThat(documented(SegmentVisualBlocks.class)).containsAll(SegmentVisualBlocks.BLOCKS.attributeNames());
    }

    @Test
    void everyProcessorHasItsLongerHelp() {
        assertThat(processors())
                .hasSize(5)
                .allSatisfy(processor -> assertThat(getClass()
                                .getResource("/docs/" + processor.getClass().getName() + "/additionalDetails.md"))
                        .isNotNull());
    }

    @Test
    void theManualsTablesAreThoseOfTheProcessors() throws IOException {
        String manual = Files.readString(REFERENCE).replace("\r\n", "\n");
        String expected = manual.substring(0, manual.indexOf(MARK)) + MARK + tables();
        if (System.getProperty("reference.rewrite") != null) {
            Files.writeString(REFERENCE, expected);
        }
        assertThat(Files.readString(REFERENCE)).isEqualToNormalizingNewlines(expected);
    }

    private static String tables() {
        List<Row> ofExtractors = processors().stream()
                .filter(PageProcessor.class::isInstance)
                .flatMap(ReferenceTest::rows)
                .toList();
        List<Row> shared = ofExtractors.stream()
                .distinct()
                .filter(row -> Collections.frequency(ofExtractors, row) >= 3)
                .toList();
        var text = new StringBuilder(SHARED).append(tables(shared.stream()));
        for (Processor processor : processors()) {
            Class<?> type = processor.getClass();
            text.append("\n## " + type.getSimpleName() + "\n\n")
                    .append(type.getAnnotation(CapabilityDescription.class).value())
                    .append('\n')
                    .append(tables(rows(processor)
                            .filter(row -> !(processor instanceof PageProcessor && shared.contains(row)))));
        }
        return text.toString();
    }

    private static String tables(Stream<Row> rows) {
        var tables = new EnumMap<Table, StringBuilder>(Table.class);
        rows.forEach(row -> tables.computeIfAbsent(row.table(), table -> new StringBuilder("\n" + table.head + "\n"))
                .append("| " + String.join(" | ", row.cells()) + " |\n"));
        return String.join("", tables.values());
    }

    private static Stream<Row> rows(Processor processor) {
        Class<?> type = processor.getClass();
        return Stream.of(
                        processor.getPropertyDescriptors().stream().map(ReferenceTest::row),
                        Stream.ofNullable(type.getAnnotation(DynamicProperty.class))
                                .map(any -> new Row(Table.PROPERTIES, List.of(any.name(), "unset", any.description()))),
                        processor.getRelationships().stream()
                                .sorted()
                                .map(route -> Row.of(Table.RELATIONSHIPS, route.getName(), route.getDescription())),
                        Stream.of(type.getAnnotation(WritesAttributes.class).value())
                                .map(written -> Row.of(Table.ATTRIBUTES, written.attribute(), written.description())))
                .flatMap(Function.identity());
    }

    private static Row row(PropertyDescriptor property) {
        boolean differsBySite = property.getExpressionLanguageScope() == ExpressionLanguageScope.FLOWFILE_ATTRIBUTES;
        String choices = Stream.ofNullable(property.getAllowableValues())
                .flatMap(List::stream)
                .filter(choice -> choice.getDescription() != null)
                .map(choice -> " `" + choice.getValue() + "`: " + choice.getDescription())
                .collect(Collectors.joining());
        return new Row(
                Table.PROPERTIES,
                List.of(
                        property.getName() + (differsBySite ? " †" : ""),
                        property.getDefaultValue() == null ? "unset" : "`" + property.getDefaultValue() + "`",
                        property.getDescription() + choices));
    }
}
