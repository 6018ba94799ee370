package io.webextract.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A process group on a server's canvas. It stays valid when the server restarts. */
public record Flow(NiFiApi api, String id) {
    private static final Duration CHANGE_LIMIT = Duration.ofMinutes(3);
    private static final int GROUP_SPACING = 220;

    /**
     * What a flow holds at one moment.
     *
     * @param queued FlowFiles that some processor will take
     * @param parked FlowFiles before a funnel that leads nowhere, which wait for a person
     */
    public record Progress(int queued, int parked, int activeThreads) {
        public boolean idle() {
            return queued == 0 && activeThreads == 0;
        }
    }

    /** Imports a flow definition, as the canvas's upload does. */
    public static Flow upload(NiFiApi api, Path template) {
        return upload(api, new Template(template).definition());
    }

    public static Flow upload(NiFiApi api, JsonNode definition) {
        String root = api.get("/process-groups/root").path("id").asText();
        Map<String, String> form = Map.of(
                "groupName", definition.at("/flowContents/name").asText(),
                "positionX", "0",
                "positionY", Integer.toString(GROUP_SPACING * all(api).size()),
                "clientId", UUID.randomUUID().toString(),
                "file", definition.toString());
        JsonNode group = api.postForm("/process-groups/" + root + "/process-groups/upload", form);
        return new Flow(api, group.path("id").asText());
    }

    /** The flows at the top of the canvas. */
    public static List<Flow> all(NiFiApi api) {
        return api.get("/process-groups/root/process-groups")
                .path("processGroups")
                .valueStream()
                .map(group -> new Flow(api, group.path("id").asText()))
                .toList();
    }

    /** Changes parameters that the flow's context has. An empty value unsets one. */
    public Flow setParameters(Map<String, String> values) {
        String path = "/parameter-contexts/" + contextId();
        JsonNode context = api.get(path);
        ObjectNode update = NiFiApi.object().put("id", contextId());
        update.set("revision", context.path("revision"));
        ArrayNode changes = update.putObject("component").put("id", contextId()).putArray("parameters");
        values.forEach((name, value) -> {
            JsonNode old = named(context.at("/component/parameters").valueStream(), "/parameter/name", name);
            changes.addObject()
                    .putObject("parameter")
                    .put("name", name)
                    .put("value", value.isEmpty() ? null : value)
                    .put("valueRemoved", value.isEmpty())
                    .put("description", old.at("/parameter/description").asText())
                    .put("sensitive", old.at("/parameter/sensitive").asBoolean());
        });
        api.finish(path + "/update-requests", api.post(path + "/update-requests", update), "request");
        return this;
    }

    /** Enables the services, waits until every processor is valid, and starts them all. */
    public Flow start() {
        awaitValid(this::services);
        setServices("ENABLED");
        awaitValid(this::processors);
        api.put(flowPath(), state("RUNNING"));
        return this;
    }

    /** Starts the other processors of a flow that has no services. */
    public void startExcept(Set<String> processorNames) {
        awaitValid(this::processors);
        processors()
                .map(processor -> processor.at("/component/name").asText())
                .filter(name -> !processorNames.contains(name))
                .forEach(name -> setProcessor(name, "RUNNING"));
    }

    /** Stops the processors and waits for their threads. */
    public void stop() {
        api.put(flowPath(), state("STOPPED"));
        Await.until("the flow to stop", CHANGE_LIMIT, () -> progress().activeThreads() == 0);
    }

    /** Takes the flow off the canvas, with its FlowFiles and its parameters. */
    public void remove() {
        stop();
        setServices("DISABLED");
        String emptying = groupPath() + "/empty-all-connections-requests";
        api.finish(emptying, api.post(emptying), "dropRequest");
        String context = contextId();
        api.deleteEntity(groupPath());
        if (!context.isEmpty()) {
            api.deleteEntity("/parameter-contexts/" + context);
        }
    }

    /** Triggers one processor now, whatever its schedule, and leaves it stopped. */
    public void runOnce(String processorName) {
        setProcessor(processorName, "STOPPED");
        Await.until(
                processorName + " to stop",
                CHANGE_LIMIT,
                () -> processor(processorName)
                                .at("/status/aggregateSnapshot/activeThreadCount")
                                .asInt()
                        == 0);
        setProcessor(processorName, "RUN_ONCE");
    }

    /** Sets one processor to RUNNING, STOPPED or RUN_ONCE. */
    public void setProcessor(String name, String state) {
        JsonNode processor = processor(name);
        ObjectNode request = NiFiApi.object().put("state", state);
        request.set("revision", processor.path("revision"));
        api.put("/processors/" + processor.path("id").asText() + "/run-status", request);
    }

