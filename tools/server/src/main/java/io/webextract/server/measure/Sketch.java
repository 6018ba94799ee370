package io.webextract.server.measure;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.webextract.server.Flow;
import io.webextract.server.NiFiApi;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/** Builds the definition of a flow that no one looks at. */
final class Sketch {
    static final String STANDARD = "org.apache.nifi.processors.standard.";
    static final String SOURCE = "pages";
    static final int MOST_PAGES = 100;

    private final String id = UUID.randomUUID().toString();
    private final ObjectNode definition = NiFiApi.object();
    private final ObjectNode group =
            definition.putObject("flowContents").put("identifier", id).put("name", id);

    /** A processor or a funnel. */
    final class Step {
        private final ObjectNode node;

        private Step(ObjectNode node) {
            this.node = node;
        }

        Step tasks(int count) {
            node.put("concurrentlySchedulableTaskCount", count);
            return this;
        }

        Step drop(String... relationships) {
            for (String relationship : relationships) {
                node.withArrayProperty("autoTerminatedRelationships").add(relationship);
            }
            return this;
        }

        /** Returns the target. The connection takes the target's name. */
        Step to(Step target, String... relationships) {
            ObjectNode connection = component(
                            "connections",
                            "CONNECTION",
                            target.node.path("name").asText())
                    .put("backPressureObjectThreshold", 5000)
                    .put("backPressureDataSizeThreshold", "10 GB")
                    .put("flowFileExpiration", "0 sec")
                    .put("labelIndex", 0)
                    .put("zIndex", 0);
            describe(connection.putObject("source"));
            target.describe(connection.putObject("destination"));
            for (String relationship : relationships) {
                connection.withArrayProperty("selectedRelationships").add(relationship);
            }
            return target;
        }

        private void describe(ObjectNode end) {
            end.put("id", node.path("identifier").asText())
                    .put("type", node.path("componentType").asText())
                    .put("groupId", id);
        }
    }

    /** Adds a processor with a run duration of 25 ms. NiFi finds the one bundle that has its type. */
    Step add(String name, String type, Map<String, String> properties) {
        ObjectNode processor = component("processors", "PROCESSOR", name)
                .put("type", type)
                .put("schedulingStrategy", "TIMER_DRIVEN")
                .put("schedulingPeriod", "0 sec")
                .put("executionNode", "ALL")
                .put("penaltyDuration", "0 sec")
                .put("yieldDuration", "1 sec")
                .put("bulletinLevel", "WARN")
                .put("runDurationMillis", 25)
                .put("concurrentlySchedulableTaskCount", 1)
                .put("scheduledState", "ENABLED");
        processor.putObject("bundle").put("group", "any").put("artifact", "any").put("version", "any");
        processor.putObject("propertyDescriptors");
        properties.forEach(processor.putObject("properties")::put);
        return new Step(processor);
    }

    Step funnel(String name) {
        return new Step(component("funnels", "FUNNEL", name));
    }

    /**
     * Adds the steps that send out each file of a folder so many times, as a fetch would, whenever {@link #SOURCE} is
     * triggered. A file's name is its number, a dot and its charset.
     */
    Step feed(Path folder, int times, String url) {
        Step source = add(
                SOURCE,
                STANDARD + "GetFile",
                Map.of(
                        "Input Directory",
                        folder.toString(),
                        "Keep Source File",
                        "true",
                        "Batch Size",
                        "" + MOST_PAGES));
        source.node.put("schedulingPeriod", "1000 days").put("runDurationMillis", 0);
        Step fetched = add(
                "fetched",
                "org.apache.nifi.processors.attributes.UpdateAttribute",
                Map.of(
                        "fetch.url",
                        url,
                        "mime.type",
                        "${filename:substringAfter('.'):prepend('" + Pages.HTML + "'):substringBefore('; charset="
                                + Pages.NO_CHARSET + "')}"));
        Step last = times == 1
                ? source
                : source.to(
                        add("copies", STANDARD + "DuplicateFlowFile", Map.of("Number of Copies", "" + (times - 1))),
                        "success");
        return last.to(fetched, "success");
    }

    Flow upload(NiFiApi api) {
        return Flow.upload(api, definition);
    }

    private ObjectNode component(String list, String type, String name) {
        ObjectNode component = group.withArrayProperty(list)
                .addObject()
                .put("identifier", UUID.randomUUID().toString())
                .put("groupIdentifier", id)
                .put("componentType", type)
                .put("name", name);
        component.putObject("position").put("x", 0).put("y", 0);
        return component;
    }
}
