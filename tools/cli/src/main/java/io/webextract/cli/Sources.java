package io.webextract.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.sheets.SavedPages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pages that a call names, in order. A manifest is read as the run goes. */
final class Sources {
    private Sources() {}

    static Stream<Source> of(List<String> names, @Nullable Path manifest) throws IOException {
        List<Source> named = new ArrayList<>();
        for (String name : names) {
            named.addAll(named(name));
        }
        return manifest == null ? named.stream() : Stream.concat(named.stream(), listedIn(manifest));
    }

    private static List<Source> named(String name) throws IOException {
        if (name.isEmpty() || name.startsWith("http://") || name.startsWith("https://")) {
            throw new Refusal(
                    Reason.BAD_PROPERTY, "Name saved files or folders. To fetch an address, use: webextract run");
        }
        if (name.equals("-")) {
            return List.of(new Source(name, null, null, null, null));
        }
        Path path = Path.of(name);
        return Files.isDirectory(path)
                ? SavedPages.in(path).stream()
                        .map(Path::normalize)
                        .map(Source::of)
                        .toList()
                : List.of(Source.of(path));
    }

    private static Stream<Source> listedIn(Path manifest) throws IOException {
        JsonParser json = new JsonFactory().createParser(Files.newInputStream(manifest));
        return Stream.generate(() -> next(json, manifest))
                .takeWhile(Objects::nonNull)
                .map(Objects::requireNonNull)
                .onClose(() -> close(json));
    }

    private static @Nullable Source next(JsonParser json, Path manifest) {
        try {
            if (json.nextToken() == null) {
                return null;
            }
            Map<String, String> entry = new HashMap<>();
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                if (json.nextToken().isScalarValue()
                        && json.currentToken() != JsonToken.VALUE_NULL
                        && !json.getText().isBlank()) {
                    entry.put(key, json.getText());
                }
                json.skipChildren();
            }
            String file = entry.get("file");
            if (file == null) {
                throw badLine(json, manifest);
            }
            // A relative name counts from the manifest's folder where the file is there, else from this one.
            Path beside = manifest.resolveSibling(file);
            return new Source(
                    entry.getOrDefault("id", file),
                    Files.exists(beside) ? beside : Path.of(file),
                    entry.get("url"),
                    entry.get("content_type"),
                    entry.get("fetched"));
        } catch (JsonProcessingException | InvalidPathException e) {
            throw badLine(json, manifest);
        } catch (IOException e) {
            throw new UncheckedIOException(Source.describe(e), e);
        }
    }

    private static Refusal badLine(JsonParser json, Path manifest) {
        return new Refusal(
                Reason.BAD_PROPERTY,
                "Line " + json.currentLocation().getLineNr() + " of " + manifest
                        + " is not a JSON object with a \"file\". Write one object a line.");
    }

    private static void close(JsonParser json) {
        try {
            json.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
