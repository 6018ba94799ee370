package io.webextract.server.measure;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;

/** The baseline: reads a page, then writes the content and attributes that an extractor once gave for it. */
@SideEffectFree
@SupportsBatching
public final class ReplayOutput extends AbstractProcessor {
    static final String ATTRIBUTES = ".properties";

    private static final PropertyDescriptor FOLDER = CallLibrary.property("Folder");
    private static final Relationship SUCCESS =
            new Relationship.Builder().name("success").build();
    private static final Relationship ORIGINAL =
            new Relationship.Builder().name("original").build();

    private final Map<String, Output> outputs = new ConcurrentHashMap<>();

    private record Output(byte[] content, Map<String, String> attributes) {}

    @Override
    protected List<PropertyDescriptor> getSupportedPropertyDescriptors() {
        return List.of(FOLDER);
    }

    @Override
    public Set<Relationship> getRelationships() {
        return Set.of(SUCCESS, ORIGINAL);
    }

    @OnScheduled
    public void load(ProcessContext context) throws IOException {
        if (!outputs.isEmpty()) {
            return;
        }
        Path folder = Path.of(context.getProperty(FOLDER).getValue());
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + ATTRIBUTES)) {
            for (Path file : files) {
                String name = file.getFileName().toString().replace(ATTRIBUTES, "");
                outputs.put(name, new Output(Files.readAllBytes(folder.resolve(name)), attributes(file)));
            }
        }
    }

    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        FlowFile input = session.get();
        if (input == null) {
            return;
        }
        byte[] page = new byte[(int) input.getSize()];
        session.read(input, in -> in.readNBytes(page, 0, page.length));
        String name = input.getAttribute("filename");
        Output output = Objects.requireNonNull(outputs.get(name.substring(0, name.indexOf('.'))));
        FlowFile child = session.write(session.create(input), out -> out.write(output.content()));
        session.transfer(session.putAllAttributes(child, output.attributes()), SUCCESS);
        session.transfer(input, ORIGINAL);
    }

    private static Map<String, String> attributes(Path file) throws IOException {
        var stored = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            stored.load(in);
        }
        Map<String, String> attributes = new HashMap<>();
        stored.stringPropertyNames().forEach(name -> attributes.put(name, stored.getProperty(name)));
        return attributes;
    }
}
