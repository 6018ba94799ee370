package io.webextract.server.measure;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.webextract.server.Await;
import io.webextract.server.Checkout;
import io.webextract.server.Database;
import io.webextract.server.Flow;
import io.webextract.server.NiFiServer;
import io.webextract.server.Ports;
import io.webextract.server.RunException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The CPU time that a whole monitor spends on a page, in NiFi and in PostgreSQL, from fetch to closed link. */
final class MonitorCost {
    private static final int SITES = 50;
    private static final int PAGES_PER_SITE = 40;
    private static final int PAGES = SITES * PAGES_PER_SITE;
    private static final int BATCHES = 5;

    /** Page Limit keeps the flow from even queuing the addresses that saved pages name. */
    private static final Map<String, String> FLAT_OUT = Map.of(
            "Delay Between Requests", "0 sec",
            "Round Interval", "1000 hours",
            "Page Limit", "1",
            "List Limit", "1",
            "Link Limit", "0");

    private static final String QUEUE_A_BATCH = """
            INSERT INTO links (flow, url, site, kind, round_ms)
            SELECT flow, url || 'page/' || n, url, ?, 0 FROM sites, generate_series(?, ?) n""";

    private final NiFiServer server;
    private final Database database;
    private final String flowName;
    private final List<byte[]> pages;
    private final List<String> charsets;

    MonitorCost(NiFiServer server, Database database, String flowName, List<byte[]> pages) {
        this.server = server;
        this.database = database;
        this.flowName = flowName;
        this.pages = pages;
        this.charsets = pages.stream().map(Pages::charset).toList();
    }

    /** The measurement fills the database with made-up rows, so it takes only one that is not in use. */
    static Database requireUnused(Database database) {
        if (!database.dialect().equals("postgresql")
                || database.createTables(Checkout.find()).count("sites") > 0) {
            throw new RunException("Give the address of an empty PostgreSQL database on this machine.");
        }
        return database;
    }

    void run() throws IOException {
        List<HttpServer> sites = new ArrayList<>();
        try {
            for (int n = 0; n < SITES; n++) {
                sites.add(startSite(n));
            }
            Map<String, String> parameters = new HashMap<>(database.parameters());
            parameters.putAll(FLAT_OUT);
            Flow.upload(server.api(), Checkout.find().template(flowName))
                    .setParameters(parameters)
                    .start();
            int meanBytes =
                    (int) pages.stream().mapToInt(page -> page.length).average().orElse(0);
            System.out.printf(
                    "%s, pages of %d KB on average. The first batches warm up.%n", flowName, meanBytes / 1024);
            for (int batch = 0; batch < BATCHES; batch++) {
                measureBatch(batch);
            }
        } finally {
            sites.forEach(site -> site.stop(0));
        }
    }

    private void measureBatch(int batch) {
        Duration nifiBefore = nifiCpu();
        Duration databaseBefore = databaseCpu();
        long bytesBefore = databaseBytes();
        String kind = flowName.startsWith("news") ? "article" : "thread";
        database.update(QUEUE_A_BATCH, kind, batch * PAGES_PER_SITE + 1, (batch + 1) * PAGES_PER_SITE);
        Await.until("a batch", Duration.ofHours(1), () -> database.count("next_links") == 0);
        System.out.printf(
                "%d pages: NiFi %.1f ms, PostgreSQL %.1f ms and %.1f KB a page; %d refused so far%n",
                PAGES,
                nifiCpu().minus(nifiBefore).toMillis() / (double) PAGES,
                databaseCpu().minus(databaseBefore).toMillis() / (double) PAGES,
                (databaseBytes() - bytesBefore) / 1024.0 / PAGES,
                database.count("failures"));
    }

    /** NiFi is this process's only child. Its whole time counts, garbage collection and provenance included. */
    private static Duration nifiCpu() {
        return ProcessHandle.current().children().map(child -> cpu(child.pid())).reduce(Duration.ZERO, Duration::plus);
    }

    /** The pool's connections and the background workers. The short connections of this class are left out. */
    private Duration databaseCpu() {
        return database.rows("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()").stream()
                .flatMap(row -> row.values().stream())
                .map(pid -> cpu(Long.parseLong(pid)))
                .reduce(Duration.ZERO, Duration::plus);
    }

    private long databaseBytes() {
        return Long.parseLong(database.rows("SELECT pg_database_size(current_database()) AS size")
                .getFirst()
                .getOrDefault("size", "0"));
    }

    private static Duration cpu(long pid) {
        Optional<ProcessHandle> process = ProcessHandle.of(pid);
        return process.flatMap(found -> found.info().totalCpuDuration()).orElse(Duration.ZERO);
    }

    /** Each site serves one saved page under many addresses, as a real one serves one design. */
    private HttpServer startSite(int number) throws IOException {
        HttpServer site = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site.createContext("/", exchange -> serve(exchange, number * pages.size() / SITES));
        site.start();
        String url = "http://" + Ports.LOOPBACK + ":" + site.getAddress().getPort() + "/";
        database.update("INSERT INTO sites (url, flow) VALUES (?, ?)", url, flowName);
        return site;
    }

    private void serve(HttpExchange exchange, int page) throws IOException {
        try (exchange) {
            if (exchange.getRequestURI().getPath().equals("/robots.txt")) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders().set("Content-Type", Pages.HTML + charsets.get(page));
            exchange.sendResponseHeaders(200, pages.get(page).length);
            exchange.getResponseBody().write(pages.get(page));
        }
    }
}
