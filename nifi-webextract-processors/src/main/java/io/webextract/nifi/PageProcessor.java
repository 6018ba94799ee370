package io.webextract.nifi;

import io.webextract.page.Page;
import io.webextract.page.PageInput;
import io.webextract.refusal.Reason;
import io.webextract.refusal.Refusal;
import io.webextract.setting.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.nifi.annotation.behavior.DefaultRunDuration;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.apache.nifi.annotation.behavior.ReadsAttribute;
import org.apache.nifi.annotation.behavior.ReadsAttributes;
import org.apache.nifi.annotation.behavior.SideEffectFree;
import org.apache.nifi.annotation.behavior.SupportsBatching;
import org.apache.nifi.annotation.behavior.SystemResource;
import org.apache.nifi.annotation.behavior.SystemResourceConsideration;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.lifecycle.OnScheduled;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.context.PropertyContext;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.logging.LogLevel;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.DataUnit;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.processor.util.FlowFileFilters;
import org.jspecify.annotations.Nullable;

/** What all extractors do alike: read a page, run a job on it, and route the result or the refusal. */
@InputRequirement(InputRequirement.Requirement.INPUT_REQUIRED)
@SideEffectFree
@SupportsBatching(defaultDuration = DefaultRunDuration.TWENTY_FIVE_MILLIS)
@SystemResourceConsideration(
        resource = SystemResource.MEMORY,
        description =
                "Each concurrent task holds one parsed page, some 5 to 20 times its size, and up to 8 MB of pages in waiting.")
@ReadsAttributes({
    @ReadsAttribute(attribute = "mime.type", description = "The Content-Type header, for its charset."),
    @ReadsAttribute(attribute = "fetch.url", description = "The page's address, unless Page URL is set."),
    @ReadsAttribute(attribute = "invokehttp.response.url", description = "The page's address, behind InvokeHTTP."),
    @ReadsAttribute(attribute = "fetch.time", description = "When the page was fetched, unless Fetch Time is set."),
    @ReadsAttribute(attribute = "Date", description = "The fetch time, behind InvokeHTTP.")
})
public abstract class PageProcessor extends AbstractProcessor implements VerifiableProcessor {

    static final Relationship SUCCESS = new Relationship.Builder()
            .name("success")
            .description("The result.")
            .build();
    static final Relationship FAILURE = new Relationship.Builder()
            .name("failure")
            .description("The input, unchanged, with a code in webextract.error and a sentence in"
                    + " webextract.error.message.")
            .build();
    static final Relationship ORIGINAL = new Relationship.Builder()
            .name("original")
            .description("The input of a page that gave a result.")
            .autoTerminateDefault(true)
            .build();

    private static final int BATCH_PAGES = 32;
    private static final int BATCH_MB = 8;
    private static final Set<Relationship> RELATIONSHIPS = Set.of(SUCCESS, FAILURE, ORIGINAL);

    private final Form form;
    private final List<PropertyDescriptor> descriptors;
    private volatile @Nullable Scheduled scheduled;

    /** One processor's extraction, set up when it is scheduled. Many threads call it. */
    interface Job {
        Result<?> run(Page page, Map<String, String> attributes, ProcessSession session);
    }

    private record Scheduled(PageIntake intake, Job job, Emitter emitter, int batchPages) {
        Emitter.Outcome<?> extract(PageInput content, FlowFile input, ProcessSession session) {
            Page page = intake.parse(content);
            return emitter.outcome(job.run(page, input.getAttributes(), session), page);
        }
    }

    PageProcessor(Form form) {
        this.form = form;
        descriptors = form.descriptors();
    }

    abstract Job job(ProcessContext context, Settings settings);

    /** Such a job takes one page at a time, so that a slow host holds up no other page. */
    boolean waitsForHosts(PropertyContext context) {
        return false;
    }

    @Override
    protected final List<PropertyDescriptor> getSupportedPropertyDescriptors() {
        return descriptors;
    }

    @Override
    public Set<Relationship> getRelationships() {
        return RELATIONSHIPS;
    }

    @OnScheduled
    public void schedule(ProcessContext context) {
        Settings settings = form.settings(context);
        scheduled = new Scheduled(
                new PageIntake(form.reader(context), context),
                job(context, settings),
                form.emitter(context, settings, ownAttributes(), getLogger()),
                waitsForHosts(context) ? 1 : BATCH_PAGES);
    }

    @Override
    public final void onTrigger(ProcessContext context, ProcessSession session) {
        Scheduled steps = Objects.requireNonNull(scheduled);
        List<FlowFile> inputs =
                session.get(FlowFileFilters.newSizeBasedFilter(BATCH_MB, DataUnit.MB, steps.batchPages()));
        if (inputs.isEmpty()) {
            return;
        }
        session.adjustCounter("Pages", inputs.size(), false);
        // Each step goes through the whole batch, since NiFi's code and ours drive each other out of the CPU's caches.
        InFlight.of(inputs, (input, refusal) -> fail(input, refusal, session))
                .then((input, same) -> steps.intake().read(session, input))
                .then((input, content) -> steps.extract(content, input, session))
                .finish((input, outcome) -> {
                    steps.emitter().emit(outcome, input, session);
                    session.transfer(input, ORIGINAL);
                });
    }

    @Override
    public final List<ConfigVerificationResult> verify(
            ProcessContext context, ComponentLog log, Map<String, String> attributes) {
        List<ConfigVerificationResult> results = new ArrayList<>();
        for (SiteProperty<?> property : form.bySite()) {
            if (context.getProperty(property.descriptor()).isSet()) {
                results.add(property.verify(context, attributes));
            }
        }
        return results;
    }

    private void fail(FlowFile input, Refusal refusal, ProcessSession session) {
        String code = refusal.reason().code();
        // Pages that hold nothing to extract are routine, and would bury the bulletins that need an operator.
        boolean needsOperator = refusal.reason() == Reason.INTERNAL || refusal.reason() == Reason.BAD_PROPERTY;
        getLogger()
                .log(
                        needsOperator ? LogLevel.ERROR : LogLevel.DEBUG,
                        "{} failed as {}: {}",
                        input,
                        code,
                        refusal.getMessage());
        session.transfer(Failures.mark(session, input, code, refusal.getMessage()), FAILURE);
    }

    /** The fields that the documentation lists, and what an earlier extractor may have said of the same page. */
    Set<String> ownAttributes() {
        Set<String> names = new HashSet<>(Set.of(Failures.CODE, Failures.MESSAGE, Attributes.OMITTED));
        for (WritesAttribute written :
                getClass().getAnnotation(WritesAttributes.class).value()) {
            names.add(written.attribute());
        }
        names.removeIf(name -> name.equals("mime.type") || name.startsWith("fragment.") || name.startsWith("segment."));
        return names;
    }
}
