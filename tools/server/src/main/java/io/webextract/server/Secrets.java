package io.webextract.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * A server's generated secrets, made at its first start and kept in its folder.
 *
 * @param password what the user logs in with
 * @param key what protects the key store and the flow's sensitive properties
 * @param keyStore a self-signed certificate for localhost, with its private key
 */
record Secrets(String password, String key, Path keyStore) {
    static final String USER = "admin";
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Closes the server's folder to other users, then reads its secrets, making those that are missing. */
    static Secrets of(Path serverFolder) {
        try {
            var permissions =
                    Files.getFileAttributeView(Files.createDirectories(serverFolder), PosixFileAttributeView.class);
            if (permissions != null) {
                permissions.setPermissions(PosixFilePermissions.fromString("rwx------"));
            }
            Path folder = Files.createDirectories(serverFolder.resolve("secrets"));
            var secrets = new Secrets(
                    secret(folder.resolve("password")), secret(folder.resolve("key")), folder.resolve("localhost.p12"));
            if (Files.notExists(secrets.keyStore)) {
                secrets.makeCertificate();
            }
            return secrets;
        } catch (IOException e) {
            throw new RunException("Cannot set up " + serverFolder, e);
        }
    }

    /** Trusts this server's certificate and no other. It presents none. */
    SSLContext trust() {
        try {
            var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(KeyStore.getInstance(keyStore.toFile(), key.toCharArray()));
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (IOException | GeneralSecurityException e) {
            throw new RunException("Cannot read " + keyStore, e);
        }
    }

    @Override
    public String toString() {
        return "Secrets beside " + keyStore;
    }

    private static String secret(Path file) throws IOException {
        if (Files.notExists(file)) {
            byte[] random = new byte[16];
            RANDOM.nextBytes(random);
            Files.writeString(file, HexFormat.of().formatHex(random));
        }
        return Files.readString(file).strip();
    }

    private void makeCertificate() {
        var keytool = Jdk.tool(
                "keytool",
                "-genkeypair",
                "-alias",
                "localhost",
                "-keyalg",
                "EC",
                "-validity",
                "3650",
                "-dname",
                "CN=localhost",
                "-ext",
                "SAN=dns:localhost,ip:" + Ports.LOOPBACK,
                "-storetype",
                "PKCS12",
                "-keystore",
                keyStore.toString(),
                // Other users can read a command line, so the key goes by the environment.
                "-storepass:env",
                "STORE_KEY");
        keytool.environment().put("STORE_KEY", key);
        Jdk.run(keytool);
    }
}
