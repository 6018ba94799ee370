package io.webextract.fields;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One JSON-LD object, with only the properties that some field needs. A bare string is a node with just a name. */
final class JsonLdNode {
    /** The properties that hold text. */
    enum Text {
        TYPE,
        ID,
        NAME,
        GIVEN_NAME,
        FAMILY_NAME,
        HEADLINE,
        DESCRIPTION,
        PUBLISHED,
        CREATED,
        MODIFIED,
        URL
    }

    /** How a node hangs from its parent. */
    enum Edge {
        MEMBER,
        AUTHOR,
        PUBLISHER,
        IMAGE
    }

    private static final int TEXTS = Text.values().length;

    final Edge edge;
    final List<JsonLdNode> children = new ArrayList<>(0);
    private final @Nullable String[] texts = new String[TEXTS];

    JsonLdNode(Edge edge) {
        this.edge = edge;
    }

    @Nullable
    String get(Text property) {
        return texts[property.ordinal()];
    }

    /** The first value of a property stays, except that types add up. */
    void put(Text property, String value) {
        String known = get(property);
        if (known == null) {
            texts[property.ordinal()] = value;
        } else if (property == Text.TYPE && known.length() < 100) {
            texts[property.ordinal()] = known + " " + value;
        }
    }

    boolean isA(String typePart) {
        String type = get(Text.TYPE);
        return type != null && type.contains(typePart);
    }
}
