package io.webextract.lab.corpus;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A directory of labelled sets, each holding {@code gold.jsonl.gz} and the pages that it names. */
public final class Corpus {
    private static final String LABELS = "gold.jsonl.gz";
    private static final ObjectMapper JSON = new ObjectMapper()
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final Path directory;

    private Corpus(Path directory) {
        this.directory = directory;
    }

    /** The corpus in a directory. */
    public static Corpus at(Path directory) {
        return new Corpus(directory);
    }

    public Path directory() {
        return directory;
    }

    /** Every page of every set, in a fixed order. */
    public List<Gold> pages() {
        try (Stream<Path> sets = Files.list(directory)) {
            return sets.filter(set -> Files.exists(set.resolve(LABELS)))
                    .sorted()
                    .flatMap(set -> set(set.getFileName().toString()).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The pages of one set. */
    public List<Gold> set(String name) {
        return jsonLines(directory.resolve(name).resolve(LABELS)).stream()
                .map(labels -> gold(name, labels))
                .toList();
    }

    /** The values in a gzipped file of JSON lines. */
    public static List<JsonNode> jsonLines(Path file) {
        try (var in = new GZIPInputStream(Files.newInputStream(file))) {
            return JSON.readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Gold gold(String set, JsonNode labels) {
        String id = labels.path("id").asText();
        return new Gold(
                set,
                id,
                directory.resolve(set).resolve(labels.path("file").asText()),
                Objects.requireNonNullElse(labels.path("site").textValue(), id),
                labels.path("kind").asText(),
                labels.path("lang").textValue(),
                labels.path("url").textValue(),
                labels.path("content_type").textValue(),
                labels.path("title").textValue(),
                labels.path("published").textValue(),
                labels.path("source").textValue(),
                list(labels.path("authors"), String.class),
                labels.path("text").textValue(),
                list(labels.path("with"), String.class),
                list(labels.path("without"), String.class),
                list(labels.path("posts"), Gold.Post.class),
                list(labels.path("threads"), Gold.BoardRow.class),
                labels.properties().stream()
                        .filter(field -> field.getValue().isNull())
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private static <T> List<T> list(JsonNode array, Class<T> type) {
        var items = new ArrayList<T>();
        array.forEach(item -> items.add(JSON.convertValue(item, type)));
        return List.copyOf(items);
    }
}
