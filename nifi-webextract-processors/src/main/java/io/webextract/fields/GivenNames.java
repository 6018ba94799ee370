package io.webextract.fields;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** About a thousand common given names. Being listed is evidence of a person; not being listed is none against. */
final class GivenNames {
    private static final Phrases NAMES = read();

    private GivenNames() {}

    /** Whether the word between two offsets is a given name, or starts with one and a hyphen. */
    static boolean contains(String text, int from, int to) {
        int hyphen = text.indexOf('-', from, to);
        return NAMES.contains(Phrases.hash(text, from, hyphen < 0 ? to : hyphen));
    }

    private static Phrases read() {
        try (InputStream in = Objects.requireNonNull(GivenNames.class.getResourceAsStream("given-names.txt"))) {
            String names = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return Phrases.grouped(' ', names.replace('\n', ' '));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
