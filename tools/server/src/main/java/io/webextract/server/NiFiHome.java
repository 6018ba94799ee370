package io.webextract.server;

import io.webextract.resource.Bundled;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Properties;

/** Fills a server's folder before each start: its configuration, and the bundle alone in extensions/. */
final class NiFiHome {
    private static final List<String> FIXED_FILES = List.of(
            "authorizers.xml",
            "login-identity-providers.xml",
            "logback.xml",
            "state-management.xml",
            "zookeeper.properties");

    private NiFiHome() {}

    static void write(Checkout checkout, ServerOptions options, Secrets secrets) throws IOException {
        Path home = options.folder();
        for (String folder : List.of("conf", "docs/html", "extensions", "logs")) {
            Files.createDirectories(home.resolve(folder));
        }
        for (String name : FIXED_FILES) {
            Files.writeString(home.resolve("conf").resolve(name), Bundled.text(NiFiHome.class, "conf/" + name));
        }
        try (OutputStream out = Files.newOutputStream(home.resolve("conf/nifi.properties"))) {
            properties(checkout, options, secrets).store(out, "Written anew at each start");
        }
        Path nar = checkout.nar();
        Files.copy(nar, home.resolve("extensions").resolve(nar.getFileName()), StandardCopyOption.REPLACE_EXISTING);
    }

    private static Properties properties(Checkout checkout, ServerOptions options, Secrets secrets) throws IOException {
        var properties = new Properties();
        properties.load(new StringReader(Bundled.text(NiFiHome.class, "conf/nifi.properties")));
        properties.setProperty("nifi.web.https.port", Integer.toString(options.port()));
        properties.setProperty(
                "nifi.nar.library.directory", checkout.libraries().toString());
        properties.setProperty("nifi.sensitive.props.key", secrets.key());
        for (String store : List.of("nifi.security.keystore", "nifi.security.truststore")) {
            properties.setProperty(store, secrets.keyStore().toString());
            properties.setProperty(store + "Passwd", secrets.key());
        }
        options.properties().forEach(properties::setProperty);
        return properties;
    }
}
