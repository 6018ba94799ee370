package io.webextract.forum.template;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.webextract.forum.template.Template.Rule;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and reads a {@link Template}. A later format must still read every earlier one. */
public final class TemplateJson {
    private static final int VERSION = 1;
    private static final int LONGEST_SELECTOR = 1000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private TemplateJson() {}

    public static String write(Template template) {
        var json = new StringBuilder(256).append("{\"version\":" + VERSION + ",\"posts\":[");
        String separator = "{";
        for (Rule rule : template.rules()) {
            json.append(separator);
            writeSelector(json, "body", rule.body());
            writeSelector(json, "author", rule.author());
            writeSelector(json, "time", rule.time());
            json.append("\"learned_from\":").append(rule.learnedFrom()).append('}');
            separator = ",{";
        }
        return json.append("]}").toString();
    }

    private static void writeSelector(StringBuilder json, String key, @Nullable TemplateSelector selector) {
        if (selector != null) {
            json.append('"').append(key).append("\":\"");
            JsonStringEncoder.getInstance().quoteAsString(selector.css(), json);
            json.append("\",");
        }
    }

    /** Refuses, as a bad property, text that is not a template. */
    public static Template read(String text) {
        try (JsonParser json = JSON.createParser(text)) {
            require(json.nextToken() == JsonToken.START_OBJECT, "must be a JSON object");
            int version = 0;
            List<Rule> rules = List.of();
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                switch (key) {
                    case "version" -> {
                        version = json.nextIntValue(0);
                        require(
                                version == VERSION,
                                "needs \"version\": " + VERSION + ", the newest that this release reads");
                    }
                    case "posts" -> rules = readRules(json);
                    default -> throw refusal("has the key \"" + key + "\". Its keys are version and posts");
                }
            }
            require(json.nextToken() == null, "has more text after its closing brace");
            require(version != 0, "needs \"version\": " + VERSION);
            require(!rules.isEmpty(), "needs \"posts\", a list of at least one rule");
            return new Template(rules);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw refusal("is not valid JSON"
                    + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Rule> readRules(JsonParser json) throws IOException {
        require(json.nextToken() == JsonToken.START_ARRAY, "needs a list under \"posts\"");
        List<Rule> rules = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            require(json.currentToken() == JsonToken.START_OBJECT, "needs an object for each rule under \"posts\"");
            require(rules.size() < Template.MOST_RULES, "has more than " + Template.MOST_RULES + " rules");
            rules.add(readRule(json));
        }
        return rules;
    }

    private static Rule readRule(JsonParser json) throws IOException {
        TemplateSelector body = null;
        TemplateSelector author = null;
        TemplateSelector time = null;
        int learnedFrom = 0;
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            switch (key) {
                case "body" -> body = readSelector(json, key);
                case "author" -> author = readSelector(json, key);
                case "time" -> time = readSelector(json, key);
                case "learned_from" -> {
                    learnedFrom = json.nextIntValue(-1);
                    require(learnedFrom >= 0, "needs a count under \"learned_from\"");
                }
                default ->
                    throw refusal("has the key \"" + key
                            + "\" in a rule. A rule's keys are body, author, time and learned_from");
            }
        }
        if (body == null) {
            throw refusal("needs a \"body\" selector in each rule");
        }
        return new Rule(body, author, time, learnedFrom);
    }

    private static @Nullable TemplateSelector readSelector(JsonParser json, String key) throws IOException {
        String css = json.nextTextValue();
        if (json.currentToken() == JsonToken.VALUE_NULL) {
            return null;
        }
        if (css == null || css.isBlank() || css.length() > LONGEST_SELECTOR) {
            throw refusal("needs a CSS selector of at most " + LONGEST_SELECTOR + " characters under \"" + key + "\"");
        }
        return TemplateSelector.parse(css.strip());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw refusal(otherwise);
        }
    }

    private static Refusal refusal(String fault) {
        return new Refusal(Reason.BAD_PROPERTY, "The template " + fault + ".");
    }
}
