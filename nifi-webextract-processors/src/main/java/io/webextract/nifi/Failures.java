package io.webextract.nifi;

import java.util.Map;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;

/** How every processor says what went wrong with a FlowFile. */
final class Failures {
    static final String CODE = "webextract.error";
    static final String MESSAGE = "webextract.error.message";

    private Failures() {}

    /** Counts the failure, and returns the FlowFile with its code and sentence. */
    static FlowFile mark(ProcessSession session, FlowFile flowFile, String code, String message) {
        session.adjustCounter("Failures: " + code, 1, false);
        return session.putAllAttributes(flowFile, Map.of(CODE, code, MESSAGE, message));
    }
}
