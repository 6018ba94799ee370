package io.webextract.server;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How to set up one NiFi.
 *
 * @param folder where it keeps its configuration, repositories and logs
 * @param port its HTTPS port on loopback
 * @param properties entries of nifi.properties that replace ours or add to them
 * @param javaOptions options for its JVM
 */
public record ServerOptions(Path folder, int port, Map<String, String> properties, List<String> javaOptions) {
    /** For a short life, in which the optimising compiler costs more than it saves. */
    public static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    public ServerOptions {
        folder = folder.toAbsolutePath().normalize();
        properties = Map.copyOf(properties);
        javaOptions = List.copyOf(javaOptions);
    }

    /** A server that starts quickly, on a free port. */
    public static ServerOptions in(Path folder) {
        return new ServerOptions(folder, Ports.free(), Map.of(), QUICK_START);
    }

    public ServerOptions withJavaOptions(List<String> javaOptions) {
        return new ServerOptions(folder, port, properties, javaOptions);
    }
}
