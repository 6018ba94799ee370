package io.webextract.fields;

import io.webextract.resource.Bundled;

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

    /** Whether sections, outlets, bodies and places are named with the word, or with its end as in "DR-Studio". */
    static boolean isTopic(String text, int from, int to) {
        boolean abstractNoun = to - from >= SHORTEST_NOUN && NOUN_ENDINGS.contains(Phrases.hash(text, to - ENDING, to));
        int part = Math.max(from, text.lastIndexOf('-', to - 1) + 1);
        boolean afterAcronym = part > from + 2 && Letters.isUpperCase(text, from, part);
        return abstractNoun || WORDS.groupOf(Phrases.hash(text, afterAcronym ? part : from, to)) == 1;
    }

    private static String read(String resource) {
        return Bundled.text(NameWords.class, resource).replace('\n', ' ');
    }
}
