package io.webextract.nifi;

import io.webextract.page.Page;
import io.webextract.row.Column;
import io.webextract.row.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;

/**
 * Turns a result into child FlowFiles, so that the input stays whole whatever happens.
 *
 * @param ownNames every attribute that the processor can write; a child inherits none of them
 */
record Emitter(Content content, boolean perRecord, boolean fragments, int maxAttributeLength, Set<String> ownNames) {

    /** All that the FlowFiles of a result will say, with no hold on its page. */
    record Outcome<R extends Record>(Relationship relationship, Content.Part<R> whole, Attributes ofPage) {}

    <R extends Record> Outcome<R> outcome(Result<R> result, Page page) {
        Attributes ofPage = new Attributes(maxAttributeLength);
        result.pageAttributes().accept(ofPage);
        ofPage.values().put("webextract.charset", page.charset().name());
        ofPage.values().put("webextract.charset.source", Column.code(page.charsetSource()));
        Supplier<String> drawing = content.form() == OutputContent.PICTURE ? result.picture() : null;
        String picture = drawing == null ? null : drawing.get();
        var whole = new Content.Part<>(result.rows(), result.records(), Origin.of(page), false, picture);
        return new Outcome<>(result.relationship(), whole, ofPage);
    }

    /** Transfers all of the outcome's FlowFiles, or none. */
    void emit(Outcome<?> outcome, FlowFile input, ProcessSession session) {
        Set<String> stale = new HashSet<>(input.getAttributes().keySet());
        stale.retainAll(ownNames);
        Children children = new Children(input, session, stale, new ArrayList<>());
        boolean complete = false;
        try {
            if (perRecord && outcome.whole().picture() == null) {
                emitEach(outcome.whole(), outcome.ofPage(), children);
            } else {
                children.add(content, outcome.whole(), outcome.ofPage().values());
            }
            complete = true;
        } finally {
            if (complete) {
                session.transfer(children.made(), outcome.relationship());
            } else {
                session.remove(children.made());
            }
        }
    }

    private <R extends Record> void emitEach(Content.Part<R> whole, Attributes ofPage, Children children) {
        List<R> records = whole.records();
        if (fragments) {
            ofPage.values().put("fragment.identifier", UUID.randomUUID().toString());
            ofPage.values().put("fragment.count", Integer.toString(records.size()));
            ofPage.values().put("segment.original.filename", children.input().getAttribute("filename"));
        }
        for (int i = 0; i < records.size(); i++) {
            Attributes attributes = ofPage.copy();
            whole.rows().putAttributes(records.get(i), whole.origin(), attributes);
            if (fragments) {
                attributes.values().put("fragment.index", Integer.toString(i));
            }
            children.add(content, whole.only(records.get(i)), attributes.values());
        }
    }

    /** The list always holds the latest version of each child, so that all can be removed. */
    private record Children(FlowFile input, ProcessSession session, Set<String> stale, List<FlowFile> made) {
        void add(Content content, Content.Part<?> part, Map<String, String> attributes) {
            boolean unchanged = content.form() == OutputContent.UNCHANGED;
            made.add(unchanged ? session.clone(input) : session.create(input));
            if (!stale.isEmpty()) {
                update(session.removeAllAttributes(made.getLast(), stale));
            }
            if (!unchanged) {
                FlowFile child = made.getLast();
                Supplier<Map<String, String>> all = () -> {
                    Map<String, String> merged = new HashMap<>(child.getAttributes());
                    merged.putAll(attributes);
                    return merged;
                };
                update(session.write(child, out -> attributes.putAll(content.write(part, all, out))));
            }
            update(session.putAllAttributes(made.getLast(), attributes));
        }

        private void update(FlowFile child) {
            made.set(made.size() - 1, child);
        }
    }
}
