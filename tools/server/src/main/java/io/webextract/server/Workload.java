package io.webextract.server;

import java.util.Map;

/** What {@code run} does for one template: how its inputs reach the flow, and when a round is over. */
interface Workload extends AutoCloseable {
    /** The template's parameters, beyond those of the database. */
    Map<String, String> parameters();

    /** Hands over the inputs. It is called once, when the tables exist and before the flow starts. */
    void submit();

    /** Tells whether one round, retries included, is over. It is polled. */
    boolean finished(Flow.Progress progress);

    @Override
    default void close() {}
}
