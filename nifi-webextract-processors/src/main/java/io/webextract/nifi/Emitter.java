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

/**
 * Turns a result into child FlowFiles, so that the input stays whole whatever happens.
 *
 * @param ownNames every attribute that the processor can write; a child inherits none of them
 */
record Emitter(Content content, boolean perRecord, boolean fragments, int maxAttributeLength, Set<String> ownNames) {

    /** Transfers all of the result's FlowFiles, or none. */
    <R extends Record> void emit(Result<R> result, Page page, FlowFile input, ProcessSession session) {
        Origin origin = Origin.of(page);
        List<FlowFile> children = new ArrayList<>();
        boolean complete = false;
        try {
            Attributes ofPage = new Attributes(maxAttributeLength);
            result.pageAttributes().accept(ofPage);
            ofPage.values().put("webextract.charset", page.charset().name());
            ofPage.values().put("webextract.charset.source", Column.code(page.charsetSource()));
            Set<String> stale = new HashSet<>(input.getAttributes().keySet());
            stale.retainAll(ownNames);
            Children maker = new Children(input, session, stale, children);
            if (perRecord && content.form() != OutputContent.PICTURE) {
                emitEach(result, origin, ofPage, maker);
            } else {
                maker.add(content, new Content.Part<>(result, result.records(), origin, false), ofPage.values());
            }
            complete = true;
        } finally {
            if (complete) {
                session.transfer(children, result.relationship());
            } else {
                session.remove(children);
            }
        }
    }

    private <R extends Record> void emitEach(Result<R> result, Origin origin, Attributes ofPage, Children maker) {
        List<R> records = result.records();
        if (fragments) {
            ofPage.values().put("fragment.identifier", UUID.randomUUID().toString());
            ofPage.values().put("fragment.count", Integer.toString(records.size()));
            ofPage.values().put("segment.original.filename", maker.input().getAttribute("filename"));
        }
        for (int i = 0; i < records.size(); i++) {
            Attributes attributes = ofPage.copy();
            result.rows().putAttributes(records.get(i), origin, attributes);
            if (fragments) {
                attributes.values().put("fragment.index", Integer.toString(i));
            }
            maker.add(content, new Content.Part<>(result, List.of(records.get(i)), origin, true), attributes.values());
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
