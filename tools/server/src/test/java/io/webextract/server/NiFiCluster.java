package io.webextract.server;

import java.io.IOException;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Several NiFi nodes on this machine. The first also runs ZooKeeper. */
record NiFiCluster(List<NiFiServer> nodes) implements AutoCloseable {
    private static final Duration JOIN_LIMIT = Duration.ofMinutes(10);

    /**
     * Starts the nodes and returns when all are connected. NiFi binds its cluster port to every interface and
     * ZooKeeper has no login, so this works only in a network namespace that has nothing but loopback.
     */
    static NiFiCluster start(Checkout checkout, Path folder, int size) {
        if (!isIsolated()) {
            throw new RunException("A cluster starts only in a network namespace that has nothing but loopback.");
        }
        List<NiFiServer> nodes = new ArrayList<>();
        for (int n = 1; n <= size; n++) {
            Path home = folder.resolve("node" + n);
            if (n > 1) {
                shareSecrets(nodes.getFirst().folder(), home);
            }
            nodes.add(new NiFiServer(
                    checkout, new ServerOptions(home, Ports.free(), properties(n == 1), ServerOptions.QUICK_START)));
        }
        var cluster = new NiFiCluster(List.copyOf(nodes));
        try {
            nodes.forEach(NiFiServer::launch);
            nodes.forEach(NiFiServer::awaitReady);
            cluster.awaitConnected();
            return cluster;
        } catch (RuntimeException e) {
            cluster.close();
            throw e;
        }
    }

    private static void shareSecrets(Path from, Path to) {
        try (Stream<Path> secrets = Files.list(from.resolve("secrets"))) {
            Path folder = Files.createDirectories(to.resolve("secrets"));
            for (Path secret : secrets.toList()) {
                Files.copy(secret, folder.resolve(secret.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException e) {
            throw new RunException("Cannot set up " + to, e);
        }
    }

    /** Tells whether this process has no network but loopback. */
    private static boolean isIsolated() {
        try {
            for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (each.isUp() && !each.isLoopback()) {
                    return false;
                }
            }
            return true;
        } catch (SocketException e) {
            throw new RunException("Cannot list the network interfaces", e);
        }
    }

    /** The first node's API, which passes each request on to all. */
    NiFiApi api() {
        return nodes.getFirst().api();
    }

    private void awaitConnected() {
        Await.until("the nodes to join", JOIN_LIMIT, () -> connectedNodes() == nodes.size());
    }

    @Override
    public void close() {
        nodes.reversed().forEach(NiFiServer::stop);
    }

    private int connectedNodes() {
        try {
            return api().get("/flow/cluster/summary")
                    .at("/clusterSummary/connectedNodeCount")
                    .asInt();
        } catch (RunException noCoordinatorYet) {
            return 0;
        }
    }

    private static Map<String, String> properties(boolean runsZooKeeper) {
        Map<String, String> properties = new HashMap<>();
        properties.put("nifi.cluster.is.node", "true");
        properties.put("nifi.cluster.protocol.is.secure", "true");
        properties.put("nifi.cluster.node.address", Ports.LOOPBACK);
        properties.put("nifi.cluster.node.protocol.port", Integer.toString(Ports.free()));
        properties.put("nifi.cluster.node.connection.timeout", "30 sec");
        properties.put("nifi.cluster.node.read.timeout", "60 sec");
        properties.put("nifi.cluster.load.balance.host", Ports.LOOPBACK);
        properties.put("nifi.cluster.load.balance.port", Integer.toString(Ports.free()));
        properties.put("nifi.cluster.flow.election.max.candidates", "1");
        properties.put("nifi.zookeeper.connect.string", Ports.LOOPBACK + ":2181");
        properties.put("nifi.state.management.provider.cluster", "zookeeper");
        properties.put("nifi.state.management.embedded.zookeeper.start", Boolean.toString(runsZooKeeper));
        properties.put("nifi.state.management.embedded.zookeeper.properties", "./conf/zookeeper.properties");
        return properties;
    }
}
