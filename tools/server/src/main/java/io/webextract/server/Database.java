package io.webextract.server;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The database that a flow writes to: SQLite or PostgreSQL. */
public final class Database {
    private static final String SQLITE = "jdbc:sqlite:";
    private static final String POSTGRESQL = "jdbc:postgresql:";
    private static final Pattern PASSWORD = Pattern.compile("(?<=[?&])password=([^&]*)&?");

    private final String url;
    private final String password;

    private Database(String url, String password) {
        this.url = url;
        this.password = password;
    }

    /** A SQLite file. Write-ahead logging lets people read it while the flow writes. */
    public static Database sqlite(Path file) {
        return new Database(SQLITE + file.toAbsolutePath().normalize() + "?journal_mode=WAL&busy_timeout=30000", "");
    }

    /** A password in the address is taken out of it, so that it is neither printed nor shown on the canvas. */
    public static Database at(String jdbcUrl) {
        if (jdbcUrl.startsWith(SQLITE)) {
            return sqliteAt(jdbcUrl.substring(SQLITE.length()));
        }
        if (!jdbcUrl.startsWith(POSTGRESQL)) {
            throw new RunException("The database's address must begin with " + SQLITE + " or " + POSTGRESQL);
        }
        Matcher password = PASSWORD.matcher(jdbcUrl);
        if (!password.find()) {
            return new Database(jdbcUrl, "");
        }
        try {
            String secret = URLDecoder.decode(password.group(1), StandardCharsets.UTF_8);
            return new Database(password.replaceFirst("").replaceFirst("[?&]$", ""), secret);
        } catch (IllegalArgumentException e) {
            // The cause is dropped because its message quotes the password.
            throw new RunException("In the database's address, write a password's % as %25.");
        }
    }

    /** NiFi has a working folder of its own, so a relative path is resolved here. */
    private static Database sqliteAt(String location) {
        int query = location.indexOf('?');
        String file = (query < 0 ? location : location.substring(0, query)).replaceFirst("^file:", "");
        if (file.isEmpty() || file.startsWith(":")) {
            throw new RunException("A SQLite database must be a file, since NiFi runs in another process.");
        }
        return query < 0
                ? sqlite(Path.of(file))
                : new Database(SQLITE + Path.of(file).toAbsolutePath() + location.substring(query), "");
    }

    /** {@code sqlite} or {@code postgresql}. */
    public String dialect() {
        return isSqlite() ? "sqlite" : "postgresql";
    }

    /** The values of the parameters that every template has. */
    public Map<String, String> parameters() {
        return Map.of(
                "Database URL",
                url,
                "Database Driver",
                isSqlite() ? "org.sqlite.JDBC" : "org.postgresql.Driver",
                "Database Password",
                password,
                "Database Connections",
                isSqlite() ? "1" : "8");
    }

    public Connection connect() throws SQLException {
        var login = new Properties();
        if (!password.isEmpty()) {
            login.setProperty("password", password);
        }
        return DriverManager.getConnection(url, login);
    }

    /** Makes the tables that do not exist yet. */
    public Database createTables(Checkout checkout) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(Files.readString(checkout.sql(dialect())));
            return this;
        } catch (SQLException | IOException e) {
            throw new RunException("Cannot make the tables in " + this, e);
        }
    }

    /** Runs a query. Each row maps its columns to their values as text; a null value is absent. */
    public List<Map<String, String>> rows(String sql, Object... arguments) {
        return run(sql, arguments, statement -> {
            try (ResultSet result = statement.executeQuery()) {
                List<Map<String, String>> rows = new ArrayList<>();
                while (result.next()) {
                    rows.add(row(result));
                }
                return rows;
            }
        });
    }

    /** Runs a statement and returns the number of rows that it changed. */
    public int update(String sql, Object... arguments) {
        return run(sql, arguments, PreparedStatement::executeUpdate);
    }

    public int count(String table) {
        return run("SELECT count(*) FROM " + table, new Object[0], statement -> {
            try (ResultSet result = statement.executeQuery()) {
                return result.next() ? result.getInt(1) : 0;
            }
        });
    }

    /** The file or the address, without options. */
    @Override
    public String toString() {
        return url.replaceFirst("^" + SQLITE, "").replaceFirst("\\?.*", "");
    }

    private boolean isSqlite() {
        return url.startsWith(SQLITE);
    }

    private <T> T run(String sql, Object[] arguments, Action<T> action) {
        try (Connection connection = connect();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < arguments.length; i++) {
                statement.setObject(i + 1, arguments[i]);
            }
            return action.on(statement);
        } catch (SQLException e) {
            throw new RunException("Cannot use the database " + this, e);
        }
    }

    private static Map<String, String> row(ResultSet result) throws SQLException {
        Map<String, String> row = new LinkedHashMap<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
            String value = result.getString(column);
            if (value != null) {
                row.put(result.getMetaData().getColumnLabel(column), value);
            }
        }
        return row;
    }

    private interface Action<T> {
        T on(PreparedStatement statement) throws SQLException;
    }
}