    public Progress progress() {
        List<JsonNode> connections = connections().toList();
        Set<String> sources = connections.stream()
                .map(connection -> connection.path("sourceId").asText())
                .collect(Collectors.toSet());
        int parked = connections.stream()
                .filter(connection ->
                        connection.path("destinationType").asText().equals("FUNNEL"))
                .filter(connection ->
                        !sources.contains(connection.path("destinationId").asText()))
                .mapToInt(Flow::waiting)
                .sum();
        JsonNode status = api.get(flowPath() + "/status").at("/processGroupStatus/aggregateSnapshot");
        return new Progress(
                status.path("flowFilesQueued").asInt() - parked,
                parked,
                status.path("activeThreadCount").asInt());
    }

    /** Returns when nothing is left to do. A source that has not yet been triggered does not count. */
    public void awaitIdle(Duration limit) {
        Await.until("the flow to finish", limit, () -> staysTrue(Progress::idle));
    }

    /** NiFi counts its queues one after another and can miss a FlowFile that moves, so this looks twice. */
    boolean staysTrue(Predicate<Progress> condition) {
        if (!condition.test(progress())) {
            return false;
        }
        Await.pause();
        return condition.test(progress());
    }

    /** The number of FlowFiles in the connection of this name. */
    public int waiting(String connectionName) {
        return waiting(connection(connectionName));
    }

    /** The first hundred FlowFiles in the connection of this name. */
    public List<QueuedFlowFile> queued(String connectionName) {
        return QueuedFlowFile.list(api, connection(connectionName).path("id").asText());
    }

    /** The warnings and errors that the flow's components have raised in the last five minutes. */
    public List<String> bulletins() {
        return api.get("/flow/bulletin-board?groupId=" + id)
                .at("/bulletinBoard/bulletins")
                .valueStream()
                .map(entry -> entry.at("/bulletin/message").asText())
                .toList();
    }

    JsonNode processor(String name) {
        return named(processors(), "/component/name", name);
    }

    private JsonNode connection(String name) {
        return named(connections(), "/component/name", name);
    }

    private Stream<JsonNode> connections() {
        return api.get(groupPath() + "/connections").path("connections").valueStream();
    }

    private Stream<JsonNode> processors() {
        return api.get(groupPath() + "/processors?includeDescendantGroups=true")
                .path("processors")
                .valueStream();
    }

    private Stream<JsonNode> services() {
        return api.get(flowPath() + "/controller-services?includeAncestorGroups=false&includeDescendantGroups=true")
                .path("controllerServices")
                .valueStream();
    }

    private static void awaitValid(Supplier<Stream<JsonNode>> components) {
        Predicate<JsonNode> valid =
                each -> each.at("/component/validationStatus").asText().equals("VALID");
        // NiFi validates in the background, so a verdict of INVALID can be a few seconds out of date.
        Await.until(
                "NiFi to validate the flow",
                CHANGE_LIMIT,
                () -> components
                        .get()
                        .noneMatch(each ->
                                each.at("/component/validationStatus").asText().equals("VALIDATING")));
        if (!Await.within(Duration.ofSeconds(30), () -> components.get().allMatch(valid))) {
            throw new RunException(components
                    .get()
                    .filter(valid.negate())
                    .map(each -> each.at("/component/name").asText() + ": " + each.at("/component/validationErrors"))
                    .collect(Collectors.joining("\n  ", "The flow is not valid:\n  ", "")));
        }
    }

    private void setServices(String state) {
        api.put(flowPath() + "/controller-services", state(state));
        Await.until(
                "the flow's services to be " + state,
                CHANGE_LIMIT,
                () -> services()
                        .allMatch(service ->
                                service.at("/component/state").asText().equals(state)));
    }

    private static int waiting(JsonNode connection) {
        return connection.at("/status/aggregateSnapshot/flowFilesQueued").asInt();
    }

    private static JsonNode named(Stream<JsonNode> entities, String pointer, String name) {
        return entities.filter(entity -> entity.at(pointer).asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new RunException("The flow has nothing named \"" + name + "\"."));
    }

    private String contextId() {
        return api.get(groupPath()).at("/component/parameterContext/id").asText();
    }

    private ObjectNode state(String state) {
        return NiFiApi.object().put("id", id).put("state", state);
    }

    private String groupPath() {
        return "/process-groups/" + id;
    }

    private String flowPath() {
        return "/flow" + groupPath();
    }
}
