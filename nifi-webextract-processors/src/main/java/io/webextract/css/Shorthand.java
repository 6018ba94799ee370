package io.webextract.css;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a name on the left of a declaration sets. A longhand is a shorthand for one property.
 *
 * @param properties the properties that it sets
 * @param reader turns the words of the value into one value for each property; any null makes the declaration void
 * @param logical whether its sides are those of left-to-right text, and change places in right-to-left text
 */
record Shorthand(
        List<Property> properties, Function<List<String>, @Nullable List<@Nullable Value>> reader, boolean logical) {
    private static final Grammar UNIVERSAL = Grammar.keywords("inherit initial unset revert revert-layer");
    /** A value for each of the properties, or null if the text is not valid for them. */
    @Nullable
    List<Value> read(String text) {
        List<String> words = Syntax.words(properties.get(0) == Property.CONTENT ? text : Syntax.lower(text));
        if (words.isEmpty()) {
            return null;
        }
        Value universal = UNIVERSAL.read(words);
        if (universal != null) {
            return Collections.nCopies(properties.size(), universal);
        }
        List<@Nullable Value> values = reader.apply(words);
        if (values == null || values.size() != properties.size()) {
            return null;
        }
        List<Value> valid = new ArrayList<>(values.size());
        for (Value value : values) {
            if (value == null) {
                return null;
            }
            valid.add(value);
        }
        return valid;
    }
}
