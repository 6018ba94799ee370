package io.webextract.server.measure;

import com.sun.management.ThreadMXBean;
import io.webextract.page.PageInput;
import io.webextract.text.TextFormat;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.Validator;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;

/**
 * Times the bare library on a batch of pages, into counters. It does so inside NiFi so as to run the
 * very code that was compiled for the processor, under the same collector.
 */
public final class CallLibrary extends AbstractProcessor {
    static final String NANOS = "nanoseconds";
    static final String BYTES = "bytes";

    private static final int BATCH = 32;
    private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final PropertyDescriptor JOB = property("Job");
    private static final PropertyDescriptor FORMAT = property("Text Format");

    private final Map<Job, Consumer<PageInput>> libraries = new ConcurrentHashMap<>();

    static PropertyDescriptor property(String name) {
        return new PropertyDescriptor.Builder()
                .name(name)
                .addValidator(Validator.VALID)
                .build();
    }

    @Override
    protected List<PropertyDescriptor> getSupportedPropertyDescriptors() {
        return List.of(JOB, FORMAT);
    }

    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        Job job = Job.valueOf(context.getProperty(JOB).getValue());
        TextFormat format = TextFormat.valueOf(context.getProperty(FORMAT).getValue());
        Consumer<PageInput> library = libraries.computeIfAbsent(job, unused -> job.library(format));
        for (FlowFile flowFile : session.get(BATCH)) {
            byte[] bytes = new byte[(int) flowFile.getSize()];
            session.read(flowFile, in -> in.readNBytes(bytes, 0, bytes.length));
            PageInput page = PageInput.of(bytes)
                    .withContentType(flowFile.getAttribute("mime.type"))
                    .withUrl(flowFile.getAttribute("fetch.url"));
            long allocated = THREAD.getCurrentThreadAllocatedBytes();
            long time = THREAD.getCurrentThreadCpuTime();
            library.accept(page);
            session.adjustCounter(NANOS, THREAD.getCurrentThreadCpuTime() - time, false);
            session.adjustCounter(BYTES, THREAD.getCurrentThreadAllocatedBytes() - allocated, false);
            session.remove(flowFile);
        }
    }
}
