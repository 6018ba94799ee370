package io.webextract.css;

import io.webextract.css.Declarations.Declaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads declarations for one page. Sheets say the same few things over and over, so it reads each only once. */
final class DeclarationReader {
    /** Whether a bare number is a length in pixels. */
    final boolean quirks;

    private final IdentityHashMap<Shorthand, Map<String, List<Declaration>>> known = new IdentityHashMap<>(128);

    DeclarationReader(boolean quirks) {
        this.quirks = quirks;
    }

    /** One declaration for each property that the shorthand sets; none if the value is not valid. */
    List<Declaration> read(Shorthand shorthand, String value) {
        Map<String, List<Declaration>> byValue = known.computeIfAbsent(shorthand, key -> new HashMap<>());
        List<Declaration> declarations = byValue.get(value);
        if (declarations == null) {
            List<Value> values = values(shorthand, value.replace("VAR(", "var("));
            declarations = new ArrayList<>(shorthand.properties().size());
            for (int i = 0; values != null && i < values.size(); i++) {
                declarations.add(new Declaration(shorthand.properties().get(i), values.get(i), shorthand.logical()));
            }
            byValue.put(value, declarations);
        }
        return declarations;
    }

    private @Nullable List<Value> values(Shorthand shorthand, String text) {
        if (text.contains("var(")) {
            return Collections.nCopies(shorthand.properties().size(), new Declarations.Deferred(shorthand, text));
        }
        List<Value> values = shorthand.read(text);
        return values == null && quirks ? shorthand.read(withPixels(text)) : values;
    }

    private static String withPixels(String text) {
        return Syntax.words(text).stream()
                .map(word -> Float.isNaN(Calculation.number(word)) ? word : word + "px")
                .collect(Collectors.joining(" "));
    }
}
