package io.webextract.fetch;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;

/** A fetch that gave no content. The message is a plain sentence with no path, query or credentials in it. */
public final class FetchException extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int NO_STATUS = 0;
    private static final Set<Integer> PASSING_CLIENT_ERRORS = Set.of(408, 425, 429);
    private static final Set<Integer> LASTING_SERVER_ERRORS = Set.of(501, 505);

    private final Fault fault;
    private final int status;
    private final Duration retryAfter;

    FetchException(Fault fault, String message) {
        this(fault, message, NO_STATUS, Duration.ZERO);
    }

    private FetchException(Fault fault, String message, int status, Duration retryAfter) {
        super(message, null, false, false);
        this.fault = fault;
        this.status = status;
        this.retryAfter = retryAfter;
    }

    static FetchException answered(String host, int status, Duration retryAfter) {
        return new FetchException(Fault.HTTP, host + " answered with status " + status + ".", status, retryAfter);
    }

    static FetchException paused(String host, Duration wait) {
        String message = host + " asked for a pause, which ends in " + wait.toSeconds() + " seconds.";
        return new FetchException(Fault.HOST_PAUSED, message, NO_STATUS, wait);
    }

    /** The same fault, with a sentence before its message that says what was being fetched. */
    FetchException after(String sentence) {
        return new FetchException(fault, sentence + " " + getMessage(), status, retryAfter);
    }

    Fault fault() {
        return fault;
    }

    /** The fault in lower case, with the status when the server sent one: {@code timeout}, {@code http_404}. */
    public String code() {
        return fault == Fault.HTTP ? fault.code() + "_" + status : fault.code();
    }

    public OptionalInt status() {
        return status == NO_STATUS ? OptionalInt.empty() : OptionalInt.of(status);
    }

    /** How long the host asked to be left alone; zero if it did not say. */
    public Duration retryAfter() {
        return retryAfter;
    }

    /** Whether the same request may well succeed later. */
    public boolean isPassing() {
        return switch (fault) {
            case TIMEOUT, NETWORK, HOST_PAUSED -> true;
            case HTTP ->
                status >= 500 ? !LASTING_SERVER_ERRORS.contains(status) : PASSING_CLIENT_ERRORS.contains(status);
            default -> false;
        };
    }
}
