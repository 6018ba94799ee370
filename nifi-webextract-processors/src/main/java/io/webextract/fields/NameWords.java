package io.webextract.fields;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Words that tell a person's name from a section's or an outlet's. Not being listed says nothing. */
final class NameWords {
    private static final Phrases WORDS = Phrases.grouped(' ', read("given-names.txt"), read("topic-words.txt"));

    private static final Phrases NOUN_ENDINGS =
            Phrases.of("tion|ions|ment|ents|sics|tics|mics|ness|lity|rity|logy|ware|ists|heit|keit|haft|ción");
    private static final int ENDING = 4;
    private static final int SHORTEST_NOUN = 6;

    private NameWords() {}

    /** Whether names start with the word between two offsets, or with its part before a hyphen. */
    static boolean isGiven(String text, int from, int to) {
        int hyphen = text.indexOf('-', from, to);
        return WORDS.groupOf(Phrases.hash(text, from, hyphen < 0 ? to : hyphen)) == 0;
    }

    /** Whether sections, outlets, bodies and places are named with the word. */
    static boolean isTopic(String text, int from, int to) {
        boolean abstractNoun = to - from >= SHORTEST_NOUN && NOUN_ENDINGS.contains(Phrases.hash(text, to - ENDING, to));
        return abstractNoun || WORDS.groupOf(Phrases.hash(text, from, to)) == 1;
    }

    private static String read(String resource) {
        try (InputStream in = Objects.requireNonNull(NameWords.class.getResourceAsStream(resource))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace('\n', ' ');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
