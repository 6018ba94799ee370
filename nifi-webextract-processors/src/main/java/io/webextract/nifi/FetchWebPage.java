package io.webextract.nifi;

import io.webextract.fetch.FetchException;
import io.webextract.fetch.Fetched;
import io.webextract.fetch.PageFetcher;
import io.webextract.fetch.Scope;
import io.webextract.fetch.WebClient;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.apache.nifi.annotation.behavior.DynamicProperty;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.SupportsSensitiveDynamicProperties;
import org.apache.nifi.annotation.behavior.SystemResource;
import org.apache.nifi.annotation.behavior.SystemResourceConsideration;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.annotation.documentation.MultiProcessorUseCase;
import org.apache.nifi.annotation.documentation.ProcessorConfiguration;
import org.apache.nifi.annotation.documentation.Tags;
import org.apache.nifi.annotation.documentation.UseCase;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.annotation.lifecycle.OnStopped;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.components.ValidationContext;
import org.apache.nifi.components.ValidationResult;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.FlowFileFilter;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** Replaces a FlowFile's content with the page at its address. */
@Tags({"http", "https", "web", "html", "fetch", "crawl", "robots"})
@CapabilityDescription(
        "Fetches a web page as a polite crawler does. It obeys robots.txt, asks each host for one page at"
                + " a time with a pause between, honours Retry-After, caps size and time, and follows redirects only within"
                + " the hosts allowed. It reaches a private address only when that host is named. No response header but"
                + " Content-Type reaches the attributes.")
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SupportsSensitiveDynamicProperties
@DynamicProperty(
        name = "A header's name, such as Cookie, or its name and a host, such as Cookie@forum.example",
        value = "The header's value",
        description = "Adds a request header. With a host it goes to that site alone. Without one it goes to the host"
                + " of every URL, but not to another host after a redirect. Mark a cookie or token as sensitive.")
@WritesAttributes({
    @WritesAttribute(attribute = FetchWebPage.URL, description = "The page's address after redirects."),
    @WritesAttribute(attribute = FetchWebPage.TIME, description = "When the page arrived, in ISO 8601 and UTC."),
    @WritesAttribute(attribute = FetchWebPage.STATUS, description = "The HTTP status, if the server sent one."),
    @WritesAttribute(attribute = FetchWebPage.MIME_TYPE, description = "The Content-Type header, with its charset."),
    @WritesAttribute(
            attribute = FetchWebPage.RETRY_AFTER,
            description = "On retry: the seconds for which the host asked to be left alone, or 0."),
    @WritesAttribute(attribute = Failures.CODE, description = "On retry and failure: a code, such as http_404."),
    @WritesAttribute(attribute = Failures.MESSAGE, description = "On retry and failure: a plain sentence.")
})
@SystemResourceConsideration(
        resource = SystemResource.MEMORY,
        description = "Each concurrent task holds one page, of up to Maximum Page Size.")
@UseCase(
        description = "Fetch the pages of a forum that needs a login",
        keywords = {"cookie", "login", "header"},
        configuration = """
                Set "Allowed Hosts" to the forum's host, for example `forum.example`.
                Add a property named `Cookie@forum.example`, mark it as sensitive, and give it the Cookie header of a \
                browser that is logged in.
                """)
@MultiProcessorUseCase(
        description = "Fetch every story that a section page, feed or sitemap lists, and extract it",
        notes = "This fetches every story at each run. The template news-monitor.json fetches only the new ones.",
        keywords = {"news", "crawl", "rss", "sitemap"},
        configurations = {
            @ProcessorConfiguration(
                    processorClassName = "org.apache.nifi.processors.standard.GenerateFlowFile",
                    configuration = """
                            Add a property named `url` with the section's address, and set the Run Schedule.
                            Connect "success" to the first FetchWebPage.
                            """),
            @ProcessorConfiguration(processorClass = FetchWebPage.class, configuration = """
                            Add two. In both, set "Allowed Hosts" to the site's host and turn on Retry for "retry".
                            Connect the first one's "success" to ExtractArticleLinks.
                            In the second, set "URL" to `${link.url}` and connect "success" to ExtractNews.
                            """),
            @ProcessorConfiguration(
                    processorClassName = "io.webextract.nifi.ExtractArticleLinks",
                    configuration = "Connect \"success\" to the second FetchWebPage."),
            @ProcessorConfiguration(
                    processorClassName = "io.webextract.nifi.ExtractNews",
                    configuration = "Needs no property. \"success\" gets one JSON record for each story.")
        })
public final class FetchWebPage extends AbstractProcessor {
    static final String URL = "fetch.url";
    static final String TIME = "fetch.time";
    static final String STATUS = "fetch.status";
    static final String RETRY_AFTER = "fetch.retry.after";
    static final String MIME_TYPE = "mime.type";

    static final Relationship SUCCESS = new Relationship.Builder()
            .name("success")
            .description("The page, as the site sent it but decompressed.")
            .build();
    static final Relationship RETRY = new Relationship.Builder()
            .name("retry")
            .description("The input, penalized, after a fault that may pass: a timeout, a network error, 429 or 5xx.")
            .build();
    static final Relationship FAILURE = new Relationship.Builder()
            .name("failure")
            .description("The input, after a fault that will not pass, such as 404 or a ban in robots.txt.")
            .build();

