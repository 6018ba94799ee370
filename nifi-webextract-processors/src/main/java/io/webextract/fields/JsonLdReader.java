package io.webextract.fields;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.webextract.fields.JsonLdNode.Edge;
import io.webextract.fields.JsonLdNode.Text;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Streams a page's JSON-LD into nodes. After a syntax error it goes on at the next property. */
final class JsonLdReader {
    private static final int DEEPEST = 32;
    private static final int MOST_NODES = 500;
    private static final int MOST_ERRORS = 24;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER, JsonReadFeature.ALLOW_MISSING_VALUES)
            // A shared table of names would let one page's keys fill memory and slow the next page.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();

    private final List<JsonLdNode> nodes = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private String property = "";
    private int errors;

    /** An object being read, and the property of its parent that holds it. */
    private record Open(JsonLdNode node, String property) {}

    private JsonLdReader() {}

    /** The nodes of all blocks in document order, nested ones included. */
    static List<JsonLdNode> read(List<String> blocks) {
        var reader = new JsonLdReader();
        for (String block : blocks) {
            if (isList(block)) {
                continue;
            }
            boolean escaped = block.indexOf('"') < 0 && block.contains("&quot;");
            reader.readBlock((escaped ? Parser.unescapeEntities(block, true) : block).toCharArray());
        }
        return reader.nodes;
    }

    /** Whether the block is one object that lists other pages, such as the breadcrumb. */
    private static boolean isList(String block) {
        int brace = block.indexOf('{');
        int inner = block.indexOf('{', brace + 1);
        return inner > 0
                && block.lastIndexOf('[', brace) < 0
                && block.indexOf("List\"", brace, inner) > 0
                && !block.contains("Article\"");
    }

    private void readBlock(char[] json) {
        open.clear();
        property = "";
        int at = 0;
        while (at < json.length && json[at] != '{' && (json[at] != '[' || (at > 0 && json[at - 1] > ' '))) {
            at++;
        }
        while (at < json.length && errors <= MOST_ERRORS && nodes.size() < MOST_NODES) {
            at = resumeAfter(json, Math.max(at + 1, readFrom(json, at)));
        }
    }

    /** Reads until the end or an error, and returns where that was. */
    private int readFrom(char[] json, int start) {
        long reached = 0;
        try (JsonParser parser = JSON.createParser(json, start, json.length - start)) {
            if (!open.isEmpty()) {
                parser.nextToken();
            }
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (!accept(token, parser)) {
                    break;
                }
                if (!token.isScalarValue()) {
                    reached = parser.currentTokenLocation().getCharOffset() + 1;
                }
            }
            return json.length;
        } catch (IOException malformed) {
            errors++;
            return start + (int) reached;
        }
    }

    /** Finds the next {@code ,"name":} and turns its comma into a brace, so that a new parser can start there. */
    private int resumeAfter(char[] json, int from) {
        int unread = 0;
        for (int at = from; at < json.length && !open.isEmpty(); at++) {
            if (json[at] == '{') {
                unread++;
            } else if (json[at] == '}' && unread > 0) {
                unread--;
            } else if (json[at] == '}') {
                open.pop();
            } else if (json[at] == ',' && unread == 0 && namesProperty(json, at + 1)) {
                json[at] = '{';
                return at;
            }
        }
        return json.length;
    }

    private static boolean namesProperty(char[] json, int from) {
        int at = from;
        while (at < json.length && json[at] <= ' ') {
            at++;
        }
        int opening = at++;
        while (at < json.length && (Character.isLetter(json[at]) || json[at] == '@')) {
            at++;
        }
        return at + 1 < json.length && json[opening] == '"' && json[at] == '"' && json[at + 1] <= ':';
    }

    private boolean accept(JsonToken token, JsonParser parser) throws IOException {
        switch (token) {
            case FIELD_NAME -> property = parser.currentName();
            case START_OBJECT -> {
                Edge edge = edgeOf(property);
                if (edge == null) {
                    parser.skipChildren();
                } else {
                    open.push(new Open(add(edge), property));
                }
            }
            case END_OBJECT -> property = open.isEmpty() ? "" : open.pop().property();
            case VALUE_STRING, VALUE_NUMBER_INT -> value(parser);
            default -> {}
        }
        return nodes.size() < MOST_NODES;
    }

    private void value(JsonParser parser) throws IOException {
        Text text = textOf(property);
        Edge edge = text == null ? edgeOf(property) : null;
        if (text != null && !open.isEmpty()) {
            open.element().node().put(text, parser.getText());
        } else if (edge != null && edge != Edge.MEMBER) {
            add(edge).put(edge == Edge.IMAGE ? Text.URL : Text.NAME, parser.getText());
        }
    }

    private JsonLdNode add(Edge edge) {
        var node = new JsonLdNode(edge);
        nodes.add(node);
        if (!open.isEmpty()) {
            open.element().node().children.add(node);
        }
        return node;
    }

    /** Null for a property, such as comments or a list of other stories, whose objects say nothing of this page. */
    private static @Nullable Edge edgeOf(String property) {
        return switch (property) {
            case "", "@graph", "mainEntity", "mainEntityOfPage" -> Edge.MEMBER;
            case "author", "creator" -> Edge.AUTHOR;
            case "publisher" -> Edge.PUBLISHER;
            case "image" -> Edge.IMAGE;
            default -> null;
        };
    }

    private static @Nullable Text textOf(String property) {
        return switch (property) {
            case "@type" -> Text.TYPE;
            case "@id" -> Text.ID;
            case "name" -> Text.NAME;
            case "givenName" -> Text.GIVEN_NAME;
            case "familyName" -> Text.FAMILY_NAME;
            case "headline" -> Text.HEADLINE;
            case "description" -> Text.DESCRIPTION;
            case "datePublished", "pubDate" -> Text.PUBLISHED;
            case "dateCreated", "uploadDate" -> Text.CREATED;
            case "dateModified", "upDate" -> Text.MODIFIED;
            case "url", "contentUrl" -> Text.URL;
            default -> null;
        };
    }
}
