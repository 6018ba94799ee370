package io.webextract.css;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads this package's resources. */
final class Bundled {
    private Bundled() {}

    static String text(String name) {
        try (InputStream in = Objects.requireNonNull(Bundled.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
