package io.webextract.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * One page to read.
 *
 * @param file null for standard input
 */
record Source(
        String id,
        @Nullable Path file,
        @Nullable String url,
        @Nullable String contentType,
        @Nullable String fetched) {

    static Source of(Path file) {
        return new Source(file.toString(), file, null, null, null);
    }

    /** Reads at most one byte past the limit, so that a huge or highly compressed file costs no more. */
    byte[] read(long limit) throws IOException {
        int most = (int) Math.min(limit + 1, Integer.MAX_VALUE);
        if (file == null) {
            return System.in.readNBytes(most);
        }
        try (InputStream stored = Files.newInputStream(file);
                InputStream in = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")
                        ? new GZIPInputStream(stored, 1 << 14)
                        : stored) {
            return in.readNBytes(most);
        }
    }

    static String describe(IOException fault) {
        return switch (fault) {
            case NoSuchFileException missing -> "There is no file " + missing.getFile() + ".";
            case AccessDeniedException denied -> "No permission to read " + denied.getFile() + ".";
            default -> "Reading or writing failed: " + fault.getMessage() + ".";
        };
    }
}