    /** An earlier fetch's values must not pass for this one's. */
    private static final Set<String> OWN_ATTRIBUTES =
            Set.of(URL, TIME, STATUS, RETRY_AFTER, Failures.CODE, Failures.MESSAGE);

    /** Yielding would hold every host up for a second, and returning at once would spin. */
    private static final Duration NAP = Duration.ofMillis(50);

    private volatile @Nullable WebClient client;
    private volatile @Nullable PageFetcher fetcher;

    @Override
    protected List<PropertyDescriptor> getSupportedPropertyDescriptors() {
        return FetchProperties.ALL;
    }

    @Override
    protected PropertyDescriptor getSupportedDynamicPropertyDescriptor(String name) {
        return FetchProperties.header(name);
    }

    @Override
    public Set<Relationship> getRelationships() {
        return Set.of(SUCCESS, RETRY, FAILURE);
    }

    @Override
    protected Collection<ValidationResult> customValidate(ValidationContext context) {
        return HttpProperties.validate(context);
    }

    @OnScheduled
    public void open(ProcessContext context) {
        WebClient opened = HttpProperties.client(context);
        client = opened;
        fetcher = new PageFetcher(opened, FetchProperties.policy(context));
    }

    @OnStopped
    public void close() {
        WebClient opened = client;
        if (opened != null) {
            opened.close();
        }
    }

    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        var filter = new FirstReadyHost(context, Objects.requireNonNull(fetcher));
        List<FlowFile> ready = session.get(filter);
        try (PageFetcher.Turn turn = filter.turn) {
            if (turn == null || ready.isEmpty()) {
                LockSupport.parkNanos(NAP.toNanos());
                return;
            }
            fetch(context, session, session.removeAllAttributes(ready.getFirst(), OWN_ATTRIBUTES), turn);
        }
    }

    private void fetch(ProcessContext context, ProcessSession session, FlowFile flowFile, PageFetcher.Turn turn) {
        Scope named;
        try {
            String hosts = evaluate(context, FetchProperties.ALLOWED_HOSTS, flowFile);
            named = hosts.isBlank() ? null : Scope.named(hosts);
        } catch (RuntimeException e) {
            String message = "Allowed Hosts must give hosts, hosts with ports, or http or https addresses.";
            session.transfer(withError(session, flowFile, "bad_property", message), FAILURE);
            return;
        }
        try {
            succeed(session, flowFile, turn.fetch(named));
        } catch (FetchException e) {
            fail(session, flowFile, e);
        }
    }

    private static void succeed(ProcessSession session, FlowFile input, Fetched page) {
        FlowFile flowFile = session.write(input, out -> out.write(page.body()));
        flowFile = session.putAllAttributes(
                flowFile,
                Map.of(
                        URL, page.url(),
                        TIME, page.time().truncatedTo(ChronoUnit.MILLIS).toString(),
                        STATUS, Integer.toString(page.status())));
        String type = page.contentType();
        flowFile = type == null
                ? session.removeAttribute(flowFile, MIME_TYPE)
                : session.putAttribute(flowFile, MIME_TYPE, type);
        session.getProvenanceReporter().fetch(flowFile, page.url());
        session.adjustCounter("Pages fetched", 1, false);
        session.transfer(flowFile, SUCCESS);
    }

    private void fail(ProcessSession session, FlowFile input, FetchException fault) {
        Map<String, String> attributes = new HashMap<>();
        fault.status().ifPresent(status -> attributes.put(STATUS, Integer.toString(status)));
        if (fault.isPassing()) {
            attributes.put(RETRY_AFTER, Long.toString(fault.retryAfter().toSeconds()));
        }
        FlowFile flowFile =
                withError(session, session.putAllAttributes(input, attributes), fault.code(), fault.getMessage());
        if (fault.isPassing()) {
            session.transfer(session.penalize(flowFile), RETRY);
        } else {
            session.transfer(flowFile, FAILURE);
        }
    }

    private FlowFile withError(ProcessSession session, FlowFile flowFile, String code, @Nullable String message) {
        getLogger().debug("Could not fetch {}: {}", flowFile, message);
        return Failures.mark(session, flowFile, code, String.valueOf(message));
    }

    private static String evaluate(ProcessContext context, PropertyDescriptor property, FlowFile flowFile) {
        String value = context.getProperty(property)
                .evaluateAttributeExpressions(flowFile)
                .getValue();
        return Objects.requireNonNullElse(value, "");
    }

    /** Takes the first FlowFile whose host is free, so that a slow or resting host holds up no other. */
    private static final class FirstReadyHost implements FlowFileFilter {
        private final ProcessContext context;
        private final PageFetcher fetcher;
        private PageFetcher.@Nullable Turn turn;

        FirstReadyHost(ProcessContext context, PageFetcher fetcher) {
            this.context = context;
            this.fetcher = fetcher;
        }

        @Override
        public FlowFileFilterResult filter(FlowFile flowFile) {
            turn = fetcher.tryTurn(address(flowFile)).orElse(null);
            return turn == null ? FlowFileFilterResult.REJECT_AND_CONTINUE : FlowFileFilterResult.ACCEPT_AND_TERMINATE;
        }

        /** An expression that fails gives no address, which fails that FlowFile alone. */
        private String address(FlowFile flowFile) {
            try {
                return evaluate(context, FetchProperties.URL, flowFile);
            } catch (RuntimeException e) {
                return "";
            }
        }
    }
}
