package io.webextract.lab.visual;

import com.fasterxml.jackson.databind.JsonNode;
import io.webextract.lab.corpus.Corpus;
import io.webextract.lab.corpus.Gold;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Reads which of people's segments each text block of a page lies in. */
final class SegmentLabels {
    private SegmentLabels() {}

    /** A text block's innermost segment, and its length in Chromium. */
    record Label(int segment, int chars) {}

    /** The labels by the block's {@code data-n}. */
    static Map<String, Label> of(Gold gold) {
        Path set = Objects.requireNonNull(gold.file().getParent()).resolve("..");
        JsonNode page = Corpus.jsonLines(set.resolve("gold.jsonl.gz")).stream()
                .filter(line -> line.path("id").asText().equals(gold.id()))
                .findFirst()
                .orElseThrow();
        Map<String, Label> labels = new HashMap<>();
        for (JsonNode box : Corpus.jsonLines(set.resolve("boxes/" + gold.id() + ".json.gz"))
                .getFirst()
                .path("boxes")) {
            int n = box.path("n").asInt();
            int innermost = -1;
            for (int i = 0; i < page.path("segments").size(); i++) {
                int start = page.path("segments").path(i).path(0).asInt();
                if (start <= n && n <= page.path("segment_ends").path(i).asInt()) {
                    innermost = Math.max(innermost, start);
                }
            }
            if (innermost >= 0) {
                labels.put(
                        Integer.toString(n),
                        new Label(innermost, box.path("chars").asInt()));
            }
        }
        return labels;
    }
}
